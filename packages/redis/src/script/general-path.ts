// The general path runs any command on any record: adjustments, and calls on records that hold
// blocks or other plans' states. It keeps states in tables, and calls each algorithm's functions.
import { PLAN_STATES_LUA, QUANTIZE_LUA } from './plan-states.js';
import { buildAppendNumber, EXTENDED_STATE, TIME_OFFSETS, TOO_MANY_STATES } from './prelude.js';
import { RECORDS_LUA } from './records.js';
import {
  ADJUST_FIELDS,
  buildAdvance,
  buildHasSameRate,
  buildInitialize,
  indentLua,
  PLAN_FIELDS,
  TAKE_FIELDS,
  type RuleShape,
  type Template,
} from './template.js';

const toLuaArray = (names: readonly string[]): string => `{ '${names.join("', '")}' }`;

const OPERATIONS_LUA = `
local PLAN_FIELDS = ${toLuaArray(PLAN_FIELDS)}
local TAKE_FIELDS = ${toLuaArray(TAKE_FIELDS)}
local ADJUST_FIELDS = ${toLuaArray(ADJUST_FIELDS)}
local loadedPlanOffset, loadedGroupOffset, records

local function readArguments(fields, offset)
  for _, rule in ipairs(rules) do
    for index = 1, #fields do
      rule[fields[index]] = arguments[offset + index]
    end
    offset = offset + #fields
  end
end

local function selectStates(fields)
  if loadedPlanOffset ~= planOffset then readArguments(PLAN_FIELDS, planOffset) end
  if loadedGroupOffset ~= groupOffset then
    for _, rule in ipairs(rules) do rule.type, rule.timerLagMs = nil, 0 end
    readArguments(fields, groupOffset)
  end
  loadedPlanOffset, loadedGroupOffset, records = planOffset, groupOffset, {}
  for _, rule in ipairs(rules) do
    records[rule.recordIndex] = records[rule.recordIndex] or readRecord(rule.recordIndex)
    setNowFromRecord(records[rule.recordIndex])
    if rule.type ~= 'none' then selectState(rule, records[rule.recordIndex]) end
  end
  for _, record in ipairs(records) do
    if record.time > wallTime then
      reply[replyLength + 1], replyLength = '${TIME_OFFSETS}', replyLength + 1
      for _, rule in ipairs(rules) do appendNumber(records[rule.recordIndex].time - wallTime) end
      break
    end
  end
end

local function writeRecords()
  for _, record in ipairs(records) do
    if record.isChanged then writeRecord(record) end
  end
end

-- Checks every rule, then charges all or none. Returns false if the reply has states and nothing was charged.
local function take()
  selectStates(TAKE_FIELDS)
  for index, rule in ipairs(rules) do
    if isCharging and rule.exceedsStateCount then
      reply[replyLength + 1], reply[replyLength + 2], replyLength = '${TOO_MANY_STATES}', index - 1, replyLength + 2
      return true
    end
  end
  local isAdmitted = true
  for _, rule in ipairs(rules) do
    local state = rule.state
    setNowFromRecord(records[rule.recordIndex])
    if rule.blockedMs > 0 or state.updatedAt ~= now or state.rateOrWindowMs ~= rule.rateOrWindowMs then
      reply[replyLength + 1], replyLength = '${EXTENDED_STATE}', replyLength + 1
      appendNumber(state.updatedAt - now)
      appendNumber(rule.blockedMs)
      appendNumber(state.rateOrWindowMs)
    end
    isAdmitted = rule.algorithm.appendAndCheck(state, rule) and isAdmitted and rule.blockedMs == 0
  end
  isAdmitted = isAdmitted or allowsOverLimit

  isWriting = true
  for _, rule in ipairs(isCharging and rules or {}) do
    setNowFromRecord(records[rule.recordIndex])
    if isAdmitted then chargeStates(rule) end
    if isAdmitted or rule.mustSave then saveStates(rule, records[rule.recordIndex]) end
    recordLatestCall(rule, records[rule.recordIndex])
  end
  writeRecords()
  return isCharging and isAdmitted
end

local function adjust()
  selectStates(ADJUST_FIELDS)
  isWriting = true
  for _, rule in ipairs(rules) do
    setNowFromRecord(records[rule.recordIndex])
    if rule.type ~= 'none' then
      local isCharge = rule.type == 'charge' or rule.type == 'renew'
      if rule.type ~= 'charge' then refundStates(rule) end
      if isCharge then
        rule.units = rule.algorithm.toUnits(rule.state, rule.cost)
        chargeStates(rule)
      end
      -- A refund does not recreate a state that has expired or been reset.
      if isCharge or findLiveState(rule, function(state) return state.startByte end) then saveAdjustedStates(rule, records[rule.recordIndex]) end
    end
  end
  writeRecords()
end

operations = { take = take, peek = take, charge = take, adjust = adjust }`;

/** Returns Lua that sets `operations` to the general path's function for each operation. */
export function buildGeneralPath(rules: readonly RuleShape[]): string {
  const templates = [...new Set(rules.map(({ template }) => template))];
  const ruleTables = rules.map(({ template: { family, letter }, recordIndex, listIndex }) => {
    const flags = `isBucket = ${String(family === 'bucket')}, holdsSlots = ${String(family === 'slots')}`;
    return `  { algorithm = algorithms.${letter}, recordIndex = ${recordIndex}, listIndex = ${listIndex ?? 'false'}, ${flags} },`;
  });
  return [
    `\nlocal function appendNumber(value)\n  ${indentLua(buildAppendNumber('value', 'replyLength'), 2)}\nend`,
    ...[QUANTIZE_LUA, RECORDS_LUA, '\nlocal algorithms = {}', ...templates.map(buildAlgorithm)],
    ...[`\nlocal rules = {\n${ruleTables.join('\n')}\n}`, PLAN_STATES_LUA, OPERATIONS_LUA],
  ].join('\n');
}

function buildAlgorithm(template: Template): string {
  const appends = ['state.used', ...template.replyValues].map((value) => `appendNumber(${value})`);
  return `
do
  local algorithm = {}
  algorithms.${template.letter} = algorithm

  function algorithm.initialize(state, rule)
    ${indentLua(buildInitialize(template), 4)}
  end

  function algorithm.advance(state, rule)
    ${indentLua(buildAdvance(template), 4)}
  end

  function algorithm.appendAndCheck(state, rule)
    ${indentLua(appends.join('\n'), 4)}
    return ${template.canAdmit}
  end

  function algorithm.charge(state, rule) ${template.charge} end
  function algorithm.getExpiry(state) return ${template.expiresAt} end
  function algorithm.hasSameRate(state, rule) return ${buildHasSameRate(template)} end

  ${indentLua(template.methods, 2)}
end`;
}
