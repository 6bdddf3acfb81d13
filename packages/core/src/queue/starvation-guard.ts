import type { Rule } from '../plan/plan.js';
import type { Awaitable } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import type { Scope, TakeOptions, TakeResult } from '../evaluation/store.js';
import { getWaitMs } from './refusals.js';
import { SlotReservation } from './slot-reservation.js';
import { StarvationLock } from './starvation-lock.js';
import type { Waiter } from './wait-queues.js';

/** A waiter is starving once its expected admission has been postponed by this much. */
const STARVATION_MS = 200;

/**
 * Keeps other processes from starving the first waiter of one queue on a shared store: with a slot
 * reservation under `concurrency`, and with a lock under a rate limit.
 */
export class StarvationGuard {
  readonly reservation: SlotReservation;
  private readonly lock: StarvationLock;

  /** @param onSlotReserved Called when the queue should poll again. */
  constructor(
    private readonly scope: Scope,
    private readonly clock: Clock,
    onSlotReserved: () => void,
  ) {
    this.reservation = new SlotReservation(scope, clock, onSlotReserved);
    this.lock = new StarvationLock(scope, clock);
  }

  /** Sends the `take` of a waiter in the queue of `rule`. */
  take({ call, isStarving }: Waiter, rule: Rule, options: TakeOptions): Awaitable<TakeResult> {
    const take = (): Awaitable<TakeResult> =>
      this.reservation.isHeld
        ? this.reservation.exchangeSlot(call, rule, options)
        : this.scope.take(call, options);
    if (call.plan.rules.every(({ limit }) => limit.holdsSlots)) return take();
    return this.lock.guardTake(call, rule, isStarving && !rule.limit.holdsSlots, take);
  }

  /** Handles the refusal of the queue's first waiter. Returns the longest delay before the next poll. */
  onRefusal(waiter: Waiter, rule: Rule, refusal: TakeResult): number {
    if (rule.limit.holdsSlots) {
      this.reservation.onRefusal(waiter.call, rule, refusal);
      return this.reservation.maxPollDelayMs;
    }
    const waitMs = getWaitMs(refusal);
    const expectedAt = this.clock.now() + waitMs;
    // A delay from a block or an outage is not caused by other processes.
    const isContended = refusal.reason === 'limit' && !refusal.degraded;
    waiter.expectedAt = isContended ? (waiter.expectedAt ?? expectedAt) : undefined;
    waiter.isStarving = expectedAt > (waiter.expectedAt ?? Infinity) + STARVATION_MS;
    if (waiter.isStarving) return this.lock.onStarvingRefusal(waitMs);
    this.lock.release();
    return Infinity;
  }

  /** Releases what the queue holds in the store. */
  release(): void {
    this.reservation.release();
    this.lock.release();
  }
}
