// A process that releases a slot takes it again before another process's waiter polls. So a queue
// that another process has overtaken reserves the next free slot, in the store: it takes one slot
// beyond the limit, and exchanges it for a real one once the count is within the limit again.
import type { Call } from '../plan/call.js';
import type { Rule } from '../plan/plan.js';
import { runDetached } from '../platform/awaitable.js';
import type { Clock } from '../platform/clock.js';
import { createSlotAdjustments } from '../evaluation/adjustments.js';
import { createSyntheticResult } from '../evaluation/evaluate.js';
import {
  PEEK,
  TAKE,
  type ChargeId,
  type Scope,
  type TakeOptions,
  type TakeResult,
} from '../evaluation/store.js';
import { compileLockCall, createLock } from './lock-call.js';

/** A reserved slot is idle until the next poll, which follows after this fraction of the reservation's age. */
const POLL_FRACTION = 1 / 16;
const MIN_POLL_MS = 5;

/** A negative `queuedCosts` raises a limit by one slot for that call. */
const ONE_EXTRA_SLOT = -1;

const reservationCalls = new WeakMap<Rule, (call: Call) => Call>();

/** Under `watching`, `newestExpiry` is the newest lease's expiry time at the queue's first refusal. */
type ReservationState =
  | { readonly type: 'idle' | 'requested' }
  | { readonly type: 'watching'; newestExpiry: number }
  | { readonly type: 'held'; call: Call; chargeId: ChargeId; reservedAt: number };

/** One wait queue's claim on the next free slot of a `concurrency` limit in a shared store. */
export class SlotReservation {
  private state: ReservationState = { type: 'idle' };

  /** @param onHeld Called when the store has granted a reservation. */
  constructor(
    private readonly scope: Scope,
    private readonly clock: Clock,
    private readonly onHeld: () => void,
  ) {}

  get isHeld(): boolean {
    return this.state.type === 'held';
  }

  /** The longest delay before the queue polls the store again. */
  get maxPollDelayMs(): number {
    if (this.state.type !== 'held') return Infinity;
    return Math.max(MIN_POLL_MS, (this.clock.now() - this.state.reservedAt) * POLL_FRACTION);
  }

  /**
   * Exchanges the held reservation for a slot, if one is free. Only an ordinary `take` admits
   * the call, so a reservation that has expired or been reset cannot exceed the limit.
   */
  async exchangeSlot(call: Call, rule: Rule, options: TakeOptions): Promise<TakeResult> {
    const held = this.state;
    const { rules } = call.plan;
    const queuedCosts = rules.map((other) => (other === rule ? ONE_EXTRA_SLOT : 0));
    const result = await this.scope.take(call, { ...PEEK, queuedCosts });
    // The wait queue became empty during the round trip.
    if (this.state !== held) return createSyntheticResult(call, 1, 'limit');
    if (!result.statuses[rules.indexOf(rule)]!.allowed) return result;
    this.release();
    return this.scope.take(call, options);
  }

  /** Requests a reservation if a slot has been taken since the queue's first refusal. */
  onRefusal(call: Call, rule: Rule, refusal: TakeResult): void {
    if (refusal.reason !== 'limit' || refusal.degraded) return this.release();
    const { resetAfterMs } = refusal.statuses[call.plan.rules.indexOf(rule)]!;
    const newestExpiry = refusal.time + resetAfterMs;
    const { state } = this;
    if (state.type === 'idle') this.state = { type: 'watching', newestExpiry };
    // `resetAfterMs` is rounded up, by less than 1 ms.
    else if (state.type === 'watching' && newestExpiry > state.newestExpiry + 1) {
      const toReservationCall = reservationCalls.getOrInsertComputed(rule, compileReservationCall);
      runDetached(() => this.requestSlot(state, toReservationCall(call)));
    }
  }

  /** Releases the reservation, if there is one, and resets the state to `'idle'`. */
  release(): void {
    if (this.state.type === 'held') this.releaseSlots(this.state.call, this.state.chargeId);
    this.state = { type: 'idle' };
  }

  private async requestSlot(previous: ReservationState, call: Call): Promise<void> {
    const requested = (this.state = { type: 'requested' });
    const take = async (): Promise<TakeResult> =>
      this.scope.take(call, { ...TAKE, queuedCosts: [ONE_EXTRA_SLOT, 0] });
    const result = await take().catch(() => createSyntheticResult(call, 1, 'limit'));
    if (this.state !== requested) {
      if (!result.reason) this.releaseSlots(call, result);
    } else if (result.reason) {
      this.state = previous;
    } else {
      this.state = { type: 'held', call, chargeId: result, reservedAt: this.clock.now() };
      this.onHeld();
    }
  }

  private releaseSlots(call: Call, chargeId: ChargeId): void {
    runDetached(() => this.scope.adjust(call, createSlotAdjustments(call, 'release', chargeId)));
  }
}

/**
 * The resulting call takes a slot of `rule` and a lock, atomically. Without the lock, two
 * reservations could each wait for the slot that the other occupies.
 */
function compileReservationCall(rule: Rule): (call: Call) => Call {
  return compileLockCall([[rule.name, rule.limit, rule], createLock(rule, rule.limit.windowMs)]);
}
