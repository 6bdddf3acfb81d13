/**
 * The Lua port of one algorithm's `Limit`. Its steps use the fields of `state` and `rule`. The fast
 * path inlines them, and the general path wraps them in functions.
 */
export interface Template {
  /** The first byte of the algorithm's section ids. It is stored, so it must never change. */
  readonly letter: string;
  readonly family: 'bucket' | 'window' | 'log' | 'slots';
  /** Functions that the steps call. Algorithms may share them, and a script includes each text once. */
  readonly functions?: string;
  /** Algorithm-specific initialization, run after a new state's fields get their defaults. */
  readonly initialize?: string;
  /** Advances `state` to `now`. `rule.timerLagMs` is above 0 if the call was waiting for this rule. */
  readonly advance: string;
  /** Expressions for the values that follow `state.used` in the reply. */
  readonly replyValues: readonly string[];
  /** A boolean expression: whether the usage is at most `rule.maxUsed - rule.inFlightUnits`. */
  readonly canAdmit: string;
  /** Adds `rule.units` to `state`. */
  readonly charge: string;
  /** An expression: the time from which `state` is equivalent to a new state. */
  readonly expiresAt: string;
  /** Defines `algorithm.toUnits`, `refund`, `inherit` and the others that only the general path calls. */
  readonly methods: string;
}

/** The part of a rule that is compiled into a script. Its name and settings are arguments. */
export interface RuleShape {
  readonly template: Template;
  /** The 1-based index of the rule's record among a command's keys. */
  readonly recordIndex: number;
  /** The 1-based index of the rule's first list among them, if it has a log. */
  readonly listIndex: number | undefined;
}

/** The arguments for each rule in a `plan` group, a `take` or `peek` group, and an `adjust` group. */
export const PLAN_FIELDS = [
  ...[
    'id',
    'origin',
    'periodMs',
    'rateOrWindowMs',
    'unitsOrAnchor',
    'size',
    'initialUsed',
    'retentionMs',
  ],
  ...['sectionFormat', 'numbersOffset', 'zoneOffsets', 'monthCount', 'baseLimit'],
];
export const TAKE_FIELDS = ['timerLagMs', 'cost', 'units', 'maxUsed', 'inFlightUnits'];
export const ADJUST_FIELDS = ['type', 'cost', 'chargedAt', 'chargeSequence'];

export const IS_WITHIN_LIMIT_LUA = 'state.used <= rule.maxUsed - rule.inFlightUnits';

/** Returns a boolean expression: whether `state` was stored with the rate settings of `rule`. */
export function buildHasSameRate({ family }: Template): string {
  const sameUnits =
    family === 'bucket' || family === 'window'
      ? ' and state.unitsOrAnchor == rule.unitsOrAnchor'
      : '';
  const period = family === 'bucket' ? ' and state.total == rule.periodMs' : '';
  return `state.rateOrWindowMs == rule.rateOrWindowMs${sameUnits}${period}`;
}

/** Returns the Lua that initializes `state` for a new key. */
export function buildInitialize({ family, initialize = '' }: Template): string {
  return `
state.lastEmptySequence, state.updatedAt, state.used, state.algorithmValue = sequence, now, rule.initialUsed, 0
state.total, state.rateOrWindowMs, state.unitsOrAnchor, state.size = ${family === 'bucket' ? 'rule.periodMs' : '0'}, rule.rateOrWindowMs, rule.unitsOrAnchor, rule.size
${initialize}`;
}

export function buildAdvance({ advance }: Template): string {
  return `${advance}
if state.used <= 0 then state.lastEmptySequence = sequence end`;
}

/** Trims `lua`, and indents every line except the first by `spaceCount`. */
export function indentLua(lua: string, spaceCount: number): string {
  return lua.trim().replace(/\n(?=.)/g, `\n${' '.repeat(spaceCount)}`);
}
