// @ts-check
/** @file Speech bubbles. They are elements, since the page wraps and shapes every script. Owns one element's children. */

/** @import { Flourish } from "../game/flourishes.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */

/** The newest are shown; more would hide the world. */
const BUBBLES_MAX = 12;
/** In CSS pixels. */
const EDGE = 4;
const TAIL = { height: 6, inset: 14 };
/** The panels along the top of the screen. */
const FRAMES = ".unit, .minimap";

/** @param {string} selector */
const boxesOf = (selector) =>
  Array.from(document.querySelectorAll(selector), (panel) => panel.getBoundingClientRect()).filter(
    ({ width }) => width,
  );

/**
 * Over the speaker or, with no room there, under them. Where a sheet leaves room for neither, it goes over the frames.
 * @param {{ x: number, top: number, bottom: number }} speaker
 * @param {{ width: number, height: number }} bubble
 * @param {{ width: number, frames: Box[], windows: Box[] }} screen
 * @returns {{ x: number, y: number, side: "over" | "under" | "squeezed" }}
 */
export function berthOf(speaker, { width, height }, { frames, windows, ...screen }) {
  const beside = windows.filter(({ left, top }) => left > Math.max(speaker.x, width) && top < speaker.top);
  const wall = Math.min(screen.width, ...beside.map(({ left }) => left));
  const x = Math.max(EDGE, Math.min(wall - width - EDGE, speaker.x - width / 2));
  const isInLine = (/** @type {Box} */ { left, right }) => left < x + width && right > x;
  const ceiling = Math.max(0, ...frames.filter(isInLine).map(({ bottom }) => bottom)) + EDGE;
  if (speaker.top - height >= ceiling) return { x, y: speaker.top - height, side: "over" };
  const y = Math.max(ceiling, speaker.bottom);
  const floor = Math.min(...windows.filter(isInLine).map(({ top }) => top)) - EDGE;
  return y + height <= floor
    ? { x, y, side: "under" }
    : { x, y: Math.max(EDGE, Math.min(speaker.top, floor) - height), side: "squeezed" };
}

export class Bubbles {
  /** @type {Map<Flourish, { element: HTMLElement, width: number, height: number }>} */
  #shown = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * @param {{ flourish: Flourish, foot: import("../net/grid.js").Tile, top: number }[]} speeches Oldest first, in the
   *   canvas's pixels.
   * @param {import("./camera.js").Camera} camera
   */
  place(speeches, { ratio, interfaceScale: scale }) {
    const newest = speeches.slice(-BUBBLES_MAX);
    for (const [flourish, { element }] of this.#shown) {
      if (newest.some((speech) => speech.flourish === flourish)) continue;
      element.remove();
      this.#shown.delete(flourish);
    }
    if (!newest.length) return;
    const screen = { width: innerWidth, frames: boxesOf(FRAMES), windows: boxesOf(".window") };
    for (const { flourish, foot, top } of newest) {
      const { element, ...plain } = this.#shown.get(flourish) ?? this.#add(flourish);
      const gap = TAIL.height * scale;
      const speaker = { x: foot.x / ratio, top: top / ratio - gap, bottom: foot.y / ratio + gap };
      const { x, y, side } = berthOf(speaker, { width: plain.width * scale, height: plain.height * scale }, screen);
      const tail = Math.max(TAIL.inset, Math.min(plain.width - TAIL.inset, (speaker.x - x) / scale));
      if (element.dataset.side !== side) element.dataset.side = side;
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
      element.style.setProperty("--tail", `${Math.round(tail)}px`);
    }
  }

  /** @param {Flourish} flourish */
  #add(flourish) {
    const element = Object.assign(document.createElement("div"), { className: "bubble" });
    const balloon = element.appendChild(document.createElement("div"));
    balloon.append(Object.assign(document.createElement("p"), { dir: "auto", textContent: flourish.text }));
    this.#layer.append(element);
    const bubble = { element, width: element.offsetWidth, height: element.offsetHeight };
    this.#shown.set(flourish, bubble);
    return bubble;
  }
}
