// @ts-check
/**
 * @file Paints with Tiled's terrain sets. A tile's corners and edges are points of a grid twice as fine as the map's,
 * which it shares with its neighbours. Painting colours some points; then each cell that has one takes the tile that fits.
 */

import { choiceAt } from "./cells.js";

/** @import { Tile } from "../../../net/grid.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Shelf, Terrain } from "./shelf.js" */
/** @typedef {{ cell: Tile, sides: number[] }[]} Marks The sides of cells that take the colour. */

/** Clockwise from the top edge, as in Tiled. */
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
const SIDES = { corner: [1, 3, 5, 7], edge: [0, 2, 4, 6], mixed: [0, 1, 2, 3, 4, 5, 6, 7] };
const BARE = AROUND.map(() => 0);
/** Any number of changes to what is not yet settled are better than one seam. */
const SEAM = 10_000;
const KEY_SPAN = 1 << 14;

/** @type {(x: number, y: number) => number} */
const keyOf = (x, y) => (y + 2) * KEY_SPAN + x + 2;
/** @type {(cell: Tile, side: number) => number} */
const pointOf = ({ x, y }, side) => keyOf(2 * x + AROUND[side][0], 2 * y + AROUND[side][1]);
/** @type {(side: number) => number[][]} The steps to the other cells that have that side. */
const sharers = (side) => (side % 2 ? [side - 1, side, (side + 1) % 8] : [side]).map((one) => AROUND[one]);

/** @param {Terrain} terrain How many tiles it takes to get from each colour to each other. */
function distancesOf({ sides, colours, type }) {
  const all = [0, ...colours.map((_, at) => at + 1)];
  const distances = all.map((a) => all.map((b) => (a === b ? 0 : all.length)));
  for (const tile of sides.values())
    for (const a of SIDES[type]) for (const b of SIDES[type]) if (tile[a] !== tile[b]) distances[tile[a]][tile[b]] = 1;
  for (const via of all)
    for (const a of all)
      for (const b of all) distances[a][b] = Math.min(distances[a][b], distances[a][via] + distances[via][b]);
  return distances;
}

/** @type {(shelf: Shelf, terrain: Terrain) => (wanted: (number | undefined)[], had: number[]) => number[]} */
function tileChooser(shelf, terrain) {
  const { sides, type } = terrain;
  const distances = distancesOf(terrain);
  /** @type {Map<string, number[]>} */
  const known = new Map();
  /** @param {number} tile */
  const chanceOf = (tile) => shelf.about(tile)?.probability ?? 1;
  return (wanted, had) => {
    const key = `${wanted} ${had}`;
    let best = known.get(key);
    if (best) return best;
    /** @param {number[]} colours */
    const costOf = (colours) =>
      SIDES[type].reduce(
        (sum, at) => sum + distances[wanted[at] ?? had[at]][colours[at]] * (wanted[at] === undefined ? 1 : SEAM),
        0,
      );
    const costs = [...sides].map(([tile, colours]) => ({ tile, cost: costOf(colours) }));
    const least = Math.min(...costs.map(({ cost }) => cost));
    const tiles = costOf(BARE) < least ? [0] : costs.filter(({ cost }) => cost === least).map(({ tile }) => tile);
    const likeliest = Math.max(...tiles.map(chanceOf));
    // Each is listed in proportion to its probability.
    best = tiles.flatMap((tile) => Array(likeliest ? Math.ceil((20 * chanceOf(tile)) / likeliest) : 1).fill(tile));
    known.set(key, best);
    return best;
  };
}

/**
 * Where the set has no tile for two colours side by side, the nearest that it has brings a third, which spreads.
 * @type {(shelf: Shelf, cells: Cells, terrain: Terrain, colour: number, marks: Marks) => { tiles: (Tile & { tile: number })[], seams: number }}
 */
function solve(shelf, cells, terrain, colour, marks) {
  const choose = tileChooser(shelf, terrain);
  const used = SIDES[terrain.type];
  /** @type {Map<number, number>} */
  const points = new Map();
  /** @type {Map<number, Tile>} It grows while it is gone through. */
  const queue = new Map(marks.map(({ cell }) => [keyOf(cell.x, cell.y), cell]));
  /** @type {(cell: Tile, side: number, isWanted: (x: number, y: number) => boolean) => void} */
  const spread = ({ x, y }, side, isWanted) => {
    for (const [dx, dy] of sharers(side))
      if (!queue.has(keyOf(x + dx, y + dy)) && isWanted(x + dx, y + dy))
        queue.set(keyOf(x + dx, y + dy), { x: x + dx, y: y + dy });
  };
  for (const { cell, sides } of marks) {
    for (const side of sides) {
      points.set(pointOf(cell, side), colour);
      spread(cell, side, (x, y) => cells.holds(x, y));
    }
  }

  const tiles = [];
  let seams = marks.filter(({ sides }) => !sides.length).length;
  for (const cell of queue.values()) {
    const old = cells.at(cell.x, cell.y);
    const had = terrain.sides.get(old) ?? BARE;
    const wanted = AROUND.map((_, side) => points.get(pointOf(cell, side)));
    const isRight = used.every((side) => had[side] === (wanted[side] ?? had[side]));
    const tile = isRight ? old : choiceAt(choose(wanted, had), cell.x, cell.y);
    const colours = terrain.sides.get(tile) ?? BARE;
    tiles.push({ ...cell, tile });
    for (const side of used) {
      if (wanted[side] !== undefined) seams += Number(wanted[side] !== colours[side]);
      else points.set(pointOf(cell, side), colours[side]);
      if (colours[side] !== had[side]) spread(cell, side, (x, y) => terrain.sides.has(cells.at(x, y)));
    }
  }
  return { tiles, seams };
}

/**
 * The ways to colour some cells, of which the first that leaves no seam is taken. A road or a wall joins only its like.
 * @type {(cells: Cells, terrain: Terrain, colour: number, painted: Tile[]) => (() => Marks)[]}
 */
function waysOf(cells, { type, sides }, colour, painted) {
  const whole = () => painted.map((cell) => ({ cell, sides: SIDES[type] }));
  if (type === "corner" || !colour) return [whole];
  /** @param {Tile[]} members */
  const joined = (members) => {
    const keys = new Set(members.map(({ x, y }) => keyOf(x, y)));
    /** @type {(x: number, y: number) => boolean} */
    const isLike = (x, y) => keys.has(keyOf(x, y)) || Boolean(sides.get(cells.at(x, y))?.includes(colour));
    /** @type {(cell: Tile, side: number) => boolean} */
    const joins = ({ x, y }, side) => sharers(side).every(([dx, dy]) => isLike(x + dx, y + dy));
    // A corner between four of a kind needs the edges that meet there, two of which are not the painted cell's.
    const near = members.flatMap(({ x, y }) => AROUND.map(([dx, dy]) => ({ x: x + dx, y: y + dy })));
    const others = type === "mixed" ? near.filter(({ x, y }) => !keys.has(keyOf(x, y)) && isLike(x, y)) : [];
    return [...members, ...others].map((cell) => ({ cell, sides: SIDES[type].filter((side) => joins(cell, side)) }));
  };
  const doubled = () => painted.flatMap(({ x, y }) => [0, 1, 2, 3].map((n) => ({ x: x + (n & 1), y: y + (n >> 1) })));
  return [() => joined(painted), whole, () => joined(doubled().filter(({ x, y }) => cells.holds(x, y)))];
}

/** @type {(edit: Edit, layer: number, terrain: Terrain, colour: number, painted: Tile[]) => void} Colour 0 erases. */
export function paintTerrain(edit, layer, terrain, colour, painted) {
  const cells = edit.cellsOf(layer);
  let best;
  for (const way of waysOf(cells, terrain, colour, painted)) {
    const solution = solve(edit.shelf, cells, terrain, colour, way());
    if (!best || solution.seams < best.seams) best = solution;
    if (!best.seams) break;
  }
  for (const { x, y, tile } of best?.tiles ?? []) cells.set(x, y, tile);
}
