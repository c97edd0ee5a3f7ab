/** @file Finishing touches that turn a plan's rough shapes into a place. */
import { hash, noise, pick } from "../pixels/random.js";
import { Sprite } from "../pixels/sprite.js";
import { boardwalk } from "../scenery/carpentry.js";
import { CLIFF_HEIGHT } from "../scenery/terrains.js";
import { points } from "./plan.js";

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

/** Whether a cell is open but cannot be walked to from the first spawn. @param {Plan} plan @returns {(x: number, y: number) => boolean} */
function cutOff(plan) {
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
  return (x, y) => !plan.blocking(x, y) && !reached.get(x, y);
}

/** Fills whatever cannot be walked to, and the nooks of one tile along the edge. @param {Plan} plan @param {string} solid */
export function fillPockets(plan, solid) {
  const isCutOff = cutOff(plan);
  eachCell(plan, (x, y) => {
    const nook = SIDES.filter(([dx, dy]) => plan.at(x + dx, y + dy) === solid).length > 2 && !plan.feet.get(x, y);
    if (isCutOff(x, y) || (nook && !plan.blocking(x, y))) plan.ground.set(x, y, solid);
  });
}

/** Blocks the pockets of these kinds of ground and leaves them as they look. @param {Plan} plan @param {string} cells */
export function shutPockets(plan, cells) {
  const isCutOff = cutOff(plan);
  eachCell(plan, (x, y) => plan.feet.set(x, y, isCutOff(x, y) && cells.includes(plan.at(x, y)) && "o"));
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

/** Makes water deeper with its distance from land. @param {Plan} plan @param {Record<string, number>} depths The least distance of each kind. */
export function deepen(plan, depths) {
  const distances = plan.ground.keys.map((cell) => (cell === "~" ? Infinity : 0));
  const { w } = plan.ground;
  const queue = distances.flatMap((distance, at) => (distance ? [] : at));
  for (const at of queue) {
    for (const [dx, dy] of SIDES) {
      const next = at + dx + dy * w;
      if (!plan.ground.holds((at % w) + dx, 0) || distances[next] !== Infinity) continue;
      distances[next] = distances[at] + 1;
      queue.push(next);
    }
  }
  for (const [cell, least] of Object.entries(depths))
    plan.ground.paint((x, y) => distances[y * w + x] >= least + (noise(x / 4, y / 4, 13) - 0.4) * (least - 1) && cell);
  return plan;
}

/** Lays planks along a line that turns at right angles. @param {Plan} plan @param {number} width @param {string} route @param {string} [wood] */
export function layBoardwalk(plan, width, route, wood = "klmno") {
  const stops = points(route);
  stops.slice(1).forEach(([x, y], n) => {
    const [x0, y0] = stops[n];
    const [w, h] = [Math.abs(x - x0) + width, Math.abs(y - y0) + width];
    plan.span(boardwalk(w, h).swapped("klmno", wood), [Math.min(x, x0), Math.min(y, y0), w, h]);
  });
  return plan;
}

/** Lays a way of single steps over water. @param {Plan} plan @param {Sprite} step @param {string} cells */
export function laySteps(plan, step, cells) {
  for (const [x, y] of points(cells)) {
    plan.feet.set(x, y, "+");
    plan.lay(step, `${x + (hash(x, y, 16) - 0.5) / 3},${y + (hash(x, y, 17) - 0.5) / 5}`);
  }
  return plan;
}

/** Stands things in drifts in the water along the shore. @param {Plan} plan @param {string} name @param {number} density */
export function fringeShores(plan, name, density) {
  eachCell(plan, (x, y) => {
    const clear =
      SIDES.every(([dx, dy]) => plan.feet.get(x + dx, y + dy) !== "+") &&
      !plan.markers.some(({ area }) => Math.hypot(area[0] - x, area[1] - y) < 2);
    const grows = noise(x / 3, y / 3, 14) * 0.7 + hash(x, y, 15) * 0.3 < density;
    if (plan.at(x, y) === "~" && !plan.feet.get(x, y) && clear && grows && plan.near('_",T', x, y))
      plan.stand(
        name,
        x,
        y,
        [8, 9].map((seed) => Math.round((hash(x, y, seed) - 0.5) * 8)),
      );
  });
}
