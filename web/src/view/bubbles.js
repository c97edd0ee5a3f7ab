// @ts-check
/** @file Speech bubbles. They are elements, since the page wraps and shapes every script. Owns one element's children. */

/** @import { Flourish } from "../game/flourishes.js" */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/** @typedef {{ element: HTMLElement, balloon: HTMLElement, width: number, height: number, side: string, tail: number }} Bubble */

/** The newest are shown; more would hide the world. */
const BUBBLES_MAX = 12;
/** In CSS pixels. */
const EDGE = 4;
const TAIL = { height: 6, inset: 14 };
/** Any further from its speaker, and a bubble would seem to be another's. */
const SHIFT_MAX = 150;
/** The panels along the top of the screen. */
const FRAMES = ".unit, .party-frames, .minimap, .tracker";
/** Measuring the panels makes the page work out its styles twice, which is too dear for every frame. */
const SURVEY_MS = 250;

/** @param {string} selector */
const boxesOf = (selector) =>
  Array.from(document.querySelectorAll(selector), (panel) => panel.getBoundingClientRect()).filter(
    ({ width }) => width,
  );

/** @type {(y: number, height: number, others: Box[], way: "up" | "down") => number} The first top that covers none. */
function clearOf(y, height, others, way) {
  const other = others.find(({ top, bottom }) => top < y + height && bottom > y);
  if (!other) return y;
  return clearOf(way === "up" ? other.top - TAIL.height - height : other.bottom + TAIL.height, height, others, way);
}

/**
 * Over the speaker or, with no room there, under them. Where a sheet leaves room for neither, it goes over the frames.
 * @param {{ x: number, top: number, bottom: number }} speaker
 * @param {{ width: number, height: number }} bubble
 * @param {{ width: number, frames: Box[], windows: Box[] }} screen
 * @param {Box[]} taken By other bubbles, which it keeps clear of if there is room.
 * @returns {{ x: number, y: number, side: "over" | "under" | "squeezed" }}
 */
export function berthOf(speaker, { width, height }, { frames, windows, ...screen }, taken = []) {
  const beside = windows.filter(({ left, top }) => left > Math.max(speaker.x, width) && top < speaker.top);
  const wall = Math.min(screen.width, ...beside.map(({ left }) => left));
  const x = Math.max(EDGE, Math.min(wall - width - EDGE, speaker.x - width / 2));
  const isInLine = (/** @type {Box} */ { left, right }) => left < x + width && right > x;
  const ceiling = Math.max(0, ...frames.filter(isInLine).map(({ bottom }) => bottom)) + EDGE;
  const floor = Math.min(...windows.filter(isInLine).map(({ top }) => top)) - EDGE;
  /** @type {(y: number, way: "up" | "down") => number} */
  const makeWay = (y, way) => {
    const clear = clearOf(y, height, taken.filter(isInLine), way);
    return clear >= ceiling && clear + height <= floor && Math.abs(clear - y) <= SHIFT_MAX ? clear : y;
  };
  if (speaker.top - height >= ceiling) return { x, y: makeWay(speaker.top - height, "up"), side: "over" };
  const y = Math.max(ceiling, speaker.bottom);
  return y + height <= floor
    ? { x, y: makeWay(y, "down"), side: "under" }
    : { x, y: Math.max(EDGE, Math.min(speaker.top, floor) - height), side: "squeezed" };
}

export class Bubbles {
  /** @type {Map<Flourish, Bubble>} */
  #shown = new Map();
  /** @type {{ width: number, frames: Box[], windows: Box[], surveyedMs: number }} */
  #screen = { width: 0, frames: [], windows: [], surveyedMs: -Infinity };
  /** To ask for a new bubble's size would have the page laid out twice in a frame. Until this tells, it is unseen. */
  #measurer = new ResizeObserver((entries) => {
    for (const bubble of this.#shown.values()) {
      const size = entries.find(({ target }) => target === bubble.element)?.contentRect;
      if (size) Object.assign(bubble, { width: size.width, height: size.height });
    }
  });
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * @param {{ flourish: Flourish, foot: import("../net/grid.js").Tile, top: number }[]} speeches Oldest first, in the
   *   canvas's pixels.
   * @param {import("./camera.js").Camera} camera
   * @param {number} nowMs
   */
  place(speeches, { ratio, interfaceScale: scale }, nowMs) {
    const newest = speeches.slice(-BUBBLES_MAX);
    for (const [flourish, { element }] of this.#shown) {
      if (newest.some((speech) => speech.flourish === flourish)) continue;
      this.#measurer.unobserve(element);
      element.remove();
      this.#shown.delete(flourish);
    }
    if (!newest.length) return;
    if (nowMs - this.#screen.surveyedMs >= SURVEY_MS)
      this.#screen = { width: innerWidth, frames: boxesOf(FRAMES), windows: boxesOf(".window"), surveyedMs: nowMs };
    const screen = this.#screen;
    /** @type {Box[]} */
    const taken = [];
    for (const { flourish, foot, top } of newest) {
      const bubble = this.#shown.get(flourish) ?? this.#add(flourish);
      if (!bubble.width) continue;
      const gap = TAIL.height * scale;
      const speaker = { x: foot.x / ratio, top: top / ratio - gap, bottom: foot.y / ratio + gap };
      const size = { width: bubble.width * scale, height: bubble.height * scale };
      const { x, y, side } = berthOf(speaker, size, screen, taken);
      taken.push({ left: x, right: x + size.width, top: y, bottom: y + size.height });
      const tail = Math.round(Math.max(TAIL.inset, Math.min(bubble.width - TAIL.inset, (speaker.x - x) / scale)));
      if (side !== bubble.side) bubble.element.dataset.side = bubble.side = side;
      if (tail !== bubble.tail) bubble.balloon.style.setProperty("--tail", `${(bubble.tail = tail)}px`);
      bubble.element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`;
    }
  }

  /** @param {Flourish} flourish */
  #add(flourish) {
    const element = Object.assign(document.createElement("div"), { className: "bubble" });
    const balloon = element.appendChild(document.createElement("div"));
    balloon.append(Object.assign(document.createElement("p"), { dir: "auto", textContent: flourish.text }));
    this.#layer.append(element);
    this.#measurer.observe(element);
    const bubble = { element, balloon, width: 0, height: 0, side: "", tail: 0 };
    this.#shown.set(flourish, bubble);
    return bubble;
  }
}
