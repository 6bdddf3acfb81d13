// Node's own backlog is in socket buffers, where no middleware can see it. So requests are read as fast
// as they arrive, which is cheap, and handlers are started for one time slice in each iteration of the event loop.
import type { Clock } from '#core';
import { Backlog, type Waiter } from './backlog.js';
import { nodeEventLoop, type LoopUsage } from './event-loop.js';
import { StartRateController } from './start-rate.js';

export interface Job extends Waiter {
  /** Starts the handler, which runs once the current callback has returned. */
  readonly start: () => void;
}

const MIN_SLICE_MS = 3;
/**
 * Background work, such as a streamed response, runs once in each iteration however short the slice is.
 * The slice is this multiple of that work's duration, so that waiting requests get most of the CPU.
 */
const SLICE_FACTOR = 20;
/**
 * Outside an overload, the slice is at least this ratio of the time that the oldest request has waited.
 * Longer slices lose less time to the overhead of each iteration, so a backlog drains before it times out.
 */
const WAIT_SLICE_RATIO = 0.05;
/** The weight of one iteration in the moving average of background work. */
const BACKGROUND_WEIGHT = 0.1;
/** Up to this much of an iteration is Node's own overhead, and does not count as background work. */
const ITERATION_OVERHEAD_MS = 0.5;
/**
 * Node accepts one connection in each iteration. So while requests keep arriving, no handler is
 * started for up to this multiple of the previous slice's duration.
 */
const INTAKE_FACTOR = 4;

/** Starts waiting requests as the event loop and `maxInFlight` allow. */
export class Dispatcher {
  private readonly backlog: Backlog<Job>;
  private readonly startRate: StartRateController;
  private readonly counts = { arrived: 0, started: 0, ended: 0 };
  /** The totals at the previous sample for `startRate`. */
  private sampled: LoopUsage & { now: number; arrived: number; ended: number };
  private isRunning = false;
  /** The latest reading of the clock. */
  private now: number;
  /** When the first and the last request of the current iteration arrived. */
  private arrivals: { readonly firstAt: number; lastAt: number } | undefined;
  /** The current and the longest interval in which no handler ended, since the previous sample. */
  private gap: { startedAt: number; longestMs: number };
  private lastSliceMs = 0;
  /** The moving average duration of background work in an iteration. */
  private meanBackgroundMs = 0;
  /** The event loop's total active time when the start rate paused the dispatcher, or `undefined` outside such a pause. */
  private pausedAtActiveMs: number | undefined;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly maxWaitMs: number,
    private readonly maxInFlight: number,
    private readonly loop = nodeEventLoop,
  ) {
    this.backlog = new Backlog(maxWaitMs);
    this.startRate = new StartRateController(maxWaitMs);
    this.now = clock.now();
    this.gap = { startedAt: this.now, longestMs: 0 };
    this.sampled = { ...loop.getUsage(), now: this.now, arrived: 0, ended: 0 };
  }

  get waiting(): number {
    return this.backlog.size;
  }

  get inFlight(): number {
    return this.counts.started - this.counts.ended;
  }

  add(job: Job): void {
    const now = this.clock.now();
    this.counts.arrived++;
    (this.arrivals ??= { firstAt: now, lastAt: now }).lastAt = now;
    this.backlog.add(job, now);
    this.wake();
  }

  /** Returns whether the request was still waiting. */
  remove(job: Job): boolean {
    const wasWaiting = this.backlog.remove(job);
    if (this.backlog.size === 0) {
      this.cancelTimer?.();
      this.pausedAtActiveMs = undefined;
    }
    return wasWaiting;
  }

  recordHandlerEnd(): void {
    this.counts.ended++;
    this.closeGap(this.clock.now());
    this.wake();
  }

  private readonly wake = (): void => {
    if (!this.isRunning && this.backlog.size > 0) void this.run();
  };

  private get hasCapacity(): boolean {
    return this.backlog.size > 0 && this.inFlight < this.maxInFlight;
  }

  private get canStart(): boolean {
    const { backlog, startRate, now } = this;
    if (!this.hasCapacity) return false;
    if (startRate.delayMs === 0) return true;
    return (
      !backlog.isOverloaded(now) &&
      startRate.canExceedRate(this.inFlight, backlog.getLongestWaitMs(now))
    );
  }

  private async run(): Promise<void> {
    const { backlog, clock } = this;
    this.isRunning = true;
    this.cancelTimer?.();
    // Setting `now` back makes `readRequests` count the work done during a pause as background work.
    this.now = clock.now() - this.getActiveMsInPause();
    do {
      const backgroundMs = await this.readRequests();
      this.updateStartRate();
      await this.startHandlers(this.getSliceMs(backgroundMs));
      this.meanBackgroundMs += BACKGROUND_WEIGHT * (backgroundMs - this.meanBackgroundMs);
      // Requests are shed after the slice, so that none is shed that the slice could have started.
      const waitingCount = backlog.size;
      backlog.shedOverdue(this.now);
      if (backlog.size < waitingCount) await this.runCallbacks();
    } while (this.canStart);
    this.isRunning = false;
    this.pausedAtActiveMs = this.hasCapacity ? this.loop.getUsage().activeMs : undefined;
    if (backlog.size === 0) return;
    const startDelayMs = this.hasCapacity
      ? Math.min(this.startRate.delayMs, backlog.overloadMaxWaitMs)
      : Infinity;
    this.cancelTimer = clock.setTimer(this.wake, Math.min(backlog.dueAt - this.now, startDelayMs));
  }

  /** Returns how long the event loop was active while the start rate paused the dispatcher. */
  private getActiveMsInPause(): number {
    if (this.pausedAtActiveMs === undefined) return 0;
    const activeMs = this.loop.getUsage().activeMs - this.pausedAtActiveMs;
    // A test's clock can step back, or stand still while the loop is active.
    return Math.min(activeMs, Math.max(0, this.clock.now() - this.now));
  }

  /** Yields to the event loop while requests arrive. Returns the duration of background work in the last iteration. */
  private async readRequests(): Promise<number> {
    const deadline =
      this.now + Math.min(INTAKE_FACTOR * this.lastSliceMs, this.backlog.overloadMaxWaitMs / 2);
    for (;;) {
      await this.loop.waitForIteration();
      const { arrivals } = this;
      this.arrivals = undefined;
      const parsingMs = arrivals ? arrivals.lastAt - arrivals.firstAt : 0;
      const backgroundMs = Math.max(0, this.readClock() - parsingMs - ITERATION_OVERHEAD_MS);
      if (!arrivals || backgroundMs > 0 || this.now >= deadline) return backgroundMs;
    }
  }

  /** Background work extends the slice only if it recurs. A single pause does not. */
  private getSliceMs(backgroundMs: number): number {
    const sliceMs = SLICE_FACTOR * Math.min(backgroundMs, this.meanBackgroundMs);
    const { backlog, maxWaitMs, now } = this;
    if (backlog.isOverloaded(now)) return Math.max(MIN_SLICE_MS, Math.min(sliceMs, maxWaitMs / 2));
    const waitSliceMs = WAIT_SLICE_RATIO * backlog.getLongestWaitMs(now);
    return Math.max(MIN_SLICE_MS, waitSliceMs, Math.min(sliceMs, maxWaitMs));
  }

  private async startHandlers(sliceMs: number): Promise<void> {
    const startedAt = this.now;
    while (this.canStart && this.now < startedAt + sliceMs) {
      this.counts.started++;
      // A start that `canExceedRate` allows takes no token, or a negative balance would delay later requests.
      if (this.startRate.delayMs === 0) this.startRate.takeToken();
      this.backlog.takeNext(this.now).start();
      await this.runCallbacks();
    }
    this.lastSliceMs = this.now - startedAt;
  }

  /** Runs pending microtasks, in which a handler runs until it awaits I/O or a timer, or a 503 is written. */
  private async runCallbacks(): Promise<void> {
    await this.loop.waitForMicrotasks();
    this.readClock();
  }

  /** Returns the time since the previous reading, in which the process was busy. */
  private readClock(): number {
    const previous = this.now;
    this.now = this.clock.now();
    this.backlog.recordStall(this.now - previous);
    return this.now - previous;
  }

  private closeGap(now: number): void {
    this.gap.longestMs = Math.max(this.gap.longestMs, now - this.gap.startedAt);
    this.gap.startedAt = now;
  }

  private updateStartRate(): void {
    const { now, sampled, lastSliceMs } = this;
    const { arrived, ended } = this.counts;
    const { activeMs, iterationCount } = this.loop.getUsage();
    this.sampled = { activeMs, iterationCount, now, arrived, ended };
    this.closeGap(now);
    // A test's clock can step back, or stand still while the loop is active.
    const elapsedMs = Math.abs(now - sampled.now);
    this.startRate.addSample({
      elapsedMs,
      sliceMs: lastSliceMs,
      activeMs: Math.min(activeMs - sampled.activeMs, elapsedMs),
      iterationCount: iterationCount - sampled.iterationCount,
      arrivedCount: arrived - sampled.arrived,
      completedCount: ended - sampled.ended,
      longestGapMs: this.gap.longestMs,
      waitingCount: this.backlog.size,
      isShedding: this.backlog.isOverloaded(now),
    });
    this.gap.longestMs = 0;
  }
}
