import { ANY_TIME } from '../algorithms/limit.js';
import { getRuleCost, type Call } from '../plan/call.js';
import type { Adjustment, Adjustments, ChargeId } from './store.js';

/** Returns adjustments from `call.cost` to `actualCost`. With `slotsId`, they also release slots. */
export function createSettlement(
  call: Call,
  chargeId: ChargeId,
  actualCost: Call['cost'],
  slotsId: ChargeId | undefined,
): Adjustments {
  const settled = { ...call, cost: actualCost };
  return call.plan.rules.map((rule, index): Adjustment | undefined => {
    if (rule.limit.holdsSlots)
      return slotsId && { type: 'release', cost: 1, chargeId: getRuleChargeId(slotsId, index) };
    const delta = getRuleCost(settled, rule) - getRuleCost(call, rule);
    if (delta === 0) return undefined;
    const type = delta > 0 ? 'charge' : 'refund';
    return { type, cost: Math.abs(delta), chargeId: getRuleChargeId(chargeId, index) };
  });
}

/** A refund with this id applies to a key's most recent charges, whichever calls made them. */
const ANY_CHARGE: ChargeId = { time: ANY_TIME, sequence: Number.MAX_VALUE, degraded: false };

/** Returns adjustments that charge or refund the call's costs, without reference to an earlier call. */
export function createUsageAdjustments(call: Call, type: 'charge' | 'refund'): Adjustments {
  return call.plan.rules.map((rule) => ({
    type,
    cost: getRuleCost(call, rule),
    chargeId: ANY_CHARGE,
  }));
}

export function getRuleChargeId(chargeId: ChargeId, index: number): ChargeId {
  return chargeId.byRule?.[index] ?? chargeId;
}

/** Returns adjustments that only release or renew the slots of `call`. */
export function createSlotAdjustments(
  call: Call,
  type: 'release' | 'renew',
  chargeId: ChargeId,
): Adjustments {
  return call.plan.rules.map(({ limit }, index) =>
    limit.holdsSlots ? { type, cost: 1, chargeId: getRuleChargeId(chargeId, index) } : undefined,
  );
}
