import { MAX_TIMER_LAG_MS, IDLE_MS } from '#core';
import { IS_WITHIN_LIMIT_LUA, type Template } from './template.js';

// The section fields that both buckets use. `state.total` holds the period.
const unitsPerMs = 'state.rateOrWindowMs';
const unitsPerCost = 'state.unitsOrAnchor';
/** Token bucket: the part of `used` that was charged under other plans. */
const crossPlanUnits = 'state.algorithmValue';
/** Leaky bucket: when a waiter last woke. */
const lastWakeAt = 'state.algorithmValue';

const buildDrain = (minUsed: string): string => `
if now > state.updatedAt then
  local used, minUsed = state.used - (now - state.updatedAt) * ${unitsPerMs}, ${minUsed}
  state.updatedAt, state.used = now, used > minUsed and used or minUsed
end`;

const BUCKET = {
  family: 'bucket',
  canAdmit: IS_WITHIN_LIMIT_LUA,
  replyValues: [],
  charge: 'state.used = state.used + rule.units',
  expiresAt: `state.updatedAt + (state.used > 0 and ceil(state.used / ${unitsPerMs}) or 0) + state.retentionMs`,
} as const;

const BUCKET_METHODS = `
function algorithm.toUnits(state, cost) return quantize(cost * ${unitsPerCost}, state.size * ${unitsPerCost}) end

local function convertUnits(state, previous)
  if ${unitsPerCost} ~= previous.unitsOrAnchor then state.used = algorithm.toUnits(state, state.used / previous.unitsOrAnchor) end
end
`;

export const TOKEN_BUCKET: Template = {
  ...BUCKET,
  letter: 't',
  advance: `${buildDrain('0')}
if ${crossPlanUnits} > state.used then ${crossPlanUnits} = state.used end`,
  methods: `${BUCKET_METHODS}
algorithm.dependsOnSize = true

local function getCapacity(state)
  return state.size == UNLIMITED and math.huge or algorithm.toUnits(state, state.size)
end

local function hasRefilled(state, chargedAt)
  return state.updatedAt - chargedAt > state.size * ${unitsPerCost} / ${unitsPerMs}
end

function algorithm.refund(state, units, chargedAt)
  if not hasRefilled(state, chargedAt) then state.used = max(0, state.used - units) end
end

function algorithm.inherit(state, previous)
  convertUnits(state, previous)
  if state.size ~= previous.size then state.used = min(state.used, getCapacity(state)) end
  ${crossPlanUnits} = state.used
end

function algorithm.addCrossPlanUsage(state, units)
  if state.used <= ${crossPlanUnits} then return false end
  local addedUnits = max(0, min(units, getCapacity(state) - state.used))
  state.used, ${crossPlanUnits} = state.used + addedUnits, ${crossPlanUnits} + addedUnits
  return true
end

function algorithm.refundCrossPlanUsage(state, units, chargedAt)
  local refundedUnits = hasRefilled(state, chargedAt) and 0 or min(units, ${crossPlanUnits})
  state.used, ${crossPlanUnits} = state.used - refundedUnits, ${crossPlanUnits} - refundedUnits
end`,
};

export const LEAKY_BUCKET: Template = {
  ...BUCKET,
  letter: 'q',
  advance: `
local timerLagMs = rule.timerLagMs
if timerLagMs > 0 then
  ${lastWakeAt} = now
elseif state.used < 0 and now - state.updatedAt <= ${IDLE_MS} and now - ${lastWakeAt} <= ${MAX_TIMER_LAG_MS} then
  timerLagMs = ${MAX_TIMER_LAG_MS}
end${buildDrain(`0 - timerLagMs * ${unitsPerMs}`)}`,
  methods: `${BUCKET_METHODS}
algorithm.inherit = convertUnits

function algorithm.refund(state, units)
  if state.used > 0 then state.used = max(0, state.used - units) end
end

function algorithm.addCrossPlanUsage(state) return state.used > 0 end`,
};
