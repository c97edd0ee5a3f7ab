/** @file Turns a plan into layers of tiles and a list of standing tiles. */
import { hash, pick } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { mapValues, times } from "../pixels/tables.js";
import { field, TILE } from "../scenery/autotile.js";
import { SPOTS } from "../scenery/spots.js";
import { TERRAINS } from "../scenery/terrains.js";
import { thingNamed, THINGS } from "../scenery/things.js";
import { groundSet, labelProp } from "./labels.js";
import { Tileset } from "./tileset.js";

/** @typedef {import('./plan.js').Plan} Plan */
/** @typedef {import('./tileset.js').Tile} Tile */
/** @typedef {{ name: string, tiles: (Tile | undefined)[], offset?: number, opacity?: number, hidden?: boolean, elevation?: number, mask?: boolean }} Layer */
/** @typedef {{ tile: Tile, x: number, y: number, thing: import('../scenery/things.js').Thing, w: number }} Standing At the middle of its lower edge, in pixels. */

const FULL = 15;
const [EDGE_VARIANTS, FULL_VARIANTS] = [3, 9];

/** A theme's tileset, and its tiles by terrain, mask and variant. @param {string} theme */
export function terrainTiles(theme) {
  const set = new Tileset(theme, TILE, TILE, 24, 320);
  const tiles = mapValues(TERRAINS[theme], ({ cells, style, wobble = 0.5, frames = 1 }, name) => {
    const variants = (/** @type {number} */ mask) =>
      mask === FULL ? FULL_VARIANTS : Number(Boolean(mask && cells)) * EDGE_VARIANTS;
    const byMask = times(FULL + 1, (mask) =>
      times(variants(mask), (variant) => {
        const depth = field(mask, variant, wobble);
        return set.add(times(frames, (frame) => painted(TILE, TILE, style(depth, variant, frame))));
      }),
    );
    set.wangsets.push(groundSet(TERRAINS[theme], name, byMask));
    return byMask;
  });
  return { set, tiles, terrains: TERRAINS[theme] };
}

/** The tilesets of standing things, and their tiles by name and variant. No map uses the spots' set. */
export function thingTiles() {
  const groups = Object.entries({ ...THINGS, spots: SPOTS }).map(([name, things]) => {
    const sprites = Object.values(things).flatMap(({ variants }) => variants.flat());
    const [w, h] = [sprites.map((sprite) => sprite.w), sprites.map((sprite) => sprite.h)].map(
      (sizes) => Math.ceil(Math.max(...sizes) / 8) * 8,
    );
    const set = new Tileset(name, w, h, 6);
    const tiles = mapValues(things, ({ variants }) => variants.map((frames) => set.add(frames)));
    for (const [key, thing] of Object.entries(things)) labelProp(key, thing, tiles[key]);
    return { set, tiles };
  });
  return {
    sets: groups.map(({ set }) => set).filter(({ name }) => name in THINGS),
    tiles: Object.fromEntries(groups.flatMap(({ tiles }) => Object.entries(tiles))),
  };
}

/** @template T @param {Plan} plan @param {(x: number, y: number) => T} make */
export const perCell = ({ ground: { w, h } }, make) => times(w * h, (at) => make(at % w, Math.floor(at / w)));

/**
 * Terrain is drawn half a tile up and left, which leaves a strip along the right and lower edges. The first layer is
 * not shifted, and fills that strip with the uppermost terrain there.
 * @param {Plan} plan @param {ReturnType<typeof terrainTiles>} theme @returns {Layer[]}
 */
export function groundLayers(plan, { tiles, terrains }) {
  const [base, ...names] = Object.keys(terrains);
  const masks = names.map((name) => {
    const { cells, height = 0 } = terrains[name];
    const covers = (/** @type {number[]} */ [x, y]) =>
      times(height + 1, (dy) => plan.at(x, y + dy)).every((cell) => cells.includes(cell));
    return perCell(plan, (x, y) =>
      [
        [x - 1, y - 1],
        [x, y - 1],
        [x - 1, y],
        [x, y],
      ].reduce((mask, cell, bit) => mask | (Number(covers(cell)) << bit), 0),
    );
  });
  const rolls = perCell(plan, hash);
  const lowest = perCell(plan, (x, y) =>
    plan.ground.holds(x + 1, y + 1)
      ? base
      : (names.filter((name) => terrains[name].cells.includes(plan.at(x, y))).pop() ?? base),
  );
  const buried = (/** @type {number} */ layer, /** @type {number} */ at) =>
    masks.slice(layer + 1).some((above) => above[at] === FULL);
  return [
    {
      name: base,
      tiles: rolls.map((roll, at) => pick(tiles[lowest[at]][FULL], roll)),
    },
    ...names.map((name, n) => ({
      name,
      offset: -TILE / 2,
      tiles: masks[n].map((mask, at) => (buried(n, at) ? undefined : pick(tiles[name][mask], rolls[at]))),
    })),
  ];
}

/** From back to front. @param {Plan} plan @param {Record<string, Tile[]>} tiles @returns {Standing[]} */
export function standingTiles(plan, tiles) {
  const places = new Set(plan.things.map(({ name, x, y }) => `${name} ${x} ${y}`));
  return plan.things
    .map(({ name, x, y, nudge }) => {
      const thing = thingNamed(name);
      const variant = thing.joins
        ? [
            [-1, 0],
            [1, 0],
            [0, -1],
            [0, 1],
          ].reduce((mask, [dx, dy], bit) => mask | (Number(places.has(`${name} ${x + dx} ${y + dy}`)) << bit), 0)
        : Math.floor(hash(x, y, 11) * thing.variants.length);
      return {
        thing,
        tile: tiles[name][variant],
        // A felled tree must not leave the shadow of its crown.
        w: thing.spent ? TILE : thing.variants[variant][0].w,
        x: (x + grid(thing.foot).w / 2) * TILE + nudge[0],
        y: (y + 1) * TILE - (thing.lift ?? 2) + nudge[1],
      };
    })
    .sort((one, other) => one.y - other.y || one.x - other.x);
}

/** Cuts a picture as large as the map into tiles. @param {Plan} plan @param {Sprite} picture @param {Tileset} set */
export const cutUp = (plan, picture, set) =>
  perCell(plan, (x, y) =>
    picture.isBlank(x * TILE, y * TILE, TILE, TILE)
      ? undefined
      : set.add([picture.cropped(x * TILE, y * TILE, TILE, TILE)]),
  );

/** @param {Plan} plan @param {Tileset} set @returns {Layer[]} */
export function collisionLayers(plan, set) {
  const cells = (/** @type {string} */ kind, /** @type {string} */ colour) => {
    const tile = set.add([new Sprite(TILE, TILE).rect(2, 2, TILE - 4, TILE - 4, colour)]);
    return perCell(plan, (x, y) => (plan.blocking(x, y) === kind ? tile : undefined));
  };
  return [
    { name: "collision", tiles: cells("X", "x"), hidden: true, opacity: 0.6 },
    { name: "collision low", tiles: cells("o", "z"), hidden: true, opacity: 0.6, elevation: 0 },
  ];
}
