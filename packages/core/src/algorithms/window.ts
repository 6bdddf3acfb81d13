import { checkAmount } from '../options/checks.js';
import { getQuantum, quantize } from './exact-arithmetic.js';
import { Limit } from './limit.js';
import type { State } from './state.js';

/** Base class of the limits that allow a cost per window. One unit is a cost of 1. */
export abstract class Window extends Limit {
  readonly size: number;
  private readonly quantum: number;

  constructor(
    readonly kind: string,
    limit: number,
    readonly windowMs: number,
  ) {
    super();
    this.size = checkAmount(`${kind}: limit`, limit);
    this.quantum = getQuantum(limit);
  }

  get periodMs(): number {
    return this.windowMs;
  }

  get parameters(): number[] {
    return [this.size, this.periodMs];
  }

  toUnits(cost: number): number {
    return quantize(cost, this.quantum);
  }

  /** `queuedCost` may fill whole windows. Only the remainder has to fit alongside `state.used`. */
  getMaxUsedUnits(cost: number, queuedCost: number): number {
    if (this.exceedsSize(cost)) return -Infinity;
    const units = this.toUnits(cost + queuedCost);
    if (units <= this.size) return this.size - units;
    return (this.countFullWindows(units) + 1) * this.size - units;
  }

  getWaitMs(state: State, now: number, cost: number, queuedCost: number): number {
    if (this.exceedsSize(cost)) return Infinity;
    const waitMs = this.getMsUntilUsage(state, now, this.getMaxUsedUnits(cost, queuedCost));
    if (queuedCost === 0) return waitMs;
    return (
      waitMs + Math.ceil(this.countFullWindows(this.toUnits(cost + queuedCost)) * this.windowMs)
    );
  }

  getUsedCost(state: State): number {
    return state.used;
  }

  getRemaining(state: State): number {
    return Math.max(0, Math.floor(this.size - state.used));
  }

  getResetAfterMs(state: State, now: number): number {
    return this.getMsUntilUsage(state, now, 0);
  }

  isCompatibleWith(other: this): boolean {
    return other.periodMs === this.periodMs;
  }

  withRateOrWindow(windowMs: number): Limit {
    return windowMs === this.windowMs ? this : this.copyWith({ windowMs });
  }

  protected resize(size: number): Limit {
    const newSize = this.holdsSlots ? Math.ceil(size) : size;
    return newSize === this.size
      ? this
      : this.copyWith({ size: newSize, quantum: getQuantum(newSize) });
  }

  /** Returns the milliseconds until usage is at most `amount`, rounded up. */
  protected abstract getMsUntilUsage(state: State, now: number, amount: number): number;

  private countFullWindows(units: number): number {
    return Math.max(0, Math.ceil(units / this.size) - 1);
  }
}
