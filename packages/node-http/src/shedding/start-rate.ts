// Limits the rate at which handlers start. A handler that first awaits I/O, such as a query, is cheap to start
// and uses the CPU in a later iteration of the event loop, so the dispatcher's time slice cannot bound it.
//
//   start rate = throughput × target lag / lag
//
// Throughput is completed handlers per millisecond of active event loop time, and lag is the duration of an
// iteration. High utilization alone limits nothing: a streamed response that yields keeps it at 100%, yet
// delays other requests by only one chunk. Throughput then understates capacity, but the lag is below the
// target, so the formula gives a start rate above throughput.
//
// Throughput describes past requests, and the waiting ones may be much cheaper. A start rate that is too low
// would make them time out below capacity, so `canExceedRate` makes exceptions until an overload is confirmed.

/** The measurements since the previous sample. */
export interface LoadSample {
  readonly elapsedMs: number;
  readonly activeMs: number;
  /** The part of `activeMs` in which the dispatcher started handlers. */
  readonly sliceMs: number;
  readonly iterationCount: number;
  readonly arrivedCount: number;
  readonly completedCount: number;
  /** The longest interval in which no handler ended. */
  readonly longestGapMs: number;
  /** The state of the backlog at the end of the sample. */
  readonly waitingCount: number;
  readonly isShedding: boolean;
}

const SUMMED_FIELDS = [
  'elapsedMs',
  'activeMs',
  'sliceMs',
  'arrivedCount',
  'completedCount',
] as const;
/** The time constant of the exponential decay of the moving sums and of the peak lag. */
const DECAY_MS = 250;
/** The time constant with which `capacity` rises. Handlers end in batches, so throughput has peaks above capacity. */
const CAPACITY_RISE_MS = 1000;
/** Throughput is too imprecise to use while the moving sum of ended handlers is below this count. */
const MIN_COMPLETED_COUNT = 2;
/** The lowest start rate, as a ratio of throughput. It is below 1 so that accumulated work drains. */
const MIN_GAIN = 0.95;
/**
 * The highest start rate while arrivals exceed capacity, as a ratio of throughput. It is close to 1 because
 * an excessive start rate is detected late: the lag rises only when the handlers resume after `await`.
 */
const MAX_OVERLOAD_GAIN = 1.05;
/** The bucket's capacity is at least `startsPerMs * MIN_BUCKET_MS` tokens. */
const MIN_BUCKET_MS = 25;
/** Bounds the factor by which the peak lag grows in one sample, so that a single pause does not limit the rate. */
const MAX_LAG_GROWTH = 4;
/** Lag is attributed to handlers, and not to one long task, if `longestGapMs` is below this ratio of the lag. */
const MAX_GAP_RATIO = 1 / 8;
/**
 * An overload is predicted only while the arrival rate exceeds this multiple of capacity. A smaller excess
 * is within the error of the capacity estimate, which a pause or a streamed response lowers.
 */
const MIN_PREDICTED_LOAD = 1.5;
/** A request that has waited this ratio of `maxWait` is about to time out. */
const NEAR_TIMEOUT_RATIO = 0.8;
/** A handler that takes more than this multiple of `maxWait` is considered long-running. */
const LONG_HANDLER_RATIO = 2;

/** Lags, as ratios of `maxWait`. Outside an overload, the rate is unlimited below `LAG_THRESHOLD_RATIO`. */
const LAG_THRESHOLD_RATIO = 0.2;
const TARGET_LAG_RATIO = 0.5;
const OVERLOAD_TARGET_LAG_RATIO = 0.03;

/** A token bucket whose refill rate follows the load. Starting a handler costs one token. */
export class StartRateController {
  private readonly sums = {
    elapsedMs: 0,
    activeMs: 0,
    sliceMs: 0,
    arrivedCount: 0,
    completedCount: 0,
  };
  private peakLagMs = 0;
  /** The time since `peakLagMs` last exceeded `maxWait`. */
  private sinceExcessiveLagMs = Infinity;
  /** Whether handlers caused `peakLagMs`, as `MAX_GAP_RATIO` defines. If so, throughput estimates capacity. */
  private isLagFromHandlers = false;
  /** The highest sustained throughput of the current overload, or `undefined` outside one. */
  private capacity: number | undefined;
  private startsPerMs = Infinity;
  private tokens = Infinity;

  constructor(private readonly maxWaitMs: number) {}

  /** The time from the latest sample until a handler may start. */
  get delayMs(): number {
    return this.tokens >= 1 ? 0 : (1 - this.tokens) / this.startsPerMs;
  }

  takeToken(): void {
    this.tokens--;
  }

  /**
   * Whether a handler may start without a token, given the count of running handlers and the time that
   * the oldest request has waited. The dispatcher asks only while no group of the backlog is overloaded.
   */
  canExceedRate(inFlightCount: number, longestWaitMs: number): boolean {
    const { maxWaitMs } = this;
    // This estimates the time that the running handlers need to complete.
    const drainMs = inFlightCount / this.throughput;
    // A `drainMs` this short cannot raise the lag above the threshold at which the rate is limited.
    if (drainMs < LAG_THRESHOLD_RATIO * maxWaitMs) return true;
    // Long-running handlers affect throughput only after the waiting requests have timed out. Those
    // requests therefore start, unless the lag has recently shown that the server is overloaded.
    const longHandlerMs = LONG_HANDLER_RATIO * maxWaitMs;
    return (
      longestWaitMs >= NEAR_TIMEOUT_RATIO * maxWaitMs &&
      drainMs >= longHandlerMs &&
      this.sinceExcessiveLagMs >= longHandlerMs
    );
  }

  /** Sets the start rate and refills the bucket. */
  addSample(sample: LoadSample): void {
    this.updateAverages(sample);
    this.sinceExcessiveLagMs += sample.elapsedMs;
    if (this.peakLagMs > this.maxWaitMs) this.sinceExcessiveLagMs = 0;
    this.capacity = this.isOverloaded(sample) ? this.estimateCapacity(sample) : undefined;
    if (!this.isLimited) {
      this.startsPerMs = this.tokens = Infinity;
      return;
    }
    const { isArrivalRateOverCapacity, maxWaitMs, peakLagMs } = this;
    const gain = isArrivalRateOverCapacity
      ? Math.min(MAX_OVERLOAD_GAIN, (OVERLOAD_TARGET_LAG_RATIO * maxWaitMs) / peakLagMs)
      : (TARGET_LAG_RATIO * maxWaitMs) / peakLagMs;
    this.startsPerMs = this.throughput * Math.max(MIN_GAIN, gain);
    // Below capacity the bucket holds a whole iteration's tokens, or a long iteration would lower the rate.
    const iterationMs = isArrivalRateOverCapacity ? 0 : Math.min(sample.elapsedMs, maxWaitMs);
    const bucketSize = 2 + this.startsPerMs * Math.max(MIN_BUCKET_MS, iterationMs);
    // An infinite rate times an `elapsedMs` of 0 is NaN.
    this.tokens = Math.min(bucketSize, this.tokens + (this.startsPerMs * sample.elapsedMs || 0));
  }

  private get throughput(): number {
    return this.sums.completedCount / (this.sums.activeMs || Infinity);
  }

  private get arrivalsPerMs(): number {
    return this.sums.arrivedCount / this.sums.elapsedMs;
  }

  private get isLagging(): boolean {
    return this.peakLagMs > LAG_THRESHOLD_RATIO * this.maxWaitMs;
  }

  /** A limit helps only if the loop is mostly active, and mostly with work outside the slices. */
  private get isLimited(): boolean {
    const { elapsedMs, activeMs, sliceMs, completedCount } = this.sums;
    return (
      (this.isLagging || this.capacity !== undefined) &&
      completedCount >= MIN_COMPLETED_COUNT &&
      activeMs > elapsedMs / 2 &&
      sliceMs < activeMs / 2
    );
  }

  /**
   * Whether `OVERLOAD_TARGET_LAG_RATIO` applies. That target lowers the start rate, which causes timeouts,
   * which prolong the overload. To end that cycle, this is false once arrivals fall below capacity. It is
   * also false once throughput falls below half of capacity, which shows that handlers do not cause the lag.
   */
  private get isArrivalRateOverCapacity(): boolean {
    const { capacity = Infinity, arrivalsPerMs } = this;
    return arrivalsPerMs > MIN_GAIN * capacity && this.throughput > capacity / 2;
  }

  /**
   * Whether the backlog has confirmed an overload, or one is predicted: arrivals are well above capacity,
   * and `waitingCount` exceeds the requests that can complete within `maxWait`.
   */
  private isOverloaded({ isShedding, waitingCount }: LoadSample): boolean {
    if (isShedding) return true;
    const { throughput, capacity = 0 } = this;
    const isCapacityKnown =
      this.capacity !== undefined || (this.isLagging && this.isLagFromHandlers);
    return (
      isCapacityKnown &&
      this.arrivalsPerMs > MIN_PREDICTED_LOAD * Math.max(capacity, throughput) &&
      waitingCount > throughput * Math.max(0, this.maxWaitMs - this.peakLagMs)
    );
  }

  private estimateCapacity({ elapsedMs }: LoadSample): number {
    const { throughput, capacity = throughput } = this;
    const decay = Math.exp(-elapsedMs / CAPACITY_RISE_MS);
    return Math.max(capacity, throughput + (capacity - throughput) * decay);
  }

  private updateAverages(sample: LoadSample): void {
    const { elapsedMs, activeMs, sliceMs, iterationCount, longestGapMs } = sample;
    const decay = Math.exp(-elapsedMs / DECAY_MS);
    for (const name of SUMMED_FIELDS) this.sums[name] = this.sums[name] * decay + sample[name];

    const lagMs = iterationCount > 0 ? (activeMs - sliceMs) / iterationCount : 0;
    const maxLagMs = MAX_LAG_GROWTH * this.peakLagMs + (LAG_THRESHOLD_RATIO * this.maxWaitMs) / 2;
    this.peakLagMs *= decay;
    if (lagMs <= this.peakLagMs) return;
    this.peakLagMs = Math.min(lagMs, maxLagMs);
    this.isLagFromHandlers = longestGapMs < MAX_GAP_RATIO * lagMs;
  }
}
