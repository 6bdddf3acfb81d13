import type { Call } from '../plan/call.js';
import type { Rule } from '../plan/plan.js';
import type { ChargeId } from '../evaluation/store.js';
import type { TakeCommand } from './driver.js';

/** Why a call was charged in this process instead of in the database. */
export type CostSource = 'outage' | 'write-behind';

/** The id of a local charge, with the buffer entry of each rule, through which it can be refunded. */
export interface LocalChargeId extends ChargeId {
  pendingCosts?: readonly (PendingCost | undefined)[];
}

/** Whether the charge was made in the state cache, and so has this process's time and sequence number. */
export function isLocalCharge({ degraded, pendingCosts }: LocalChargeId): boolean {
  return degraded || pendingCosts !== undefined;
}

/** Only an `open` cost accepts more charges. A `failed` one did not reach the database, and is sent again. */
type PendingCostState =
  | { readonly type: 'open' | 'failed' | 'dropped' }
  | {
      readonly type: 'sent';
      /** Resolves on the reply, or on the start of an outage. */
      completion?: Promise<unknown>;
      /** The refunds that wait for the outcome, because they need the database's `ChargeId`. */
      refundedCost: number;
    }
  | {
      readonly type: 'written';
      readonly call: Call;
      readonly ruleIndex: number;
      readonly chargeId: ChargeId;
    };

/** The local charges of one key under one rule, merged into one charge for the database. */
export class PendingCost {
  readonly type = 'cost';
  state: PendingCostState = { type: 'open' };
  /** The sum of the charges, minus their refunds. */
  cost = 0;
  /** The number of calls. A call with several limits is counted in only one of its entries. */
  callCount = 0;
  lastChargedAt = 0;
  /** Under a fixed window: when the window of its charges ends. It is not sent after that. */
  windowEndsAt = Infinity;

  /** @param command Has the plan and keys of one of the calls, but not yet the cost. */
  constructor(
    readonly key: string,
    readonly source: CostSource,
    public command: TakeCommand,
    public rule: Rule,
  ) {}

  get isUnsent(): boolean {
    return this.state.type === 'open' || this.state.type === 'failed';
  }

  /** Whether a charge under `rule` changes the stored states in the same way as this one. */
  isCompatibleWith({ counterId, limit }: Rule): boolean {
    return counterId === this.rule.counterId && limit.isCompatibleWith(this.rule.limit);
  }
}
