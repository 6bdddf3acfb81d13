import { Batcher } from './batcher.js';
import type { RemoteContext } from './context.js';
import type { Command, Reply, WithTimeout } from './driver.js';
import { withTimeout } from './watchdog.js';

/** A database's servers, each with its own batches and outages. Most databases have one. */
export class Shards {
  private readonly batchers = new Map<string, Batcher>();

  constructor(readonly context: RemoteContext) {}

  /** Returns the batcher of a command's server. */
  getBatcher(command: Command): Batcher {
    const shard = this.context.driver.getShard?.(command) ?? '';
    return this.batchers.getOrInsertComputed(shard, this.createBatcher);
  }

  /** Sends a command that needs no handling after a failure. */
  request(command: Command): Promise<Reply> {
    return new Promise((onReply, onFailure) => {
      this.getBatcher(command).send({ command, onReply, onFailure, onOutcome: () => undefined });
    });
  }

  /** Resolves once all commands sent so far have completed. Rejects if a server is down. */
  async waitForPendingCommands(): Promise<void> {
    const batchers = [...this.batchers.values()];
    await Promise.all(batchers.map((batcher) => batcher.waitForPendingJobs()));
    for (const { breaker } of batchers) breaker.ensureProbing();
    const outage = batchers.find(({ isDown }) => isDown)?.breaker.outage;
    if (outage) throw outage.cause;
  }

  /** Rejects if one query times out. */
  readonly withTimeout: WithTimeout = (result) => {
    const { context, batchers } = this;
    const hasResponded = batchers.values().some((batcher) => batcher.hasResponded);
    return withTimeout(context, result, () => context.driver.isOpeningConnection(hasResponded));
  };

  private readonly createBatcher = (shard: string): Batcher => new Batcher(this.context, shard);
}
