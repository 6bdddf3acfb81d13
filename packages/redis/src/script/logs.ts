// A log is a Redis list in its record's hash slot. Each entry holds its time and the prefix sum of
// earlier costs, so a lookup is a binary search. A refund is recorded in the refunded entry and does
// not update the prefix sums, so while the list has refunds a lookup is a linear scan. Concurrency
// slots all cost 1, so their prefix sums are their indexes, and a release just removes the entry.
import { UNLIMITED_LOG_ENTRIES } from '#core';
import { buildTtl } from './records.js';
import { IS_WITHIN_LIMIT_LUA, type Template } from './template.js';
import { WINDOW_METHODS, windowMs } from './windows.js';

/** The section field with the newest entry's time. */
const newestAt = 'state.algorithmValue';
/** The cost of all entries before refunds. -1 means no list: all of `used` is one implicit entry. */
const loggedCost = 'state.total';
/** The sum of the refunds in the list. `state.liveRefunds` excludes those in expired entries. */
const storedRefunds = 'state.unitsOrAnchor';

const LOG_FUNCTIONS = `
local function packEntry(time, prefixSum, refunded)
  return packStruct(refunded > 0 and '<ddd' or '<dd', time, prefixSum, refunded)
end

local function unpackEntry(packed)
  local time, prefixSum = unpackStruct('<dd', packed)
  return time, prefixSum, #packed > 16 and unpackStruct('<d', packed, 17) or 0
end

local function readEntry(state, index)
  if state.hasNoList then return ${newestAt}, 0, 0 end
  local time, prefixSum, refunded = unpackEntry(call('LINDEX', state.listKey, index))
  return time, state.holdsSlots and index or prefixSum, refunded
end

-- Returns the first index from 'firstIndex' that satisfies 'predicate'. It is usually low, so the search is exponential.
local function searchEntries(state, predicate)
  local low, high, stride = state.firstIndex, state.length, 1
  while low < high do
    local probe = min(low + stride - 1, floor((low + high) / 2))
    if predicate(readEntry(state, probe)) then high = probe else low = probe + 1 end
    stride = stride * 2
  end
  return low
end

-- Returns the first index that satisfies predicate(time, cost from that entry on), and the refunds from it on.
local function findEntry(state, predicate)
  local total, index, refunds, pageSize = ${loggedCost}, state.firstIndex, state.liveRefunds, 2
  if refunds == 0 then
    return searchEntries(state, function(time, prefixSum) return predicate(time, total - prefixSum) end), 0
  end
  while index < state.length do
    for _, packed in ipairs(call('LRANGE', state.listKey, index, index + pageSize - 1)) do
      local time, prefixSum, refunded = unpackEntry(packed)
      if predicate(time, total - prefixSum - refunds) then return index, refunds end
      index, refunds = index + 1, max(0, refunds - refunded)
    end
    pageSize = min(pageSize * 4, 2048)
  end
  return index, 0
end

-- Moves 'firstIndex' to the oldest live entry, and reduces 'used' to the cost from that entry on.
local function expireEntries(state)
  local cutoff, used = state.updatedAt - ${windowMs}, state.used
  state.used, state.oldestAt = 0, 0
  -- With no live entry the list is not read, because it may be stale, as after a reset.
  if used == 0 or ${newestAt} <= cutoff then
    state.firstIndex, state.liveRefunds = state.length, 0
    return
  end
  state.firstIndex, state.liveRefunds = findEntry(state, function(time, cost)
    local isLive = time > cutoff and cost <= used
    if isLive then state.used, state.oldestAt = cost, time end
    return isLive
  end)
end

local function advanceLog(state, rule)
  state.listKey = KEYS[keyOffset + rule.listIndex + (state.origin == 'limiter' and 0 or state.origin == 'call' and 1 or 2)]
  state.updatedAt, state.hasNoList, state.holdsSlots = max(state.updatedAt, now), ${loggedCost} < 0, rule.holdsSlots
  state.firstIndex, state.liveRefunds, state.isListChanged = 0, state.hasNoList and 0 or ${storedRefunds}, false
  state.length = state.hasNoList and 1 or call('LLEN', state.listKey)
  if rule.holdsSlots then ${loggedCost} = state.length elseif state.hasNoList then ${loggedCost} = state.used end
  expireEntries(state)
  -- Saving trims the list, so that each refusal does not repeat a long linear scan.
  if state.firstIndex > 64 and ${storedRefunds} > 0 and state.used > 0 then rule.mustSave = true end
end

-- Returns the time of the last entry that must expire for 'used' to fall to 'maxUsed', or 0 if there is none.
local function getLastToExpireTime(state, maxUsed)
  if state.used <= maxUsed or maxUsed < 0 then return 0 end
  if maxUsed == 0 then return ${newestAt} end
  return (readEntry(state, findEntry(state, function(_, cost) return cost <= maxUsed end) - 1))
end

-- Calls within this interval are merged into one entry.
local function getResolutionMs(state)
  return state.size == UNLIMITED and not state.holdsSlots and ${windowMs} / ${UNLIMITED_LOG_ENTRIES} or 0
end

-- Leaves exactly the live entries in the list, and creates it if its entry was implicit.
local function trimList(state)
  if state.hasNoList then
    call('DEL', state.listKey)
    call('RPUSH', state.listKey, packEntry(${newestAt}, 0, 0))
  end
  if state.firstIndex > 0 then call('LTRIM', state.listKey, state.firstIndex, -1) end
  state.length, state.firstIndex, ${storedRefunds} = state.length - state.firstIndex, 0, state.liveRefunds
  if state.holdsSlots then ${loggedCost} = state.length end
  state.hasNoList, state.isListChanged = false, true
end

-- Rebases the prefix sums to zero and subtracts the refunds from them, which keeps them exact.
local function rebaseList(state)
  local entries, refunds = call('LRANGE', state.listKey, 0, -1), state.liveRefunds
  for index, packed in ipairs(entries) do
    local time, prefixSum, refunded = unpackEntry(packed)
    entries[index], refunds = packEntry(time, state.used - (${loggedCost} - prefixSum - refunds), 0), refunds - refunded
  end
  call('DEL', state.listKey)
  for start = 1, #entries, 1000 do call('RPUSH', state.listKey, unpack(entries, start, min(start + 999, #entries))) end
  ${loggedCost}, ${storedRefunds}, state.liveRefunds = state.used, 0, 0
end

local function addToLog(state, units)
  if units == 0 then return end
  trimList(state)
  if state.used == 0 or state.updatedAt >= ${newestAt} + getResolutionMs(state) then
    call('RPUSH', state.listKey, packEntry(state.updatedAt, state.holdsSlots and 0 or ${loggedCost}, 0))
    ${newestAt}, state.length = state.updatedAt, state.length + 1
  end
  ${loggedCost}, state.used = ${loggedCost} + units, state.used + units
  if ${loggedCost} - state.used > 256 * state.size then rebaseList(state) end
end

-- Returns the log's expiry time, and sets the TTL of its list to match.
local function updateLogExpiry(state)
  if state.used <= 0 then return 0 end
  if state.firstIndex > 0 then trimList(state) end
  local expiresAt = ${newestAt} + ${windowMs}
  if state.isListChanged then call('PEXPIRE', state.listKey, ${buildTtl('expiresAt')}) end
  return expiresAt
end`;

const LOG_METHODS = `${WINDOW_METHODS}
algorithm.inherit = expireEntries

local function recordRefund(state, index, units)
  local time, prefixSum, refunded = readEntry(state, index)
  call('LSET', state.listKey, index, packEntry(time, prefixSum, refunded + units))
  state.liveRefunds = state.liveRefunds + units
end

function algorithm.refund(state, units, chargedAt)
  if state.used == 0 then return end
  trimList(state)
  local index = searchEntries(state, function(time) return time > chargedAt end) - 1
  while units > 0 and index >= 0 do
    local time, prefixSum, refunded = readEntry(state, index)
    -- A 'chargedAt' of UNLIMITED refunds entries of any time.
    if chargedAt ~= UNLIMITED and time < chargedAt - getResolutionMs(state) then break end
    local isNewest = index + 1 == state.length
    local entryCost = (isNewest and ${loggedCost} or select(2, readEntry(state, index + 1))) - prefixSum
    local refundUnits = min(entryCost - refunded, units)
    if refundUnits < entryCost - refunded then
      if isNewest then ${loggedCost} = ${loggedCost} - refundUnits else recordRefund(state, index, refundUnits) end
    else
      call('LREM', state.listKey, index * 2 < state.length and 1 or -1, packEntry(time, state.holdsSlots and 0 or prefixSum, refunded))
      state.length, state.liveRefunds = state.length - 1, max(0, state.liveRefunds - refunded)
      -- The prefix sums now attribute the removed entry's cost to its predecessor.
      if isNewest or state.holdsSlots then ${loggedCost} = ${loggedCost} - entryCost
      elseif index > 0 then recordRefund(state, index - 1, entryCost) end
    end
    state.used, units, index = state.used - refundUnits, units - refundUnits, index - 1
  end
  ${storedRefunds} = state.liveRefunds
  if state.used > 0 then ${newestAt} = readEntry(state, -1) end
end
`;

export const SLIDING_WINDOW_LOG: Template = {
  letter: 'l',
  family: 'log',
  functions: LOG_FUNCTIONS,
  initialize: 'advanceLog(state, rule)',
  advance: 'advanceLog(state, rule)',
  replyValues: ['state.oldestAt', newestAt, 'getLastToExpireTime(state, rule.maxUsed)'],
  canAdmit: IS_WITHIN_LIMIT_LUA,
  charge: 'addToLog(state, rule.units)',
  expiresAt: 'updateLogExpiry(state)',
  methods: LOG_METHODS,
};

export const CONCURRENCY: Template = {
  ...SLIDING_WINDOW_LOG,
  letter: 'c',
  family: 'slots',
  methods: `${LOG_METHODS}
function algorithm.toUnits(state, cost) return state.size == UNLIMITED and 0 or cost end`,
};
