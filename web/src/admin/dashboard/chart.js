// @ts-check
/** @file A line chart over time. Pointing, touching or the arrow keys read out one sample. */

import { perLocale } from "../../text/tongues.js";
import { html, useElement } from "../../ui/html.js";
import { useSize } from "../../ui/size.js";
import { Section } from "../parts/layout.js";
import { t } from "../words.js";
import { nearestTo, pathThrough, timeAxis } from "./scales.js";

/** @import { Measure } from "./measures.js" */
/** @import { Sample } from "./scales.js" */
/** @typedef {{ measure: Measure, samples: Sample[], endMs: number, spanMs: number }} Plot */

const MARGIN = { left: 52, right: 8, top: 8, bottom: 18 };
const TIME_LABEL_WIDTH = 56;
/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const [minutes, seconds] = /** @type {const} */ (["short", "medium"]).map((timeStyle) =>
  perLocale((locales) => new Intl.DateTimeFormat(locales, { timeStyle, hourCycle: "h23" })),
);

/** @param {Plot} plot The chart in words. */
function summaryOf({ measure: { lines, words }, samples }) {
  if (!samples.length) return t("dash.noSamples");
  const summaries = lines.map(({ label, valueOf }) => {
    const values = samples.map(valueOf);
    const [now, lowest, highest] = [values[values.length - 1], Math.min(...values), Math.max(...values)].map(words);
    return t("dash.summary", { line: t(label), now, lowest, highest });
  });
  return summaries.join(" ");
}

/** @param {Plot & { width: number, height: number, read?: Sample }} props The size is that within the margins. */
function Drawing({ measure: { lines, words, axis, budget }, samples, endMs, spanMs, width, height, read }) {
  const across = timeAxis(endMs, spanMs, Math.floor(width / TIME_LABEL_WIDTH));
  const up = axis(Math.max(0, ...lines.flatMap(({ valueOf }) => samples.map(valueOf))));
  const xOf = (/** @type {number} */ timeMs) => across.fractionOf(timeMs) * width;
  const yOf = (/** @type {number} */ value) => (1 - up.fractionOf(value)) * height;
  const clock = across.ticks.some((timeMs) => timeMs % 60_000) ? seconds : minutes;

  const level = (/** @type {number} */ value) =>
    html`<g transform="translate(0 ${yOf(value)})"><line x2=${width} /><text x="-6" dy="4">${words(value)}</text></g>`;
  const time = (/** @type {number} */ timeMs) =>
    html`<g transform="translate(${xOf(timeMs)} ${height})"
      ><line y2="4" /><text y="15">${clock().format(timeMs)}</text></g
    >`;
  const line = (/** @type {Measure["lines"][number]} */ { valueOf }, /** @type {number} */ index) =>
    html`<g class="series series-${index}">
      <path d=${pathThrough(samples, (sample) => [xOf(sample.time_ms), yOf(valueOf(sample))])} />
      ${read && html`<circle r="3.5" cx=${xOf(read.time_ms)} cy=${yOf(valueOf(read))} />`}
    </g>`;
  return html`<g transform="translate(${MARGIN.left} ${MARGIN.top})">
    <g class="levels">${up.ticks.map(level)}</g>
    <g class="times">${across.ticks.filter((timeMs) => xOf(timeMs) < width - TIME_LABEL_WIDTH / 4).map(time)}</g>
    ${
      budget &&
      html`<g class="budget" transform="translate(0 ${yOf(budget)})">
        <line x2=${width} /><text x="4" y="12">${t("dash.budget", { time: words(budget) })}</text>
      </g>`
    }
    ${read && html`<line class="cursor" transform="translate(${xOf(read.time_ms)} 0)" y2=${height} />`}
    ${lines.map(line)}
  </g>`;
}

/** @param {Plot & { readMs?: number, onRead: (timeMs?: number) => void }} props `readMs` is the time being read out. */
export function Chart({ readMs, onRead, ...plot }) {
  const { measure, samples, endMs, spanMs } = plot;
  const frame = useElement(HTMLElement);
  const size = useSize(frame);
  const [width, height] = [size.width - MARGIN.left - MARGIN.right, size.height - MARGIN.top - MARGIN.bottom];
  const index = nearestTo(samples, readMs ?? endMs);
  const sample = samples.at(index);
  const read = readMs === undefined ? undefined : sample;

  /** @param {PointerEvent} event */
  function point({ clientX }) {
    const x = clientX - (frame.current?.getBoundingClientRect().left ?? 0) - MARGIN.left;
    onRead(endMs - spanMs * (1 - x / width));
  }
  const handlers = {
    onPointerDown: point,
    onPointerMove: point,
    // What a finger chose stays until the next touch elsewhere.
    onPointerLeave: (/** @type {PointerEvent} */ { pointerType }) => pointerType === "touch" || onRead(undefined),
    onPointerCancel: () => onRead(undefined),
    onBlur: () => onRead(undefined),
    onKeyDown(/** @type {KeyboardEvent} */ { key }) {
      const step = KEY_STEPS[key];
      if (step) onRead(samples[Math.max(0, index + step)]?.time_ms);
    },
  };

  const legend = measure.lines.map(
    ({ label, valueOf }, line) =>
      sample && html`<span class="series-${line}"><small>${t(label)}</small> ${measure.words(valueOf(sample))}</span>`,
  );
  return html`<${Section} title=${t(measure.title)} kind="chart" tools=${html`<p class="legend">${legend}</p>`}>
    <div ref=${frame} class="plot" tabindex="0" role="img" aria-label=${summaryOf(plot)} ...${handlers}>
      <svg>${width > 0 && html`<${Drawing} ...${{ ...plot, width, height, read }} />`}</svg>
      ${read && html`<small class="read-at">${seconds().format(read.time_ms)}</small>`}
    </div>
  <//>`;
}
