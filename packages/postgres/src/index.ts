export type { OnFailure, StoreStatus, WriteBehindOptions } from '#remote-store';
export type { PostgresPool } from './pool.js';
export { postgresStore, type PostgresStoreOptions } from './postgres-store.js';
