/** @file Raised ground that can be walked on: its cliffs, and the stairs up them. */
import { noise } from "../pixels/random.js";
import { painted } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { TILE } from "../scenery/autotile.js";
import { flight, rockFace } from "../scenery/cliffs.js";
import { points } from "./plan.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {import('./plan.js').Plan} Plan */
/** @typedef {import('../scenery/cliffs.js').Rock} Rock */

/** The cells that a raised cell's cliff takes, relative to it. @param {number} rows Of its face. */
const skirtOf = (rows) => [
  [0, -1],
  ...times(rows, (dy) => [
    [-1, dy],
    [1, dy],
    [0, dy + 1],
  ]).flat(),
];

const [FLANK_PX, BACK_PX, SHADOW_PX] = [13, 7, 9];

/** Beyond the edge, the nearest cell. @param {Sprite} cells @param {number} x @param {number} y */
const covers = (cells, x, y) =>
  Number(Boolean(cells.get(Math.max(0, Math.min(cells.w - 1, x)), Math.max(0, Math.min(cells.h - 1, y)))));

/** For each pixel, how far it is below the rounded outline of the raised cells: 0 on top, and at most 255. @param {Sprite} raised */
function drops(raised) {
  const [w, h] = [raised.w * TILE, raised.h * TILE];
  const drop = new Uint8Array(w * h);
  for (let row = -1; row < raised.h; row++) {
    for (let column = -1; column < raised.w; column++) {
      const [nw, ne, sw, se] = times(4, (n) => covers(raised, column + (n & 1), row + (n >> 1)));
      const level = nw === ne && ne === sw && sw === se;
      const [left, top] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
      for (let y = Math.max(0, top); y < Math.min(h, top + TILE); y++) {
        for (let x = Math.max(0, left); x < Math.min(w, left + TILE); x++) {
          const u = (x - left) / TILE;
          const v = (y - top) / TILE;
          const cover = (nw + (ne - nw) * u) * (1 - v) + (sw + (se - sw) * u) * v;
          const onTop = level ? nw : cover + (noise(x / 7, y / 7, 31) - 0.5) * 0.5 > 0.5;
          drop[y * w + x] = onTop ? 0 : Math.min(255, y ? drop[(y - 1) * w + x] + 1 : 255);
        }
      }
    }
  }
  return (/** @type {number} */ x, /** @type {number} */ y) =>
    drop[Math.max(0, Math.min(h - 1, y)) * w + Math.max(0, Math.min(w - 1, x))];
}

/**
 * How far down the cliff a pixel is, and which way the rock there faces: -1 west, 1 east. A cliff spreads a little to
 * each side and behind, so that every edge of the raised ground shows.
 * @param {ReturnType<typeof drops>} drop @param {number} tall @param {number} x @param {number} y
 */
function onCliff(drop, tall, x, y) {
  let down = drop(x, y);
  let facing = 0;
  for (let dx = -FLANK_PX; dx <= FLANK_PX; dx++) {
    const below = drop(x + dx, y);
    const aside = (dx * tall) / FLANK_PX;
    const flank = Math.sqrt(below * below + aside * aside);
    if (flank >= down) continue;
    facing = down - flank > 6 ? -Math.sign(dx) : 0;
    down = flank;
  }
  for (let dy = 1; dy <= BACK_PX; dy++) if (!drop(x, y + dy)) down = Math.min(down, (dy * tall) / BACK_PX);
  return { down, facing };
}

/**
 * Raises a rough polygon by one tier, with cliffs round it. Raise the lower tiers first.
 * @param {Plan} plan @param {string} corners @param {Rock} rock
 * @param {string} [footing] What water under the cliff becomes, so that the waves break at its foot.
 */
export function raise(plan, corners, rock, footing) {
  const raised = plan.within(corners);
  const offsets = skirtOf(rock.tall / TILE);
  const skirt = painted(
    raised.w,
    raised.h,
    (x, y) => !raised.get(x, y) && offsets.some(([dx, dy]) => covers(raised, x - dx, y - dy)) && "X",
  );
  plan.feet.draw(skirt);
  plan.ground.paint((x, y, cell) => skirt.get(x, y) && cell === "~" && footing);
  const drop = drops(raised);
  skirt.keys.forEach((_, at) => {
    const [column, row] = [at % skirt.w, Math.floor(at / skirt.w)];
    if (skirt.isBlank(column - 1, row - 1, 3, 3)) return;
    plan.details.rect(column * TILE, row * TILE, TILE, TILE, (i, j) => {
      const [x, y] = [column * TILE + i, row * TILE + j];
      if (!drop(x, y)) {
        const brink = (/** @type {number} */ reach) =>
          drop(x, y + reach) || drop(x - reach, y) || drop(x + reach, y) || drop(x, y - reach);
        return brink(2) ? rock.brink[0] : brink(4) > 0 && rock.brink[1];
      }
      const { down, facing } = onCliff(drop, rock.tall, x, y);
      if (down > rock.tall + SHADOW_PX) return null;
      const key = rockFace(rock, x, y, down, facing);
      if (!key && facing >= 0) plan.shade.set(x, y, "#");
      return key;
    });
  });
  return plan;
}

/** Cuts a flight down through the cliff that is below each point. @param {Plan} plan @param {string} heads @param {Rock} rock */
export function stairs(plan, heads, rock, width = 2) {
  for (const [x, from] of points(heads)) {
    const isCliff = (/** @type {number} */ y) => !plan.feet.isBlank(x, y, width, 1);
    let [top, height] = [from, 0];
    while (!isCliff(top) && top < plan.feet.h) top++;
    while (isCliff(top + height)) height++;
    plan.span(flight(width * TILE, height * TILE, rock), [x, top, width, height]);
  }
  return plan;
}
