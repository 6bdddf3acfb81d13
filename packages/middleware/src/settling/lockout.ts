import { MisuseError, type Decision, type Refusal } from 'headgate';
import {
  mapAwaitable,
  runDetached,
  getRuleCost,
  isThenable,
  isRecord,
  getRuleKey,
  setRetryAfter,
  warnOnFailure,
  warnOnce,
  type Awaitable,
  type BlockDurationMs,
  type Call,
  type Engine,
  type KnownNames,
  type Plan,
  type Rule,
} from '#core';
import type { UserCallback } from '../adapter/adapter.js';
import { checkBlockDurations, isPerLimit, type BlockDurations } from './block-durations.js';
import { getDryRunKey } from './dry-run-blocks.js';
import { hasNoneInFlight, createInFlightCall, createInFlightPlan } from './in-flight-requests.js';
import { getRoute, hasPerClientKey, listKeySources } from './key-sources.js';

const OPTION = 'rateLimit: blockFor';

const NO_EFFECT_WARNING =
  '`blockFor` has no effect, because every `key` is a fixed string. All clients share such a key, ' +
  'so it is never blocked. Use a key that identifies a client, such as byIp().';

/** The `retryAfterMs` of a call that the queue refuses while it still awaits the store's response. */
const UNKNOWN_WAIT_MS = 1;

/** The options of `rateLimit` that determine which keys are blocked. */
interface LockoutSettings {
  readonly blockFor: unknown;
  readonly key: unknown;
  /** The `key` options of the routes that have one. */
  readonly routeKeys: readonly unknown[];
  /** The limits that `blockFor` may name. */
  readonly names: KnownNames;
  readonly dryRun: boolean;
  /** If it is `'all'`, no request is refunded. */
  readonly count: unknown;
  /** The maximum wait for any limit, or 0 if requests wait only for leaky buckets. */
  readonly maxWaitMs: number;
  /** A preflight starts no block, since `unblock` on the client's key would not end it. */
  readonly isPreflight: (request: unknown) => boolean;
}

type SettleListener = (actualCost: Call['cost']) => Promise<void>;

/** Implements the `blockFor` option: blocks keys that exhaust a limit. */
export class Lockout {
  private hasRecordCallback = false;

  constructor(
    private readonly engine: Engine,
    private readonly settings: LockoutSettings,
  ) {
    const { blockFor, key, routeKeys, names } = settings;
    if (typeof blockFor !== 'function') checkBlockDurations(OPTION, names, blockFor);
    const keySources = [key, ...routeKeys].flatMap(listKeySources);
    const isAmbiguous = keySources.some((source) => typeof source === 'function' && !source.length);
    if (isAmbiguous && !isRecord(blockFor)) throw createAmbiguousKeyError(names);
    if (keySources.every((source) => typeof source === 'string')) {
      warnOnce('HEADGATE_NOTHING_TO_BLOCK', NO_EFFECT_WARNING);
    }
  }

  /** Called when a `key` callback returns a record. One of its keys may be shared by all clients. */
  readonly onRecordKey = (): void => {
    const { blockFor, names } = this.settings;
    this.hasRecordCallback = true;
    if (typeof blockFor !== 'function' && !isRecord(blockFor))
      throw createRecordKeyError(OPTION, names);
  };

  /** Blocks the keys that caused `refusal`, and extends its `retryAfterMs` to the block's end. */
  onRefusal(call: Call, refusal: Refusal, request: unknown, response: unknown): Awaitable<void> {
    // A request refused by `concurrency` or `maxWaiting` does not start a block.
    if (
      !isQuotaExhausted(refusal) ||
      (refusal.reason === 'queue-full' && this.engine.hasReachedMaxWaiting)
    )
      return undefined;
    const { dryRun, maxWaitMs, key, count } = this.settings;
    const exhausted = call.plan.rules.filter((rule) => {
      const { retryAfterMs } = refusal.limits[rule.name]!;
      // A dry run also reports the requests that would only have been delayed without `dryRun`.
      const wouldWait = dryRun && (rule.limit.queueSize !== undefined || retryAfterMs <= maxWaitMs);
      // The store was slower than `maxWait`, so the client's usage is unknown.
      const isTimeout =
        refusal.reason === 'max-wait' && retryAfterMs <= Math.min(UNKNOWN_WAIT_MS, maxWaitMs);
      const isExhausted = retryAfterMs > 0 && !wouldWait && !isTimeout;
      return isExhausted && !rule.limit.holdsSlots && hasPerClientKey(key, rule);
    });
    const blockRules = (rules: Rule[]): Awaitable<void> =>
      this.blockRules(call, rules, request, response, refusal);
    if (count === 'all') return blockRules(exhausted);

    // `trackInFlight` handles `remaining === 0`. This handles `0 < remaining < cost`.
    const isInsufficient = (rule: Rule): boolean =>
      exhausted.includes(rule) && isQuotaRule(rule) && refusal.limits[rule.name]!.remaining > 0;
    if (!exhausted.some(isInsufficient)) return undefined;
    return this.findExhaustedRules(call).then((rules) => blockRules(rules.filter(isInsufficient)));
  }

  /**
   * Tracks an admitted request as in flight, by taking a slot of an internal `concurrency` limit.
   * Returns a function that takes the actual cost, releases that slot, and blocks each exhausted key.
   */
  trackInFlight(call: Call, request: unknown, response: unknown): SettleListener {
    const { engine } = this;
    const { rules, inFlightPlan } = call.plan.memoize(this.selectRules);
    if (!inFlightPlan) return () => Promise.resolve();
    const isCharged = (cost: Call['cost']): boolean =>
      rules.some((rule) => getRuleCost({ ...call, cost }, rule) > 0);
    const slots = isCharged(call.cost)
      ? engine.takeWithoutStats(createInFlightCall(call, rules, inFlightPlan))
      : undefined;
    // A failure is reported when the request is settled.
    runDetached(() => slots);

    return async (cost) => {
      const slotDecision = await slots;
      if (slotDecision?.allowed) await engine.releaseSlots(slotDecision);
      else if (!isCharged(cost)) return;
      const exhausted = await this.findExhaustedRules({ ...call, cost: 1 });
      await this.blockRules(call, exhausted, request, response);
    };
  }

  /** Returns the rules that have no capacity for `call`, and no in-flight request whose refund could restore it. */
  private async findExhaustedRules(call: Call): Promise<Rule[]> {
    const { engine } = this;
    const { rules, inFlightPlan } = call.plan.memoize(this.selectRules);
    const inFlightCall = createInFlightCall(call, rules, inFlightPlan!);
    const [slots, usage] = await Promise.all([
      engine.peekStore(inFlightCall),
      engine.peekStore(call),
    ]);
    const exhausted = rules.filter(
      (rule) => usage.limits[rule.name]!.retryAfterMs > 0 && hasNoneInFlight(slots, rule),
    );
    if (!isQuotaExhausted(usage) || exhausted.length === 0) return [];
    // A request that has just been admitted by another process is tracked as in flight a round trip later.
    const recheckedSlots = await engine.peekStore(inFlightCall);
    return exhausted.filter((rule) => hasNoneInFlight(recheckedSlots, rule));
  }

  /** Selects the rules under which a settled request can start a block. */
  private readonly selectRules = (
    plan: Plan,
  ): { rules: Rule[]; inFlightPlan: Plan | undefined } => {
    const { key } = this.settings;
    const rules = plan.rules.filter((rule) => isQuotaRule(rule) && hasPerClientKey(key, rule));
    return { rules, inFlightPlan: rules.length > 0 ? createInFlightPlan(rules) : undefined };
  };

  /** @param refusal The decision that starts the block, if any. Its `retryAfterMs` is extended. */
  private blockRules(
    call: Call,
    exhausted: Rule[],
    request: unknown,
    response: unknown,
    refusal?: Refusal,
  ): Awaitable<void> {
    if (exhausted.length === 0 || this.settings.isPreflight(request)) return undefined;
    return mapAwaitable(this.resolveDurations(call, request, response), (durations) => {
      const blockKey = (rules: Rule[], isWholeKey: boolean): Awaitable<void> => {
        const rule = rules[0]!;
        const duration = isPerLimit(durations) ? durations[rule.name] : durations;
        if (duration === undefined) return undefined;
        const key = getRuleKey(call, rule);
        const liveKey = isWholeKey ? key : { [rule.name]: key };
        const storedKey = this.settings.dryRun
          ? getDryRunKey(key, isWholeKey ? undefined : rule)
          : liveKey;
        return mapAwaitable(
          this.startBlock(storedKey, duration),
          (ms) => refusal && extendRetryAfter(refusal, rules, ms),
        );
      };
      // With one key and one duration, the middleware's limits block the whole key. A route's block only themselves.
      const blocksWholeKey = !isRecord(this.settings.key) && !isPerLimit(durations);
      const wholeKeyRules = blocksWholeKey ? exhausted.filter((rule) => !getRoute(rule)) : [];
      const results = exhausted
        .filter((rule) => !wholeKeyRules.includes(rule))
        .map((rule) => blockKey([rule], false));
      if (wholeKeyRules.length > 0) results.push(blockKey(wholeKeyRules, true));
      const pending = results.filter(isThenable);
      return pending.length > 0 ? Promise.all(pending).then(() => undefined) : undefined;
    });
  }

  private readonly checkFixedDurations = (plan: Plan): BlockDurations =>
    checkBlockDurations(OPTION, plan, this.settings.blockFor);

  /** Returns `{}`, which starts no block, if the callback fails or returns no value. */
  private resolveDurations(
    { plan, key }: Call,
    request: unknown,
    response: unknown,
  ): Awaitable<BlockDurations> {
    const { blockFor } = this.settings;
    if (typeof blockFor !== 'function') return plan.memoize(this.checkFixedDurations);
    return Promise.try(blockFor as UserCallback, request, response)
      .then((result) => {
        const durations = checkBlockDurations(`${OPTION}()`, plan, result ?? {});
        if (this.hasRecordCallback && !isPerLimit(durations))
          throw createRecordKeyError(`${OPTION}()`, plan);
        return durations;
      })
      .catch((error: unknown) => {
        const message = 'blockFor failed, so no block was started';
        warnOnFailure('HEADGATE_BLOCK_FOR_FAILED', message, error, key);
        return {};
      });
  }

  /**
   * Returns the block's duration in milliseconds. From an array, the store selects by block count.
   * A store failure is ignored: the store has warned, and the block applies in this process.
   */
  private startBlock(key: Call['key'], duration: BlockDurationMs): Awaitable<number> {
    if (typeof duration === 'number') {
      runDetached(() => this.engine.block(key, duration));
      return Math.ceil(duration);
    }
    const blockedMs = this.engine.block(key, duration);
    if (!isThenable(blockedMs)) return blockedMs;
    return blockedMs.then(undefined, () => Math.ceil(duration[0]!));
  }
}

/** `() => 'all'` and `() => context.getStore()` both have arity 0, but the first is a shared key, which must not be blocked. */
function createAmbiguousKeyError({ rules }: KnownNames): MisuseError {
  const problem =
    `must name the limits to block, as in { ${rules[0]?.name ?? 'account'}: '15m' }, because a ` +
    '`key` callback declares no parameters, and may return one key for all clients. Alternatively, ' +
    'set `key` to a fixed string if all clients share it, or else declare a parameter: (req) => ...';
  return new MisuseError('HEADGATE_INVALID_OPTION', OPTION, problem);
}

function createRecordKeyError(option: string, { rules }: KnownNames): MisuseError {
  const problem =
    `must name the limits to block, as in { ${rules[0]?.name ?? 'account'}: '15m' }, because a ` +
    '`key` callback returns a record, and one of its keys may be shared by all clients.';
  return new MisuseError('HEADGATE_INVALID_OPTION', option, problem);
}

function extendRetryAfter(refusal: Refusal, rules: Rule[], blockedMs: number): void {
  for (const status of [refusal, ...rules.map(({ name }) => refusal.limits[name]!)]) {
    setRetryAfter(status, Math.max(status.retryAfterMs, blockedMs));
  }
}

/** Excludes `'blocked'`, so that a block never extends itself, and outages and excessive costs. */
function isQuotaExhausted({ reason }: Decision): boolean {
  return reason === 'limit' || reason === 'queue-full' || reason === 'max-wait';
}

/** Excludes slots and queue positions: every request takes one, and it is freed automatically. */
function isQuotaRule({ limit }: Rule): boolean {
  return !limit.holdsSlots && limit.queueSize === undefined;
}
