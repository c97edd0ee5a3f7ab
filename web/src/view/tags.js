// @ts-check
/** @file Names, bars and captions, laid out so that none covers another. The context must not be transformed. */

import bankUrl from "../../../sprites/icons/bank.png";
import lessonsUrl from "../../../sprites/icons/craft.png";
import shopUrl from "../../../sprites/icons/shop.png";
import { servicesOf } from "../game/actor.js";
import { PALETTE } from "../palette.js";
import { drawIcon, drawLabel, labelWidth } from "./labels.js";

/** @import { Camera } from "./camera.js" */
/** @import { Figure } from "./figures.js" */
/** @typedef {{ x: number, y: number, width: number }} Berth The middle of a line's lower edge, and its width. */

const SIGNS = { shop: shopUrl, bank: bankUrl, lessons: lessonsUrl };
export const SIGN_IMAGES = Object.values(SIGNS);
/** In a label's pixels. */
const LINE_HEIGHT = 16;
const SIGN_WIDTH = 18;
const BAR = { width: 44, height: 10, border: 2 };
/** From a foot to a bar under it, in a character's pixels. */
const UNDERFOOT = 5;
/** In lines. */
const LIFT_MAX = 2.5;
/** How long a bar goes on showing what a blow took. */
const LOSS_MS = 500;

/** @param {Figure} figure */
const maxHealthOf = ({ subject, profile }) => subject.kind?.health ?? profile?.max_health ?? 0;

/** The tags of one frame. Those drawn first get the best places. */
export class Tags {
  /** @type {Berth[]} */
  #taken = [];
  #context;
  #camera;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  constructor(context, camera) {
    this.#context = context;
    this.#camera = camera;
  }

  /**
   * A name, and under it a bar for health if the figure is hurt. In a close fight, only the bar.
   * @param {Figure} figure
   * @param {{ isOwn: boolean, isHovered: boolean, stance: import("./stance.js").Stance, nowMs: number, progress?: number }} state
   *   `progress` is that of its work, from 0 to 1.
   * @returns {number} The top of the figure and its tag.
   */
  drawFor(figure, { isOwn, isHovered, stance, nowMs, progress }) {
    const { subject: actor, profile, foot, box } = figure;
    const { kind, health } = actor;
    const { labelPixel: unit, artPixel, tileWidth } = this.#camera;
    let y = Math.round(box.y - unit);
    const overhead = () => (y -= (BAR.height + 2) * unit);

    if (health && health < maxHealthOf(figure) && stance.side !== "none") {
      this.#drawBar(foot.x, stance.side === "over" ? overhead() : foot.y + UNDERFOOT * artPixel, {
        [PALETTE.peach]: nowMs - actor.woundedMs < LOSS_MS ? actor.healthBefore / maxHealthOf(figure) : 0,
        [kind ? PALETTE.red : PALETTE.lime]: health / maxHealthOf(figure),
      });
    }
    if (progress !== undefined) this.#drawBar(foot.x, overhead(), { [PALETTE.gold]: progress });
    if (stance.isClose || progress !== undefined) return y;

    const text = kind?.name ?? profile?.name;
    const signs = kind ? servicesOf(kind).map((service) => SIGNS[service]) : [];
    // Monsters and small animals go unnamed until pointed at, or the village would be all words.
    const isPerson = !kind || signs.length || (kind.talks && box.height > tileWidth);
    if (!text || !(isPerson || isHovered)) return y;
    const colour = kind ? (kind.hostile ? PALETTE.pink : PALETTE.gold) : isOwn ? PALETTE.lime : PALETTE.white;
    return this.#drawLine({ text, colour }, foot.x, y, signs) ?? y;
  }

  /**
   * @param {import("./picking.js").Sighting} sighting
   * @param {import("./captions.js").Line[]} lines
   */
  drawCaption({ foot, box }, lines) {
    // A tall thing at the top of the screen keeps its caption in sight.
    /** @type {number | undefined} */
    let y = Math.max(box.y, (lines.length + 1) * LINE_HEIGHT * this.#camera.labelPixel);
    for (const line of [...lines].reverse()) if (y !== undefined) y = this.#drawLine(line, foot.x, y);
  }

  /**
   * Lifts a line clear of those already drawn. In the thick of a crowd there is no room, and it is left out.
   * @param {import("./captions.js").Line} line
   * @param {number} x
   * @param {number} lowestY
   * @param {string[]} [signs] Icons to go before it.
   * @returns {number | undefined} Its top.
   */
  #drawLine(line, x, lowestY, signs = []) {
    const unit = this.#camera.labelPixel;
    const [height, signsWidth] = [LINE_HEIGHT * unit, signs.length * SIGN_WIDTH * unit];
    const width = labelWidth(this.#camera, line) + signsWidth;
    const beside = this.#taken.filter((other) => Math.abs(other.x - x) < (other.width + width) / 2);
    for (let y = lowestY; lowestY - y <= height * LIFT_MAX;) {
      const under = beside.find((other) => Math.abs(other.y - y) < height);
      if (under) {
        y = under.y - height;
        continue;
      }
      this.#taken.push({ x, y, width });
      drawLabel(this.#context, this.#camera, { ...line, x: x + signsWidth / 2, y });
      signs.forEach((url, n) => drawIcon(this.#context, this.#camera, url, x - width / 2 + n * SIGN_WIDTH * unit, y));
      return y - height;
    }
    return undefined;
  }

  /**
   * @param {number} middle
   * @param {number} y
   * @param {Record<string, number>} shares How much of it each colour fills, from the back.
   */
  #drawBar(middle, y, shares) {
    const [context, { labelPixel, tileWidth }] = [this.#context, this.#camera];
    const [height, border] = [BAR.height * labelPixel, BAR.border * labelPixel];
    const width = Math.min(BAR.width * labelPixel, tileWidth - border);
    const x = Math.round(middle - width / 2);
    context.fillStyle = PALETTE.ink;
    context.fillRect(x, y, width, height);
    for (const [colour, share] of Object.entries({ [PALETTE.slate]: 1, ...shares })) {
      context.fillStyle = colour;
      context.fillRect(
        x + border,
        y + border,
        Math.ceil((width - 2 * border) * Math.min(1, share)),
        height - 2 * border,
      );
    }
  }
}
