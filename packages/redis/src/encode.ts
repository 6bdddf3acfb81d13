// Encodes commands as script keys and arguments, which `script/plan-script.ts` decodes.
import { LRUCache } from 'lru-cache';
import type { Limit } from 'headgate';
import {
  getTimerLagMs,
  getRuleCost,
  DAY_MS,
  getRuleKey,
  systemClock,
  TAKE,
  type Bucket,
  getOrigin,
  type FixedWindow,
  type Plan,
  type TakeOptions,
} from '#core';
import type {
  CallCommand,
  Command,
  DocumentCommand,
  KeyCommand,
  ReadKeyCommand,
} from '#remote-store';
import { getListSuffixes, toRecordKey, type KeySpace } from './key-space.js';
import { LuaScript } from './lua-script.js';
import { LEAKY_BUCKET, TOKEN_BUCKET } from './script/buckets.js';
import { DOCUMENT_SCRIPT_LUA, KEY_SCRIPT_LUA } from './script/key-script.js';
import { CONCURRENCY, SLIDING_WINDOW_LOG } from './script/logs.js';
import { buildPlanScript } from './script/plan-script.js';
import { getSectionLayout } from './script/records.js';
import type { Template } from './script/template.js';
import { FIXED_WINDOW, SLIDING_WINDOW_COUNTER } from './script/windows.js';

export interface EncodedCommand {
  readonly command: Command;
  readonly script: LuaScript;
  /** Record keys, then list keys. All are in one hash slot. */
  readonly keys: readonly string[];
  /** The plan's settings. Like `values`, they are a JSON array without its brackets. */
  readonly settings?: string;
  readonly operation: string;
  /** Consecutive calls with the same `settings`, `operation` and `values` send them once. */
  readonly values: string;
  /** For a command on one key: whether its record is in the pinned layout. */
  readonly isPinned?: boolean | undefined;
}

export const TEMPLATES: Record<string, Template> = {
  tokenBucket: TOKEN_BUCKET,
  leakyBucket: LEAKY_BUCKET,
  slidingWindowLog: SLIDING_WINDOW_LOG,
  slidingWindowCounter: SLIDING_WINDOW_COUNTER,
  fixedWindow: FIXED_WINDOW,
  concurrency: CONCURRENCY,
};

/** The maximum skew between this process and the server for which time zone offsets are correct. */
const OFFSETS_MARGIN_MS = 60 * DAY_MS;

const KEY_SCRIPT = new LuaScript(KEY_SCRIPT_LUA);
const DOCUMENT_SCRIPT = new LuaScript(DOCUMENT_SCRIPT_LUA);
const scriptsByShape = new LRUCache<string, LuaScript>({ max: 256 });

/** Returns one encoded command for each layout that the client's record may have. */
export function encodeKeyCommand(
  command: KeyCommand | ReadKeyCommand,
  keySpace: KeySpace,
): EncodedCommand[] {
  const length = command.operation === 'block' ? command.durationMs : 0;
  const durationMs = typeof length === 'number' ? Math.ceil(length) : length.map(Math.ceil);
  const values = toJsonElements(['name' in command ? command.name : '', durationMs]);
  return keySpace.possibleLayouts.map((layout) => {
    const keys = [toRecordKey(layout, command.key)];
    return {
      command,
      script: KEY_SCRIPT,
      keys,
      operation: command.operation,
      values,
      isPinned: layout.isPinned,
    };
  });
}

export function encodeDocumentCommand(
  command: DocumentCommand,
  keySpace: KeySpace,
): EncodedCommand {
  const { names, update, operation } = command;
  const keys = names.map((name) => keySpace.documentPrefix + name);
  const values = toJsonElements([keys.length, update?.expected ?? 0, update?.values ?? 0]);
  return { command, script: DOCUMENT_SCRIPT, keys, operation, values };
}

export function encodeCallCommand(command: CallCommand, keySpace: KeySpace): EncodedCommand {
  const { call } = command;
  const compiled = call.plan.memoize(compilePlan);
  if (compiled.recompileAt < Infinity && systemClock.wallTime() >= compiled.recompileAt) {
    Object.assign(compiled, compilePlan(call.plan));
  }
  const layout = keySpace.selectLayout(command);
  let { script } = compiled;
  let keys: string[];
  let recordIndexes: number[] | undefined;
  if (typeof call.key === 'string') {
    keys = [toRecordKey(layout, call.key)];
  } else {
    const recordKeys = call.plan.rules.map((rule) => toRecordKey(layout, getRuleKey(call, rule)));
    keys = [...new Set(recordKeys)];
    recordIndexes = recordKeys.map((key) => keys.indexOf(key));
    script = getPlanScript(call.plan, recordIndexes);
  }
  for (const [index, suffix] of compiled.lists)
    keys.push(keys[recordIndexes?.[index] ?? 0]! + suffix);

  // Most calls differ from the plan's previous call only in the key.
  const isDefaultTake = command.operation === 'take' && command.options === TAKE;
  if (isDefaultTake && compiled.lastTake?.cost !== call.cost) {
    compiled.lastTake = { cost: call.cost, values: encodeValues(command) };
  }
  const values = isDefaultTake ? compiled.lastTake!.values : encodeValues(command);
  const operation = command.operation === 'take' ? getTakeOperation(command.options) : 'adjust';
  return { command, script, keys, settings: compiled.settings, operation, values };
}

function getTakeOperation({ charge, allowsOverLimit }: TakeOptions): string {
  if (!charge) return 'peek';
  return allowsOverLimit ? 'charge' : 'take';
}

function encodeValues(command: CallCommand): string {
  const { call } = command;
  const values = call.plan.rules.flatMap((rule, index) => {
    if (command.operation === 'adjust') {
      const { type = 'none', cost = 0, chargeId } = command.adjustments[index] ?? {};
      return [type, cost, chargeId?.time ?? 0, chargeId?.sequence ?? 0];
    }
    const { limit } = rule;
    const { queuedCosts, inFlightCosts } = command.options;
    const cost = getRuleCost(call, rule);
    const maxUsed = clampToFinite(limit.getMaxUsedUnits(cost, queuedCosts?.[index] ?? 0));
    const inFlightUnits = limit.toUnits(inFlightCosts?.[index] ?? 0);
    const timerLagMs = getTimerLagMs(command.options, rule);
    return [timerLagMs, cost, limit.toUnits(cost), maxUsed, inFlightUnits];
  });
  return toJsonElements(values);
}

/** The encoding that all calls under a plan share. */
interface CompiledPlan {
  /** The script for calls with a string key. */
  readonly script: LuaScript;
  readonly settings: string;
  /** When the time zone offsets in `settings` must be recomputed. */
  readonly recompileAt: number;
  /** For each list of each log: its rule's index, and the suffix to append to the record's key. */
  readonly lists: [ruleIndex: number, suffix: string][];
  lastTake?: { cost: unknown; values: string };
}

function compilePlan(plan: Plan): CompiledPlan {
  const { rules } = plan;
  const now = systemClock.wallTime();
  const settings = rules.flatMap((rule) => {
    const { name, limit, isFromLimiter } = rule;
    const { kind, periodMs, size, initialUsed, retentionMs } = limit;
    const numbers = [periodMs, ...getSectionParameters(limit), size, initialUsed, retentionMs];
    const id = TEMPLATES[kind]!.letter + name;
    const calendar = [getZoneOffsets(limit, now), isFixedWindow(limit) ? limit.monthCount : 0];
    const baseLimit = limit.base
      ? [...getSectionParameters(limit.base), limit.base.size].map(clampToFinite)
      : 0;
    return [
      id,
      getOrigin(rule),
      ...numbers.map(clampToFinite),
      ...getSectionLayout(id, isFromLimiter),
      ...calendar,
      baseLimit,
    ];
  });
  const hasTimeZone = rules.some(({ limit }) => isFixedWindow(limit) && limit.zone);
  return {
    script: getPlanScript(plan, Array<number>(rules.length).fill(0)),
    settings: toJsonElements(['plan', ...settings]),
    recompileAt: hasTimeZone ? now + OFFSETS_MARGIN_MS / 2 : Infinity,
    lists: rules.flatMap((rule, index) =>
      getListSuffixes(rule).map((suffix): [number, string] => [index, suffix]),
    ),
  };
}

/** @param recordIndexes For each rule, the 0-based index of its record among a command's keys. */
export function getPlanScript({ rules }: Plan, recordIndexes: readonly number[]): LuaScript {
  const shape = rules.map(({ limit }, index) => `${limit.kind} ${recordIndexes[index]!}`).join();
  let script = scriptsByShape.get(shape);
  if (script) return script;

  let keyCount = Math.max(...recordIndexes) + 1;
  const shapes = rules.map((rule, index) => {
    const listIndex = rule.limit.hasLog ? keyCount + 1 : undefined;
    keyCount += getListSuffixes(rule).length;
    const template = TEMPLATES[rule.limit.kind]!;
    return { template, recordIndex: recordIndexes[index]! + 1, listIndex };
  });
  scriptsByShape.set(shape, (script = new LuaScript(buildPlanScript(shapes, keyCount))));
  return script;
}

export function isBucket(limit: Limit): limit is Bucket {
  return limit.kind === 'tokenBucket' || limit.kind === 'leakyBucket';
}

function isFixedWindow(limit: Limit): limit is FixedWindow {
  return limit.kind === 'fixedWindow';
}

/** Returns the section fields `rateOrWindowMs` and `unitsOrAnchor`: a bucket's unit rates, or a window's length and anchor. */
function getSectionParameters(limit: Limit): [rateOrWindowMs: number, unitsOrAnchor: number] {
  if (isBucket(limit)) return [limit.unitsPerMs, limit.unitsPerCost];
  const anchor = isFixedWindow(limit) ? limit.anchor : 0;
  return [limit.periodMs, anchor ?? Infinity];
}

/** Lua has no time zones. Returns the UTC offsets around `now` with the transitions between them, or 0. */
function getZoneOffsets(limit: Limit, now: number): number[] | 0 {
  if (!isFixedWindow(limit) || !limit.zone) return 0;
  const until = now + limit.windowMs + OFFSETS_MARGIN_MS;
  const spans = limit.zone.listSpans(now - OFFSETS_MARGIN_MS, until);
  return spans.flatMap(({ offsetMs, to }) => [offsetMs, to]).slice(0, -1);
}

function toJsonElements(values: (string | number | readonly (string | number)[])[]): string {
  return JSON.stringify(values).slice(1, -1);
}

/** JSON has no `Infinity`. Scripts treat `Number.MAX_VALUE` as `UNLIMITED`. */
function clampToFinite(value: number): number {
  return Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE));
}
