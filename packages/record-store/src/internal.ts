// Imported by the SQL stores as `#record-store`.
export type * from './database.js';
export { RecordDriver } from './driver.js';
export { NO_EXPIRY } from './documents.js';
export {
  CANCELLED,
  createIdempotencyKey,
  getIdempotencyExpiry,
  IdempotentRunner,
} from './idempotent-runner.js';
export { DEFAULT_TIMEOUT_MS, createRecordStore } from './record-store.js';
export * from './runner.js';
export * from './sql-table.js';
export { createDeadlineSignal } from './signal.js';
export { PagedSweep } from './paged-sweep.js';
