import type { RunEvent, StartedEvent } from '../../src/playground/events.js';
import { Panel } from './panel.js';
import { streamRunEvents } from './run-events.js';

/** The charts keep scrolling for this long after the last response, so that it is visible. */
const SCROLL_TIMEOUT_MS = 1000;

const panels = new Map<string, Panel>();

/** The client of one run: four limits on the server, under one set of settings. */
export class Run {
  readonly #controller = new AbortController();
  /** The URL path of this run's control endpoint. */
  readonly #path = Promise.withResolvers<string>();
  #hasTraffic: boolean;
  /** Server timestamps: the current time, the next scheduled requests, and the last response. */
  #now = 0;
  #nextTrafficAt = 0;
  #lastResponseAt = 0;

  constructor(settings: URLSearchParams, hasTraffic: boolean, onError: (message: string) => void) {
    this.#hasTraffic = hasTraffic;
    if (!hasTraffic) settings.set('traffic', 'clicks');
    this.#consumeEvents(settings).catch((error: unknown) => {
      if (this.#controller.signal.aborted) return;
      onError(
        error instanceof RangeError ? error.message : 'The connection to the server was lost.',
      );
    });
  }

  /** Whole seconds until the next traffic, or 0. */
  get countdownSeconds(): number {
    return this.#hasTraffic ? Math.max(0, Math.floor((this.#nextTrafficAt - this.#now) / 1000)) : 0;
  }

  /** Without traffic the charts are paused, so that they can be inspected. */
  get #isScrolling(): boolean {
    return this.#hasTraffic || this.#now < this.#lastResponseAt + SCROLL_TIMEOUT_MS;
  }

  draw(): void {
    if (this.#isScrolling) for (const { timeline } of panels.values()) timeline.draw();
  }

  async sendRequests(): Promise<void> {
    await fetch(await this.#path.promise, { method: 'POST' });
  }

  /** The limits keep their state, and queued requests still complete. */
  async stopTraffic(): Promise<void> {
    this.#hasTraffic = false;
    await fetch(`${await this.#path.promise}/traffic`, { method: 'DELETE' });
  }

  abort(): void {
    this.#controller.abort();
  }

  async #consumeEvents(settings: URLSearchParams): Promise<void> {
    for await (const event of streamRunEvents(settings, this.#controller.signal))
      this.#handleEvent(event);
  }

  #handleEvent(event: RunEvent): void {
    if (event.type === 'traffic') return void (this.#nextTrafficAt = event.nextAt);
    this.#now = event.at;
    if (event.type === 'gauge')
      return panels.get(event.algorithm)!.addGauge(event, this.#isScrolling);
    this.#lastResponseAt = event.at;
    if (event.type === 'response') return panels.get(event.algorithm)!.addRequest(event);
    clearPanels(event);
    this.#path.resolve(event.path);
  }
}

function clearPanels({ code, at, windowMs }: StartedEvent): void {
  for (const [algorithm, sourceCode] of Object.entries(code)) {
    panels.get(algorithm)?.timeline.destroy();
    const timeAxis = {
      startedAt: at,
      windowMs: algorithm === 'fixedWindow' ? windowMs : undefined,
    };
    panels.set(algorithm, new Panel(document.getElementById(algorithm)!, sourceCode, timeAxis));
  }
}
