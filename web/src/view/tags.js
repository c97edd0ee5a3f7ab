// @ts-check
/** @file Names, bars and captions, laid out so that none covers another. The context must not be transformed. */

import bankUrl from "../../../sprites/icons/bank.png";
import teacherUrl from "../../../sprites/icons/craft.png";
import shopUrl from "../../../sprites/icons/shop.png";
import { servicesOf } from "../net/catalogue.js";
import { PALETTE } from "../palette.js";
import { t } from "../text/words.js";
import { Berths } from "./berths.js";
import { figureExtent } from "./figures.js";
import { drawIcon, drawLabel, labelWidth } from "./labels.js";
import { BADGE_SIDE, drawBadge } from "./mates.js";

/** @import { Camera } from "./camera.js" */
/** @import { Figure } from "./figures.js" */

const SIGNS = { shop: shopUrl, bank: bankUrl, teacher: teacherUrl };
export const SIGN_IMAGES = Object.values(SIGNS);
/** In a label's pixels. */
const LINE_HEIGHT = 16;
const GAP = 4;
const SIGN = { side: 16, rim: 3 };
const BAR = { width: 44, height: 10, border: 2 };
/** From a foot to a bar under it, in a character's pixels. */
const UNDERFOOT = 5;
/** In lines. */
const LIFT_MAX = 2.5;
/** How long a bar goes on showing what a blow took. */
const LOSS_MS = 500;

/** @param {Figure} figure */
const maxHealthOf = ({ subject, profile }) => subject.maxHealth || (subject.kind?.health ?? profile?.max_health ?? 0);

/** @param {Figure} figure */
export const isHurt = (figure) => figure.subject.health > 0 && figure.subject.health < maxHealthOf(figure);

/** The tags of one frame. Those drawn first get the best places. */
export class Tags {
  #berths;
  #context;
  #camera;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  constructor(context, camera) {
    this.#context = context;
    this.#camera = camera;
    this.#berths = new Berths(LINE_HEIGHT * camera.labelPixel);
  }

  /**
   * A name, and under it a bar for health if the figure is hurt. With an opponent overhead, both go underfoot.
   * @param {Figure} figure
   * @param {{ isOwn: boolean, isHovered: boolean, isMate: boolean, showsGuild: boolean, isRemote: boolean, stance: import("./stance.js").Stance, nowMs: number, progress?: number }} state
   *   `progress` is that of its work or its wind-up, from 0 to 1. `isRemote` is for a player too far off in a crowd to be named.
   * @returns {number} The top of the figure and its tag.
   */
  drawFor(figure, { isOwn, isHovered, isMate, showsGuild, isRemote, stance, nowMs, progress }) {
    const { subject: actor, profile, foot, box } = figure;
    const { kind, health } = actor;
    const { labelPixel: unit, artPixel, tileWidth } = this.#camera;
    // A wind-up may rear well above the standing figure.
    let y = Math.round((actor.windUp ? figureExtent(figure, this.#camera, nowMs) : box).y - unit);
    // Its frame has its name and its health, and its marks show its wind-up.
    if (kind?.boss && (isHurt(figure) || actor.windUp)) return y;
    const underfoot = foot.y + UNDERFOOT * artPixel;
    const overhead = () => (y -= (BAR.height + 2) * unit);

    if (isHurt(figure) && stance.side !== "none") {
      this.#drawBar(foot.x, stance.side === "over" ? overhead() : underfoot, {
        [PALETTE.peach]: nowMs - actor.woundedMs < LOSS_MS ? actor.healthBefore / maxHealthOf(figure) : 0,
        [kind ? PALETTE.red : PALETTE.lime]: health / maxHealthOf(figure),
      });
    }
    if (progress !== undefined) {
      this.#berths.take({ x: foot.x, y, width: BAR.width * unit });
      this.#drawBar(foot.x, overhead(), { [PALETTE.gold]: progress });
    }
    if (!stance.isNamed || progress !== undefined || isRemote) return y;

    const text = kind?.name ?? profile?.name;
    const signs = kind ? servicesOf(kind).map((service) => SIGNS[service]) : [];
    // Monsters and small animals go unnamed until pointed at, or the village would be all words.
    const isPerson = !kind || signs.length || (kind.talks && box.height > tileWidth);
    if (!text || !(isPerson || isHovered)) return y;
    const playerColour = isOwn ? PALETTE.lime : isMate ? PALETTE.aqua : PALETTE.white;
    const colour = kind ? (kind.hostile ? PALETTE.pink : PALETTE.gold) : playerColour;
    if (stance.side === "under") {
      const barHeight = isHurt(figure) ? BAR.height : 0;
      this.#drawLine({ text, colour }, foot.x, underfoot + (barHeight + GAP + LINE_HEIGHT) * unit);
      return y;
    }
    const guild = showsGuild && profile?.guild;
    if (guild) y = this.#drawLine({ text: t("guild.tag", { guild }), colour: PALETTE.peach }, foot.x, y) ?? y;
    const top = this.#drawLine({ text, colour }, foot.x, y);
    if (isMate) return this.#drawBadge(foot.x, top ?? y);
    return top === undefined ? y : this.#drawSigns(signs, foot.x, top);
  }

  /**
   * A line over something or, where that would cover the player, on the far side of it from them.
   * @param {import("./picking.js").Sighting} sighting
   * @param {Figure} own
   * @param {import("./captions.js").Line} line
   */
  drawClearOf({ foot, box }, own, line) {
    const unit = this.#camera.labelPixel;
    const half = labelWidth(this.#camera, line) / 2;
    const apart = Math.abs(foot.x - own.foot.x);
    const isLevel = box.y > own.box.y - 2 * LINE_HEIGHT * unit && box.y - LINE_HEIGHT * unit < own.foot.y;
    if (!isLevel || apart > half + own.box.width / 2) return void this.#drawLine(line, foot.x, box.y);
    const away = Math.max(box.width / 2, own.box.width / 2 - apart) + GAP * unit + half;
    this.#drawLine(line, foot.x + (foot.x < own.box.x ? -away : away), foot.y);
  }

  /**
   * Lines on a dark plate, over any other tag. They stay on the screen, though the thing may be half off it.
   * @param {import("./picking.js").Sighting} sighting
   * @param {import("./captions.js").Line[]} lines
   */
  drawCaption({ foot, box }, lines) {
    const [context, camera] = [this.#context, this.#camera];
    const [gap, lineHeight] = [GAP * camera.labelPixel, LINE_HEIGHT * camera.labelPixel];
    const width = Math.max(...lines.map((line) => labelWidth(camera, line))) + 2 * gap;
    const height = lines.length * lineHeight + 2 * gap;
    const left = Math.round(Math.max(0, Math.min(context.canvas.width - width, foot.x - width / 2)));
    const top = Math.round(Math.max(0, box.y - gap - height));
    context.fillStyle = PALETTE.glass;
    context.fillRect(left, top, width, height);
    lines.forEach((line, n) =>
      drawLabel(context, camera, { ...line, x: left + width / 2, y: top + 1.5 * gap + (n + 1) * lineHeight }),
    );
  }

  /**
   * Lifts a line clear of those already drawn. In the thick of a crowd there is no room, and it is left out.
   * @param {import("./captions.js").Line} line
   * @param {number} x
   * @param {number} lowestY
   * @returns {number | undefined} Its top.
   */
  #drawLine(line, x, lowestY) {
    const [width, height] = [labelWidth(this.#camera, line), LINE_HEIGHT * this.#camera.labelPixel];
    for (let y = lowestY; lowestY - y <= height * LIFT_MAX;) {
      const under = this.#berths.inTheWayOf(x, y, width);
      if (under) {
        y = under.y - height;
        continue;
      }
      this.#berths.take({ x, y, width });
      drawLabel(this.#context, this.#camera, { text: line.text, colour: line.colour, x, y });
      return y - height;
    }
    return undefined;
  }

  /** @type {(middle: number, bottom: number) => number} Gives its top. */
  #drawBadge(middle, bottom) {
    const pixel = 2 * this.#camera.labelPixel;
    const side = BADGE_SIDE * pixel;
    this.#berths.take({ x: middle, y: bottom, width: side });
    drawBadge(this.#context, middle, bottom - side / 2 - pixel, pixel);
    return bottom - side;
  }

  /**
   * On a plate, or they would pass for things in the world.
   * @param {string[]} urls
   * @param {number} middle
   * @param {number} bottom
   * @returns {number} Their top.
   */
  #drawSigns(urls, middle, bottom) {
    if (!urls.length) return bottom;
    const [context, unit] = [this.#context, this.#camera.labelPixel];
    const [side, rim] = [SIGN.side * unit, SIGN.rim * unit];
    const [width, height] = [urls.length * (side + rim) + rim, side + 2 * rim];
    const [left, top] = [Math.round(middle - width / 2), bottom - height - rim];
    context.fillStyle = PALETTE.ink;
    context.fillRect(left - unit, top - unit, width + 2 * unit, height + 2 * unit);
    context.fillStyle = PALETTE.peach;
    context.fillRect(left, top, width, height);
    urls.forEach((url, n) => drawIcon(context, url, left + rim + n * (side + rim), top + rim, side));
    return top;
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
