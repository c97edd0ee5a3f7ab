// @ts-check
/** @file Speech bubbles. They are elements, since the page wraps and shapes every script. Owns one element's children. */

/** @import { Effect } from "../game/scene.js" */

/** The newest are shown; more would hide the world. */
const BUBBLES_MAX = 12;
/** In CSS pixels. */
const EDGE = 4;
const TAIL = { height: 6, inset: 14 };

export class Bubbles {
  /** @type {Map<Effect, { element: HTMLElement, width: number, height: number }>} */
  #shown = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * @param {{ effect: Effect, x: number, y: number }[]} speeches Oldest first, each with the CSS pixel it points at.
   * @param {number} screenWidth
   */
  place(speeches, screenWidth) {
    const newest = speeches.slice(-BUBBLES_MAX);
    for (const [effect, { element }] of this.#shown) {
      if (newest.some((speech) => speech.effect === effect)) continue;
      element.remove();
      this.#shown.delete(effect);
    }
    for (const { effect, x, y } of newest) {
      const { element, width, height } = this.#shown.get(effect) ?? this.#add(effect);
      const left = Math.round(Math.max(EDGE, Math.min(screenWidth - width - EDGE, x - width / 2)));
      element.style.translate = `${left}px ${Math.round(Math.max(EDGE, y - height - TAIL.height))}px`;
      element.style.setProperty(
        "--tail",
        `${Math.round(Math.max(TAIL.inset, Math.min(width - TAIL.inset, x - left)))}px`,
      );
    }
  }

  /** @param {Effect} effect */
  #add(effect) {
    const element = Object.assign(document.createElement("div"), { className: "bubble" });
    element.append(Object.assign(document.createElement("p"), { dir: "auto", textContent: effect.text }));
    this.#layer.append(element);
    const bubble = { element, width: element.offsetWidth, height: element.offsetHeight };
    this.#shown.set(effect, bubble);
    return bubble;
  }
}
