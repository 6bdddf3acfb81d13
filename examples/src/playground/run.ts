import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Request, Response } from 'express';
import { rateLimit, type RateLimitMiddleware } from 'headgate/express';
import type { Algorithm, RunEvent } from './events.js';
import type { LimitConfig } from './settings.js';
import type { TrafficPattern } from './traffic.js';

const GAUGE_INTERVAL_MS = 50;
const CLIENT_KEY = '127.0.0.1';

/**
 * Four new limits, and the requests that go through them until the run is stopped.
 *
 * The server sends the requests to itself. A browser opens at most 6 connections, so a queue in the
 * leaky bucket would block the other limits' traffic.
 */
export class Run {
  readonly #limits = new Map<Algorithm, RateLimitMiddleware>();
  readonly #levelTimer = setInterval(() => void this.#emitGauges(), GAUGE_INTERVAL_MS);
  #trafficTimer: NodeJS.Timeout | undefined;
  #requestCount = 0;

  constructor(
    readonly url: string,
    configs: LimitConfig[],
    readonly emitEvent: (event: RunEvent) => void,
  ) {
    for (const { algorithm, limits } of configs) this.#limits.set(algorithm, rateLimit({ limits }));
  }

  scheduleTraffic(getNextBurst: TrafficPattern, now = Date.now()): void {
    const { at, count } = getNextBurst(now);
    this.emitEvent({ type: 'traffic', nextAt: at });
    this.#trafficTimer = setTimeout(() => {
      for (let sentCount = 0; sentCount < count; sentCount++) this.sendRequests();
      this.scheduleTraffic(getNextBurst, Math.max(at + 1, Date.now()));
    }, at - Date.now());
  }

  stopTraffic(): void {
    clearTimeout(this.#trafficTimer);
  }

  /** Sends one request to each limit. */
  sendRequests(): void {
    // A request fails only if the server is closing.
    for (const algorithm of this.#limits.keys())
      this.#sendRequest(algorithm).catch(() => undefined);
  }

  /** Handles a request from `sendRequests` with the limit of `algorithm`. */
  handleRequest(algorithm: string, req: Request, res: Response): void {
    const limit = this.#limits.get(algorithm as Algorithm);
    if (!limit) return void res.sendStatus(404);
    // Requests are numbered here, because on separate connections they can be reordered.
    res.set('request-number', String(++this.#requestCount));
    // With the memory store and no async callback, `next` is called synchronously unless the request is queued.
    let outcome = 'passed';
    limit(req, res, () => res.send(outcome));
    outcome = 'delayed';
  }

  stop(): void {
    clearInterval(this.#levelTimer);
    this.stopTraffic();
    for (const { limiter } of this.#limits.values()) void limiter.close();
  }

  async #sendRequest(algorithm: Algorithm): Promise<void> {
    const sentAt = Date.now();
    // `fetch` would time out on a request that waits for over five minutes.
    const [response] = (await once(get(`${this.url}/${algorithm}`), 'response')) as [
      IncomingMessage,
    ];
    const { statusCode, statusMessage, headers } = response;
    const body = await text(response);
    const rateLimitHeaders = Object.entries(headers).filter(([name]) =>
      /^(ratelimit|retry-after)/.test(name),
    );
    const head = [
      [statusCode, statusMessage].join(' '),
      ...rateLimitHeaders.map((header) => header.join(': ')),
    ];
    const outcome = statusCode === 200 ? (body as 'passed' | 'delayed') : 'refused';
    this.emitEvent({
      type: 'response',
      algorithm,
      sequenceNumber: Number(headers['request-number']),
      sentAt,
      at: Date.now(),
      outcome,
      head: head.join('\n'),
    });
  }

  async #emitGauges(): Promise<void> {
    for (const [algorithm, { limiter }] of this.#limits) {
      const { limit, remaining } = await limiter.peek(CLIENT_KEY);
      const { waiting } = limiter.stats();
      const [gauge, gaugeMax] =
        algorithm === 'leakyBucket' ? [waiting, limit - 1] : [remaining, limit];
      this.emitEvent({ type: 'gauge', algorithm, at: Date.now(), gauge, gaugeMax, waiting });
    }
  }
}
