// `headgate/store`: the interface for keeping limits in any database.
export type { OnFailure, StoreStatus, WriteBehindOptions } from '#remote-store';
export { storeChecks, type StoreCheck } from './checks.js';
export type { Change, RecordDatabase, RecordWrite, Signal } from './database.js';
export { recordStore, type RecordStoreOptions } from './record-store.js';
