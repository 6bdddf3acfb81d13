import type { Limit } from '../algorithms/limit.js';
import { mapAwaitable, runDetached, type Awaitable } from '../platform/awaitable.js';
import { createValueError } from '../errors/errors.js';
import { RefusedError } from '../limiter/refused-error.js';
import type { Call } from '../plan/call.js';
import type { Plan } from '../plan/plan.js';
import type { Decision } from '../limiter/decision.js';
import type { Engine } from '../limiter/engine.js';
import type { WaitPolicy } from '../queue/wait-queues.js';

/** The duration of a slice at the limit's rate. Short slices keep the throughput smooth. */
const SLICE_MS = 20;
/** The minimum duration of a slice on a remote store, in round trips. */
const ROUND_TRIPS_PER_SLICE = 4;
/** A slice may grow to this fraction of a limit's remaining capacity. */
const MAX_REMAINING_FRACTION = 1 / 16;

export function checkByteRules(option: string, { rules }: Plan): void {
  const slotRule = rules.find(({ limit }) => limit.holdsSlots);
  if (slotRule) throw createValueError(option, slotRule.limit.kind, 'limits that can count bytes');
}

/**
 * Charges one stream's bytes in slices. Each is an ordinary waiter, so streams with one key are
 * served round-robin. One round trip per small write would starve the stream, so on a remote store it
 * prepays up to `chargedBytes`, and `stop` refunds the unused bytes.
 */
export class BandwidthMeter {
  private readonly policy: WaitPolicy;
  private lastDecision: Decision | undefined;
  private isCounted = false;
  private chargedBytes = 0;
  /** Bytes that are charged but not yet granted. */
  private prepaidBytes = 0;
  private abortWait: ((reason: unknown) => void) | undefined;
  private stopError: Error | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly baseCall: Omit<Call, 'cost'>,
    maxWaitMs: number,
  ) {
    const onAbort = (abortWait: (reason: unknown) => void): (() => void) => {
      this.abortWait = abortWait;
      if (this.stopError) abortWait(this.stopError);
      return () => (this.abortWait = undefined);
    };
    this.policy = { maxWaitMs, waitsOnlyInLeakyBuckets: false, onAbort };
  }

  /** Returns how many of `requestedBytes` may be sent, waiting if necessary. Throws on a refusal. */
  acquireBytes(requestedBytes: number): Awaitable<number> {
    if (this.stopError) throw this.stopError;
    if (this.prepaidBytes > 0) return this.consumeBytes(requestedBytes);
    return this.chargeSlice(requestedBytes, ...this.getSliceSizes(requestedBytes));
  }

  /** Counts the stream in the limiter's stats. Only the first call has an effect. */
  countOutcome(isAllowed: boolean): void {
    if (!this.isCounted) this.engine.countOutcome(isAllowed);
    this.isCounted = true;
  }

  /** Aborts any wait and refunds `prepaidBytes`. `acquireBytes` throws afterwards. */
  stop(): void {
    this.countOutcome(true);
    this.stopError ??= new Error('The stream has closed.');
    this.abortWait?.(this.stopError);
    const { prepaidBytes, lastDecision: decision, engine } = this;
    this.prepaidBytes = 0;
    if (prepaidBytes === 0 || !decision) return;
    const usedBytes = (engine.getCall(decision)!.cost as number) - prepaidBytes;
    runDetached(() => engine.settle('cost', decision, usedBytes));
  }

  /** Charges `cost` bytes if they are available now. Otherwise waits for `baseCost` bytes. */
  private chargeSlice(requestedBytes: number, cost: number, baseCost: number): Awaitable<number> {
    const { plan, key } = this.baseCall;
    // Other streams may have used the remaining capacity, so a larger slice never waits.
    const policy = cost === baseCost ? this.policy : undefined;
    return mapAwaitable(this.engine.takeChunk({ plan, key, cost }, policy), (decision) => {
      if (!decision.allowed && policy) {
        this.countOutcome(false);
        throw new RefusedError(decision);
      }
      this.lastDecision = decision;
      if (!decision.allowed) return this.chargeSlice(requestedBytes, baseCost, baseCost);
      this.chargedBytes += cost;
      this.prepaidBytes = cost;
      if (!this.stopError) return this.consumeBytes(requestedBytes);
      this.stop();
      throw this.stopError;
    });
  }

  private consumeBytes(requestedBytes: number): number {
    const grantedBytes = Math.min(requestedBytes, this.prepaidBytes);
    this.prepaidBytes -= grantedBytes;
    return grantedBytes;
  }

  /** Returns the slice size to try without waiting, and the slice size to wait for. */
  private getSliceSizes(requestedBytes: number): [maxSliceBytes: number, baseSliceBytes: number] {
    const { rules } = this.engine.scope.applyOverrides({ ...this.baseCall, cost: 0 }).plan;
    const latencyMs = (this.engine.scope.roundTripMs ?? 0) * ROUND_TRIPS_PER_SLICE;
    const sliceMs = Math.max(SLICE_MS, latencyMs);
    let [maxSliceBytes, bucketSliceBytes] = [Infinity, Infinity];
    let [windowSliceBytes, windowRemainingBytes] = [Infinity, Infinity];
    let prepayBytes = latencyMs > 0 ? this.chargedBytes : 0;
    for (const { name, limit } of rules) {
      const remainingBytes = this.lastDecision?.limits[name]!.remaining ?? limit.size;
      maxSliceBytes = Math.min(maxSliceBytes, getSliceSize(limit, sliceMs, remainingBytes));
      if ('unitsPerMs' in limit) {
        bucketSliceBytes = Math.min(bucketSliceBytes, getSliceSize(limit, sliceMs, 0));
        prepayBytes = Math.min(prepayBytes, limit.costPerMs * latencyMs);
      } else {
        windowSliceBytes = Math.min(windowSliceBytes, getSliceSize(limit, sliceMs, 0));
        windowRemainingBytes = Math.min(windowRemainingBytes, remainingBytes);
      }
    }
    // Windows do not reduce a bucket slice that is a small fraction of their remaining bytes.
    const fitsWindows =
      bucketSliceBytes < Infinity &&
      bucketSliceBytes <= windowRemainingBytes * MAX_REMAINING_FRACTION;
    const baseSliceBytes = fitsWindows
      ? bucketSliceBytes
      : Math.min(bucketSliceBytes, windowSliceBytes);
    const maxBytes = Math.max(
      requestedBytes,
      Math.floor(Math.min(prepayBytes, windowRemainingBytes)),
    );
    return [Math.min(maxBytes, maxSliceBytes), Math.min(maxBytes, maxSliceBytes, baseSliceBytes)];
  }
}

function getSliceSize(limit: Limit, sliceMs: number, remainingBytes: number): number {
  const { size, queueSize, costPerMs } = limit;
  if (queueSize !== undefined) return Math.ceil(costPerMs * sliceMs);
  // At most half the capacity, so that a bucket does not overflow while a timer is late.
  const slice = Math.min(
    Math.max(costPerMs * sliceMs, remainingBytes * MAX_REMAINING_FRACTION),
    size / 2,
  );
  return Math.max(1, Math.floor(slice));
}
