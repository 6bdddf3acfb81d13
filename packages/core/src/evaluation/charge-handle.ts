import type { Call } from '../plan/call.js';
import { mapAwaitable, type Awaitable } from '../platform/awaitable.js';
import { createSlotAdjustments, createSettlement } from './adjustments.js';
import type { ChargeId, Scope } from './store.js';

/** The scope and `chargeId` of an admitted call, which are needed to settle it. */
export class ChargeHandle {
  /** Settling releases the call's slots too, but they can also be released first. */
  private status: 'open' | 'released' | 'settled' = 'open';
  /** The latest lease renewal, which resolves to the slots' new id. */
  private renewal: Promise<ChargeId> | undefined;

  constructor(
    private readonly scope: Scope,
    readonly call: Call,
    readonly chargeId: ChargeId,
  ) {}

  /** Adjusts the charge to `actualCost`, and releases the slots. Later calls do nothing. */
  settle(actualCost: Call['cost']): Awaitable<unknown> {
    return this.applyAdjustments('settled', actualCost);
  }

  /** Charges a settled call the difference between `newCost` and `oldCost`. */
  increaseCost(oldCost: Call['cost'], newCost: Call['cost']): Awaitable<unknown> {
    const settledCall = { ...this.call, cost: oldCost };
    const adjustments = createSettlement(settledCall, this.chargeId, newCost, undefined);
    return adjustments.some(Boolean) ? this.scope.adjust(this.call, adjustments) : undefined;
  }

  releaseSlots(): Awaitable<unknown> {
    return this.applyAdjustments('released', this.call.cost);
  }

  /** If the store fails, the current leases remain in effect. */
  renewLeases(): void {
    if (this.status !== 'open') return;
    const { scope, call } = this;
    const sendRenewal = async (chargeId: ChargeId): Promise<ChargeId> => {
      try {
        const adjustments = createSlotAdjustments(call, 'renew', chargeId);
        return (await scope.adjust(call, adjustments)) ?? chargeId;
      } catch {
        return chargeId;
      }
    };
    this.renewal = this.renewal?.then(sendRenewal) ?? sendRenewal(this.chargeId);
  }

  private applyAdjustments(status: 'released' | 'settled', cost: Call['cost']): Awaitable<unknown> {
    if (this.status === 'settled') return undefined;
    const holdsSlots = this.status === 'open';
    this.status = status;
    const { scope, call, chargeId } = this;
    return mapAwaitable(this.renewal ?? chargeId, (slotsId) => {
      const adjustments = createSettlement(call, chargeId, cost, holdsSlots ? slotsId : undefined);
      return adjustments.some(Boolean) ? scope.adjust(call, adjustments) : undefined;
    });
  }
}
