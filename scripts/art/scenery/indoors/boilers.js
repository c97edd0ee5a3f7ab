/** @file Boilers, pipes and coal. */
import { faint } from "../../pixels/palette.js";
import { hash } from "../../pixels/random.js";
import { grid, painted } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";
import { DOORWAY, moving, still } from "../kinds.js";
import { FLAMES } from "../moving.js";
import { MUG, TEAPOT } from "./inn.js";
import { onWall } from "./kinds.js";
import { arched, assembled, block, disc, laden, shaft, solid, stairway, table } from "./solids.js";

/** @typedef {import('../things.js').Thing} Thing */

const [COPPER, IRON, BRASS] = ["kllmmnA", "#abc", "lmyz"];

/** @param {number} size @param {number} angle The needle's. */
const gauge = (size, angle) =>
  disc(size, size, (far, dx, dy) => {
    if (far > 0.74) return dx + dy < 0 ? "z" : "m";
    const [along, across] = [dx * Math.cos(angle) + dy * Math.sin(angle), dy * Math.cos(angle) - dx * Math.sin(angle)];
    return along > -0.1 && Math.abs(across) < 1.3 / size ? "v" : "w";
  }).outlined("k");

/** A wheel with four spokes. @param {number} size @param {string} ramp Three keys. */
export const handwheel = (size, ramp, angle = 0) =>
  disc(size, size, (far, dx, dy) => {
    if (far < 0.22) return "z";
    if (far > 0.72) return ramp[dx + dy < -0.4 ? 2 : Number(dx + dy < 0.7)];
    return Math.abs(Math.sin(2 * (Math.atan2(dy, dx) - angle))) * far < 4 / size && ramp[1];
  }).outlined("#");

/** @param {number} w @param {string} ramp */
const rivetedBand = (w, ramp) =>
  shaft(w, 4, ramp)
    .darken(0, 3, w, 1)
    .rect(0, 1, w, 1, (x) => x % 4 === 2 && "w");

/** A barred mouth full of fire. @param {number} w @param {number} frame */
function firebox(w, frame) {
  const fire = painted(w, 16, (_, y) => (y < 7 ? "u" : "v"));
  times(Math.ceil(w / 6), (n) => fire.draw(FLAMES[(frame + n) % 4], n * 6 - 2, 6 - (n % 2) * 3));
  return arched(w, 16, (inset, x, y) => "#c#"[inset] ?? (x % 5 === 2 ? "#" : fire.get(x, y)));
}

/** @param {number} frame Of four. */
export const steam = (frame) =>
  assembled(
    14,
    18,
    ...times(2, (n) => {
      const age = frame + n * 4;
      const size = [3, 4, 5, 6, 7, 6, 5, 3][age];
      return /** @type {[import('../../pixels/sprite.js').Sprite, number, number]} */ ([
        disc(size + 2, size, () => faint("w", 0.75 - age * 0.08)),
        3 + (age >> 1) - (size >> 2),
        15 - age * 2,
      ]);
    }),
  );

const wallFurnace = () =>
  times(4, (frame) =>
    assembled(
      44,
      46,
      [shaft(12, 12, IRON), 16, 0],
      [
        arched(40, 36, (inset, x, y) =>
          inset < 2 ? (x < 20 ? "c" : "a") : inset === 3 && (x + y) % 4 === 0 ? "d" : x > 30 ? "a" : "b",
        ),
        2,
        7,
      ],
      [block(44, 2, 3, "#abc"), 0, 41],
      [firebox(26, frame), 9, 25],
      [gauge(9, -2 + (frame % 2) * 0.4), 17, 12],
    ).outlined("#"),
  );

const greatBoiler = () =>
  times(4, (frame) => {
    const dome = disc(
      72,
      40,
      (_, dx, dy) => COPPER[Math.max(0, Math.min(6, Math.floor(7.3 - Math.hypot(dx + 0.4, (dy + 0.1) * 0.7) * 5.1)))],
    );
    const body = assembled(
      94,
      80,
      [shaft(8, 52, COPPER), 0, 26],
      [shaft(8, 52, COPPER), 86, 26],
      [rivetedBand(94, BRASS), 0, 36],
      [shaft(12, 14, IRON), 41, 0],
      [rivetedBand(16, BRASS), 39, 0],
      [dome, 11, 9],
      [shaft(72, 44, COPPER), 11, 29],
      [rivetedBand(74, BRASS), 10, 28],
      [rivetedBand(74, BRASS), 10, 50],
      [block(94, 3, 6, "#abc"), 0, 71],
      [firebox(32, frame), 31, 56],
      [gauge(15, -0.9 + (frame % 2) * 0.3), 39, 33],
      [gauge(9, -2.4 + frame * 0.2), 22, 37],
      [gauge(9, -1 - frame * 0.3), 61, 37],
    ).outlined("#");
    return assembled(96, 94, [body, 0, 12], [steam(frame), 0, 21], [steam((frame + 2) % 4), 82, 21]);
  });

const standpipe = () =>
  assembled(
    14,
    32,
    [shaft(10, 28, COPPER), 2, 2],
    [rivetedBand(14, BRASS), 0, 2],
    [disc(14, 5, (far) => (far < 0.6 ? "#" : "z")), 0, 0],
    [rivetedBand(14, "abcd"), 0, 28],
  ).outlined("#");

/** A main that rises from the floor, runs for four tiles and goes back down. */
function floorMain() {
  const [leg, foot] = [shaft(8, 9, COPPER), block(12, 2, 2, IRON)];
  const run = painted(56, 8, (x, y) => Math.min(x, 55 - x) + y > 2 && "mAnmmllk"[y]);
  const collar = painted(3, 10, (x, y) => (y > 6 ? "m" : "zym"[x]));
  return assembled(
    60,
    20,
    [foot, 0, 16],
    [foot, 48, 16],
    [leg, 2, 8],
    [leg, 50, 8],
    [run, 2, 4],
    [collar, 12, 3],
    [collar, 45, 3],
    [gauge(9, -0.8), 24, 0],
  ).outlined("#");
}

const tank = () =>
  assembled(
    28,
    36,
    [shaft(28, 26, "#effg"), 0, 7],
    [
      disc(28, 13, (far, dx, dy) => (far < 0.22 ? "#" : far < 0.38 ? "y" : far > 0.82 && dx + dy < 0 ? "h" : "g")),
      0,
      0,
    ],
    [rivetedBand(28, IRON), 0, 13],
    [rivetedBand(28, IRON), 0, 32],
    [gauge(9, -1), 8, 19],
  ).outlined("#");

/** @param {number} w @param {number} h @param {number} seed */
function coal(w, h, seed) {
  const heap = assembled(w, h);
  const lump = grid(".cb. cbaa baa# .a#.");
  for (let y = 0; y < h - 3; y += 2) {
    const half = (((y + 1) / (h - 3)) ** 0.7 * (w - 5)) / 2;
    for (let x = -half; x <= half; x += 3)
      heap.draw(
        hash(x * 9, y, seed) < 0.6 ? lump.swapped("cb", "ba") : lump,
        Math.round(w / 2 - 2 + x),
        y + Math.floor(hash(x * 7, y) * 2),
      );
  }
  return heap.outlined("#");
}

const engine = () =>
  times(4, (frame) => {
    const angle = (frame * Math.PI) / 8;
    return assembled(
      48,
      36,
      [block(46, 5, 5, "#abc").outlined("#"), 0, 24],
      [handwheel(28, "myz", angle), 1, 0],
      [shaft(4, 14, "bcdw"), 37, [4, 1, 4, 7][frame]],
      [shaft(12, 15, COPPER).outlined("#"), 32, 12],
      [rivetedBand(14, BRASS), 32, 12],
    );
  });

/** @type {Record<string, Thing>} */
export const BOILER_THINGS = {
  wallFurnace: onWall(moving("XXX ooo", wallFurnace(), "warm"), 6),
  standpipe: still("X", standpipe()),
  steamPipe: {
    ...moving(
      "X",
      times(4, (frame) => laden(standpipe(), 14, [steam(frame), 2, 0])),
    ),
    shadow: "round",
  },
  floorMain: { ...still("oooo", floorMain()), shadow: "none" },
  waterTank: still("XX", tank()),
  coalHeap: still("oo", coal(32, 18, 1), coal(30, 15, 2)),
  coalCart: still(
    "o",
    laden(
      solid(
        "dddddddddddddc cbbbbbbbbbbaab cbdbbbbbbdbaab .cbbbbbbbbaab. .cbbbbbbbbbbb. ..dc......dc.. ..cb......cb..",
        "#",
      ),
      6,
      [coal(14, 7, 3).cropped(0, 0, 16, 7), 0, 0],
    ),
  ),
  beamEngine: { ...moving("XXX", engine()), shadow: "block" },
  teaTable: still("oo", laden(table(28, 9), 3, [TEAPOT, 4, 2], [MUG, 16, 4], [MUG, 22, 6])),
  snowyStairs: onWall({ ...still(DOORWAY, stairway("abc", "wwwtdcb")), light: "cool" }),
  backStairs: onWall({ ...still(DOORWAY, stairway("cdw", "zEDDCCC")), light: "warm" }),
};

export const GREAT_BOILER = { greatBoiler: { ...moving("XXXXX XXXXX", greatBoiler(), "warm"), lift: 0 } };

export const BOILER_PICTURES = {
  downpipe: assembled(16, 32, [shaft(6, 32, COPPER).outlined("#"), 4, -1], [handwheel(11, "uvx"), 2, 14]),
  gauges: assembled(26, 26, [gauge(9, -2.2), 0, 13], [gauge(11, -0.7), 12, 12]),
  cinders: grid("cb....... b#....y.. ...cb.#.. ...b#...."),
  footprints: grid("##..... ##..... ....... ##..##. ....##. ....... ....##. ##..... ##..... ....... ##.....").swapped(
    "#",
    "c",
  ),
};
