/** @file Finishing touches that turn a plan's rough shapes into a place. */
import { hash, noise, pick } from "../pixels/random.js";
import { Sprite } from "../pixels/sprite.js";
import { CLIFF_HEIGHT } from "../scenery/terrains.js";

/** @typedef {import('./plan.js').Plan} Plan */

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** @param {Plan} plan @param {(x: number, y: number) => void} visit */
function eachCell({ ground }, visit) {
  for (let y = 0; y < ground.h; y++) for (let x = 0; x < ground.w; x++) visit(x, y);
}

/** Removes rock that is too thin to show both a face and a top. @param {Plan} plan */
export function erodeThinRock(plan) {
  eachCell(plan, (x, y) => {
    const column = [-2, -1, 0, 1, 2].map((dy) => plan.at(x, y + dy)).join("");
    if (plan.at(x, y) === "R" && !column.includes("R".repeat(CLIFF_HEIGHT + 1))) plan.ground.set(x, y, "_");
  });
}

/** Fills whatever cannot be walked to, and the nooks of one tile along the edge. @param {Plan} plan @param {string} solid */
export function fillPockets(plan, solid) {
  const reached = new Sprite(plan.ground.w, plan.ground.h);
  const queue = plan.markers
    .filter(({ type }) => type === "spawn")
    .slice(0, 1)
    .map(({ area }) => area);
  for (const [x, y] of queue) {
    if (!reached.holds(x, y) || reached.get(x, y) || plan.blocking(x, y)) continue;
    reached.set(x, y, "+");
    queue.push(...SIDES.map(([dx, dy]) => [x + dx, y + dy]));
  }
  eachCell(plan, (x, y) => {
    const nook = SIDES.filter(([dx, dy]) => plan.at(x + dx, y + dy) === solid).length > 2 && !plan.feet.get(x, y);
    if (!plan.blocking(x, y) && (!reached.get(x, y) || nook)) plan.ground.set(x, y, solid);
  });
}

/**
 * Fills the deep wood with trees, and hedges it so that its edge is plain to see. Trees keep back from
 * the south side of a clearing, where their crowns would hide whoever walks there.
 * @param {Plan} plan @param {string[]} trees @param {string[]} hedge
 */
export function plantWoods(plan, trees, hedge) {
  /** @param {number} x @param {number} y */
  const wooded = (x, y) => plan.at(x, y) === "T" || plan.isCliffTop(x, y);
  eachCell(plan, (x, y) => {
    if (plan.at(x, y) === "_" && plan.near("T", x, y, noise(x / 3, y / 3, 5) < 0.5 ? 1 : 2)) plan.ground.set(x, y, ",");
    if (!wooded(x, y) || plan.feet.get(x, y)) return;
    const onEdge = SIDES.some(([dx, dy]) => !plan.blocking(x + dx, y + dy));
    const inside = SIDES.every(([dx, dy]) => wooded(x + dx, y + dy));
    const nudge = [8, 9].map((seed) => Math.round((hash(x, y, seed) - 0.5) * (inside ? 16 : 4)));
    const onLattice = y % 2 === 1 && (x + (y >> 1)) % 2 === 0;
    if (onLattice && plan.blocking(x, y - 1) && plan.blocking(x, y - 2)) {
      plan.stand(pick(trees, (noise(x / 5, y / 5, 6) + hash(x, y, 7) * 0.4) % 1), x, y, nudge);
    } else if (onEdge || (!inside && hash(x, y, 12) < 0.5)) {
      plan.stand(pick(hedge, hash(x, y, 10)), x, y, nudge);
      plan.feet.set(x, y, "X");
    }
  });
}
