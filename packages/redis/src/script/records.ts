// A record is a Redis string: the key's expiry time, then a section for each state and block.
// `docs/redis.md` specifies the format.
import { CLOCK_SKEW_MS, DAY_MS, REPEATED_STEP_MS } from '#core';
import { indentLua } from './template.js';

/** The type letters of the sections that hold a limit's state. */
export const STATE_LETTERS = 'tqlwfc';

const SECTION_FORMAT = "'<Hc0ddddddddd'";

/** A section's numbers, in stored order. Each algorithm has aliases for `algorithmValue`, `total`, `rateOrWindowMs` and `unitsOrAnchor`. */
export const SECTION_FIELDS_LUA =
  'state.expiresAt, state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue, state.total, state.rateOrWindowMs, state.unitsOrAnchor, state.size';

/** Returns the struct format of a rule's section, and the byte offset of its numbers if it is the first section. */
export function getSectionLayout(
  id: string,
  isFromLimiter: boolean,
): [format: string, offset: string] {
  const idLength = Buffer.byteLength(id) + (isFromLimiter ? 0 : 2);
  return [`<Hc${idLength}ddddddddd`, String(8 + 2 + idLength)];
}

/** Returns an expression that serializes `state` as a section. */
export function buildPackSection(id: string, canBeLog: boolean): string {
  const total = canBeLog ? 'state.hasNoList and -1 or state.total' : 'state.total';
  return `packStruct(${SECTION_FORMAT}, #${id}, ${id},
  ${SECTION_FIELDS_LUA.replace('state.total', total)})`;
}

/**
 * Returns an expression for the section that follows the state of an overridden limit. Its last three numbers
 * are the declared limit's parameters. The five before them identify the state: a bucket's period,
 * its type letter, size, `rateOrWindowMs` and the rule's `unitsOrAnchor`.
 */
export function buildBaseLimitSection(isBucket: string): string {
  return `packStruct(${SECTION_FORMAT}, #rule.id, 's' .. sub(rule.id, 2),
  state.expiresAt, ${isBucket} and rule.periodMs or 0, string.byte(rule.id), rule.size, state.rateOrWindowMs, rule.unitsOrAnchor, unpack(rule.baseLimit))`;
}

export function buildTtl(expiresAt: string): string {
  return `string.format('%d', min(ceil(${expiresAt} - wallTime), 1e15))`;
}

/** Writes `sections` to `key`, whose current content is `value`. They all expire by `maxExpiry`. */
export const WRITE_SECTIONS_LUA = `
writtenKeys[key] = true
if maxExpiry <= wallTime then
  call('DEL', key)
elseif #sections + 8 == #value and maxExpiry <= unpackStruct('<d', value) then
  call('SETRANGE', key, '8', sections)
else
  -- The TTL has a margin, because an in-place write costs half as much as one that sets a TTL.
  local keyExpiry = maxExpiry + min(maxExpiry - wallTime, ${DAY_MS})
  call('SET', key, packStruct('<dc0', keyExpiry, sections), 'PX', ${buildTtl('keyExpiry')})
end`;

/** Reads and writes a record as an array of sections of any type. */
export const RECORDS_LUA = `
-- An id ends in the byte 255 and a letter for the origin, unless the state is the limiter's own and
-- was charged last. The letter is uppercase if the state was not charged last.
local ORIGIN_LETTERS = { limiter = 'o', call = 'p', overflow = 'v' }
local ORIGINS = { o = 'limiter', p = 'call', v = 'overflow' }

local function encodeId(id, origin, isLatest)
  if origin == 'limiter' and isLatest then return id end
  return id .. '\\255' .. (isLatest and ORIGIN_LETTERS[origin] or ORIGIN_LETTERS[origin]:upper())
end

local function isOnWallClock(section)
  return sub(section.id, 1, 1) == 'f' and section.unitsOrAnchor ~= UNLIMITED
end

local function isLive(section)
  return section.expiresAt > (isOnWallClock(section) and wallTime or now)
end

local function createSection(id, expiresAt, used)
  return {
    id = id, origin = 'limiter', isLatest = true, expiresAt = expiresAt,
    lastEmptySequence = 0, updatedAt = now, used = used, algorithmValue = 0, total = 0, rateOrWindowMs = 0, unitsOrAnchor = 0, size = 0,
  }
end

local function setNowFromRecord(record)
  now, sequence = record.time, record.time == wallTime and runSequence or record.time * 1000
end

-- The port of the core's 'evaluation/monotonic-time.ts'. An offset is saved even for a refusal or a peek.
local function advanceMonotonicTime(record)
  local time, offsetMs, sinceStepMs = record.time, record.offsetMs, wallTime - record.steppedAt
  local isRepeated = offsetMs > 0 and sinceStepMs >= -${CLOCK_SKEW_MS} and sinceStepMs < ${REPEATED_STEP_MS}
  if wallTime >= time - ${CLOCK_SKEW_MS} then
    record.offsetMs = 0
  elseif not isRepeated and wallTime + offsetMs < time - ${CLOCK_SKEW_MS} then
    record.offsetMs, record.steppedAt = time - wallTime, wallTime
  end
  record.time, record.isChanged = max(time, wallTime + record.offsetMs), offsetMs > 0 or record.offsetMs > 0
  setNowFromRecord(record)
end

-- MGET returns nil for a key of the wrong type, so GET is called to raise WRONGTYPE.
local function readRecord(recordIndex)
  local key = KEYS[keyOffset + recordIndex]
  local value = not writtenKeys[key] and values[keyOffset + recordIndex] or call('GET', key) or ''
  if #value > 0 and #value < 9 then error('not a record', 0) end
  local record, position = { key = key, value = value, time = wallTime, offsetMs = 0, steppedAt = 0 }, 9
  while position <= #value do
    local state = { origin = 'limiter', isLatest = true, startByte = position }
    state.id, ${SECTION_FIELDS_LUA},
      position = unpackStruct(${SECTION_FORMAT}, value, position)
    state.endByte = position - 1
    if string.byte(state.id, -2) == 255 then
      local letter = sub(state.id, -1)
      state.id, state.origin, state.isLatest = sub(state.id, 1, -3), ORIGINS[letter:lower()], ORIGINS[letter] ~= nil
    end
    if state.updatedAt > record.time and not isOnWallClock(state) then record.time = state.updatedAt end
    if state.id == 'k' then record.offsetMs, record.steppedAt = state.used, state.algorithmValue
    else record[#record + 1] = state end
  end
  advanceMonotonicTime(record)
  return record
end

-- Returns when a limit's blocks end, or 'now'. A section 'x' .. limitName exempts the limit from the
-- block on all limits, unless that block has since been extended.
local function getBlockEnd(record, limitName)
  local ownEnd, sharedEnd, exemptUntil = now, now, now
  for _, section in ipairs(record) do
    if section.id == 'b' then sharedEnd = max(sharedEnd, section.expiresAt)
    elseif section.id == 'b' .. limitName then ownEnd = max(ownEnd, section.expiresAt)
    elseif section.id == 'x' .. limitName then exemptUntil = max(exemptUntil, section.expiresAt) end
  end
  return exemptUntil >= sharedEnd and ownEnd or max(ownEnd, sharedEnd)
end

-- An expired state is retained while a sibling with its id is live. See 'plan-states.ts'.
local function hasLiveSection(record, id)
  for _, section in ipairs(record) do
    if section.id == id and isLive(section) then return true end
  end
end

-- A section that has 'bytes', or still has 'startByte', is not serialized again. One whose 'expiresAt' is -1 is deleted.
local function writeRecord(record)
  local key, value, sections, maxExpiry = record.key, record.value, '', 0
  setNowFromRecord(record)
  if record.offsetMs > 0 then
    record[#record + 1] = createSection('k', now + 1, record.offsetMs)
    record[#record].algorithmValue = record.steppedAt
  end
  for _, state in ipairs(record) do
    if isLive(state) or (state.expiresAt >= 0 and hasLiveSection(record, state.id)) then
      local id = encodeId(state.id, state.origin, state.isLatest)
      sections = sections .. (state.bytes or state.startByte and sub(value, state.startByte, state.endByte)
        or ${indentLua(buildPackSection('id', true), 8)})
      maxExpiry = max(maxExpiry, state.expiresAt)
    end
  end
  ${indentLua(WRITE_SECTIONS_LUA, 2)}
end`;
