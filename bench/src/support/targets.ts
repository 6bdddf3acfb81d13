import type { Timing } from './runner.js';

/** The rows of the summary table. */
export const summaryRows: string[] = [];

/** Adds a summary row that compares `ratio` (higher is better for Headgate) with `target`. */
export function recordRatio(metric: string, ratio: number, target: number): void {
  const status = ratio >= target ? 'met' : 'MISSED';
  summaryRows.push(
    `  ${metric.padEnd(72)}${`${ratio.toFixed(2)}x`.padStart(7)}  target ${`${target}x`.padEnd(6)}${status}`,
  );
}

/** Returns the lowest median of the cases matching `peerPattern`, divided by the first case's median. */
export function computeSpeedup(results: Record<string, Timing>, peerPattern: RegExp): number {
  const [headgate, ...others] = Object.entries(results);
  const medians = others.filter(([name]) => peerPattern.test(name)).map(([, { median }]) => median);
  return Math.min(...medians) / headgate![1].median;
}
