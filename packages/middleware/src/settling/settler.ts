import type { Decision } from 'headgate';
import {
  mapAwaitable,
  runDetached,
  checkCost,
  getMaxCost,
  createValueError,
  scheduleImmediate,
  warnOnFailure,
  type Awaitable,
  type Call,
  type Engine,
} from '#core';
import type { ResponseAccess, UserCallback } from '../adapter/adapter.js';
import type { Lockout } from './lockout.js';

/** The `count` option. */
type Count = 'all' | 'failed' | 'successful' | UserCallback;
type Cost = Call['cost'];

/**
 * The state of an admitted request:
 * - `running`: the handler is running, and the response is open.
 * - `disconnected`: the response closed before the handler was done.
 * - `awaiting-close`: the handler is done, and the `count` callback waits for the response to close.
 * - `count-scheduled`: the handler is done and the response is closed, so the callback runs next.
 * - `settled`: settling has started. After a disconnect an idle handler counts as done, so if it
 *   later continues, the `count` callback is scheduled again.
 */
type State = 'running' | 'disconnected' | 'awaiting-close' | 'count-scheduled' | 'settled';

/** Tracks admitted requests until they end, to settle their actual cost and release their slots. */
export class Settler<Response> {
  private readonly count: Count;

  constructor(
    private readonly engine: Engine,
    private readonly access: ResponseAccess<Response>,
    count: unknown,
    private readonly lockout: Lockout | undefined,
  ) {
    if (typeof count !== 'function' && !['all', 'failed', 'successful'].includes(count as string)) {
      const expected = "'all', 'failed', 'successful' or a function that returns the actual cost";
      throw createValueError('rateLimit: count', count, expected);
    }
    this.count = count as Count;
  }

  trackRequest(decision: Decision, call: Call, request: unknown, response: Response): void {
    const { engine, access, count } = this;
    const stopRenewing = call.plan.hasSlots ? engine.startLeaseRenewal(decision) : undefined;
    const blockIfExhausted = this.lockout?.trackInFlight(call, request, response);
    let state: State = 'running';
    let resumeSettlement: (() => void) | undefined;
    /** The cost from the latest call of the `count` callback. */
    let countedCost: Promise<Cost> | undefined;

    const applyCost = (cost: Cost, adjustment: Awaitable<unknown>): unknown =>
      mapAwaitable(adjustment, () => blockIfExhausted?.(cost));
    const settleCost = (cost: Cost): unknown =>
      applyCost(cost, engine.settle('rateLimit: count()', decision, cost));

    async function settleByCallback(isDisconnected: boolean): Promise<Cost> {
      const previousCost = countedCost && (await countedCost);
      if (call.plan.hasSlots) runDetached(() => engine.releaseSlots(decision));
      // Code that awaits the response runs first, since it may still record the cost.
      if (state === 'awaiting-close')
        await new Promise<void>((resolve) => (resumeSettlement = resolve));
      await new Promise<void>(scheduleImmediate);
      state = 'settled';
      let cost = await readActualCost(call, () => (count as UserCallback)(request, response));
      // A disconnect refunds nothing.
      if (isDisconnected) cost = getMaxCost({ ...call, cost: previousCost ?? call.cost }, cost);
      if (previousCost === undefined) await settleCost(cost);
      else await applyCost(cost, engine.increaseCost(decision, previousCost, cost));
      return cost;
    }

    function settleRequest(isDisconnected: boolean): unknown {
      stopRenewing?.();
      if (typeof count === 'function') {
        if (state === 'awaiting-close' || state === 'count-scheduled') return undefined;
        state = state === 'running' ? 'awaiting-close' : 'count-scheduled';
        return (countedCost = settleByCallback(isDisconnected));
      }
      if (state === 'settled') return undefined;
      state = 'settled';
      const hasFailed = access.getStatus(response) >= 400;
      const isCharged = count === 'all' || isDisconnected || hasFailed === (count === 'failed');
      return settleCost(isCharged ? call.cost : 0);
    }

    const onSettleError = (error: unknown): void =>
      warnOnFailure('HEADGATE_SETTLE_FAILED', 'A request could not be settled', error, call.key);
    // These listeners must not throw, since no caller would catch the error.
    access.onEnd(response, engine.clock, {
      onHandled: (isDisconnected) =>
        runDetached(() => engine.trackTask(settleRequest(isDisconnected)), onSettleError),
      onClosed() {
        stopRenewing?.();
        if (state === 'awaiting-close') {
          state = 'count-scheduled';
          resumeSettlement?.();
        } else if (state === 'running') {
          state = 'disconnected';
          // The handler may never end the response, but the charge can no longer be refunded.
          runDetached(() => engine.trackTask(blockIfExhausted?.(call.cost)), onSettleError);
        }
      },
    });
  }
}

/** Returns `call.cost` if `count` fails, with a warning, since the response has ended. */
async function readActualCost(call: Call, count: () => unknown): Promise<Cost> {
  try {
    return checkCost('rateLimit: count()', call.plan, await count(), call.cost);
  } catch (error) {
    const message = 'count failed, so the initial charge is kept';
    warnOnFailure('HEADGATE_COUNT_FAILED', message, error, call.key);
    return call.cost;
  }
}
