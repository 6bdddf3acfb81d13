import type { ResponseEvent, GaugeEvent, Outcome } from '../../src/playground/events.js';
import { Timeline, type TimeAxisOptions } from './timeline.js';

/** The view of one limit during one run. */
export class Panel {
  readonly timeline: Timeline;
  readonly #section: HTMLElement;
  readonly #counts: Record<Outcome, number> = { passed: 0, delayed: 0, refused: 0 };
  /** The sequence number of the displayed response. */
  #displayedSequenceNumber = 0;

  constructor(section: HTMLElement, code: string, timeAxis: TimeAxisOptions) {
    this.#section = section;
    this.timeline = new Timeline(
      section.querySelector('canvas')!,
      section.dataset.gauge!,
      timeAxis,
    );
    this.#setField('code', code);
    this.#setField('head', 'No request yet.');
    for (const field of [...Object.keys(this.#counts), 'waiting']) this.#setField(field, '0');
  }

  addRequest(response: ResponseEvent): void {
    const { outcome, head, sequenceNumber } = response;
    this.timeline.addRequest(response);
    this.#setField(outcome, String(++this.#counts[outcome]));
    // A queued request can complete after a later request that was refused.
    if (sequenceNumber < this.#displayedSequenceNumber) return;
    this.#displayedSequenceNumber = sequenceNumber;
    this.#setField('head', head);
  }

  addGauge(gauge: GaugeEvent, isScrolling: boolean): void {
    this.#setField('waiting', String(gauge.waiting));
    if (isScrolling) this.timeline.addGauge(gauge);
  }

  #setField(field: string, text: string): void {
    this.#section.querySelector(`[data-field="${field}"]`)!.textContent = text;
  }
}
