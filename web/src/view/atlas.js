// @ts-check
/** @file Packs small pictures onto shared pages. A crowd is quicker to draw from a few pictures than from thousands. */

import { createEasel, finishPicture } from "./pictures.js";

/**
 * @typedef {{ picture?: import("./pictures.js").Picture }} Page It loses its picture once it is too old to keep.
 * @typedef {{ page: Page, left: number, top: number }} Plot
 */

const PAGE_SIDE = 256;
/** 32 MiB, which holds about twice the walking poses of the largest crowd. */
const PAGES_MAX = 128;
/** Keeps a neighbour's edge from being sampled. */
const GAP = 1;

export class Atlas {
  /** @type {Page[]} The oldest first. */
  #pages = [];
  /** @type {{ page: Page, context: CanvasRenderingContext2D } | undefined} The page that is being filled, row by row. */
  #open;
  #row = { top: 0, right: 0, bottom: 0 };

  /**
   * @param {{ width: number, height: number }} size
   * @param {(context: CanvasRenderingContext2D, left: number, top: number) => void} paint Keeps within that size.
   * @returns {Plot}
   */
  add({ width, height }, paint) {
    const { right, bottom } = this.#row;
    if (right + width > PAGE_SIDE) this.#row = { top: bottom, right: 0, bottom };
    const fits = width <= PAGE_SIDE && this.#row.top + height <= PAGE_SIDE;
    const { page, context } = (fits && this.#open) || this.#turnPage(width, height);
    const { right: left, top } = this.#row;
    this.#row = { top, right: left + width + GAP, bottom: Math.max(this.#row.bottom, top + height + GAP) };
    context.save();
    paint(context, left, top);
    context.restore();
    return { page, left, top };
  }

  /**
   * @param {number} width The least that the new page must measure.
   * @param {number} height
   */
  #turnPage(width, height) {
    if (this.#open) this.#open.page.picture = finishPicture(this.#open.context);
    const context = createEasel(Math.max(PAGE_SIDE, width), Math.max(PAGE_SIDE, height));
    const page = { picture: context.canvas };
    if (this.#pages.push(page) > PAGES_MAX) this.#pages.splice(0, 1)[0].picture = undefined;
    this.#row = { top: 0, right: 0, bottom: 0 };
    return (this.#open = { page, context });
  }
}
