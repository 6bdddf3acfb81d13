// The events that the server streams to the page as NDJSON. Times are epoch milliseconds.

export type Algorithm = 'tokenBucket' | 'leakyBucket' | 'slidingWindowLog' | 'fixedWindow';
export type Outcome = 'passed' | 'delayed' | 'refused';

export interface StartedEvent {
  type: 'started';
  /** A POST to this path sends one request to each limit. */
  path: string;
  at: number;
  /** The window length of the fixed window limit. */
  windowMs: number;
  code: Record<Algorithm, string>;
}

/** A limit's remaining units, or the queue length for a leaky bucket. */
export interface GaugeEvent {
  type: 'gauge';
  algorithm: Algorithm;
  at: number;
  gauge: number;
  gaugeMax: number;
  waiting: number;
}

/** The time of the next scheduled requests. */
export interface TrafficEvent {
  type: 'traffic';
  nextAt: number;
}

export interface ResponseEvent {
  type: 'response';
  algorithm: Algorithm;
  /** The request's position in the run's arrival order. */
  sequenceNumber: number;
  sentAt: number;
  at: number;
  outcome: Outcome;
  /** The status line and the rate limit's headers. */
  head: string;
}

export type RunEvent = StartedEvent | TrafficEvent | GaugeEvent | ResponseEvent;
