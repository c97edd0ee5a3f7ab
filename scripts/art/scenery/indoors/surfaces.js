/**
 * @file Floors and the faces of walls. Each gives the key at a pixel of the map, and repeats within a few tiles, so that
 * a zone needs few of them.
 */
import { darker } from "../../pixels/palette.js";
import { hash, pick } from "../../pixels/random.js";
import { grid, painted } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";

/**
 * @typedef {object} Where
 * @property {number} roll The cell's own number in 0..1.
 * @property {number} frame
 * @property {number} inset Pixels to the nearest other kind of floor, up to a tile.
 * @property {number} drop Pixels to one due north, up to a tile.
 */
/**
 * @typedef {object} Floor
 * @property {(x: number, y: number, where: Where) => string} paint
 * @property {number} [frames]
 * @property {string} [joins] The other cells that it meets without an edge.
 * @property {string} [glow] The colour of the light that it gives.
 */
/** @typedef {(x: number, down: number) => string} Face It is 32 pixels high. */

/** A pixel's place in its block of a running bond, and the block's number in 0..1. @param {number} x @param {number} y @param {number} w @param {number} h */
function bond(x, y, w, h) {
  const row = Math.floor(y / h);
  const along = x + (row % 2) * (w / 2);
  return { i: along % w, j: y % h, block: hash(Math.floor((along % 96) / w), row % (64 / h), w) };
}

const CRACKS = [
  "1..... .1.... .11... ...1.. ...11.",
  "...1 .11. 1... 1...",
  "11... ..1.1 ...1.",
  "2. 1. .. .. .2 .1",
].map(grid);

/** A crack or a chip, in some cells: 1 is dark and 2 light. @param {number} x @param {number} y @param {number} roll */
const wear = (x, y, roll) => CRACKS[Math.floor(roll * 18)]?.get((x % 16) - 4, (y % 16) - 5);

/** @param {string} ramp Joint, board, paler board. @returns {Floor} */
export const boards = ([joint, wood, pale]) => ({
  paint(x, y) {
    const row = (y >> 3) % 4;
    const along = (x + row * 19) % 48;
    if (y % 8 === 7 || along === 0) return joint;
    if (along === 2 && y % 4 === 1) return joint;
    const grain = y % 8 === 2 + (row % 3) && along > 12 + row * 4 && along < 22 + row * 6;
    return grain || (y % 8 === 0 && along < 20 - row * 4) ? pale : wood;
  },
});

/** Dressed stones. @param {string} ramp Joint, stone, lit edge. @param {number} w @param {number} h @returns {Floor} */
export const flags = ([joint, stone, lit], w, h) => ({
  paint(x, y, { roll }) {
    const { i, j, block } = bond(x, y, w, h);
    const [across, down] = [Math.min(i, w - 2 - i), Math.min(j, h - 2 - j)];
    if (across < 0 || down < 0 || across + down === 0) return joint;
    const mark = wear(x, y, roll);
    if (mark) return mark === "1" ? joint : lit;
    return j === 0 && i < block * w * 1.2 - 2 ? lit : stone;
  },
});

/** Squares set on their corners. @param {string} keys Each square's colour and its vein. @param {number} size @returns {Floor} */
export const lozenges = (keys, size) => ({
  paint(x, y, { roll }) {
    const odd = Number(Math.abs((x % size) - size / 2 + 0.5) + Math.abs((y % size) - size / 2) < size / 2);
    return keys[odd * 2 + Number(wear(x, y, roll) === "1")];
  },
});

/** Blocks of wood in a basket weave. @param {string} ramp Joint, wood, lit edge. @returns {Floor} */
export const parquet = ([joint, wood, lit]) => ({
  paint(x, y) {
    const [across, along] = ((x >> 4) + (y >> 4)) % 2 ? [x % 16, y % 16] : [y % 16, x % 16];
    if (along === 15 || across % 8 === 7) return joint;
    return across % 8 === 0 && along < 9 ? lit : wood;
  },
});

/** @param {string} border From the outside in. @param {string} keys The field and its figure. @param {string} figure A grid. @returns {Floor} */
export function carpet(border, [field, thread], figure) {
  const motif = grid(figure);
  const [left, top] = [8 - (motif.w >> 1), 8 - (motif.h >> 1)];
  return {
    paint: (x, y, { inset }) =>
      border[inset] ?? (inset > border.length && motif.get((x % 16) - left, (y % 16) - top) ? thread : field),
  };
}

/** Riveted iron. @param {string} ramp Seam, plate, lit edge. @returns {Floor} */
export const plates = ([seam, plate, lit]) => ({
  paint(x, y, { roll }) {
    const { i, j } = bond(x, y, 32, 16);
    if (i === 31 || j === 15) return seam;
    if ([2, 15, 28].includes(i) && [2, 3, 11, 12].includes(j)) return j === 2 || j === 11 ? lit : seam;
    return (j === 0 && i < 12) || wear(x, y, roll) === "2" ? lit : plate;
  },
});

const FLOW_FRAMES = 8;

/** A swell in -1..1 that loops with the frames. @param {number} x @param {number} y @param {number} frame */
function swell(x, y, frame) {
  const [u, v, t] = [(x % 48) / 48, (y % 32) / 32, frame / FLOW_FRAMES].map((turns) => turns * 2 * Math.PI);
  return (
    (Math.sin(u * 2 + Math.sin(v + t) * 1.1) + Math.sin(v * 2 + Math.sin(u - t) * 1.5) + Math.sin(u + v + t) * 0.6) /
    2.6
  );
}

/** Lies below the floor, so that the bank shows along its north side. @param {string} kerb From the outside in. @param {string} bank From the top down. @param {Floor['paint']} liquid @returns {Floor} */
const sunk = (kerb, bank, liquid) => ({
  frames: FLOW_FRAMES,
  joins: "R",
  paint: (x, y, where) =>
    where.drop < bank.length && where.inset > 1
      ? x % 8
        ? bank[where.drop]
        : "#"
      : (kerb[where.inset] ?? liquid(x, y, where)),
});

/** Slabs of crust lie in a pattern of this size, about one to a tile. */
const CRUST = { w: 64, h: 48 };
const SLABS = times(12, (n) => [(n % 4) * 16 + (n >> 2) * 6 + hash(n, 1) * 9, (n >> 2) * 16 + hash(n, 2) * 12]);
/** From a crack to the middle of a slab that is molten, cooling or cold. */
const HEATS = ["zzyyyyyyyyxx", "zyyxxxxvvvvv", "zyxxvvvuuuuu", "yyxvvuuuuukk"];

/** Each slab rocks in its own time on the melt. @param {number} x @param {number} y @param {number} frame */
function crust(x, y, frame) {
  const wrapped = (/** @type {number} */ offset, /** @type {number} */ size) =>
    ((offset + size * 2.5) % size) - size / 2;
  const [[nearest, slab], [next]] = SLABS.map(([sx, sy], n) => {
    const turn = (frame / FLOW_FRAMES + n * 0.37) * 2 * Math.PI;
    const dx = wrapped(x - sx + Math.cos(turn) * 1.5 + Math.sin((y * Math.PI) / 6), CRUST.w);
    const dy = wrapped(y - sy + Math.sin(turn) + Math.sin((x * Math.PI) / 8), CRUST.h);
    return [Math.sqrt(dx * dx + dy * dy * 1.8), n];
  }).sort(([one], [other]) => one - other);
  return HEATS[[2, 1, 3, 2, 0, 3, 2][slab % 7]][
    Math.min(11, Math.floor(Math.max(0, next - nearest + 1.6 - nearest * 0.2)))
  ];
}

const CRUSTS = times(FLOW_FRAMES, (frame) => painted(CRUST.w, CRUST.h, (x, y) => crust(x, y, frame)));

export const lava = () => ({
  ...sunk("cb#vy", "cbakuvxy", (x, y, { frame }) => CRUSTS[frame].get(x % CRUST.w, y % CRUST.h) ?? ""),
  glow: "y",
});

/** @param {string} ramp The deep, its ripples and their crests. */
export const stillWater = ([deep, ripple, crest]) =>
  sunk("cb#", "cbaaa##", (x, y, { frame }) => {
    const height = swell(x, y * 2, frame);
    return y % 2 || height < 0.5 ? deep : height > 0.8 ? crest : ripple;
  });

/** An iron grating with fire far below. @returns {Floor} */
export const grating = () => ({
  paint: (x, y, { inset }) => "#cba"[inset] ?? (x % 4 < 2 && y % 4 < 2 ? (y % 4 ? "y" : "k") : y % 4 === 2 ? "b" : "a"),
});

/** @param {string} ramp Mortar, dark block, block, lit edge. @param {number} w @param {number} h @returns {Face} */
export const courses = (ramp, w, h) => (x, down) => {
  const { i, j, block } = bond(x, down, w, h);
  if (i === w - 1 || j === h - 1) return ramp[0];
  const level = block < 0.3 || down > 27 ? 1 : 2;
  return ramp[level + Number(j === 0 && i < w * block)];
};

/** Plaster between timbers, over a wainscot. @param {string} plaster Its shade and its colour. @returns {Face} */
export const timbered = (plaster) => (x, down) => {
  if (down < 4) return "lmlk"[down];
  if (down > 28) return "mlk"[down - 29];
  if (down > 19) return "nmk"[down - 20] ?? "kmllllll"[x % 8];
  return "kmlk"[(x + 2) % 48] ?? plaster[Number(down > 5 && (x + 2) % 48 > 4)];
};

/** Round-headed recesses, in a wall. @param {Face} wall @param {string} ramp The arch's joint, stone and lit edge. @param {Face} within @returns {Face} */
export const arcaded = (wall, ramp, within) => (x, down) => {
  const [dx, dy] = [(x % 48) - 23.5, Math.min(0, down - 20) * 1.25];
  const out = Math.hypot(dx, dy) - 16;
  if (out > 5) return wall(x, down);
  if (out < 0) return out > -2 ? "#" : darker(within(x, down));
  const along = down < 20 ? Math.atan2(-dy, Math.abs(dx)) * 17 + 1 : down - 20;
  return along % 6 < 1 ? ramp[0] : ramp[1 + Number(out > 3.6)];
};

const SPINES = ["uv", "qr", "fg", "lm", "CD", "uv", "ef", "no", "qr", "my"];

/** A row of books, seen from their spines. @param {number} x @param {number} down @param {number} height @param {number} seed */
export function books(x, down, height, seed) {
  const [book, across] = [[0, 0, 0, 1, 1, 2, 2, 2][x % 8] + (x >> 3) * 3, [0, 1, 2, 0, 1, 0, 1, 2][x % 8]];
  const [head, [dark, light]] = [Math.floor(hash(book, seed, 1) * 3), pick(SPINES, hash(book, seed, 2))];
  if (down < head || hash(book, seed, 3) < 0.06) return "#";
  if (across === 0 && (down === head + 1 || down === height - 2) && hash(book, seed, 4) < 0.45) return "o";
  return across ? dark : light;
}

/** Bookcases from floor to ceiling. @type {Face} */
export const shelved = (x, down) => {
  if (down < 3 || down > 28) return down < 3 ? "mml"[down] : "mlk"[down - 29];
  const [shelf, depth] = [Math.floor((down - 3) / 9), (down - 3) % 9];
  return "mlk"[(x + 1) % 32] ?? "ml"[depth - 7] ?? books(x % 96, depth, 7, shelf);
};

/** Pilasters and panels of marble, over a coloured dado. @type {Face} */
export const panelled = (x, down) => {
  if (down < 5) return "ddzyc"[down];
  if (down > 28) return "dcb"[down - 29];
  const across = (x + 4) % 48;
  if (across < 8) return down < 7 || down > 26 ? "zzzzyyym"[across] : "wwdwdwdc"[across];
  return down > 20
    ? ("wdc"[down - 21] ?? "d")
    : across === 8 || down === 5
      ? "e"
      : (across + down * 4) % 8 === 0 && down % 4 === 0
        ? "g"
        : "f";
};

/** Dark stone between a carved frieze and a plinth. @type {Face} */
export const entombing = (x, down) => {
  if (down < 8) return down < 2 || down > 5 ? "bcbbbbb#"[down] : Math.abs((x % 8) - 4) === down - 2 ? "s" : "q";
  return "cbba#"[down - 27] ?? courses("#qqr", 16, 8)(x, down);
};

/** Copper mains along a wall. @param {Face} wall @returns {Face} */
export const piped = (wall) => (x, down) => {
  const collar = (x + 10) % 48;
  if (collar < 3 && down > 4 && down < 13) return down === 12 ? "k" : "zym"[collar];
  if (down > 5 && down < 13) return "kAxmlk#"[down - 6];
  return "cba#"[down - 15] ?? wall(x, down);
};
