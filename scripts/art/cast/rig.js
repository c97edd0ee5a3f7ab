/** @file Turns a creature's drawings and its ways of moving into a sheet. */
import { noise } from "../pixels/random.js";
import { painted, Sprite } from "../pixels/sprite.js";
import { Easel } from "./easel.js";
import { BEATS, BLOWS, DEATHS, GAITS, SHOTS } from "./motions.js";
import { FOOTROOM, FORWARD, sheet } from "./sheet.js";

/** @import { Beat, Motion, Motions, Moves } from "./motions.js" */
/** @import { Facing, Views } from "./sheet.js" */

/**
 * A limb, or something held. From behind it is the mirror image of what it is from the front.
 * @typedef {object} Part
 * @property {Sprite} art
 * @property {number[]} grip The pixel of `art` that it turns about.
 * @property {number[]} front Where that is on the body's front view.
 * @property {number[]} side And on its side view.
 * @property {Moves} moves
 * @property {Facing[]} [behind] The views in which the body covers it; by default, "up".
 * @property {boolean} [paired] Whether the other side has one too.
 */

/**
 * @typedef {object} Beast
 * @property {Views | ((easel: Easel, facing: Facing, beat: Beat) => Easel)} body Drawings or, for a large one, code.
 * @property {Views} [stride] Drawn in turn with `body` as it moves.
 * @property {Part[]} [parts]
 * @property {Sprite | ((easel: Easel) => Easel)} remains
 * @property {Motions[]} [ways] Those in which it does not bob, pounce, spit and splat.
 * @property {number} [legs] How many of the body's rows step.
 * @property {number} [softness] How much it squashes, from 0 to 1.
 * @property {number} [hover] Pixels above the ground.
 * @property {number[]} [frame] Width and height.
 * @property {string} [outline]
 */

const FRAME = [40, 40];
const SLIGHT_SQUASH = 4;
const AIMED = { down: 180, right: 90, up: 0 };

/** Stands a sprite on the ground of a frame. @param {Sprite} frame @param {Sprite} sprite */
export const stand = (frame, sprite) =>
  frame.draw(sprite, Math.floor((frame.w - sprite.w) / 2), frame.h - FOOTROOM - sprite.h);

/**
 * From the side the legs open and close like scissors; otherwise one is lifted.
 * @param {Sprite} body @param {number} legs @param {Facing} facing @param {number} step
 */
function stepping(body, legs, facing, step) {
  const hips = body.h - legs;
  return painted(body.w + 4, body.h, (column, y) => {
    const x = column - 2;
    const side = x < body.w / 2 ? -1 : 1;
    if (y < hips) return body.get(x, y);
    if (facing !== "right") return body.get(x, y + (side === step ? Math.ceil(legs / 3) : 0));
    const from = x - side * step * Math.min(2, Math.ceil((y - hips + 1) / 2));
    return from < body.w / 2 === side < 0 && body.get(from, y);
  });
}

/** @param {Easel} easel @param {Part} part @param {Facing} facing @param {Beat} beat @param {Sprite} body @param {boolean} isTwin */
function addPart(easel, { art, grip, front, side, moves }, facing, beat, body, isTwin) {
  const { rise = 0, reach = 0, turn = 0, aimed, hidden } = moves[beat] ?? moves.rest ?? {};
  if (hidden) return;
  const [column, row] = (facing === "right" ? side : front).map((at, axis) => at + FORWARD[facing][axis] * reach);
  const [x, y, degrees] = [column - body.w / 2, body.h - row + rise, aimed ? AIMED[facing] : turn];
  if (facing === "right" && isTwin)
    easel.hold(art.shifted(0, 0).darken(0, 0, art.w, art.h), grip, [x + 3, y + 2], degrees);
  else if (isTwin === (facing === "up")) easel.hold(art, grip, [x, y], degrees);
  else easel.hold(art.mirrored(), [art.w - 1 - grip[0], grip[1]], [-1 - x, y], -degrees);
}

/** The body and its parts, standing in a frame. @param {Beast} beast @param {Facing} facing @param {Beat} beat @param {Motion} motion */
function assembled({ body, stride, parts = [], legs = 0, frame: [w, h] = FRAME }, facing, beat, motion) {
  const easel = new Easel(w, h);
  if (typeof body === "function") return body(easel, facing, beat).frame;
  const drawing = ((motion.stride && stride) || body)[facing];
  const addParts = (/** @type {boolean} */ areBehind) => {
    for (const part of parts) {
      const isBehind = (part.behind ?? ["up"]).includes(facing);
      if (part.paired && (isBehind || facing === "right") === areBehind)
        addPart(easel, part, facing, beat, drawing, true);
      if (isBehind === areBehind) addPart(easel, part, facing, beat, drawing, false);
    }
  };
  addParts(true);
  const trunk = stepping(drawing, legs, facing, motion.step ?? 0);
  easel.lay(trunk, -trunk.w / 2, trunk.h);
  addParts(false);
  return easel.frame;
}

/** @param {Beast} beast @param {Facing} facing @param {Beat} beat @param {Motion} motion */
function moved(beast, facing, beat, motion) {
  const { squash = 0, lift = 0, lunge = 0, lean = 0, sway = 0, tilt = 0, worn = 0, falling = 0 } = motion;
  const figure = assembled(beast, facing, beat, motion);
  const [middle, ground] = [figure.w / 2, figure.h - FOOTROOM];
  const height = ground - Math.floor(figure.keys.findIndex(Boolean) / figure.w);
  const give = Math.round(squash * (beast.softness ?? 0)) / height;
  // The lower half takes all of a slight squash, so that a face loses none of its rows.
  const soft = Math.abs(squash) <= SLIGHT_SQUASH ? 0.5 : 1;
  const slant = (sway + (facing === "right" ? lean : 0)) / height;
  const shaped = painted(figure.w, figure.h, (x, y) => {
    const level = ground - y - 0.5;
    const up = level > height * (soft - give) ? level + give * height : level / (1 - give / soft);
    const across = (x + 0.5 - middle - Math.round(up * slant)) / (1 + give / 2);
    const isGone = worn && (noise(x / 2.5, y / 2.5, 3) + 1 - up / height) / 2 < worn;
    return !isGone && figure.get(Math.floor(middle + across), Math.floor(ground - up));
  });
  const [dx, dy] = FORWARD[facing].map((unit) => unit * lunge);
  const turned = tilt ? shaped.turned(tilt, middle, ground - height / 2) : shaped;
  return turned.shifted(dx, dy - lift - Math.round((beast.hover ?? 0) * (1 - falling)));
}

/** @param {Beast} beast */
export function beastSheet(beast) {
  const { ways = [], frame: [w, h] = FRAME, remains, outline } = beast;
  /** @type {Motions} */
  const motions = Object.assign({}, GAITS.bob, BLOWS.pounce, SHOTS.spit, DEATHS.splat, ...ways);
  const dead = remains instanceof Sprite ? stand(new Sprite(w, h), remains) : remains(new Easel(w, h)).frame;
  return sheet((facing, column) => {
    const beat = BEATS[column];
    return (beat === "dead" ? dead : moved(beast, facing, beat, motions[beat] ?? {})).edged(outline);
  });
}
