// Draws a grid of line charts as SVG.

export interface Panel {
  readonly title: string;
  readonly lines: readonly { readonly name: string; readonly values: readonly number[] }[];
}

/** Each axis runs from 0 to its last tick. */
export interface XAxis {
  readonly ticks: readonly number[];
  readonly label: string;
}
export interface YAxis {
  readonly ticks: readonly number[];
  readonly unit: string;
}

/** A colour-blind-safe palette. Each line also has a distinct dash pattern. */
const STROKES = [
  'stroke="#0072b2" stroke-width="3"',
  'stroke="#d55e00" stroke-width="2" stroke-dasharray="7 3"',
  'stroke="#009e73" stroke-width="2" stroke-dasharray="2 3"',
  'stroke="#666" stroke-width="1.5"',
];
const [WIDTH, HEIGHT] = [320, 230];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 304, 34, 200];
const LEGEND_HEIGHT = 30;
/** A legend item's width without its text, and the average width of a character. */
const [LEGEND_ITEM_WIDTH, CHARACTER_WIDTH] = [48, 6.3];

/** Returns the SVG. All panels must have the same lines, with a value for each tick of `xAxis`. */
export function renderPlot(rows: Panel[][], xAxis: XAxis, yAxis: YAxis): string {
  const [width, height] = [WIDTH * rows[0]!.length, LEGEND_HEIGHT + HEIGHT * rows.length + 20];
  const legend = rows[0]![0]!.lines.map(({ name }, index) => {
    const earlierNames = rows[0]![0]!.lines.slice(0, index).map((line) => line.name);
    const x = LEFT + index * LEGEND_ITEM_WIDTH + earlierNames.join('').length * CHARACTER_WIDTH;
    return `<path d="M${x} 18h30" ${STROKES[index]!}/>${renderText(x + 36, 22, name, 'start')}`;
  });
  const panels = rows.flatMap((row, rowIndex) =>
    row.map(
      (panel, columnIndex) =>
        `<g transform="translate(${columnIndex * WIDTH} ${LEGEND_HEIGHT + rowIndex * HEIGHT})">${renderPanel(panel, xAxis.ticks, yAxis)}</g>`,
    ),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...legend,
    ...panels,
    renderText(width / 2, height - 10, xAxis.label),
    '</svg>\n',
  ].join('\n');
}

function renderPanel({ title, lines }: Panel, xValues: readonly number[], yAxis: YAxis): string {
  const toPixelX = (x: number): number => Math.round(LEFT + ((RIGHT - LEFT) * x) / xValues.at(-1)!);
  const toPixelY = (y: number): number =>
    Math.round(BOTTOM - ((BOTTOM - TOP) * y) / yAxis.ticks.at(-1)!);
  const grid = yAxis.ticks.map(
    (y) =>
      `<path d="M${LEFT} ${toPixelY(y)}H${RIGHT}" stroke="#ddd"/>` +
      renderText(LEFT - 5, toPixelY(y) + 4, `${y}${yAxis.unit}`, 'end'),
  );
  const ticks = xValues.map((x) => renderText(toPixelX(x), BOTTOM + 16, String(x)));
  const curves = lines.map(({ values }, lineIndex) => {
    const points = values.map((y, index) => `${toPixelX(xValues[index]!)},${toPixelY(y)}`);
    return `<polyline points="${points.join(' ')}" fill="none" ${STROKES[lineIndex]!}/>`;
  });
  // A nested viewport clips the values that exceed the last tick.
  const clippedCurves = `<svg y="${TOP - 2}" viewBox="0 ${TOP - 2} ${WIDTH} ${HEIGHT - TOP}" width="${WIDTH}" height="${HEIGHT - TOP}">${curves.reverse().join('')}</svg>`;
  return [renderText((LEFT + RIGHT) / 2, 18, title), ...grid, ...ticks, clippedCurves].join('');
}

function renderText(x: number, y: number, content: string, anchor = 'middle'): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${content}</text>`;
}
