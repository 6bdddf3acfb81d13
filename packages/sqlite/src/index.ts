export type { OnFailure, StoreStatus, WriteBehindOptions } from '#remote-store';
export type { SqliteDatabase } from './connection.js';
export { sqliteStore, type SqliteStoreOptions } from './sqlite-store.js';
