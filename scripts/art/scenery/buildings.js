/** @file Houses and other built things, assembled from patterns and small grids. */
import { hash } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";

export const ROOFS = { clay: "kuvxy", slate: "aqrst", thatch: "lmnop", plum: "aaCDE" };

const WINDOW = grid(`
  ...llllllll...
  ..lqqqlqqqql..
  ..lrrtlrrtrl..
  ..lrtslrtssl..
  ..llllllllll..
  ..ltsslsssrl..
  ..lsssltsrrl..
  ..l1g1lg1gll..
  .hg2gh1g2h1gh.
  .gnnnnnnnnnmg.
  ..llllllllll..`);

export const DOOR = grid(`
  ....ddcddc....
  ..dcdkkkkddc..
  .ddkkkkkkkkdc.
  .ckkllklllkkb.
  ddklmmlmmllkdc
  dckmnmlnmlmkcb
  cbkmnmlnmlmkbb
  ddkaabaabaakdc
  dckmnmlnmlmkcb
  cbkmnmlnmlmkbb
  ddkmnmlnmzmkdc
  dckmnmlnmymkcb
  cbkmnmlnmlmkbb
  ddkaabaabaakdc
  dckmnmlnmlmkcb
  cbkmmmlmmlmkbb
  ddklllklllkkdc
  dddddddddddddc
  cccccccccccccb`);

/** @param {number} x @param {number} y */
export function masonry(x, y) {
  const shifted = x + (Math.floor(y / 3) % 2) * 3;
  if (y % 3 === 2 || shifted % 6 === 5) return "b";
  return y % 3 === 0 && hash(Math.floor(shifted / 6), y) > 0.4 ? "d" : "c";
}

/** @param {number} w @param {number} h @param {string} ramp @param {number} seed */
function roof(w, h, ramp, seed) {
  const inset = (/** @type {number} */ y) => Math.round(((h - 1 - y) / h) * 7);
  return painted(w, h, (x, y) => {
    const edge = Math.min(x - inset(y), w - 1 - inset(y) - x);
    if (edge < 0) return null;
    if (y < 3) return x % 6 === 0 && y < 2 ? ramp[2] : ramp[[4, 3, 1][y]];
    if (edge < 2) return ramp[x < w / 2 ? 4 - edge : 1 + edge];
    const row = Math.floor((y - 3) / 5);
    const [u, v] = [(x + row * 3) % 6, (y - 3) % 5];
    const lit = hash(Math.floor((x + row * 3) / 6), row, seed) * 0.7 + (y / h) * 0.7 + (x / w) * 0.3 < 0.9;
    const base = lit ? 3 : 2;
    if (v === 4 || (v === 3 && u === 0)) return ramp[v === 4 && u > 1 && u < 5 ? base - 1 : 1];
    return ramp[u === 0 ? base - 1 : base];
  });
}

/** @param {number} w @param {number} h @param {string} ramp @param {number} seed */
export function thatch(w, h, ramp, seed) {
  return painted(w, h, (x, y) => {
    const edge = Math.min(x, w - 1 - x) - Math.round(((h - y) / h) ** 3 * 12);
    if (edge < 0) return null;
    if (y === 4 || y === 5) return (x + y) % 4 < 2 ? ramp[0] : ramp[2];
    const course = (y + 3 + Math.floor(hash(x >> 1, y >> 3, seed) * 3)) % 9;
    const straw = hash(x, (y + x * 2) >> 2, seed) < 0.22 ? 1 : 0;
    const level = (course < 2 && y > 6 ? 2 : course > 5 ? 4 : 3) - straw - (edge < 5 && x > w / 2 ? 1 : 0);
    return ramp[Math.max(1, level)];
  });
}

/** A gable facing the viewer, to break up the front of a roof. @param {number} half @param {string} ramp */
function gable(half, ramp) {
  const depth = 9;
  const sprite = painted(half * 2, half + depth + 3, (x, y) => {
    const out = Math.abs(x - half + 0.5);
    const below = y - Math.floor(out * 0.85);
    if (below < 0) return null;
    if (below < depth) return ramp[(x < half ? 3 : 2) - (Math.floor(out) % 4 === 3 || below === 0 ? 1 : 0)];
    if (below < depth + 3) return "nml"[below - depth];
    if (out > half - 3) return null;
    return below < depth + 5 ? "o" : "p";
  });
  return sprite
    .draw(grid(".llll. lzzyyl lzwzyl lzzzyl lyyyyl .llll."), half - 3, half + 1)
    .rect(3, sprite.h - 2, half * 2 - 6, 2, (x, y) => "ml"[y]);
}

/**
 * @param {string} bays The front, one character for each tile: W window, D door, X braced wall.
 * @param {string} ramp @param {number} seed
 */
export function house(bays, ramp, seed, { stone = false, gabled = false } = {}) {
  const [w, wallHeight, roofHeight, top] = [bays.length * 16 + 2, 27, 33, 6];
  const wall = painted(w, wallHeight, stone ? masonry : "p")
    .rect(0, wallHeight - 6, w, 6, masonry)
    .rect(0, wallHeight - 8, w, 2, (x, y) => !stone && "ml"[y]);
  [...bays].forEach((bay, n) => {
    const left = n * 16 + 2;
    if (bay === "W") wall.draw(WINDOW.swapped("12", ramp === ROOFS.clay ? "zw" : "Ex"), left, 7);
    if (bay === "D") wall.draw(DOOR, left, wallHeight - DOOR.h);
    if (bay === "X")
      wall.rect(left, 4, 14, 15, (x, y) => (x === y || x === 13 - y ? "m" : (x === y - 1 || x === 14 - y) && "l"));
  });
  for (let x = 0; x < w; x += stone ? w - 2 : 16) wall.rect(x, 0, 2, wallHeight - 6, (i) => "ml"[i]);
  wall.darken(0, 0, w, 5).darken(0, 0, w, 2);

  const sprite = new Sprite(w + 8, top + roofHeight + wallHeight)
    .draw(wall, 4, top + roofHeight)
    .draw((ramp === ROOFS.thatch ? thatch : roof)(w + 8, roofHeight, ramp, seed), 0, top)
    .rect(0, top + roofHeight - 1, w + 8, 1, ramp[0]);
  const chimney = painted(9, 15, masonry).rect(0, 0, 9, 4, "d").rect(2, 1, 5, 2, "a").darken(7, 4, 2, 11).outlined("a");
  sprite.darken(w - 8, top + 3, 3, 10).draw(chimney, w - 19, 0);
  if (!gabled) return sprite.outlined("k");
  const front = gable(15, ramp).outlined(ramp[0]);
  return sprite.draw(front, bays.indexOf("D") * 16 - 3, top + roofHeight + 5 - front.h).outlined("k");
}

/** Its door stands open, under the sign of the bent spoon. */
export function inn() {
  const doorway = DOOR.cropped(0, 0, DOOR.w, DOOR.h).rect(3, 3, 8, 14, (x, y) =>
    x < 2 ? "ml"[x] : y < 3 ? "x" : y < 7 ? "y" : "z",
  );
  const sign = grid(`
    zzzzzzzzzzzy zqqqqqqqqqqy zqwwqqqqqqqy zwwddqqqqqqy zqddwwwqqqqy zqqqqqqwqqqy zqqqqqqwqqqy zqqqqqqqwdqy zqqqqqqqqqqy yyyyyyyyyyyy`);
  return house("WXDWW", ROOFS.clay, 1, { gabled: true }).draw(doorway, 39, 48).draw(sign.outlined("k"), 23, 45);
}

/** @param {string} stripe Two keys for the awning. */
export function stall(stripe) {
  const sprite = new Sprite(34, 34);
  for (const x of [1, 31]) sprite.rect(x, 10, 2, 24, (i) => "nl"[i]);
  sprite.rect(1, 23, 32, 11, (x, y) => (y < 5 ? "kllln"[y] : x % 8 === 7 || y === 10 ? "l" : "m"));
  ["xv", "zy", "ig"].forEach((fruit, n) => {
    const heap = grid("..w1.11.. .1121121. 112w12112 122122122").swapped("12", fruit);
    sprite.draw(heap, 3 + n * 10, 23);
  });
  return sprite
    .rect(0, 0, 34, 14, (x, y) => {
      if (y === 13 && (x + 3) % 5 < 2) return null;
      if (y < 2 && (x < 2 - y || x > 31 + y)) return null;
      return (Math.floor((x + 3) / 5) % 2 ? stripe : "wd")[y > 9 ? 1 : 0];
    })
    .outlined("k");
}

export function well() {
  const sprite = painted(24, 32, (x, y) => {
    /** @param {number} cy @param {number} rx @param {number} ry */
    const ring = (cy, rx, ry) => Math.hypot((x - 11.5) / rx, (y - cy) / ry) < 1;
    if (ring(20, 7.5, 3)) return y < 20 ? "a" : x % 5 === 0 ? "t" : "r";
    if (ring(20, 11.5, 5.5)) return (x + y) % 6 ? "d" : "c";
    return (ring(26, 11.5, 6) || ring(23, 11.5, 6)) && masonry(x, y);
  }).darken(18, 24, 6, 8);
  for (const x of [2, 20]) sprite.rect(x, 8, 2, 13, (i) => "nl"[i]);
  sprite.rect(4, 12, 16, 1, "m").draw(grid(".pp. .o.. .o.. nnnm mmml"), 10, 12);
  return sprite
    .rect(0, 0, 24, 10, (x, y) => {
      if (Math.min(x, 23 - x) < (9 - y) / 4 - 0.5) return null;
      return y === 9 ? "q" : y === 0 ? "t" : y % 3 === 0 || (x + Math.floor(y / 3) * 2) % 4 === 0 ? "r" : "s";
    })
    .outlined("k");
}

export const tent = () =>
  painted(36, 26, (x, y) => {
    const out = Math.abs(x - 17.5);
    if (out > 2 + y * 0.64) return null;
    if (y > 9 && out < (y - 9) * 0.36) return y > 22 ? "l" : "k";
    if (y > 8 && out < (y - 6) * 0.44) return x < 18 ? "w" : "p";
    if (y === 20 || y === 21) return x < 18 ? "x" : "v";
    return (x < 18 ? "po" : "on")[Number(Math.round((out * 9) / (y + 3)) === 4)];
  }).outlined("k");
