/** @file A ship on the sand: a deck that can be walked on, and what still stands on it. */
import { hash, noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";

/** The hull's cells: o is its rail, X its side, and + the deck and the breaches. */
export const WRECK_FOOT = grid(`
  oooooo++ooooo....
  o+++++++++++ooo..
  o+++++++++++++ooo
  o+++++++++++++ooo
  o+++++++++++oooX.
  XXXXXXXX++XXXXX..
  XXXXXXXX++XXX....`);

const [LENGTH, MIDDLE, BEAM] = [266, 46, 39];

/** Half the deck's width at a distance from the stern. @param {number} x */
const halfBeam = (x) =>
  x < 130 ? BEAM - ((130 - x) / 130) ** 2 * 7 : BEAM * (1 - ((x - 130) / (LENGTH - 130)) ** 2.6);

/** @param {number} x @param {number} y */
function planking(x, y) {
  const row = Math.floor(y / 5);
  const along = x + Math.floor(hash(row, 1) * 40);
  const damp = noise(x / 16, y / 9, 3);
  if (y % 5 === 4 || along % 40 === 0) return damp > 0.7 ? "f" : "l";
  if (damp > 0.8) return "g";
  return along % 40 === 2 && y % 5 === 2 ? "l" : hash(Math.floor(along / 40), row) < 0.4 ? "m" : "n";
}

/** @param {number} x @param {number} down */
function strake(x, down) {
  if (down > 5 && down < 13 && x % 34 > 18 && x % 34 < 28 && x < 220)
    return down === 6 || x % 34 === 19 || x % 34 === 27 ? "y" : "#";
  if (down > 16 + noise(x / 5, 0, 8) * 8) return hash(x >> 1, down >> 1, 9) < 0.14 ? "d" : down % 4 ? "f" : "e";
  return "onkqrrrqrrrrqymkmllkmllklkk"[down];
}

/** A hole in the planks, with the frames showing. @param {number} w @param {number} h @returns {import('../pixels/sprite.js').Painter} */
const stove = (w, h) => (x, y, under) => {
  const out = Math.hypot((x - w / 2) / (w / 2), (y - h / 2) / (h * 0.8)) + hash(y >> 1, Number(x > w / 2), w) * 0.6;
  return under && out < 1.1 && (out > 1 ? "o" : (["m", "l"][x % 9] ?? "#"));
};

export function hull() {
  const ship = painted(LENGTH + 4, 112, (x, y) => {
    const [half, out] = [halfBeam(x), y - MIDDLE];
    if (x < 6 || half < 1) return null;
    if (out >= half)
      return x < LENGTH - (out - half) * 1.1 && x > 5 + (out - half) / 5 && strake(x, Math.floor(out - half));
    const inside = Math.min(half - Math.abs(out), x - 6);
    if (inside < 0) return null;
    if (inside < 4) return "oonl"[Math.floor(inside)];
    if (out + half < 11) return x % 12 < 2 ? "m" : out + half > 9.5 ? "k" : "l";
    return planking(x, y);
  }).darken(10, 14, 3, 62);
  const hatch = painted(26, 20, (x, y) =>
    Math.min(x, y, 25 - x, 19 - y) < 2 ? (y > 17 ? "l" : "o") : x % 4 < 2 && y % 4 < 2 ? "#" : "m",
  );
  ship.draw(hatch.outlined("k"), 160, 36);
  for (const [left, top, h] of [
    [96, 2, 20],
    [128, 78, 34],
  ]) {
    ship.rect(left - 4, top, 40, h, (x, y, under) => {
      const splinter = Math.min(x, 39 - x) - hash(y >> 1, left) * 6;
      return splinter > 0 && (splinter < 2 ? under && "k" : "oonnml"[y % 6]);
    });
  }
  for (const [left, top, w, h] of [
    [34, 86, 46, 24],
    [176, 78, 40, 26],
    [196, 14, 44, 22],
  ])
    ship.rect(left, top, w, h, stove(w, h));
  ship.stroke(grid("on nm ml"), [LENGTH - 22, MIDDLE - 1], [LENGTH + 2, MIDDLE - 12]);
  return ship.outlined("k").paint((x, y, key) => {
    const buried = y - 114 + noise(x / 22, 0, 6) * 9 + Math.max(0, 40 - x) * 0.25;
    return key && buried > 0 && (buried < 1.5 ? "o" : "p");
  });
}

/** What is left of a boat. */
export const ribs = () =>
  times(6, (n) => n).reduce(
    (boat, n) => {
      const tall = [10, 17, 21, 13, 19, 12][n];
      return boat.draw(
        painted(8, tall, (x, y) => "onl"[Math.floor(x - ((y - 12 + 21 - tall) / 6) ** 2)]).outlined("k"),
        n * 7 + 2,
        22 - tall,
      );
    },
    new Sprite(48, 25).draw(painted(46, 3, (_, y) => "nml"[y]).outlined("k"), 0, 20),
  );

export const mainmast = () =>
  times(4, (frame) => {
    const sail = painted(50, 44, (x, y) => {
      const row = y - x * 0.16;
      const column = x - Math.round(Math.sin(row / 6 - (frame * Math.PI) / 2) * (row / 24));
      const whole = row < 18 + noise(column / 4, 0, 2) * 18 && noise(column / 5, row / 5, 12) < 0.76;
      return (
        row > 0 &&
        column > 2 &&
        column < 47 &&
        whole &&
        (Math.floor(column / 8) % 2 ? "xv" : "wd")[Number(row < 4 || column > 38)]
      );
    });
    return new Sprite(50, 86)
      .rect(22, 0, 6, 86, (x, y) => y > hash(x) * 4 && (y % 19 === 18 ? "dccbba" : "onnmml")[x])
      .draw(sail, 0, 16)
      .stroke(grid("n l"), [0, 14], [49, 22])
      .draw(grid("oooooooonnnnmm .nlnnlnmlmmll. .nlnnlnmlmmll. ..mmmmmlllll.."), 18, 7)
      .outlined("k");
  });

export const brokenMast = () =>
  painted(8, 28, (x, y) => {
    const splinter = [5, 0, 3, 7, 2, 6, 9, 8][x];
    return y >= splinter && (y < splinter + 3 ? "p" : (y === 20 || y === 21 ? "ddccbbba" : "onnnmmll")[x]);
  }).outlined("k");

export const CANNON = grid(`
  ...ccddddccc...dc .bcdccccccbcdddcb cbbccbbbbbbbbbbba .abbbaaaaaaaaaaba ...nnnnnnmm...... ..mlmmmmmlml..... ..lkl....lkl.....`).outlined();
