// The runtime-specific functions. The package's `imports` select `node.ts`, `deno.ts`, `browser.ts`
// or `workerd.ts` by export condition. All export the same names.
export {
  emitWarning,
  detectHosting,
  isIPv4,
  isIPv6,
  onBeforeExit,
  scheduleImmediate,
  sha256,
  formatValue,
  startTimer,
  withSharedTimers,
} from '#runtime';

export function randomUUID(): string {
  return crypto.randomUUID();
}
