/**
 * @file Dual-grid autotiles. A drawn tile sits between four map cells, so 16 shapes cover every join.
 * Mask bits: 1 north-west, 2 north-east, 4 south-west, 8 south-east.
 */
import { hash, noise, pick } from "../pixels/random.js";
import { grid, painted } from "../pixels/sprite.js";

/** @typedef {(x: number, y: number) => number} Depth Above zero inside the terrain. */
/** @typedef {(depth: Depth, variant: number, frame: number) => import('../pixels/sprite.js').Painter} Style */
/** @typedef {(variant: number) => import('../pixels/sprite.js').Sprite} Texture */

export const TILE = 16;

/** The wobble fades out at the border, so any two variants join. @param {number} mask @param {number} variant @param {number} wobble @returns {Depth} */
export function field(mask, variant, wobble) {
  /** @type {Depth} */
  const depth = (x, y) => {
    const [u, v] = [x, y].map((t) => Math.max(0, Math.min(1, (t + 0.5) / TILE)));
    const cover = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v].reduce(
      (sum, weight, bit) => sum + weight * ((mask >> bit) & 1),
      0,
    );
    const fade = Math.sqrt(Math.sin(u * Math.PI) * Math.sin(v * Math.PI));
    return cover - 0.48 + (mask === 15 ? 0 : (noise(x / 6, y / 6, variant * 16 + mask) - 0.5) * wobble * fade);
  };
  // Styles ask about each pixel several times in every frame.
  const known = new Float64Array(TILE * TILE).map((_, at) => depth(at % TILE, Math.floor(at / TILE)));
  return (x, y) => (x === (x & 15) && y === (y & 15) ? known[y * TILE + x] : depth(x, y));
}

/**
 * A flat colour with a few marks. Marks read as material; lone pixels read as dirt on the screen.
 * @param {string} base @param {string[]} marks @param {number} least How many the barest variant has. @returns {Texture}
 */
export const marked = (base, marks, least) => (variant) => {
  const [tile, count, seed] = [painted(TILE, TILE, base), least + (variant % 3), variant + base.charCodeAt(0) * 8];
  for (let n = 0; n < count; n++) {
    const [mark, band] = [grid(pick(marks, hash(n, 0, seed))), TILE / count];
    tile.draw(
      mark,
      Math.floor(hash(n, 1, seed) * (TILE - mark.w)),
      Math.floor(n * band + hash(n, 2, seed) * Math.max(0, band - mark.h)),
    );
  }
  return tile;
};

/** @param {string} base @param {string} dark @param {string} light @param {number} least */
export const turf = (base, dark, light, least) =>
  marked(
    base,
    ["1.1 .1.", "2.2 .2.", "..2 2.2", "1..1 1.1."].map((mark) => mark.replaceAll("1", dark).replaceAll("2", light)),
    least,
  );

/** Level with its surroundings, with a ragged edge. @param {Texture} texture @returns {Style} */
export const patch = (texture) => (depth, variant) => {
  const fill = texture(variant);
  return (x, y) => depth(x + [0, 1, 0, -1][y % 4], y + [0, 2, -1, 1][x % 4]) > 0 && fill.get(x, y);
};

/** Lower than the turf: blades overhang it and the north lip casts a shadow. @param {Texture} texture @param {string} lip @param {string} [blades] Shaded and lit. @returns {Style} */
export const sunken =
  (texture, lip, blades = "gi") =>
  (depth, variant) => {
    const fill = texture(variant);
    return (x, y) => {
      const [above, here, below] = [-1, 0, 1].map((dy) => depth(x, y + dy + [0, 1, -1, 0][x % 4]) > 0);
      if (here) return above ? fill.get(x, y) : lip;
      return below ? blades[0] : above && blades[1];
    };
  };

const STONES = [
  [3, 2],
  [11, 3],
  [7, 8],
  [15, 9],
  [2, 13.5],
  [10, 13],
];

/** For each pixel of a tile, the nearest stone in a pattern that repeats, and whether the pixel is in a joint. */
const PAVING = Array.from({ length: TILE * TILE }, (_, at) => {
  const near = STONES.flatMap(([sx, sy], id) =>
    [-TILE, 0, TILE].flatMap((dx) =>
      [-TILE, 0, TILE].map((dy) => ({
        id,
        x: sx + dx,
        y: sy + dy,
        far: Math.hypot((at % TILE) - sx - dx, (Math.floor(at / TILE) - sy - dy) * 1.25),
      })),
    ),
  ).sort((one, other) => one.far - other.far);
  return { ...near[0], joint: near[1].far - near[0].far < 0.95 || near[0].far > 4.3 };
});

/** Whole stones: one whose middle lies outside the terrain is left out. @param {string} keys Joint, weed, stone, glint, odd stone. @returns {Style} */
export const paving =
  ([joint, weed, face, glint, odd]) =>
  (depth, variant) =>
  (x, y) => {
    const [above, stone, below] = [TILE - 1, 0, 1].map((dy) => PAVING[((y + dy) % TILE) * TILE + x]);
    if (depth(stone.x, stone.y) < 0 || stone.joint)
      return depth(x, y) > 0.3 && (hash(x >> 2, y >> 2, variant) < 0.07 ? weed : joint);
    if (below.joint && depth(x, y) <= 0.3) return joint;
    if (stone.id === 2 && variant === 3) return above.joint ? glint : odd;
    return above.joint && x < stone.x && hash(stone.id, variant) < 0.3 ? glint : face;
  };

export const WATER_FRAMES = 4;

/** Ripples that swell and fade, each tile in its own time. @param {string} base @param {string} crest @param {number} variant @param {number} frame */
export function rippled(base, crest, variant, frame) {
  const tile = painted(TILE, TILE, base);
  for (let n = 0; n < variant % 3; n++) {
    const ripple = ["..11..", ".1111. 1....1", "..11.. 11..11", "...... 1....1"][
      (frame + variant + n * 2) % WATER_FRAMES
    ];
    tile.draw(
      grid(ripple).swapped("1", crest),
      Math.floor(hash(n, variant, 1) * 10),
      n * 8 + Math.floor(hash(n, variant, 2) * 6),
    );
  }
  return tile;
}

/** @param {string} keys Wet ground, the bank's top and foot, foam, shallows, open water. @returns {Style} */
export const shore =
  ([wet, brink, bank, foam, shallows, open]) =>
  (depth, variant, frame) => {
    const fill = rippled(open, shallows, variant, frame);
    const tide = [0, 0.04, 0.08, 0.04][frame];
    return (x, y) => {
      const here = depth(x, y);
      if (here <= 0) return here > -0.13 && wet;
      if (depth(x, y - 2) <= 0) return depth(x, y - 1) <= 0 ? brink : bank;
      if (here < 0.06 + tide || depth(x, y - 3) <= 0) return foam;
      return here < 0.27 + tide ? shallows : fill.get(x, y);
    };
  };

/** @param {string} base @param {string} crest @returns {Style} */
export const deeps = (base, crest) => (depth, variant, frame) => {
  const fill = rippled(base, crest, variant, frame);
  return (x, y) => depth(x + [0, 2, 0, -2][(y + frame) % 4], y) > 0 && fill.get(x, y);
};

const BOULDERS = [
  [3, 3],
  [12, 6],
  [6, 12],
];

/** A rock face of stacked boulders, darker at its foot. @param {string} ramp Four keys. @returns {Style} */
export const crag = (ramp) => (depth, variant) => (x, y) => {
  if (depth(x, y) <= 0) return null;
  if (depth(x, y + 1) <= 0 || depth(x - 1, y) <= 0 || depth(x + 1, y) <= 0) return ramp[0];
  const wrapped = (/** @type {number} */ offset) => ((offset + TILE * 1.5) % TILE) - TILE / 2;
  const [near, next] = BOULDERS.map(([bx, by]) => [wrapped(x - bx), wrapped(y - by)])
    .map(([dx, dy]) => ({ far: Math.hypot(dx, dy * 0.85), light: -dx * 0.5 - dy }))
    .sort((one, other) => one.far - other.far);
  const cracked = next.far - near.far < 0.9 && (near.light < 1 || hash(x >> 2, y >> 2, variant) < 0.6);
  const level = cracked ? 0 : 1 + Number(near.light > -2) + Number(near.light > 3.2);
  return ramp[Math.max(0, level - Number(depth(x, y + 6) <= 0))];
};

/** The top of a cliff. @param {Texture} texture @param {string} rim Its edge, from the outside in. @returns {Style} */
export const plateau = (texture, rim) => (depth, variant) => {
  const fill = texture(variant);
  return (x, y) =>
    depth(x, y) > 0 &&
    (rim[Math.floor(depth(x, y + [0, 1, 0, -1][(x >> 1) % 4]) * 14)] ?? (depth(x, y) < 0.1 ? rim[0] : fill.get(x, y)));
};
