// @ts-check
/** @file Speech bubbles. They are elements, since the page wraps and shapes every script. Owns one element's children. */

/** @import { Flourish } from "../game/flourishes.js" */

/** The newest are shown; more would hide the world. */
const BUBBLES_MAX = 12;
/** In CSS pixels. */
const EDGE = 4;
const TAIL = { height: 6, inset: 14 };
/** The panels along the top of the screen. */
const FRAMES = ".unit, .minimap";

export class Bubbles {
  /** @type {Map<Flourish, { element: HTMLElement, width: number, height: number }>} */
  #shown = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * A bubble with no room over its speaker hangs under them.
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
    const frames = Array.from(document.querySelectorAll(FRAMES), (frame) => frame.getBoundingClientRect());
    for (const { flourish, foot, top } of newest) {
      const { element, ...plain } = this.#shown.get(flourish) ?? this.#add(flourish);
      const [x, width, height] = [foot.x / ratio, plain.width * scale, plain.height * scale];
      const left = Math.round(Math.max(EDGE, Math.min(innerWidth - width - EDGE, x - width / 2)));
      const above = frames.filter((frame) => frame.left < left + width && frame.right > left);
      const ceiling = Math.max(0, ...above.map(({ bottom }) => bottom)) + EDGE;
      const over = top / ratio - height - TAIL.height * scale;
      const hangs = over < ceiling;
      const y = hangs ? Math.max(ceiling, foot.y / ratio + TAIL.height * scale) : over;
      const tail = Math.max(TAIL.inset, Math.min(plain.width - TAIL.inset, (x - left) / scale));
      element.classList.toggle("hanging", hangs);
      element.style.translate = `${left}px ${Math.round(y)}px`;
      element.style.setProperty("--tail", `${Math.round(tail)}px`);
    }
  }

  /** @param {Flourish} flourish */
  #add(flourish) {
    const element = Object.assign(document.createElement("div"), { className: "bubble" });
    element.append(Object.assign(document.createElement("p"), { dir: "auto", textContent: flourish.text }));
    this.#layer.append(element);
    const bubble = { element, width: element.offsetWidth, height: element.offsetHeight };
    this.#shown.set(flourish, bubble);
    return bubble;
  }
}
