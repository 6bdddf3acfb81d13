export type { OnFailure, StoreStatus, WriteBehindOptions } from '#remote-store';
export type { RedisClient } from './client.js';
export { redisStore, type RedisStoreOptions } from './redis-store.js';
