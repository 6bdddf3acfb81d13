local call, packStruct, unpackStruct, KEYS = redis.call, struct.pack, struct.unpack, KEYS
local min, max, floor, ceil, sub = math.min, math.max, math.floor, math.ceil, string.sub
local UNLIMITED = 1.7976931348623157e+308

-- KEYS[1] is the idempotency key, with the id and reply of its last run. A retry returns that reply.
local values, runId = call('MGET', unpack(KEYS)), ARGV[1]
if values[1] and sub(values[1], 1, #runId) == runId then
  return cmsgpack.unpack(sub(values[1], #runId + 1))
end

-- The arguments are one flat JSON array, because an ARGV element costs as much as ten array elements.
local arguments, time = cjson.decode(ARGV[2]), call('TIME')
local wallTime = time[1] * 1000 + floor(time[2] / 1000)
-- All commands of a run share this sequence number, so it does not depend on their execution time.
local runSequence = time[1] * 1e6 + time[2]
-- 'wallTime' and 'runSequence' on the monotonic time of the current record.
local now, sequence = wallTime, runSequence
-- The current command's offset in KEYS, and whether it has finished its reads.
local keyOffset, isWriting = 1, false
local reply, replyLength, writtenKeys = { runSequence, 0 }, 1, {}

-- The arguments are a series of groups. 'plan' is followed by each rule's settings. 'take', 'peek',
-- 'charge' and 'adjust' are followed by a command count, and by each rule's values, which those commands
-- share. 'charge' is a 'take' that is never refused.
local planOffset, groupOffset, remainingCount, isCharging, allowsOverLimit


local argumentIndex, operations = 1, nil
while argumentIndex <= #arguments do
  if arguments[argumentIndex] == 'plan' then planOffset, argumentIndex = argumentIndex, argumentIndex + 14 end
  local operation = arguments[argumentIndex]
  groupOffset, remainingCount, allowsOverLimit = argumentIndex + 1, arguments[argumentIndex + 1], operation == 'charge'
  isCharging = allowsOverLimit or operation == 'take'
  argumentIndex = groupOffset + (operation == 'adjust' and 4 or 5) + 1
  while remainingCount > 0 do
    if operation ~= 'adjust' then
      local state1_expiresAt, state1_lastEmptySequence, state1_updatedAt, state1_used, state1_algorithmValue, state1_total, state1_rateOrWindowMs, state1_unitsOrAnchor, state1_size
      local rule1_id = arguments[planOffset + 1]
      local rule1_origin = arguments[planOffset + 2]
      local rule1_periodMs = arguments[planOffset + 3]
      local rule1_rateOrWindowMs = arguments[planOffset + 4]
      local rule1_unitsOrAnchor = arguments[planOffset + 5]
      local rule1_size = arguments[planOffset + 6]
      local rule1_initialUsed = arguments[planOffset + 7]
      local rule1_retentionMs = arguments[planOffset + 8]
      local rule1_sectionFormat = arguments[planOffset + 9]
      local rule1_numbersOffset = arguments[planOffset + 10]
      local rule1_zoneOffsets = arguments[planOffset + 11]
      local rule1_monthCount = arguments[planOffset + 12]
      local rule1_baseLimit = arguments[planOffset + 13]
      local rule1_timerLagMs = arguments[groupOffset + 1]
      local rule1_cost = arguments[groupOffset + 2]
      local rule1_units = arguments[groupOffset + 3]
      local rule1_maxUsed = arguments[groupOffset + 4]
      local rule1_inFlightUnits = arguments[groupOffset + 5]
      -- The stored id of a limit that was passed with a call has a suffix. See 'encodeId'.
      local rule1_storedId = rule1_origin == 'limiter' and rule1_id or rule1_id .. '\255p'
      local state1_origin, state1_retentionMs, state1_isNew, rule1_mustSave = rule1_origin, rule1_retentionMs, true, false
      while remainingCount > 0 do
        local key1 = KEYS[keyOffset + 1]
        local value1 = not writtenKeys[key1] and values[keyOffset + 1]
        if not value1 then
          value1 = redis.pcall('GET', key1) or ''
          if value1.err then break end
        end
        local length, position = #value1, 9
        state1_isNew = true
        if position + #rule1_storedId + 73 <= length then
          local idLength, id, nextPosition
          idLength, id, state1_expiresAt, state1_lastEmptySequence, state1_updatedAt, state1_used, state1_algorithmValue, state1_total, state1_rateOrWindowMs, state1_unitsOrAnchor, state1_size,
            nextPosition = unpackStruct(rule1_sectionFormat, value1, position)
          if idLength == #rule1_storedId and id == rule1_storedId and state1_updatedAt <= now and state1_size == rule1_size and state1_rateOrWindowMs == rule1_rateOrWindowMs and state1_unitsOrAnchor == rule1_unitsOrAnchor and state1_total == rule1_periodMs then
            state1_isNew, position = state1_expiresAt <= now and rule1_retentionMs > 0, nextPosition
            if rule1_baseLimit ~= 0 then
              local baseSection = packStruct('<Hc0ddddddddd', #rule1_id, 's' .. sub(rule1_id, 2),
                state1_expiresAt, true and rule1_periodMs or 0, string.byte(rule1_id), rule1_size, state1_rateOrWindowMs, rule1_unitsOrAnchor, unpack(rule1_baseLimit))
              if sub(value1, position, position + #baseSection - 1) ~= baseSection then break end
              position = position + #baseSection
            end
          end
        end
        if position <= length or (length > 0 and length < 9) then break end

        -- Check every limit. The reply has the values from before the charge.
        local isAdmitted, mustSave, replyEnd = true, false, replyLength
        rule1_mustSave = rule1_initialUsed > 0
        if state1_isNew then
          state1_lastEmptySequence, state1_updatedAt, state1_used, state1_algorithmValue = sequence, now, rule1_initialUsed, 0
          state1_total, state1_rateOrWindowMs, state1_unitsOrAnchor, state1_size = rule1_periodMs, rule1_rateOrWindowMs, rule1_unitsOrAnchor, rule1_size
        else
          if now > state1_updatedAt then
            local used, minUsed = state1_used - (now - state1_updatedAt) * state1_rateOrWindowMs, 0
            state1_updatedAt, state1_used = now, used > minUsed and used or minUsed
          end
          if state1_algorithmValue > state1_used then state1_algorithmValue = state1_used end
          if state1_used <= 0 then state1_lastEmptySequence = sequence end
        end
        do
          local number = state1_used
          replyEnd = replyEnd + 1
          reply[replyEnd] = number % 1 == 0 and number < 4e15 and number > -4e15 and number or string.format('%.17g', number)
        end
        isAdmitted = isAdmitted and state1_used <= rule1_maxUsed - rule1_inFlightUnits
        mustSave = mustSave or rule1_mustSave
        isAdmitted = isAdmitted or allowsOverLimit
        -- A refusal that has to be saved needs the general path.
        if isCharging and mustSave and not isAdmitted then break end

        if isCharging and isAdmitted then
          isWriting = true
          state1_used = state1_used + rule1_units
          local key, value, maxExpiry, sections = key1, value1, 0, nil
          state1_expiresAt = state1_updatedAt + (state1_used > 0 and ceil(state1_used / state1_rateOrWindowMs) or 0) + state1_retentionMs
          if state1_expiresAt > maxExpiry then maxExpiry = state1_expiresAt end
          if not state1_isNew and rule1_baseLimit == 0 and maxExpiry > now and maxExpiry <= unpackStruct('<d', value) then
            writtenKeys[key] = true
            call('SETRANGE', key, rule1_numbersOffset, packStruct('<ddddd', state1_expiresAt, state1_lastEmptySequence, state1_updatedAt, state1_used, state1_algorithmValue))
          else
            local section = packStruct('<Hc0ddddddddd', #rule1_storedId, rule1_storedId,
              state1_expiresAt, state1_lastEmptySequence, state1_updatedAt, state1_used, state1_algorithmValue, state1_total, state1_rateOrWindowMs, state1_unitsOrAnchor, state1_size)
            if rule1_baseLimit ~= 0 then section = section .. packStruct('<Hc0ddddddddd', #rule1_id, 's' .. sub(rule1_id, 2),
              state1_expiresAt, true and rule1_periodMs or 0, string.byte(rule1_id), rule1_size, state1_rateOrWindowMs, rule1_unitsOrAnchor, unpack(rule1_baseLimit)) end
            sections = sections and sections .. section or section
            writtenKeys[key] = true
            if maxExpiry <= wallTime then
              call('DEL', key)
            elseif #sections + 8 == #value and maxExpiry <= unpackStruct('<d', value) then
              call('SETRANGE', key, '8', sections)
            else
              -- The TTL has a margin, because an in-place write costs half as much as one that sets a TTL.
              local keyExpiry = maxExpiry + min(maxExpiry - wallTime, 86400000)
              call('SET', key, packStruct('<dc0', keyExpiry, sections), 'PX', string.format('%d', min(ceil(keyExpiry - wallTime), 1e15)))
            end
          end
          isWriting = false
        else
          reply[replyEnd + 1], replyEnd = '-', replyEnd + 1
        end
        remainingCount, keyOffset, replyLength = remainingCount - 1, keyOffset + 1, replyEnd
      end
    end
    if remainingCount == 0 then break end

    -- The general path. Creating its closures costs time on every run, so they are created lazily.
    if not operations then
      local function appendNumber(value)
        do
          local number = value
          replyLength = replyLength + 1
          reply[replyLength] = number % 1 == 0 and number < 4e15 and number > -4e15 and number or string.format('%.17g', number)
        end
      end

      local function quantize(amount, size)
        if amount % 1 == 0 then return min(amount, 1e+290) end
        if amount > 1e+290 then return 1e+290 end
        local quantum = size >= UNLIMITED and 2 ^ -14 or 1
        while size > 0 and size <= quantum * 2 ^ 43 do quantum = quantum / 2 end
        return floor(amount / quantum) * quantum
      end

      -- An id ends in the byte 255 and a letter for the origin, unless the state is the limiter's own and
      -- was charged last. The letter is uppercase if the state was not charged last.
      local ORIGIN_LETTERS = { limiter = 'o', call = 'p', overflow = 'v' }
      local ORIGINS = { o = 'limiter', p = 'call', v = 'overflow' }

      local function encodeId(id, origin, isLatest)
        if origin == 'limiter' and isLatest then return id end
        return id .. '\255' .. (isLatest and ORIGIN_LETTERS[origin] or ORIGIN_LETTERS[origin]:upper())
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
        local isRepeated = offsetMs > 0 and sinceStepMs >= -100 and sinceStepMs < 60000
        if wallTime >= time - 100 then
          record.offsetMs = 0
        elseif not isRepeated and wallTime + offsetMs < time - 100 then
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
          state.id, state.expiresAt, state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue, state.total, state.rateOrWindowMs, state.unitsOrAnchor, state.size,
            position = unpackStruct('<Hc0ddddddddd', value, position)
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
              or packStruct('<Hc0ddddddddd', #id, id,
                state.expiresAt, state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue, state.hasNoList and -1 or state.total, state.rateOrWindowMs, state.unitsOrAnchor, state.size))
            maxExpiry = max(maxExpiry, state.expiresAt)
          end
        end
        writtenKeys[key] = true
        if maxExpiry <= wallTime then
          call('DEL', key)
        elseif #sections + 8 == #value and maxExpiry <= unpackStruct('<d', value) then
          call('SETRANGE', key, '8', sections)
        else
          -- The TTL has a margin, because an in-place write costs half as much as one that sets a TTL.
          local keyExpiry = maxExpiry + min(maxExpiry - wallTime, 86400000)
          call('SET', key, packStruct('<dc0', keyExpiry, sections), 'PX', string.format('%d', min(ceil(keyExpiry - wallTime), 1e15)))
        end
      end

      local algorithms = {}

      do
        local algorithm = {}
        algorithms.t = algorithm

        function algorithm.initialize(state, rule)
          state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue = sequence, now, rule.initialUsed, 0
          state.total, state.rateOrWindowMs, state.unitsOrAnchor, state.size = rule.periodMs, rule.rateOrWindowMs, rule.unitsOrAnchor, rule.size
        end

        function algorithm.advance(state, rule)
          if now > state.updatedAt then
            local used, minUsed = state.used - (now - state.updatedAt) * state.rateOrWindowMs, 0
            state.updatedAt, state.used = now, used > minUsed and used or minUsed
          end
          if state.algorithmValue > state.used then state.algorithmValue = state.used end
          if state.used <= 0 then state.lastEmptySequence = sequence end
        end

        function algorithm.appendAndCheck(state, rule)
          appendNumber(state.used)
          return state.used <= rule.maxUsed - rule.inFlightUnits
        end

        function algorithm.charge(state, rule) state.used = state.used + rule.units end
        function algorithm.getExpiry(state) return state.updatedAt + (state.used > 0 and ceil(state.used / state.rateOrWindowMs) or 0) + state.retentionMs end
        function algorithm.hasSameRate(state, rule) return state.rateOrWindowMs == rule.rateOrWindowMs and state.unitsOrAnchor == rule.unitsOrAnchor and state.total == rule.periodMs end

        function algorithm.toUnits(state, cost) return quantize(cost * state.unitsOrAnchor, state.size * state.unitsOrAnchor) end

        local function convertUnits(state, previous)
          if state.unitsOrAnchor ~= previous.unitsOrAnchor then state.used = algorithm.toUnits(state, state.used / previous.unitsOrAnchor) end
        end

        algorithm.dependsOnSize = true

        local function getCapacity(state)
          return state.size == UNLIMITED and math.huge or algorithm.toUnits(state, state.size)
        end

        local function hasRefilled(state, chargedAt)
          return state.updatedAt - chargedAt > state.size * state.unitsOrAnchor / state.rateOrWindowMs
        end

        function algorithm.refund(state, units, chargedAt)
          if not hasRefilled(state, chargedAt) then state.used = max(0, state.used - units) end
        end

        function algorithm.inherit(state, previous)
          convertUnits(state, previous)
          if state.size ~= previous.size then state.used = min(state.used, getCapacity(state)) end
          state.algorithmValue = state.used
        end

        function algorithm.addCrossPlanUsage(state, units)
          if state.used <= state.algorithmValue then return false end
          local addedUnits = max(0, min(units, getCapacity(state) - state.used))
          state.used, state.algorithmValue = state.used + addedUnits, state.algorithmValue + addedUnits
          return true
        end

        function algorithm.refundCrossPlanUsage(state, units, chargedAt)
          local refundedUnits = hasRefilled(state, chargedAt) and 0 or min(units, state.algorithmValue)
          state.used, state.algorithmValue = state.used - refundedUnits, state.algorithmValue - refundedUnits
        end
      end

      local rules = {
        { algorithm = algorithms.t, recordIndex = 1, listIndex = false, isBucket = true, holdsSlots = false },
      }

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
        rule.exceedsStateCount = liveCount >= 64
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
        local bytes = packStruct('<Hc0ddddddddd', #rule.id, 's' .. sub(rule.id, 2),
          state.expiresAt, rule.isBucket and rule.periodMs or 0, string.byte(rule.id), rule.size, state.rateOrWindowMs, rule.unitsOrAnchor, unpack(rule.baseLimit))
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
          elseif sub(section.id, 2) == name and string.find('tqlwfc', sub(section.id, 1, 1), 1, true) then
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
      end

      local PLAN_FIELDS = { 'id', 'origin', 'periodMs', 'rateOrWindowMs', 'unitsOrAnchor', 'size', 'initialUsed', 'retentionMs', 'sectionFormat', 'numbersOffset', 'zoneOffsets', 'monthCount', 'baseLimit' }
      local TAKE_FIELDS = { 'timerLagMs', 'cost', 'units', 'maxUsed', 'inFlightUnits' }
      local ADJUST_FIELDS = { 'type', 'cost', 'chargedAt', 'chargeSequence' }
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
            reply[replyLength + 1], replyLength = '~', replyLength + 1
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
            reply[replyLength + 1], reply[replyLength + 2], replyLength = '#', index - 1, replyLength + 2
            return true
          end
        end
        local isAdmitted = true
        for _, rule in ipairs(rules) do
          local state = rule.state
          setNowFromRecord(records[rule.recordIndex])
          if rule.blockedMs > 0 or state.updatedAt ~= now or state.rateOrWindowMs ~= rule.rateOrWindowMs then
            reply[replyLength + 1], replyLength = '!', replyLength + 1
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

      operations = { take = take, peek = take, charge = take, adjust = adjust }
    end

    local replyStart = replyLength + 1
    local isSuccess, result = pcall(operations[operation])
    now, sequence = wallTime, runSequence
    if not isSuccess then
      -- All reads precede the first write, so a key with unparsable data fails only its own command.
      local message = type(result) == 'table' and result.err or result
      if isWriting or not (message:find('WRONGTYPE') or message:find('not a record') or message:find('unpack')) then
        error(result, 0)
      end
      reply[replyStart], replyLength = '?' .. KEYS[keyOffset + 1] .. ' (' .. message .. ')', replyStart
    elseif not result then
      reply[replyLength + 1], replyLength = operation == 'adjust' and '.' or '-', replyLength + 1
    end
    remainingCount, keyOffset, isWriting = remainingCount - 1, keyOffset + 1, false
  end
end

reply[replyLength + 1] = nil
if next(writtenKeys) and values[1] then
  call('SET', KEYS[1], runId .. cmsgpack.pack(reply), 'KEEPTTL')
elseif next(writtenKeys) then
  call('SET', KEYS[1], runId .. cmsgpack.pack(reply), 'PX', '5400000')
end
return reply
