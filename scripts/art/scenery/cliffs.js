/** @file The faces of cliffs, and the stairs that are cut in them. */
import { tone } from "../pixels/palette.js";
import { hash, noise } from "../pixels/random.js";
import { painted } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";

/**
 * @typedef {object} Rock
 * @property {number} tall In pixels: a whole number of tiles.
 * @property {string} ramp Five keys.
 * @property {number[]} block The width and height of its blocks.
 * @property {string} brink The edge of the ground on top, from the outside in.
 * @property {string} fringe What hangs over the edge and lies on ledges: its body, its shade and its underside.
 */

/** @type {Rock} */
export const SANDSTONE = { tall: 48, ramp: "klmno", block: [19, 9], brink: "ii", fringe: "hhf" };
/** @type {Rock} */
export const GRANITE = { tall: 32, ramp: "#abcd", block: [10, 17], brink: "ww", fringe: "wds" };

/** @typedef {{ roll: number, x: number, y: number }} Block Its middle is measured in blocks. */

/** The blocks round each cell of the lattice. Millions of pixels ask for a few thousand. @type {Map<number, Block[]>} */
const NEIGHBOURHOODS = new Map();

/** @param {number} column @param {number} row */
function blocksRound(column, row) {
  const blocks =
    NEIGHBOURHOODS.get(row * 4096 + column) ??
    times(9, (n) => {
      const [i, j] = [column + (n % 3) - 1, row + Math.floor(n / 3) - 1];
      return { roll: hash(i, j, 43), x: i + hash(i, j, 41), y: j + hash(i, j, 42) };
    });
  NEIGHBOURHOODS.set(row * 4096 + column, blocks);
  return blocks;
}

/** Cubing the distances squares the blocks off. @param {number} x @param {number} y Both in blocks. */
function blockAt(x, y) {
  const blocks = blocksRound(Math.floor(x), Math.floor(y));
  let nearest = blocks[0];
  let least = Infinity;
  for (const block of blocks) {
    const dx = Math.abs(x - block.x);
    const dy = Math.abs(y - block.y);
    const far = dx * dx * dx + dy * dy * dy;
    if (far >= least) continue;
    nearest = block;
    least = far;
  }
  return nearest;
}

/** A pixel that is `down` from the brink, or nothing beyond the foot. @param {Rock} rock @param {number} x @param {number} y @param {number} down @param {number} facing */
export function rockFace({ tall, ramp, block: [w, h], fringe }, x, y, down, facing) {
  const overhang = 2 + noise(x / 4, y / 8, 44) ** 2 * 6;
  if (down < overhang + 1) return fringe[Math.max(0, Math.floor((down - overhang + 5) / 2))];
  const { roll, x: middle } = blockAt(x / w, y / h);
  const foot = tall - 2 + roll * 5;
  if (down > foot) return null;
  const ends = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    blockAt((x + dx) / w, (y + dy) / h).roll !== roll;
  if (down > foot - 1.5) return ramp[0];
  const light = 0.78 - (down / tall) * 0.38 + (roll - 0.5) * 0.24 - facing * 0.12 - (down < overhang + 4 ? 0.3 : 0);
  if (ends(0, 1) || ends(1, 0)) return tone(ramp, light - 0.36);
  if (ends(0, -2) && roll > 0.72 && down > 9) return fringe[0];
  return tone(ramp, Math.max(0.2, light + (ends(0, -1) || ends(-1, 0) ? 0.2 : x / w - middle > 0.25 ? -0.14 : 0)));
}

/** Steps between two low walls, a little larger than their cells. @param {number} w @param {number} h @param {Rock} rock */
export function flight(w, h, { ramp }) {
  const steps = painted(w + 6, h + 8, (x, y) => {
    const edge = Math.min(x, w + 5 - x);
    if (edge < 4) return y > h + 2 || y % 9 === 8 ? ramp[2] : edge === 3 ? ramp[1] : ramp[edge ? 4 : 3];
    const chipped = hash((x + y * 3) >> 2, Math.floor(y / 5), 45) < 0.15;
    return ramp[(chipped ? [4, 3, 3, 2, 1] : [4, 4, 4, 2, 1])[y % 5]];
  });
  return steps.darken(4, 0, 3, steps.h).outlined(ramp[0]);
}
