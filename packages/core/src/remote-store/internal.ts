// Imported by the shared stores as `#remote-store`. It is separate from `#core`, so that only they load it.
export { reportUnparsableRecord } from './unparsable-record.js';
export type * from './driver.js';
export type { OnFailure } from './failure-policy.js';
export type { WriteBehindOptions } from './write-behind.js';
export { LogSummary } from './log-summary.js';
export * from './remote-store.js';
export type { StoreStatus } from './context.js';
