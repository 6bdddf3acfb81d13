// The scripts that do not depend on a plan.
import { BLOCK_COUNT_TTL_MS } from '#core';
import {
  buildAppendNumber,
  EPILOGUE_LUA,
  HANDLE_ERROR_LUA,
  PRELUDE_LUA,
  REPLY_RETENTION_MS,
} from './prelude.js';
import { RECORDS_LUA } from './records.js';
import { indentLua } from './template.js';

/** The numbers that `read` returns for each section. */
export const READ_FIELDS = [
  'remainingMs',
  'expiresAt',
  'lastEmptySequence',
  'updatedAt',
  'used',
  'algorithmValue',
  'total',
  'rateOrWindowMs',
  'unitsOrAnchor',
  'size',
] as const;

/**
 * Reads keys, and blocks, unblocks and resets them, like the core's `evaluation/blocks.ts`. For each key, the arguments are
 * an operation, a limit name and a block duration or an array of them, and a change's reply is `KeyReply.result`.
 */
export const KEY_SCRIPT_LUA = `${PRELUDE_LUA}
${RECORDS_LUA}

local operations, targetName, duration = {}, nil, nil

local function appendNumber(value)
  ${indentLua(buildAppendNumber('value', 'replyLength'), 2)}
end

-- Returns a block's end time and block count. Its section id is 'b' and the limit name, which is
-- empty for a block on all limits. The count is the 'used' field of the matching 'o' section.
local function getBlock(record, limitName)
  local endsAt, blockCount = now, 0
  for _, section in ipairs(record) do
    if section.id == 'b' .. limitName then endsAt = max(endsAt, section.expiresAt) end
    if section.id == 'o' .. limitName and section.expiresAt > now then blockCount = section.used end
  end
  return endsAt, blockCount
end

local function replaceSection(record, id, expiresAt, used)
  for _, section in ipairs(record) do
    if section.id == id then section.expiresAt = -1 end
  end
  record[#record + 1] = createSection(id, expiresAt, used)
end

local function setBlock(record, limitName, endsAt, blockCount)
  replaceSection(record, 'b' .. limitName, endsAt, 0)
  if blockCount > 0 then replaceSection(record, 'o' .. limitName, endsAt + ${BLOCK_COUNT_TTL_MS}, blockCount) end
  for _, section in ipairs(record) do
    if limitName == '' and sub(section.id, 1, 1) == 'x' then section.expiresAt = -1 end
  end
end

local function isTargeted(section)
  return targetName == '' or (sub(section.id, 2) == targetName and sub(section.id, 1, 1) ~= 'x')
end

-- Removes the blocks on 'targetName', or all blocks if it is empty. Returns 1 if there were any, otherwise 0.
local function removeBlocks(record)
  local result = 0
  for index = 1, #record do
    local section = record[index]
    if sub(section.id, 1, 1) == 'b' and section.expiresAt > now and isTargeted(section) then
      local _, blockCount = getBlock(record, sub(section.id, 2))
      setBlock(record, sub(section.id, 2), now, blockCount)
      result = 1
    end
  end
  -- Only the block on all limits can remain. It still applies to the other limits.
  local sharedEnd = getBlockEnd(record, targetName)
  if sharedEnd == now then return result end
  replaceSection(record, 'x' .. targetName, sharedEnd, 0)
  return 1
end

function operations.block()
  local record = readRecord(1)
  local endsAt, blockCount = getBlock(record, targetName)
  if type(duration) == 'number' then
    endsAt = max(endsAt, now + duration)
  elseif endsAt == now then
    endsAt, blockCount = now + duration[min(blockCount + 1, #duration)], blockCount + 1
  end
  setBlock(record, targetName, endsAt, blockCount)
  isWriting = true
  writeRecord(record)
  return endsAt - now
end

function operations.unblock()
  local record = readRecord(1)
  local result = removeBlocks(record)
  isWriting = result == 1 or record.isChanged
  if isWriting then writeRecord(record) end
  return result
end

-- Deletes the sections of 'targetName' and unblocks it. An empty name deletes the key, even unparsable data.
function operations.reset()
  local isRecord, record = pcall(readRecord, 1)
  if not isRecord and targetName ~= '' then error(record, 0) end
  local result = isRecord and removeBlocks(record) or 1
  record = isRecord and record or { key = KEYS[keyOffset + 1], value = '', time = wallTime }
  if targetName == '' then record.offsetMs = 0 end
  for _, section in ipairs(record) do
    -- A base limit section can outlive its state.
    local isLiveData = isLive(section) and sub(section.id, 1, 1) ~= 's'
    if isTargeted(section) then result, section.expiresAt = isLiveData and 1 or result, -1 end
  end
  isWriting = true
  writeRecord(record)
  return result
end

-- Appends the number of sections, and then the id and the 'READ_FIELDS' of each.
function operations.read()
  local record = readRecord(1)
  appendNumber(#record)
  for _, section in ipairs(record) do
    reply[replyLength + 1], replyLength = section.id, replyLength + 1
    section.remainingMs = section.expiresAt - now
    ${READ_FIELDS.map((field) => `appendNumber(section.${field})`).join('\n    ')}
  end
end

for argumentIndex = 1, #arguments, 3 do
  local replyStart = replyLength + 1
  targetName, duration, isWriting = arguments[argumentIndex + 1], arguments[argumentIndex + 2], false
  local isSuccess, result = pcall(operations[arguments[argumentIndex]])
  if not isSuccess then
    ${indentLua(HANDLE_ERROR_LUA, 4)}
  elseif result then
    appendNumber(result)
  end
  keyOffset = keyOffset + 1
end
${EPILOGUE_LUA}`;

/**
 * Runs document commands. The arguments of each are 'documents', the number of its keys, and for an
 * update the expected first document and the new values, or else 0 twice. A read replies with each
 * document, and an update with 1 if it has written them, or else 0.
 */
export const DOCUMENT_SCRIPT_LUA = `${PRELUDE_LUA}

for argumentIndex = 1, #arguments, 4 do
  local keyCount, expected, newValues = arguments[argumentIndex + 1], arguments[argumentIndex + 2], arguments[argumentIndex + 3]
  local function readDocument(index)
    local key = KEYS[keyOffset + index]
    return (writtenKeys[key] and call('GET', key) or not writtenKeys[key] and values[keyOffset + index]) or ''
  end
  if newValues == 0 then
    for index = 1, keyCount do reply[replyLength + 1], replyLength = readDocument(index), replyLength + 1 end
  else
    local isExpected = readDocument(1) == expected
    for index = 1, isExpected and keyCount or 0 do
      local key = KEYS[keyOffset + index]
      writtenKeys[key] = true
      if newValues[index] == '' then call('DEL', key) else call('SET', key, newValues[index]) end
    end
    reply[replyLength + 1], replyLength = isExpected and 1 or 0, replyLength + 1
  end
  keyOffset = keyOffset + keyCount
end
${EPILOGUE_LUA}`;

/** Returns the stored reply of run ARGV[1]. If there is none, stores an empty one, so it can never execute. */
export const RESOLVE_IN_DOUBT_LUA = `
local stored, runId = redis.call('GET', KEYS[1]), ARGV[1]
if stored and stored:sub(1, #runId) == runId then return cmsgpack.unpack(stored:sub(#runId + 1)) end
redis.call('SET', KEYS[1], runId .. cmsgpack.pack({}), 'PX', ${REPLY_RETENTION_MS})
return {}`;

/** The ping is a write, because a replica or a server that is out of memory still serves reads. */
export const PING_LUA = "return redis.call('SET', KEYS[1], '', 'PX', 1)";

export const SIZE_LUA = "return #(redis.call('GET', KEYS[1]) or '')";

export const UNLINK_LUA = "return redis.call('UNLINK', unpack(KEYS))";

/** Reveals a client's `keyPrefix`, which the client adds to keys but not to `SCAN` patterns. */
export const ECHO_LUA = 'return KEYS[1]';
