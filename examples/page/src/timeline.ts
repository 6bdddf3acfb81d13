import type { Chart as ChartClass, ChartDataset, Point } from 'chart.js';
import type { ResponseEvent, GaugeEvent, Outcome } from '../../src/playground/events.js';

declare const Chart: typeof ChartClass;

const VISIBLE_SECONDS = 12;
/** Markers closer than this are stacked vertically. */
const STACK_THRESHOLD_SECONDS = 0.06;

/** The run's start time and, for a fixed window, the window length. */
export interface TimeAxisOptions {
  startedAt: number;
  windowMs: number | undefined;
}

type Series = ChartDataset<'scatter', Point[]>;

const getColor = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

function createSeries(name: string, style: Partial<Series>): Series {
  const [borderColor, backgroundColor] = [getColor(name), getColor(name)];
  return { data: [], yAxisID: 'requests', borderColor, backgroundColor, ...style };
}

/** One limit's chart: the requests above, and the gauge below, over the last seconds. */
export class Timeline {
  readonly #chart: ChartClass<'scatter', Point[]>;
  readonly #startedAt: number;
  readonly #markers: Record<Outcome, Series> = {
    passed: createSeries('passed', { pointRadius: 4 }),
    delayed: createSeries('delayed', { pointStyle: 'rectRot', pointRadius: 5 }),
    refused: createSeries('refused', { pointStyle: 'crossRot', pointRadius: 5, borderWidth: 2 }),
  };
  readonly #waitLines = createSeries('delayed', { showLine: true, pointRadius: 0, borderWidth: 1 });
  readonly #gauge = createSeries('gauge', {
    yAxisID: 'gauge',
    showLine: true,
    stepped: true,
    pointRadius: 0,
    borderWidth: 1.5,
    fill: true,
    backgroundColor: getColor('gauge-fill'),
  });
  #now = 0;
  #gaugeMax = 1;

  constructor(
    canvas: HTMLCanvasElement,
    gaugeLabel: string,
    { startedAt, windowMs }: TimeAxisOptions,
  ) {
    this.#startedAt = startedAt;
    const stackedAxis = { stack: 'both', type: 'linear' } as const;
    const formatRelativeTime = (time: number | string): string =>
      `${Math.round(Number(time) - this.#now)} s`;
    this.#chart = new Chart<'scatter', Point[]>(canvas, {
      type: 'scatter',
      data: { datasets: [...Object.values(this.#markers), this.#waitLines, this.#gauge] },
      options: {
        animation: false,
        maintainAspectRatio: false,
        events: [],
        plugins: { legend: { display: false } },
        scales: {
          x: {
            grid: { drawOnChartArea: false },
            ticks: { count: 5, maxRotation: 0, callback: formatRelativeTime },
          },
          boundaries: {
            type: 'linear',
            position: 'top',
            border: { display: false, dash: [4, 4] },
            grid: { color: getColor('muted'), drawTicks: false },
            ticks: { display: false, autoSkip: false },
            afterBuildTicks: (axis) =>
              (axis.ticks = windowMs ? this.#getBoundaryTicks(windowMs) : []),
          },
          gauge: {
            ...stackedAxis,
            min: 0,
            stackWeight: 1,
            ticks: { precision: 0, maxTicksLimit: 2 },
            title: { display: true, text: gaugeLabel },
          },
          requests: {
            ...stackedAxis,
            stackWeight: 2.5,
            suggestedMin: -3,
            suggestedMax: 3,
            grace: 1,
            grid: { display: false },
            ticks: { display: false },
            title: { display: true, text: 'Requests' },
          },
        },
      },
    });
  }

  /** Passed requests stack upwards, and refused ones downwards. Delayed ones are drawn at their queue position. */
  addRequest({ sentAt, at, outcome }: ResponseEvent): void {
    const from = this.#toElapsedSeconds(sentAt);
    const markers = this.#markers[outcome].data;
    if (outcome === 'delayed') {
      const [to, y] = [this.#toElapsedSeconds(at), 2 + markers.filter(({ x }) => x! > from).length];
      markers.push({ x: to, y });
      // A point that is not a number ends the line.
      this.#waitLines.data.push({ x: from, y }, { x: to, y }, { x: to, y: NaN });
    } else {
      const height =
        1 + markers.filter(({ x }) => Math.abs(x! - from) < STACK_THRESHOLD_SECONDS).length;
      markers.push({ x: from, y: outcome === 'passed' ? height : -height });
    }
  }

  addGauge({ at, gauge, gaugeMax }: GaugeEvent): void {
    [this.#now, this.#gaugeMax] = [this.#toElapsedSeconds(at), gaugeMax];
    this.#gauge.data.push({ x: this.#now, y: gauge });
    // Points are kept for twice the visible span, so that no line loses its first point.
    const isRecent = (x: number): boolean => x > this.#now - 2 * VISIBLE_SECONDS;
    for (const dataset of this.#chart.data.datasets)
      dataset.data = dataset.data.filter(({ x }) => isRecent(x!));
  }

  draw(): void {
    const { x, boundaries, gauge } = this.#chart.options.scales!;
    for (const axis of [x!, boundaries!])
      Object.assign(axis, { min: this.#now - VISIBLE_SECONDS, max: this.#now });
    gauge!.max = Math.max(1, this.#gaugeMax);
    this.#chart.update();
  }

  destroy(): void {
    this.#chart.destroy();
  }

  #getBoundaryTicks(intervalMs: number): { value: number }[] {
    const ticks = [];
    const latest = this.#now - ((this.#startedAt + this.#now * 1000) % intervalMs) / 1000;
    for (let value = latest; value > this.#now - VISIBLE_SECONDS; value -= intervalMs / 1000)
      ticks.unshift({ value });
    return ticks;
  }

  #toElapsedSeconds(time: number): number {
    return (time - this.#startedAt) / 1000;
  }
}
