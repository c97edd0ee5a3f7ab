/** @file What the two sisters built into their vault. Everything of theirs bears two keys. */
import { grid, painted } from "../../pixels/sprite.js";
import { DOORWAY, station, still } from "../kinds.js";
import { onWall } from "./kinds.js";
import { assembled, block, disc, solid, stairway, steps } from "./solids.js";
import { courses } from "./surfaces.js";

/** @typedef {import('../things.js').Thing} Thing */

const KEY = grid(".zzy. z...y z...y .zyy. ..z.. ..z.. ..zyy ..z.. ..zyy");
const KEYS = assembled(11, 9, [KEY.mirrored(), 0, 0], [KEY.swapped("zy", "wd"), 6, 0]);

/** Sandstone under a frieze of green and gold. @type {import('./surfaces.js').Face} */
export const gilded = (x, down) => {
  if (down < 8) return down < 2 || down > 5 ? "onnnnnyk"[down] : Math.abs((x % 8) - 4) === down - 2 ? "z" : "e";
  return "nmmlk"[down - 27] ?? courses("klmn", 16, 8)(x, down);
};

const banner = () =>
  painted(15, 24, (x, y) => {
    if (y < 2) return "zm"[y];
    return y < 24 - Math.abs(x - 7) * 0.7 && x > 0 && x < 14 && (x === 1 || x === 13 ? "y" : x % 4 ? "f" : "e");
  }).draw(KEYS, 2, 6);

const tablet = () =>
  assembled(
    16,
    22,
    [block(16, 2, 3, "lmno"), 0, 17],
    [block(14, 2, 17, "mopp"), 1, 0],
    [grid("mm.mmm.mmm .......... mmmm.mm.mm"), 3, 14],
    [KEYS.swapped("zywd", "lmlm"), 2, 3],
  ).outlined("k");

const COFFER = assembled(
  24,
  11,
  [block(24, 1, 10, "efyz"), 0, 0],
  [grid("zy zy zy zy zy zy zy zy zy ym"), 2, 1],
  [grid("zy zy zy zy zy zy zy zy zy ym"), 20, 1],
  [KEYS.cropped(0, 0, 11, 7), 7, 2],
);
const LID = painted(
  24,
  8,
  (x, y) => y + Math.min(x, 23 - x) > 1 && (x % 18 === 2 || x % 18 === 3 ? "zy"[x % 2] : "hggggffe"[y]),
);

/** @type {Record<string, Thing>} */
export const VAULT_THINGS = {
  vaultDoor: onWall({
    ...still(
      DOORWAY,
      assembled(
        34,
        48,
        [stairway("lno", "#efgjz"), 0, 10],
        [block(15, 1, 11, "#eyz").outlined("k"), 9, 0],
        [KEYS, 12, 3],
      ),
    ),
    light: "warm",
  }),
  vaultStairs: onWall({ ...still(DOORWAY, stairway("lno", "wpzodcb")), light: "warm" }),
  ingots: still(
    "o",
    solid("....zwzzzy.... ....zyyyym.... .zwzzzyzwzzzy. .zyyyymzyyyym. zwzzyzwzzyzwzy zyyymzyyymzyym", "l"),
  ),
};

/** @type {Record<string, Thing>} */
export const VAULT_FIXTURES = {
  vault_tablet: station("o", [tablet()]),
  vault_coffer: station("o", [assembled(24, 19, [LID, 0, 0], [COFFER, 0, 8]).outlined("#")], {
    guises: {
      open: [
        assembled(
          24,
          25,
          [LID.swapped("hgfzy", "eeeym"), 0, 0],
          [block(24, 6, 1, "###k"), 0, 8],
          [COFFER, 0, 14],
        ).outlined("#"),
      ],
    },
  }),
};

export const VAULT_PICTURES = {
  banner: banner(),
  steps: steps("#klmno"),
  /** Round each plate, so that it is seen from across the room. */
  rosette: disc(46, 46, (far, dx, dy) =>
    far > 0.9 ? "y" : far > 0.7 && Math.sin(Math.atan2(dy, dx) * 8) > 0 ? "f" : "e",
  ),
  seal: disc(88, 72, (far, dx, dy) => {
    if (far > 0.8) return far > 0.95 || far < 0.85 ? "y" : Math.sin(Math.atan2(dy, dx) * 16) > 0 ? "f" : "e";
    return "e";
  }).draw(KEYS.resized(44, 36), 22, 18),
};

/** A strip of brass in the floor, which shows what a plate works. @param {number} w @param {number} h In tiles. */
export const inlay = (w, h) =>
  painted(w ? w * 16 + 2 : 2, h ? h * 16 + 2 : 2, (x, y) => ((w ? y : x) === 0 ? "y" : "l"));
