import { DAY_MS, MONTH_MS } from '#core';
import { IS_WITHIN_LIMIT_LUA, type Template } from './template.js';

/** The section field with the window's length, which is 0 for a calendar month. */
export const windowMs = 'state.rateOrWindowMs';
/** Sliding window counter: the part of `used` that belongs to the previous window. */
const previousUsed = 'state.algorithmValue';
/** Fixed window: when the current window ends. */
const windowEnd = 'state.algorithmValue';
/** Fixed window: the anchor, or `UNLIMITED` if a window starts at its first call. */
const anchor = 'state.unitsOrAnchor';

export const WINDOW_METHODS = `
function algorithm.toUnits(state, cost) return quantize(cost, state.size) end
`;

const WINDOW = {
  family: 'window',
  replyValues: ['state.algorithmValue'],
  charge: 'state.used = state.used + rule.units',
} as const;

export const SLIDING_WINDOW_COUNTER: Template = {
  ...WINDOW,
  letter: 'w',
  functions: `
local function getWindowEnd(time, windowMs) return (floor(time / windowMs) + 1) * windowMs end`,
  advance: `
if now > state.updatedAt then
  local elapsedWindows = floor(now / ${windowMs}) - floor(state.updatedAt / ${windowMs})
  if elapsedWindows > 0 then
    ${previousUsed} = elapsedWindows == 1 and state.used - ${previousUsed} or 0
    state.used = ${previousUsed}
  end
  state.updatedAt = now
end`,
  canAdmit: `${previousUsed} * (getWindowEnd(state.updatedAt, ${windowMs}) - state.updatedAt) <= (rule.maxUsed - rule.inFlightUnits - (state.used - ${previousUsed})) * ${windowMs}`,
  expiresAt: `state.used > 0 and getWindowEnd(state.updatedAt, ${windowMs}) + (state.used > ${previousUsed} and ${windowMs} or 0) or 0`,
  methods: `${WINDOW_METHODS}
function algorithm.refund(state, units, chargedAt)
  local elapsedWindows = floor(state.updatedAt / ${windowMs}) - floor(chargedAt / ${windowMs})
  if elapsedWindows > 1 then return end
  local refundedUnits = min(units, elapsedWindows == 1 and ${previousUsed} or state.used - ${previousUsed})
  state.used = state.used - refundedUnits
  if elapsedWindows == 1 then ${previousUsed} = ${previousUsed} - refundedUnits end
  -- A 'chargedAt' of UNLIMITED refunds the remainder from the previous window.
  if chargedAt == UNLIMITED then algorithm.refund(state, units - refundedUnits, state.updatedAt - ${windowMs}) end
end

function algorithm.inherit(state, previous)
  local previousUsed, oldWindowMs = ${previousUsed}, previous.rateOrWindowMs
  if ${windowMs} == oldWindowMs then return end
  state.used = ceil(state.used - previousUsed + previousUsed * (getWindowEnd(state.updatedAt, oldWindowMs) - state.updatedAt) / oldWindowMs)
  ${previousUsed} = 0
end`,
};

/** An anchored window uses the wall clock instead of its record's monotonic time. */
const SELECT_CLOCK_LUA = `local now = ${anchor} == UNLIMITED and now or wallTime`;

export const FIXED_WINDOW: Template = {
  ...WINDOW,
  letter: 'f',
  functions: `
local DAY_MS = ${DAY_MS}

-- Months and days count from 1970. Years start in March here, which puts the leap day last.
local function getFirstDay(month)
  local year, monthsSinceMarch = 1970 + floor((month - 2) / 12), (month - 2) % 12
  local leapDayCount = floor(year / 4) - floor(year / 100) + floor(year / 400)
  return 365 * year + leapDayCount + floor((153 * monthsSinceMarch + 2) / 5) - 719468
end

local function getMonth(time)
  local month = floor(time / ${MONTH_MS}) + 1
  while getFirstDay(month) * DAY_MS > time do month = month - 1 end
  return month
end

-- 'monthCount' is the window's length in calendar months, or 0 if it is a fixed duration.
local function getNextBoundary(windowMs, anchor, time, monthCount)
  if anchor == UNLIMITED then anchor = time end
  monthCount = windowMs == 0 and 1 or monthCount or 0
  if monthCount == 0 then return anchor + (floor((time - anchor) / windowMs) + 1) * windowMs end
  local anchorMonth, currentMonth = getMonth(anchor), getMonth(time)
  local day = floor(anchor / DAY_MS) - getFirstDay(anchorMonth)
  for month = currentMonth - (currentMonth - anchorMonth) % monthCount, math.huge, monthCount do
    local boundary = min(getFirstDay(month) + day, getFirstDay(month + 1) - 1) * DAY_MS + anchor % DAY_MS
    if boundary > time then return boundary end
  end
end

-- For a time zone, 'zoneOffsets' alternates UTC offsets with the transition times between them.
local function getZonedBoundary(windowMs, anchor, time, zoneOffsets, monthCount)
  if type(zoneOffsets) ~= 'table' then return getNextBoundary(windowMs, anchor, time, monthCount) end
  local index = 1
  while time >= (zoneOffsets[index + 1] or UNLIMITED) do index = index + 2 end
  local boundary = getNextBoundary(windowMs, anchor, time + zoneOffsets[index], monthCount)
  while boundary - zoneOffsets[index] >= (zoneOffsets[index + 1] or UNLIMITED) do index = index + 2 end
  return max(boundary - zoneOffsets[index], zoneOffsets[index - 1] or time)
end`,
  initialize: `${SELECT_CLOCK_LUA}
state.updatedAt, ${windowEnd} = now, getZonedBoundary(${windowMs}, ${anchor}, now, rule.zoneOffsets, rule.monthCount)`,
  advance: `${SELECT_CLOCK_LUA}
local updatedAt, storedEnd, monthCount = state.updatedAt, ${windowEnd}, ${windowMs} == rule.rateOrWindowMs and rule.monthCount or 0
if state.used > 0 and now < storedEnd then
  -- An end that is a whole number of average lengths from the anchor moves to the nearest calendar boundary.
  if monthCount > 0 and ${windowMs} > 0 and ${anchor} ~= UNLIMITED and (storedEnd - ${anchor}) % ${windowMs} == 0 then
    local boundary = getZonedBoundary(${windowMs}, ${anchor}, storedEnd - ${windowMs} / 2, rule.zoneOffsets, monthCount)
    if boundary > now then ${windowEnd} = boundary end
  end
  if updatedAt - now > (${windowMs} > 0 and ${windowMs} or ${MONTH_MS}) / 2 then
    ${windowEnd} = min(${windowEnd}, getZonedBoundary(${windowMs}, ${anchor}, now, rule.zoneOffsets, monthCount))
  end
elseif state.used > 0 and updatedAt >= storedEnd and now >= updatedAt then
  ${windowEnd} = getZonedBoundary(${windowMs}, ${anchor}, updatedAt, rule.zoneOffsets, monthCount)
else
  updatedAt, state.used, ${windowEnd} = now, 0, getZonedBoundary(${windowMs}, ${anchor}, now, rule.zoneOffsets, monthCount)
end
state.updatedAt = updatedAt > now and updatedAt or now
-- After the clock steps back, later charges have lower sequence numbers, and must still be refundable.
if state.lastEmptySequence > sequence then state.lastEmptySequence = sequence end
-- A changed window end is saved even for a refusal.
if state.used > 0 and ${windowEnd} ~= storedEnd then rule.mustSave = true end`,
  canAdmit: IS_WITHIN_LIMIT_LUA,
  expiresAt: `state.used > 0 and (state.updatedAt < ${windowEnd} and ${windowEnd} or getZonedBoundary(${windowMs}, ${anchor}, state.updatedAt)) or 0`,
  methods: `${WINDOW_METHODS}
function algorithm.refund(state, units) state.used = max(0, state.used - units) end
algorithm.refundCrossPlanUsage = algorithm.refund

function algorithm.inherit(state)
  ${windowEnd} = getZonedBoundary(${windowMs}, ${anchor}, state.updatedAt, state.zoneOffsets, state.monthCount)
end

function algorithm.addCrossPlanUsage(state, units)
  state.used = state.used + units
  return true
end`,
};
