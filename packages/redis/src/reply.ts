import {
  getRuleCost,
  createStateCountError,
  evaluate,
  PEEK,
  RuleState,
  createSyntheticResult,
  type ChargeId,
} from '#core';
import {
  reportUnparsableRecord,
  LogSummary,
  type CommandResult,
  type DocumentCommand,
  type DocumentReply,
  type TakeCommand,
  type TakeReply,
} from '#remote-store';
import { isBucket, type EncodedCommand } from './encode.js';
import { toKeyContents, type Section } from './key-contents.js';
import { READ_FIELDS } from './script/key-script.js';
import {
  EXTENDED_STATE,
  FOREIGN_DATA,
  NOT_CHARGED,
  TIME_OFFSETS,
  TOO_MANY_STATES,
} from './script/prelude.js';

/** Parses a script's reply: the server's time in microseconds, then the values of each command. */
export function parseReply(
  commands: readonly EncodedCommand[],
  values: unknown[],
): CommandResult[] {
  let index = 0;
  // Fractions arrive as strings, and some clients return every number as a string.
  const readNumber = (): number => Number(values[index++]);
  /** Returns true, and advances `index`, if the next value is `marker`. */
  const consumeMarker = (marker: string): boolean =>
    typeof values[index] !== 'number' && String(values[index]) === marker && ++index > 0;
  const sequence = readNumber();
  const chargeId = { time: Math.floor(sequence / 1000), sequence, degraded: false };

  /** An offset monotonic time has no microseconds, so its id takes the last sequence number of the millisecond. */
  function readRuleChargeId(): ChargeId {
    const time = chargeId.time + readNumber();
    return time === chargeId.time ? chargeId : { ...chargeId, time, sequence: time * 1000 + 999 };
  }

  function readRuleStates({ call, options }: TakeCommand, byRule: ChargeId['byRule']): RuleState[] {
    return call.plan.rules.map((rule, ruleIndex) => {
      const state = new RuleState(rule.limit);
      state.updatedAt = (byRule?.[ruleIndex] ?? chargeId).time;
      state.now = rule.limit.usesWallClock ? chargeId.time : state.updatedAt;
      if (consumeMarker(EXTENDED_STATE)) {
        state.updatedAt += readNumber();
        state.blockedMs = readNumber();
        state.limit = rule.limit.withRateOrWindow(readNumber() || rule.limit.windowMs);
      }
      const { limit } = state;
      state.used = readNumber();
      if (limit.hasLog) {
        const queuedCost = options.queuedCosts?.[ruleIndex] ?? 0;
        const maxUsed = limit.getMaxUsedUnits(getRuleCost(call, rule), queuedCost);
        state.log = new LogSummary(state.used, maxUsed, readNumber(), readNumber(), readNumber());
      } else if (!isBucket(limit)) {
        state.algorithmValue = readNumber();
      }
      return state;
    });
  }

  /** Redis has decided whether to charge. `evaluate` computes the result from the same states. */
  function readTakeReply(command: TakeCommand, byRule: ChargeId['byRule']): TakeReply {
    const { call, options } = command;
    const states = readRuleStates(command, byRule);
    const isCharged = !consumeMarker(NOT_CHARGED);
    const chargeOptions = options.inFlightCosts
      ? { ...options, inFlightCosts: undefined }
      : options;
    const effectiveOptions = isCharged ? chargeOptions : options.charge ? PEEK : options;
    let result = evaluate(call, effectiveOptions, states, chargeId);
    // The call fits by itself, but not after the earlier calls still in flight. Retry in 1 ms.
    if (options.charge && !isCharged && !result.reason)
      result = createSyntheticResult(call, 1, 'limit');
    return Object.assign(result, { states, byRule });
  }

  function readSection(): Section {
    const id = String(values[index++]);
    return {
      id,
      ...Object.fromEntries(READ_FIELDS.map((field) => [field, readNumber()])),
    } as Section;
  }

  function readDocumentReply({ names, update }: DocumentCommand): DocumentReply {
    if (update) return { ...chargeId, documents: [], isWritten: readNumber() === 1 };
    return { ...chargeId, documents: names.map(() => String(values[index++])), isWritten: false };
  }

  const results = commands.map(({ command, isPinned }): CommandResult => {
    if (command.operation === 'documents') return readDocumentReply(command);
    const rules = 'call' in command ? command.call.plan.rules : [];
    const byRule = consumeMarker(TIME_OFFSETS) ? rules.map(readRuleChargeId) : undefined;
    if (consumeMarker(TOO_MANY_STATES)) return createStateCountError(rules[readNumber()]!);
    const value = values[index];
    const isForeign = typeof value !== 'number' && String(value).startsWith(FOREIGN_DATA);
    if (command.operation === 'take' && !isForeign) return readTakeReply(command, byRule);
    if (command.operation === 'read' && !isForeign)
      return {
        ...chargeId,
        contents: toKeyContents(Array.from({ length: readNumber() }, readSection), isPinned),
      };
    index++;
    if (isForeign) return reportUnparsableRecord(command.scope);
    return 'key' in command ? { ...chargeId, result: Number(value) } : { ...chargeId, byRule };
  });
  if (index === values.length) return results;
  throw new Error(
    `Expected ${index} values in the Redis script's reply, received ${values.length}.`,
  );
}
