export * from './portable.js';
export { throttle, type ThrottleOptions } from './traffic/throttle.js';
