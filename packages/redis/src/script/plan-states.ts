import { MAX_STATE_COUNT, MAX_UNITS } from '#core';
import { buildBaseLimitSection, STATE_LETTERS } from './records.js';
import { indentLua } from './template.js';

/** Caps `amount` and rounds it down to the quantum for `size`, as the core's `quantize` does. */
export const QUANTIZE_LUA = `
local function quantize(amount, size)
  if amount % 1 == 0 then return min(amount, ${MAX_UNITS}) end
  if amount > ${MAX_UNITS} then return ${MAX_UNITS} end
  local quantum = size >= UNLIMITED and 2 ^ -14 or 1
  while size > 0 and size <= quantum * 2 ^ 43 do quantum = quantum / 2 end
  return floor(amount / quantum) * quantum
end`;

/**
 * The Lua port of the core's `evaluation/plan-states.ts`, which explains the logic. `rule.states`
 * holds the states with the rule's name and algorithm, and `rule.state` the selected one.
 */
export const PLAN_STATES_LUA = `
local function hasSamePeriod(state, rule, periodMs)
  return (rule.isBucket and state.total or state.rateOrWindowMs) == (periodMs or rule.periodMs)
end

local function isCompatible(state, rule)
  return rule.algorithm.hasSameRate(state, rule) and (state.size == rule.size or not rule.algorithm.dependsOnSize)
end

local function findLiveState(rule, predicate)
  for _, state in ipairs(rule.states) do
    if not state.isDropped and predicate(state) then return state end
  end
end

local function applySettings(state, rule)
  state.rateOrWindowMs, state.size, state.retentionMs, state.zoneOffsets = rule.rateOrWindowMs, rule.size, rule.retentionMs, rule.zoneOffsets
  state.monthCount = rule.monthCount
  if not rule.listIndex then state.unitsOrAnchor = rule.unitsOrAnchor end
  if rule.isBucket then state.total = rule.periodMs end
end

-- 'timerLagMs' applies only if 'isSelected', because a call waits only for the state that it is charged to.
local function advanceState(state, rule, isSelected)
  -- A bucket's 'retentionMs' is not stored, but is derived from its expiry time.
  if rule.isBucket and not state.retentionMs then
    state.retentionMs = 0
    state.retentionMs = state.expiresAt - rule.algorithm.getExpiry(state)
  end
  local timerLagMs = rule.timerLagMs
  rule.timerLagMs = isSelected and timerLagMs or 0
  rule.algorithm.advance(state, rule)
  rule.timerLagMs = timerLagMs
  state.isAdvanced = true
end

local function setLimiterOrigin(state, rule)
  for _, other in ipairs(rule.states) do
    if other.origin == 'limiter' then other.origin = 'call' end
  end
  state.origin = 'limiter'
end

local function addState(rule, state)
  if state.origin == 'limiter' then setLimiterOrigin(state, rule) end
  rule.states[#rule.states + 1] = state
  return state
end

local function createState(rule, isLatest)
  local state = { id = rule.id, origin = rule.origin, isLatest = isLatest, isAdvanced = true, retentionMs = rule.retentionMs }
  rule.algorithm.initialize(state, rule)
  return addState(rule, state)
end

local function copyState(source, rule)
  advanceState(source, rule)
  local state = {}
  for name, value in pairs(source) do state[name] = value end
  state.origin, state.isLatest, state.startByte, state.isListChanged = rule.origin, not hasSamePeriod(source, rule), false, rule.listIndex
  applySettings(state, rule)
  rule.algorithm.inherit(state, source)
  rule.mustSave = true
  -- The copy gets the list only if it takes the source's origin. The other state keeps its usage, as
  -- one implicit entry at the latest call's time.
  if rule.listIndex and source.origin == 'overflow' then
    state.total = -1
    advanceState(state, rule)
  elseif rule.listIndex then
    source.hasNoList, source.firstIndex = true, 0
  end
  return addState(rule, state)
end

local function reuseSlots(state, rule)
  advanceState(state, rule)
  rule.storedSize, rule.storedRateOrWindowMs = state.size, state.rateOrWindowMs
  state.rateOrWindowMs, state.size = max(state.rateOrWindowMs, rule.rateOrWindowMs), rule.size
  return state
end

local function createStateForNewLimit(rule, liveCount)
  rule.exceedsStateCount = liveCount >= ${MAX_STATE_COUNT}
  local source = findLiveState(rule, function(state) return state.isLatest and hasSamePeriod(state, rule) end)
    or findLiveState(rule, function(state) return state.origin == 'overflow' end)
    or rule.origin == 'limiter' and findLiveState(rule, function(state) return state.origin == 'limiter' and not hasSamePeriod(state, rule) end)
  if not source then return createState(rule, liveCount == 0) end
  return rule.holdsSlots and reuseSlots(source, rule) or copyState(source, rule)
end

-- Sets 'rule.state' to the existing or new state that the call is charged to, and sets 'rule.blockedMs'.
local function selectState(rule, record)
  local states, liveCount, state = {}, 0, nil
  rule.states, rule.mustSave, rule.exceedsStateCount, rule.storedSize = states, rule.initialUsed > 0, false, false
  for _, section in ipairs(record) do
    if section.id == rule.id then
      -- Format 1 did not store a bucket's period.
      if section.total == 0 and rule.isBucket then section.total = rule.periodMs end
      states[#states + 1] = section
      if isLive(section) then liveCount = liveCount + 1 else section.isDropped = true end
      local isUsable = not (section.isDropped and section.origin == 'overflow')
      if not state and isUsable and isCompatible(section, rule) then state = section end
    end
  end
  if state and liveCount > 0 then
    rule.storedSize, rule.storedRateOrWindowMs = state.size, state.rateOrWindowMs
    state.size, state.retentionMs, state.isDropped = rule.size, rule.retentionMs, false
    advanceState(state, rule, true)
    if rule.origin == 'limiter' and state.origin == 'call' and not rule.listIndex then setLimiterOrigin(state, rule) end
  else
    state = createStateForNewLimit(rule, liveCount)
  end
  rule.state, rule.blockedMs = state, getBlockEnd(record, sub(rule.id, 2)) - now
end

-- Advances each other live state with the selected state's period, and passes it to 'callback'.
local function forEachSibling(rule, callback)
  local periodMs = rule.isBucket and rule.periodMs or rule.state.rateOrWindowMs
  for _, sibling in ipairs(rule.states) do
    if sibling ~= rule.state and not sibling.isDropped and hasSamePeriod(sibling, rule, periodMs) then
      if not rule.listIndex then advanceState(sibling, rule) end
      callback(sibling)
    end
  end
end

local function chargeStates(rule)
  local algorithm = rule.algorithm
  algorithm.charge(rule.state, rule)
  rule.state.isLatest = true
  forEachSibling(rule, function(sibling)
    sibling.isLatest = false
    sibling.isDropped = algorithm.addCrossPlanUsage and not algorithm.addCrossPlanUsage(sibling, algorithm.toUnits(sibling, rule.cost))
  end)
end

local function refundStates(rule)
  local algorithm, state = rule.algorithm, rule.state
  if state.lastEmptySequence <= rule.chargeSequence then algorithm.refund(state, algorithm.toUnits(state, rule.cost), rule.chargedAt) end
  forEachSibling(rule, function(sibling)
    if algorithm.refundCrossPlanUsage and sibling.lastEmptySequence <= rule.chargeSequence then
      algorithm.refundCrossPlanUsage(sibling, algorithm.toUnits(sibling, rule.cost), rule.chargedAt)
    end
  end)
end

-- Puts the rule's states into 'record' for writing. A new one goes first, until a call has used it.
local function saveStates(rule, record)
  record.isChanged = true
  for _, state in ipairs(rule.states) do
    if not state.startByte then table.insert(record, 1, state) end
    state.startByte = false
    if state.isDropped then state.expiresAt = -1 elseif state.isAdvanced then state.expiresAt = rule.algorithm.getExpiry(state) end
  end
end

-- Whether 'section' has the base limit with which the selected state was stored. For a new state, that is
-- one that an earlier, dropped state with the same parameters has left.
local function isSelectedBaseLimit(section, rule)
  return section.id == 's' .. sub(rule.id, 2) and section.updatedAt == string.byte(rule.id) and section.used == (rule.storedSize or rule.size)
    and section.algorithmValue == (rule.storedSize and rule.storedRateOrWindowMs or rule.state.rateOrWindowMs) and section.total == rule.unitsOrAnchor
    and section.lastEmptySequence == (rule.isBucket and rule.periodMs or 0)

end

-- A state is retained while any sibling is live, and so is its base limit.
local function getRetentionEnd(rule)
  local endsAt = 0
  for _, state in ipairs(rule.states) do endsAt = max(endsAt, state.expiresAt or 0) end
  return endsAt
end

local function appendBaseLimit(rule, record)
  local state = { expiresAt = getRetentionEnd(rule), rateOrWindowMs = rule.state.rateOrWindowMs }
  local bytes = ${indentLua(buildBaseLimitSection('rule.isBucket'), 2)}
  record[#record + 1] = { id = 's' .. sub(rule.id, 2), origin = 'limiter', isLatest = true, expiresAt = state.expiresAt, bytes = bytes }
  return bytes
end

-- Saves an adjusted state under the size and base limit that it had.
local function saveAdjustedStates(rule, record)
  local state, baseSection = rule.state, nil
  local isNew = not state.startByte
  saveStates(rule, record)
  state.size = rule.storedSize or state.size
  for _, section in ipairs(record) do
    if isSelectedBaseLimit(section, rule) then baseSection = section end
  end
  if baseSection then
    baseSection.expiresAt, baseSection.algorithmValue, baseSection.startByte = getRetentionEnd(rule), state.rateOrWindowMs, false
  elseif isNew and rule.baseLimit ~= 0 then
    appendBaseLimit(rule, record)
  end
end

-- Moves the selected state to the end with its base limit, if that is overridden, and gives it the rule's size.
-- So the next call finds the sections in the order of its rules. A refused call changes nothing else.
local function recordLatestCall(rule, record)
  local state, name, stateIndex, isLast, storedBase = rule.state, sub(rule.id, 2), nil, false, ''
  for index, section in ipairs(record) do
    if section == state then
      stateIndex, isLast = index, true
    elseif sub(section.id, 2) == name and string.find('${STATE_LETTERS}', sub(section.id, 1, 1), 1, true) then
      isLast = false
    end
  end
  if not stateIndex then return end
  table.remove(record, stateIndex)
  record[#record + 1] = state
  for index = #record, 1, -1 do
    local section = record[index]
    if isSelectedBaseLimit(section, rule) then
      storedBase = storedBase .. sub(record.value, section.startByte, section.endByte)
      table.remove(record, index)
    end
  end
  -- A refused call does not lengthen the stored lease.
  if state.startByte then state.rateOrWindowMs = rule.storedRateOrWindowMs end
  -- The size is a section's last number.
  if state.startByte and rule.storedSize ~= rule.size then
    state.bytes = sub(record.value, state.startByte, state.endByte - 8) .. packStruct('<d', rule.size)
  end
  local base = rule.baseLimit ~= 0 and appendBaseLimit(rule, record) or ''
  record.isChanged = record.isChanged or not isLast or state.bytes ~= nil or base ~= storedBase
end`;
