import { getRuleKey, type Call, type Plan } from '#core';
import type { Command, InFlightBatch, Driver, WithTimeout } from '#remote-store';
import { RedisBatch, type MisuseListener } from './batch.js';
import type { RedisServer } from './client.js';
import {
  encodeCallCommand,
  encodeDocumentCommand,
  encodeKeyCommand,
  type EncodedCommand,
} from './encode.js';
import { getProbeKeys, getSlot, type HashPolicy } from './hash-policy.js';
import { IdempotencyKeyPool } from './idempotency-keys.js';
import {
  createSameSlotKey,
  KeySpace,
  parseClientKey,
  toRecordKey,
  type KeyLayout,
} from './key-space.js';
import { hasErrorCode, LuaScript } from './lua-script.js';
import { deleteKeys, echoKeys, scanKeys } from './scan.js';
import { ScriptRun } from './script-run.js';
import { PING_LUA, SIZE_LUA } from './script/key-script.js';

const PING = new LuaScript(PING_LUA);
const SIZE = new LuaScript(SIZE_LUA);

/** Sends batches of commands to Redis as script runs. */
export class RedisDriver implements Driver {
  readonly name = 'Redis';
  /** Small enough that Redis executes one batch while this process parses the reply to another. */
  readonly batchSize = 32;
  readonly isPipelined = true;
  private policy: HashPolicy;
  /** Whether a script that declared the probe keys has succeeded. */
  private isFirstTagConfirmed = false;
  private readonly scopes = new Map<string, { keySpace: KeySpace; keyPool: IdempotencyKeyPool }>();

  constructor(
    private readonly server: RedisServer,
    private readonly prefix: string,
  ) {
    this.policy = server.isCluster ? 'first-tag' : 'none';
  }

  get separatesKeyForms(): boolean {
    return this.server.isCluster;
  }

  getShard(command: Command): string {
    if (!this.server.isCluster) return '';
    return this.server.getAddress(getSlot('first-tag', this.getFirstRecordKey(command))) ?? '';
  }

  send(batch: readonly Command[]): InFlightBatch {
    return new RedisBatch(batch, this);
  }

  async resetAll(scope: string, withTimeout: WithTimeout): Promise<void> {
    for (const { prefix } of this.getAllLayouts(scope)) {
      await deleteKeys(this.server, prefix, withTimeout);
    }
  }

  async *listKeys(
    scope: string,
    plan: Plan | undefined,
    withTimeout: WithTimeout,
  ): AsyncIterable<Call['key'][]> {
    await this.detectPolicy(scope, withTimeout);
    const [sharded, pinned] = this.getAllLayouts(scope);
    const toKeyPerLimit = (key: string): Call['key'] =>
      plan ? Object.fromEntries(plan.rules.map(({ name }) => [name, key])) : key;
    const getSize = async (layout: KeyLayout, key: string): Promise<number> =>
      Number(await withTimeout(SIZE.run(this.server, [toRecordKey(layout, key)])));
    // Before its first call, a limiter writes a block to both records. The longer one has the usage.
    const selectKeyForm = async (key: string): Promise<Call['key']> =>
      (await getSize(sharded, key)) > (await getSize(pinned, key)) ? key : toKeyPerLimit(key);

    const seenKeys = new Set<string>();
    for (const layout of [pinned, sharded]) {
      const { possibleLayouts } = this.getScope(scope).keySpace;
      if (!possibleLayouts.some(({ prefix }) => prefix === layout.prefix)) continue;
      for await (const page of scanKeys(this.server, layout.prefix, withTimeout)) {
        const keys = page
          .flatMap(({ suffix }) => parseClientKey(layout, suffix) ?? [])
          .filter((key) => !seenKeys.has(key) && seenKeys.add(key));
        if (layout === sharded || !plan) yield keys;
        else if (possibleLayouts.length > 1) yield await Promise.all(keys.map(selectKeyForm));
        else yield keys.map(toKeyPerLimit);
      }
    }
  }

  closeScope(name: string): void {
    this.scopes.delete(name);
  }

  /** The key routes the ping to the shard of `failedCommand`. */
  async ping(failedCommand: Command): Promise<unknown> {
    const key = createSameSlotKey(this.getFirstRecordKey(failedCommand), 'ping');
    return PING.run(this.server, [key]);
  }

  isClosed(): boolean {
    return this.server.isClosed();
  }

  waitIfConnecting(): Promise<void> | undefined {
    return this.server.waitIfConnecting();
  }

  isOpeningConnection(hasResponded: boolean): boolean {
    return !hasResponded && !this.server.hasFailedToConnect();
  }

  /** Splits `commands` into script runs. An invalid command is passed to `onMisuse` instead. */
  createRuns(commands: readonly Command[], onMisuse: MisuseListener): ScriptRun[] {
    const { server, policy } = this;
    const needsProbe = policy === 'first-tag' && !this.isFirstTagConfirmed;
    const runs: ScriptRun[] = [];
    /** The last run for each slot and limiter. Limiters share no keys, so their order is irrelevant. */
    const lastRuns = new Map<string, ScriptRun>();
    const addToRun = (encoded: EncodedCommand): void => {
      const { scope } = encoded.command;
      const recordKey = policy === 'none' ? undefined : encoded.keys[0];
      const slot = getSlot(policy, encoded.keys[0]!);
      const groupId = recordKey === undefined ? scope : `${slot} ${scope}`;
      let run = lastRuns.get(groupId);
      if (!run?.canAdd(encoded)) {
        const idempotencyKey = this.getScope(scope).keyPool.acquireKey(slot, recordKey);
        const probeKeys = needsProbe ? getProbeKeys(recordKey!) : [];
        runs.push((run = new ScriptRun(server, encoded.script, idempotencyKey, policy, probeKeys)));
        lastRuns.set(groupId, run);
      }
      run.commands.push(encoded);
    };
    for (const command of commands) {
      const { keySpace } = this.getScope(command.scope);
      try {
        if ('call' in command) addToRun(encodeCallCommand(command, keySpace));
        else if (command.operation === 'documents')
          addToRun(encodeDocumentCommand(command, keySpace));
        else encodeKeyCommand(command, keySpace).forEach(addToRun);
      } catch (error) {
        onMisuse(command, error as Error);
      }
    }
    return runs;
  }

  /** Records that the endpoint has accepted the keys of a run. */
  onAccepted({ policy }: ScriptRun): void {
    this.isFirstTagConfirmed ||= policy === 'first-tag';
  }

  /** After a `CROSSSLOT` error, switches to the next policy. Otherwise, or if none is left, throws `error`. */
  advancePolicy(failedPolicy: HashPolicy, error: unknown): void {
    if (failedPolicy === 'last-tag' || !hasErrorCode(error, 'CROSSSLOT')) throw error;
    if (failedPolicy !== this.policy) return;
    this.policy = failedPolicy === 'none' ? 'first-tag' : 'last-tag';
    this.scopes.clear();
  }

  /** Detects the endpoint's hash policy with probe keys, because `list` may precede the first call. */
  private async detectPolicy(scope: string, withTimeout: WithTimeout): Promise<void> {
    const [sharded, pinned] = this.getAllLayouts(scope);
    while (this.policy !== 'last-tag') {
      const { policy } = this;
      const probeKeys = getProbeKeys((policy === 'none' ? sharded : pinned).prefix);
      try {
        await echoKeys(this.server, probeKeys, withTimeout);
        return;
      } catch (error) {
        this.advancePolicy(policy, error);
      }
    }
  }

  /** Always includes the pinned layout: a non-Cluster client may not have detected hash slots yet. */
  private getAllLayouts(scope: string): [sharded: KeyLayout, pinned: KeyLayout] {
    const policy = this.policy === 'none' ? 'first-tag' : this.policy;
    return new KeySpace(this.prefix, scope, policy).possibleLayouts as [KeyLayout, KeyLayout];
  }

  private getScope(name: string): { keySpace: KeySpace; keyPool: IdempotencyKeyPool } {
    return this.scopes.getOrInsertComputed(name, () => {
      const keySpace = new KeySpace(this.prefix, name, this.policy);
      return { keySpace, keyPool: new IdempotencyKeyPool(keySpace.possibleLayouts[0]!.prefix) };
    });
  }

  private getFirstRecordKey(command: Command): string {
    const { keySpace } = this.getScope(command.scope);
    if (command.operation === 'documents') return keySpace.documentPrefix + command.names[0]!;
    if (!('call' in command)) return toRecordKey(keySpace.possibleLayouts[0]!, command.key);
    const { call } = command;
    return toRecordKey(keySpace.selectLayout(command), getRuleKey(call, call.plan.rules[0]!));
  }
}
