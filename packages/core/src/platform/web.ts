// The runtime of browsers and of Next.js's edge functions, which have no `node:` modules.
import { sha256 as computeDigest } from '@noble/hashes/sha2.js';
import ipaddr from 'ipaddr.js';
import type { Awaitable } from './awaitable.js';
import type { Hosting } from './hosting.js';

export function isIPv4(text: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(text);
}

export function isIPv6(text: string): boolean {
  // `ipaddr.js` also accepts five-digit groups, which would make a port parse as part of the
  // address.
  return ipaddr.IPv6.isValid(text) && !/[\da-f]{5}/i.test(text);
}

export function formatValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** WebCrypto has no synchronous digest. */
export function sha256(text: string, from: 'utf8' | 'utf16le', to: 'hex' | 'base64url'): string {
  const digest = computeDigest(from === 'utf8' ? new TextEncoder().encode(text) : toUtf16(text));
  return to === 'hex' ? digest.toHex() : digest.toBase64({ alphabet: to, omitPadding: true });
}

function toUtf16(text: string): Uint8Array {
  return new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);
}

export function emitWarning(code: string, message: string): void {
  console.warn(`[${code}] HeadgateWarning: ${message}`);
}

export function detectHosting(): Hosting {
  return 'EdgeRuntime' in globalThis ? 'serverless' : 'server';
}

export function scheduleImmediate(callback: () => void): void {
  setTimeout(callback, 0);
}

export function startTimer(callback: () => void, delayMs: number): () => void {
  const timer = setTimeout(callback, delayMs);
  return () => clearTimeout(timer);
}

/** These runtimes have no such event, and every timer keeps them running. */
export function onBeforeExit(_callback: () => void): () => void {
  return () => undefined;
}

export function withSharedTimers<T>(call: () => Awaitable<T>): Awaitable<T> {
  return call();
}
