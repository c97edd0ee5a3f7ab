/** @file Turns the plan of a building into layers: floors and walls, darkness, and pools of light. */
import { darker, faint } from "../pixels/palette.js";
import { hash } from "../pixels/random.js";
import { painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { TILE } from "../scenery/autotile.js";
import { perCell } from "./layers.js";

/** @typedef {import('./interior.js').Interior} Interior */
/** @typedef {import('./interior.js').Lamp} Lamp */
/** @typedef {import('./layers.js').Layer} Layer */
/** @typedef {import('./tileset.js').Tileset} Tileset */

const AROUND = times(9, (n) => [(n % 3) - 1, Math.floor(n / 3) - 1]);
const LAMPS = { warm: { colour: "y", radius: 76 }, cool: { colour: "t", radius: 72 } };
/** Light falls off in this many bands, and is flatter than it is wide, as the floor is seen aslant. */
const [BANDS, FLATTENING] = [4, 1.2];

/** @param {number} side -1, 0 or 1. @param {number} at */
const gapTo = (side, at) => (side < 0 ? at : side && TILE - 1 - at);

/** How many pixels lie between one of a cell and the nearest of some neighbours. @param {number[][]} sides @param {number} x @param {number} y */
function insetFrom(sides, x, y) {
  let least = TILE;
  for (const side of sides) least = Math.min(least, Math.max(gapTo(side[0], x), gapTo(side[1], y)));
  return least;
}

/** The frames of a cell of floor, shaded along the walls to its north and west. @param {Interior} plan @param {number} x @param {number} y */
function floor(plan, x, y) {
  const cell = plan.at(x, y);
  const { paint, frames = 1, joins = "" } = plan.decor.floors[cell];
  const edges = AROUND.filter(([dx, dy]) => !(cell + joins).includes(plan.at(x + dx, y + dy)));
  const walls = AROUND.filter(([dx, dy]) => dx <= 0 && dy <= 0 && plan.at(x + dx, y + dy) === "R");
  const [roll, underEdge] = [hash(x, y, 21), edges.some(([dx, dy]) => !dx && dy < 0)];
  return times(frames, (frame) =>
    painted(TILE, TILE, (i, j) => {
      const where = { roll, frame, inset: insetFrom(edges, i, j), drop: underEdge ? j : TILE };
      const key = paint(x * TILE + i, y * TILE + j, where);
      return frames === 1 && insetFrom(walls, i, j) < 3 ? darker(key) : key;
    }),
  );
}

/** A cell of a wall's face, which suits the floor at its foot. @param {Interior} plan @param {number} x @param {number} y */
function face(plan, x, y) {
  const foot = plan.at(x, y + 1) === "R" ? y + 2 : y + 1;
  const paint = plan.decor.faces[plan.at(x, foot)] ?? plan.decor.faces._;
  const ends = [-1, 1].filter((dx) => plan.at(x + dx, y) !== "R").map((dx) => [dx, 0]);
  return painted(TILE, TILE, (i, j) => {
    const down = (y + 2 - foot) * TILE + j;
    const key = paint(x * TILE + i, down);
    const inset = insetFrom(ends, i, j);
    return inset === 0 ? "#" : down < 2 || down === 31 || inset === 1 ? darker(key) : key;
  });
}

/** The top of a wall: a coping round the dark. @param {Interior} plan @param {number} x @param {number} y */
function top(plan, x, y) {
  const edges = AROUND.filter(([dx, dy]) => !plan.isCliffTop(x + dx, y + dy));
  return painted(TILE, TILE, (i, j) => {
    const inset = insetFrom(edges, i, j);
    const key = plan.decor.coping[inset] ?? "#";
    return inset > 0 && (insetFrom(edges, i + 1, j) === inset ? i : j) === 8 ? darker(key) : key;
  });
}

/** @param {Interior} plan @param {number} x @param {number} y */
const isDeepInWall = (plan, x, y) => AROUND.every(([dx, dy]) => plan.isCliffTop(x + dx, y + dy));

/** @param {Interior} plan @param {Tileset} set @returns {Layer[]} */
export function roomLayers(plan, set) {
  const dark = set.add([painted(TILE, TILE, "#")]);
  const walls = perCell(plan, (x, y) => {
    if (plan.at(x, y) !== "R") return undefined;
    return isDeepInWall(plan, x, y) ? dark : set.add([(plan.isCliffTop(x, y) ? top : face)(plan, x, y)]);
  });
  const floors = perCell(plan, (x, y) => (plan.at(x, y) === "R" ? undefined : set.add(floor(plan, x, y))));
  return [
    { name: "floors", tiles: floors },
    { name: "walls", tiles: walls },
  ];
}

/** The tops of walls again, over whoever walks in a tunnel. @param {Interior} plan @param {Tileset} set @returns {Layer} */
function roofLayer(plan, set) {
  const tiles = perCell(plan, (x, y) =>
    plan.isCliffTop(x, y) && (plan.tunnels.get(x, y) || plan.tunnels.get(x, y + 1))
      ? set.add([top(plan, x, y)])
      : undefined,
  );
  return { name: "over tunnels", tiles };
}

/** For each cell, the lamps whose light gets there without crossing the top of a wall. @param {Interior} plan @param {Lamp[]} lamps */
function lampsByCell(plan, lamps) {
  const byCell = perCell(plan, () => /** @type {Lamp[]} */ ([]));
  for (const lamp of lamps) {
    const queue = [[Math.floor(lamp.x / TILE), Math.floor(lamp.y / TILE)]];
    for (const [x, y] of queue) {
      const far = Math.hypot((x + 0.5) * TILE - lamp.x, ((y + 0.5) * TILE - lamp.y) * FLATTENING);
      const reached = byCell[y * plan.ground.w + x];
      if (far > lamp.radius + TILE || plan.isCliffTop(x, y) || reached.includes(lamp)) continue;
      reached.push(lamp);
      queue.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
    }
  }
  return byCell;
}

/** The band that light of a strength in 0..1 falls in. Bands meet in a dither. @param {number} strength @param {number} x @param {number} y */
const band = (strength, x, y) => Math.min(BANDS, Math.floor(strength * (BANDS + 1) + 0.7 + ((x + y) & 1) * 0.25));

/**
 * A cell's gloom and glow. The brightest lamp gives the tint, which fades towards a lamp of another colour.
 * @param {Lamp[]} lamps Placed from the cell's corner. @param {Interior['decor']['darkness']} darkness
 */
function lighted(lamps, darkness) {
  const shades = times(BANDS, (n) => faint(darkness.colour, darkness.depth * (1 - n / BANDS)));
  const tints = lamps.map(({ colour }) => times(BANDS, (n) => faint(colour, darkness.tint * ((n + 1) / BANDS) ** 1.5)));
  const glow = new Sprite(TILE, TILE);
  const gloom = painted(TILE, TILE, (x, y) => {
    let chief = 0;
    let brightest = 0;
    let rival = 0;
    for (let n = 0; n < lamps.length; n++) {
      const lamp = lamps[n];
      const own = 1 - Math.sqrt((x + 0.5 - lamp.x) ** 2 + ((y + 0.5 - lamp.y) * FLATTENING) ** 2) / lamp.radius;
      if (lamp.colour !== lamps[chief].colour) rival = Math.max(rival, Math.min(own, brightest));
      if (own > brightest) chief = n;
      brightest = Math.max(own, brightest);
    }
    const tint = band(brightest - rival, x, y);
    if (tint) glow.set(x, y, tints[chief][tint - 1]);
    return shades[band(brightest, x, y)];
  });
  return [gloom, glow];
}

/** @param {Interior} plan @param {import('./layers.js').Standing[]} standing @param {Tileset} set @returns {Layer[]} */
function lightLayers(plan, standing, set) {
  const { floors, darkness } = plan.decor;
  const glowing = perCell(plan, (x, y) => {
    const colour = floors[plan.at(x, y)]?.glow;
    return colour ? [{ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, colour, radius: 56 }] : [];
  });
  const lit = standing.flatMap(({ thing: { light }, x, y }) => (light ? { ...LAMPS[light], x, y: y - 4 } : []));
  const byCell = lampsByCell(plan, [...plan.lamps, ...lit, ...glowing.flat()]);
  const cells = perCell(plan, (x, y) => {
    const at = y * plan.ground.w + x;
    if (plan.isCliffTop(x, y) || glowing[at].length) return [];
    const lamps = byCell[at].map(({ colour, radius, ...lamp }) => ({
      colour,
      radius,
      x: lamp.x - x * TILE,
      y: lamp.y - y * TILE,
    }));
    return lighted(lamps, darkness).map((sprite) => (sprite.keys.some(Boolean) ? set.add([sprite]) : undefined));
  });
  return ["gloom", "glow"].map((name, n) => ({ name, tiles: cells.map((tiles) => tiles[n]) }));
}

/** What lies over a building's details and shadows. @param {Interior} plan @param {import('./layers.js').Standing[]} standing @param {Tileset} set */
export const upperLayers = (plan, standing, set) => [...lightLayers(plan, standing, set), roofLayer(plan, set)];
