// The fast path: straight-line Lua for a `take` or `peek` whose records (Redis strings) hold only
// sections (serialized states) that the same rules wrote, with no timestamp in the future.
// Each rule's steps are inlined.
//
// On a token bucket (Redis 7.0, loopback), the general path alone needs 3.6 times the server CPU time
// with 64 calls in flight and 1.6 times with one, and completes 58% and 21% fewer calls per second.
import { buildAppendNumber, NOT_CHARGED } from './prelude.js';
import {
  buildBaseLimitSection,
  buildPackSection,
  SECTION_FIELDS_LUA,
  WRITE_SECTIONS_LUA,
} from './records.js';
import {
  buildAdvance,
  buildHasSameRate,
  buildInitialize,
  indentLua,
  PLAN_FIELDS,
  TAKE_FIELDS,
  type RuleShape,
} from './template.js';

/** Lua allows 200 locals per function, so plans with more rules use the general path. */
const MAX_RULE_COUNT = 4;

type StepBuilder = (rule: RuleShape, ruleIndex: number) => string;

/** Returns Lua that runs consecutive `take` or `peek` commands with the same arguments (a group, see `plan-script.ts`), until one needs the general path. */
export function buildFastPath(rules: readonly RuleShape[], keyCount: number): string {
  if (rules.length > MAX_RULE_COUNT) return '';
  const recordIndexes = [...new Set(rules.map(({ recordIndex }) => recordIndex))];
  /** Builds a step for each rule, or only for the rules stored in `recordIndex`. */
  const buildSteps = (buildStep: StepBuilder, recordIndex?: number): string =>
    rules
      .flatMap((rule, index) =>
        (recordIndex ?? rule.recordIndex) === rule.recordIndex
          ? renameToLocals(buildStep(rule, index), rule, index)
          : [],
      )
      .join('\n');

  const buildRecordRead = (index: number): string => `
local key${index} = KEYS[keyOffset + ${index}]
local value${index} = not writtenKeys[key${index}] and values[keyOffset + ${index}]
if not value${index} then
  value${index} = redis.pcall('GET', key${index}) or ''
  if value${index}.err then break end
end
local length, position = #value${index}, 9
${buildSteps(buildSectionRead, index)}
if position <= length or (length > 0 and length < 9) then break end`;

  const buildRecordWrite = (index: number): string => {
    const fullWrite = `${buildSteps(buildSectionAppend, index)}\n${WRITE_SECTIONS_LUA.trim()}`;
    const [first, second] = rules.filter(({ recordIndex }) => recordIndex === index);
    return `
local key, value, maxExpiry, sections = key${index}, value${index}, 0, nil
${buildSteps(buildExpiryUpdate, index)}
${second || first!.listIndex ? fullWrite : buildSteps(() => buildInPlaceWrite(fullWrite), index)}`;
  };

  const charges = buildSteps(({ template }) => template.charge);
  const loop = `
${buildSteps(buildDeclarations)}
while remainingCount > 0 do
  ${indentLua(recordIndexes.map(buildRecordRead).join(''), 2)}

  -- Check every limit. The reply has the values from before the charge.
  local isAdmitted, mustSave, replyEnd = true, false, replyLength
  ${indentLua(buildSteps(buildCheck), 2)}
  isAdmitted = isAdmitted or allowsOverLimit
  -- A refusal that has to be saved needs the general path.
  if isCharging and mustSave and not isAdmitted then break end

  if isCharging and isAdmitted then
    isWriting = true
    ${indentLua(charges, 4)}
    ${indentLua(recordIndexes.map(buildRecordWrite).join(''), 4)}
    isWriting = false
  else
    reply[replyEnd + 1], replyEnd = '${NOT_CHARGED}', replyEnd + 1
  end
  remainingCount, keyOffset, replyLength = remainingCount - 1, keyOffset + ${keyCount}, replyEnd
end`;
  if (!rules.some(({ listIndex }) => listIndex)) return loop;
  return `
-- A list's key may hold unparsable data. The general path then gets the same error, and reports it.
local isSuccess, result = pcall(function()
  ${indentLua(loop, 2)}
end)
if not isSuccess and isWriting then error(result, 0) end`;
}

/**
 * Rewrites `state.x` and `rule.x` as per-rule locals, such as `state1_x`, which are faster than table
 * fields. A log's functions take tables, so its `state` and `rule` only get a suffix.
 */
function renameToLocals(lua: string, { listIndex }: RuleShape, ruleIndex: number): string {
  const suffixed = lua.trim().replace(/\b(state|rule)\b/g, `$1_${ruleIndex + 1}`);
  return listIndex ? suffixed : suffixed.replace(/\b(state|rule)_(\d)\./g, '$1$2_');
}

function buildDeclarations({ template, listIndex }: RuleShape, ruleIndex: number): string {
  const local = listIndex ? '' : 'local ';
  const buildReads = (fields: readonly string[], offset: string): string[] =>
    fields.map(
      (field, index) =>
        `${local}rule.${field} = arguments[${offset} + ${ruleIndex * fields.length + index + 1}]`,
    );
  const tables = `
local rule = { listIndex = ${listIndex ?? 0}, holdsSlots = ${String(template.family === 'slots')} }
local state = {}`;
  return `${listIndex ? tables : `local ${SECTION_FIELDS_LUA}`}
${[...buildReads(PLAN_FIELDS, 'planOffset'), ...buildReads(TAKE_FIELDS, 'groupOffset')].join('\n')}
-- The stored id of a limit that was passed with a call has a suffix. See 'encodeId'.
${local}rule.storedId = rule.origin == 'limiter' and rule.id or rule.id .. '\\255p'
${local}state.origin, state.retentionMs, state.isNew, rule.mustSave = rule.origin, rule.retentionMs, true, false`;
}

function buildSectionRead({ template, recordIndex }: RuleShape): string {
  return `
state.isNew = true
if position + #rule.storedId + 73 <= length then
  local idLength, id, nextPosition
  idLength, id, ${SECTION_FIELDS_LUA},
    nextPosition = unpackStruct(rule.sectionFormat, value${recordIndex}, position)
  if idLength == #rule.storedId and id == rule.storedId and state.updatedAt <= now and state.size == rule.size and ${buildHasSameRate(template)} then
    state.isNew, position = state.expiresAt <= now and rule.retentionMs > 0, nextPosition
    if rule.baseLimit ~= 0 then
      local baseSection = ${indentLua(buildBaseLimitSection(String(template.family === 'bucket')), 6)}
      if sub(value${recordIndex}, position, position + #baseSection - 1) ~= baseSection then break end
      position = position + #baseSection
    end
  end
end`;
}

function buildCheck({ template }: RuleShape): string {
  return `
rule.mustSave = rule.initialUsed > 0
if state.isNew then
  ${indentLua(buildInitialize(template), 2)}
else
  ${indentLua(buildAdvance(template), 2)}
end
${['state.used', ...template.replyValues].map((value) => buildAppendNumber(value, 'replyEnd')).join('\n')}
isAdmitted = isAdmitted and ${template.canAdmit}
mustSave = mustSave or rule.mustSave`;
}

function buildExpiryUpdate({ template }: RuleShape): string {
  return `
state.expiresAt = ${template.expiresAt}
if state.expiresAt > maxExpiry then maxExpiry = state.expiresAt end`;
}

function buildSectionAppend({ template, listIndex }: RuleShape): string {
  return `
local section = ${buildPackSection('rule.storedId', listIndex !== undefined)}
if rule.baseLimit ~= 0 then section = section .. ${buildBaseLimitSection(String(template.family === 'bucket'))} end
sections = sections and sections .. section or section`;
}

/** For a record with one section: overwrites only the mutable numbers, unless the TTL must be extended. */
function buildInPlaceWrite(fullWrite: string): string {
  return `
if not state.isNew and rule.baseLimit == 0 and maxExpiry > now and maxExpiry <= unpackStruct('<d', value) then
  writtenKeys[key] = true
  call('SETRANGE', key, rule.numbersOffset, packStruct('<ddddd', state.expiresAt, state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue))
else
  ${indentLua(fullWrite, 2)}
end`;
}
