import { MisuseError } from '../errors/errors.js';
import { getKeyEntries, type Call } from '../plan/call.js';
import { createSlotAdjustments } from '../evaluation/adjustments.js';
import type { Adjustment, Adjustments } from '../evaluation/store.js';
import {
  hasRun,
  type AdjustCommand,
  type CommandOutcome,
  type KeyChange,
  type KeyCommand,
  type KeyReply,
  type Reply,
} from './driver.js';
import type { Shards } from './shards.js';
import type { StateCache } from './state-cache.js';
import type { WriteBackBuffer } from './write-back.js';

/**
 * Sends one limiter's adjustments, blocks, unblocks and resets, and applies them to its state cache.
 * Those that fail and can be repeated go to the write-back buffer.
 */
export class ChangeSender {
  constructor(
    private readonly scope: string,
    private readonly shards: Shards,
    private readonly cache: StateCache,
    private readonly writeBack: WriteBackBuffer,
  ) {}

  /** Adjusts a charge that is in the database. */
  adjust(call: Call, adjustments: Adjustments): Promise<Reply> {
    const updateCache = (reply?: Reply): undefined =>
      void this.cache.adjust(call, adjustments, reply);
    return this.send({ operation: 'adjust', scope: this.scope, call, adjustments }, updateCache);
  }

  /** Refunds what a timed-out command charged. The cache does not contain that charge. */
  undoCharges(call: Call, adjustments: Adjustments): void {
    this.send({ operation: 'adjust', scope: this.scope, call, adjustments }).catch(() => undefined);
  }

  /** Sends a command for each per-limit key of `key`. */
  changeKey(key: Call['key'], change: KeyChange): Promise<KeyReply>[] {
    return getKeyEntries(key).map(([name, limitKey]) => {
      const command: KeyCommand = { ...change, scope: this.scope, key: limitKey, name };
      const partialKey = typeof key === 'string' ? key : { [name]: limitKey };
      const updateCache = (reply?: Reply): number | undefined => {
        const { local } = this.cache;
        if (change.operation !== 'block') return void local[change.operation](partialKey);
        const localMs = local.block(partialKey, change.durationMs);
        // The database may have counted more earlier blocks than this process.
        return reply ? local.block(partialKey, (reply as KeyReply).result) : localMs;
      };
      return this.send(command, updateCache) as Promise<KeyReply>;
    });
  }

  /**
   * @param updateCache Called when the command returns or fails, and so after the replies to earlier
   *   commands. For a block, it returns how long the key is blocked in this process.
   */
  send(
    command: AdjustCommand | KeyCommand,
    updateCache?: (reply?: Reply) => number | undefined,
  ): Promise<Reply> {
    const key = 'key' in command ? command.key : command.call.key;
    const sentAt = this.shards.context.clock.now();
    this.cache.invalidateRefusals(key);
    return new Promise((resolve, reject) => {
      let onBlockOutcome: ((mayBeMissing: boolean) => void) | undefined;
      const onFailure = (cause: unknown): void => {
        const localMs = cause instanceof MisuseError ? 0 : (updateCache?.() ?? 0);
        if (command.operation === 'block') {
          const durationMs = typeof command.durationMs === 'number' ? command.durationMs : localMs;
          onBlockOutcome = this.writeBack.addBlock(command, sentAt + durationMs);
        }
        // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- the client's error
        reject(cause);
      };
      const onReply = (reply: Reply): void => {
        this.cache.invalidateRefusals(key);
        updateCache?.(reply);
        resolve(reply);
      };
      const onOutcome = (outcome: CommandOutcome): void => {
        onBlockOutcome?.(outcome === 'not run' || outcome === 'unknown');
        if (command.operation === 'adjust') this.retryFailedAdjustment(command, outcome);
      };
      this.shards.getBatcher(command).send({ command, onReply, onFailure, onOutcome });
    });
  }

  /** Buffers a failed `adjust` command for write-back, so that it takes effect once. */
  private retryFailedAdjustment(command: AdjustCommand, outcome: CommandOutcome): void {
    const { call, adjustments } = command;
    // If the outcome is unknown, a charge is repeated and a refund is not.
    const unapplied =
      outcome === 'not run'
        ? filterByType(adjustments, 'refund', 'release', 'charge')
        : filterByType(adjustments, 'charge');
    if (typeof outcome === 'string' && unapplied.some(Boolean))
      this.writeBack.addAdjustments({ ...command, adjustments: unapplied });
    // Slots that a late renewal took have an id that their holder does not know.
    if (hasRun(outcome) && filterByType(adjustments, 'renew').some(Boolean))
      this.undoCharges(call, createSlotAdjustments(call, 'release', outcome));
  }
}

function filterByType(adjustments: Adjustments, ...types: Adjustment['type'][]): Adjustments {
  return adjustments.map((change) => (change && types.includes(change.type) ? change : undefined));
}
