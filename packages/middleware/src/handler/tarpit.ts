import type { Refusal } from 'headgate';
import { LRUCache } from 'lru-cache';
import {
  checkPeriod,
  copyString,
  getBoundedRuleKey,
  type Awaitable,
  type Call,
  type Engine,
  type Plan,
} from '#core';
import type { Adapter, Outcome } from '../adapter/adapter.js';
import type { HeaderWriter } from '../headers/headers.js';
import { getRetryAfter } from '../headers/problem.js';
import { createDefaultReader, type AddressReader } from '../keys/by-ip.js';
import { hasPerClientKey } from '../settling/key-sources.js';

/** The number of refusals in a streak that are not delayed. A page load stays below it. */
const MAX_UNDELAYED_REFUSALS = 30;
const MAX_DELAYED_REQUESTS = 1000;
/** A flooding client is always among the most recently refused, so it is never evicted. */
const MAX_CLIENTS = 10_000;

/** Refusals of requests sent before the previous `Retry-After` elapsed. Admissions do not reset it. */
interface RefusalStreak {
  refusalCount: number;
  endsAt: number;
}

/** Implements the `tarpit` option. A connection that awaits a delayed refusal uses no CPU. */
export class Tarpit<Request, Response> {
  private readonly delayMs: number;
  private readonly streaks = new LRUCache<string, RefusalStreak>({ max: MAX_CLIENTS });
  private readonly getAddress: AddressReader | undefined;
  /** Selects the rules whose keys identify a client. */
  private readonly selectClientRules = ({ rules }: Plan): Plan['rules'] =>
    rules.filter((rule) => hasPerClientKey(this.options.key, rule));
  private delayedCount = 0;

  constructor(
    private readonly engine: Engine,
    private readonly adapter: Adapter<Request, Response>,
    private readonly writeHeaders: HeaderWriter<Response>,
    private readonly options: { tarpit?: unknown; key?: unknown },
  ) {
    this.delayMs = checkPeriod('rateLimit: tarpit', options.tarpit);
    this.getAddress = adapter.noAddressReason ? undefined : createDefaultReader(adapter);
  }

  /** Writes the headers of `refusal`, immediately or after `delayMs`. */
  refuse(refusal: Refusal, call: Call, request: Request, response: Response): Awaitable<Outcome> {
    const write = (): Outcome => this.writeHeaders(response, refusal, call.plan);
    const clientKey = this.getClientKey(refusal, call, request);
    const isFlooding = clientKey && this.addToStreak(clientKey, refusal);
    if (!isFlooding || this.delayedCount >= MAX_DELAYED_REQUESTS) return write();
    return this.writeAfterDelay(response, write);
  }

  /** Returns the refused key, or the client address if all clients share that key. */
  private getClientKey(refusal: Refusal, call: Call, request: Request): string | undefined {
    if (refusal.reason === 'unavailable') return undefined;
    const rules = call.plan.memoize(this.selectClientRules);
    const rule = rules.find(({ name }) => !refusal.limits[name]!.allowed) ?? rules[0];
    return rule ? getBoundedRuleKey(call, rule) : this.getAddress?.(request);
  }

  /** Adds `refusal` to the client's streak. Returns whether it should be delayed. */
  private addToStreak(clientKey: string, refusal: Refusal): boolean {
    const now = this.engine.clock.now();
    let streak = this.streaks.get(clientKey);
    if (!streak || now >= streak.endsAt) {
      this.streaks.set(copyString(clientKey), (streak = { refusalCount: 0, endsAt: now }));
    }
    const isDelayed = ++streak.refusalCount > MAX_UNDELAYED_REFUSALS;
    streak.endsAt = now + ((isDelayed ? this.delayMs : 0) + (getRetryAfter(refusal) ?? 1) * 1000);
    return isDelayed;
  }

  /** Calls `write` after `delayMs` or once the server or limiter closes. A disconnect cancels it. */
  private async writeAfterDelay(response: Response, write: () => Outcome): Promise<Outcome> {
    const { engine, adapter } = this;
    const { promise, resolve }: PromiseWithResolvers<void> = Promise.withResolvers();
    this.delayedCount++;
    const cleanups = [
      engine.clock.setTimer(resolve, this.delayMs),
      engine.onClose(resolve),
      adapter.onAbort(response, resolve),
      adapter.onShutdown(response, resolve),
    ];
    await promise;
    this.delayedCount--;
    for (const cleanup of cleanups) cleanup?.();
    return adapter.isClosed(response) ? 'closed' : write();
  }
}
