import type { Clock } from '../platform/clock.js';
import { scheduleImmediate } from '../platform/runtime.js';

const TICK_COUNT = 5;
/**
 * The minimum timeout for opening a connection, which takes several round trips and may resume a
 * suspended database.
 */
const CONNECT_TIMEOUT_MS = 4000;

/**
 * Detects an unresponsive server. It sums short ticks, so that a stall of this process's event loop,
 * however long, counts as one tick.
 */
export class Watchdog {
  private cancelTimer: (() => void) | undefined;
  private unresponsiveMs = 0;
  /** The time spent on opening a connection, which counts against `CONNECT_TIMEOUT_MS`. */
  private connectingMs = 0;
  /** The time of the latest tick or restart. */
  private lastTickAt = 0;

  constructor(
    readonly clock: Clock,
    readonly timeoutMs: number,
    readonly onTimeout: (error: Error) => void,
    private readonly isOpeningConnection: () => boolean = () => false,
  ) {}

  /** Starts the timeout, or restarts it. */
  restart(): void {
    this.unresponsiveMs = this.connectingMs = 0;
    this.lastTickAt = this.clock.now();
    if (!this.cancelTimer) this.setTimer();
  }

  stop(): void {
    this.unresponsiveMs = this.connectingMs = 0;
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }

  private get connectTimeoutMs(): number {
    return Math.max(this.timeoutMs, CONNECT_TIMEOUT_MS);
  }

  private get hasTimedOut(): boolean {
    return this.unresponsiveMs >= this.timeoutMs || this.connectingMs >= this.connectTimeoutMs;
  }

  private setTimer(): void {
    const delayMs = Math.min(this.timeoutMs / TICK_COUNT, this.timeoutMs - this.unresponsiveMs);
    this.cancelTimer = this.clock.setTimer(this.tick, delayMs);
  }

  private readonly tick = (): void => {
    const now = this.clock.now();
    const elapsedMs = Math.min(now - this.lastTickAt, this.timeoutMs / TICK_COUNT);
    if (this.isOpeningConnection()) this.connectingMs += elapsedMs;
    else this.unresponsiveMs += elapsedMs;
    this.lastTickAt = now;
    if (!this.hasTimedOut) return this.setTimer();
    this.cancelTimer = undefined;
    // A response may have arrived without having been read yet.
    scheduleImmediate(() => {
      if (!this.hasTimedOut) return;
      const message =
        this.unresponsiveMs >= this.timeoutMs
          ? `The database sent no response within \`timeout\` (${this.timeoutMs} ms).`
          : `The database did not accept a connection within ${this.connectTimeoutMs} ms.`;
      this.stop();
      this.onTimeout(new Error(message));
    });
  };
}

/** Rejects if one query times out. */
export function withTimeout<T>(
  { clock, timeoutMs }: { clock: Clock; timeoutMs: number },
  result: Promise<T>,
  isOpeningConnection?: () => boolean,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const watchdog = new Watchdog(clock, timeoutMs, reject, isOpeningConnection);
    watchdog.restart();
    void result.then(resolve, reject).then(() => watchdog.stop());
  });
}
