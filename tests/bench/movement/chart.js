// Usage: node chart.js < RESULTS > CHART.svg
// Draws each server's CPU for a player, from the --json lines of `roam` and `crowd`. Repeats give their median.

import { readFileSync } from "node:fs";
import { fail, round } from "../driving.js";

// An image cannot know its page's theme, so every colour has a contrast of over 4 to 1 on both white and near-black.
const INK = "#757b84";
const SERVERS = [
  { peer: "colyseus", label: "Colyseus", style: `fill="${INK}"` },
  { peer: "json", label: "ws + JSON", style: `fill="${INK}"` },
  { peer: "tilehold", label: "Tilehold", style: `fill="#2f7bd9"` },
  { peer: "floor", label: "Floor", style: `fill="none" stroke="${INK}"` },
];
const WORKLOADS = ["roam", "crowd"];
const INTERVALS = [
  { equalIntervalMs: undefined, heading: "Each at its default" },
  { equalIntervalMs: 50, heading: "All sending each 50 ms" },
  { equalIntervalMs: 100, heading: "All sending each 100 ms" },
];

const LINE = 24;
const BAR = 16;
const GAP = 8;
const LABELS_WIDTH = 90;
const BARS_WIDTH = 190;
const PANEL_WIDTH = BARS_WIDTH + 60;
const ROW_HEIGHT = (SERVERS.length + 2.5) * LINE;

const text = (x, y, words, style = "") => `<text x="${round(x)}" y="${y}" ${style}>${words}</text>`;
const group = (x, y, parts) => [`<g transform="translate(${x} ${y})">`, ...parts, "</g>"];
const baselineOf = (serverIndex) => (serverIndex + 3) * LINE;
const cpuOf = (results) => results.map((result) => result.cpuMsPerPlayerSecond);

function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

function drawPanel(results, heading, mostMs) {
  const bars = SERVERS.flatMap(({ peer, style }, index) => {
    const ms = median(cpuOf(results.filter((result) => result.peer === peer)));
    if (Number.isNaN(ms)) return [];
    const [width, y] = [round((ms / mostMs) * BARS_WIDTH), baselineOf(index)];
    return [
      `<rect y="${y - BAR + 3}" width="${width}" height="${BAR}" ${style}/>`,
      text(width + GAP, y, ms.toFixed(3)),
    ];
  });
  return bars.length ? [text(0, 2 * LINE, heading), ...bars] : [];
}

/** One workload, whose panels share a scale. */
function drawRow(results, intervals) {
  const [{ workload, players }] = results;
  if (results.some((result) => result.players !== players)) fail(`The runs of ${workload} differ in their players`);
  const title = `${workload}, ${players.toLocaleString("en")} players: CPU ms per player-second (less is better)`;
  const panels = intervals.flatMap(({ equalIntervalMs, heading }, column) => {
    const own = results.filter((result) => result.equalIntervalMs === equalIntervalMs);
    return group(LABELS_WIDTH + column * PANEL_WIDTH, 0, drawPanel(own, heading, Math.max(...cpuOf(results))));
  });
  const labels = SERVERS.map(({ label }, index) =>
    text(LABELS_WIDTH - GAP, baselineOf(index), label, `text-anchor="end"`),
  );
  return [text(0, LINE, title, `font-weight="bold"`), ...labels, ...panels];
}

function readResults() {
  try {
    return readFileSync(0, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  } catch (error) {
    return fail(`The input must be what scripts/bench --json prints: ${error.message}`);
  }
}

const results = readResults();
const rows = WORKLOADS.map((name) => results.filter(({ workload }) => workload === name)).filter((row) => row.length);
if (!rows.length) fail(`The input has no results of ${WORKLOADS.join(" or ")}`);
const intervals = INTERVALS.filter((each) =>
  rows.flat().some((result) => result.equalIntervalMs === each.equalIntervalMs),
);
const [width, height] = [LABELS_WIDTH + Math.max(intervals.length, 2) * PANEL_WIDTH, rows.length * ROW_HEIGHT];
console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    `  font-family="system-ui, sans-serif" font-size="14" fill="${INK}" role="img">`,
    "<title>Each server's CPU time for a player</title>",
    ...rows.flatMap((row, index) => group(0, index * ROW_HEIGHT, drawRow(row, intervals))),
    "</svg>",
  ].join("\n"),
);
