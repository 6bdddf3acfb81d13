import { copyString } from '#core';
import type { LogFile } from '../logs/log-file.js';
import { ClientRegistry } from './client-stats.js';
import type { LoggedRequest } from './log-adapter.js';
import type { RequestResult } from './simulation.js';
import { Timeline } from './timeline.js';

export class ReplayStatistics {
  readonly registry: ClientRegistry;
  readonly timeline = new Timeline();
  readonly resultCounts: Record<RequestResult, number> = { allowed: 0, delayed: 0, refused: 0 };
  /** A key is a client's address, unless the config sets `key`. */
  readonly refusalsByKey = new Map<string, number>();
  requestCount = 0;
  startTime = Infinity;
  endTime = -Infinity;
  wholeSecondCount = 0;
  /** Whether any line has `X-Forwarded-For`. Checked only with `--hops`. */
  hasForwardedFor = false;

  constructor(
    readonly files: LogFile[],
    readonly hasConfig: boolean,
  ) {
    this.registry = new ClientRegistry(!hasConfig);
  }

  addRequest({ entry, client }: LoggedRequest): void {
    this.requestCount++;
    this.startTime = Math.min(this.startTime, entry.time);
    this.endTime = entry.time;
    if (entry.isWholeSecond) this.wholeSecondCount++;
    client.addRequest(entry.time);
    this.timeline.getPeriod(entry.time).requests++;
  }

  readonly addResult = (request: LoggedRequest, result: RequestResult): void => {
    const { entry, client, rateLimit } = request;
    this.resultCounts[result]++;
    if (result !== 'refused') return;
    client.refusedCount++;
    this.timeline.getPeriod(entry.time).refused++;
    // A request that `deny` refused has no decision.
    const { key } = rateLimit?.limits[rateLimit.limitedBy![0]!] ?? client;
    const count = this.refusalsByKey.get(key);
    this.refusalsByKey.set(count ? key : copyString(key), (count ?? 0) + 1);
  };
}
