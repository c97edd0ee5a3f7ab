/** @file Assembles the zones, their tilesets and the title picture. */
import { darker } from "../pixels/palette.js";
import { Sprite } from "../pixels/sprite.js";
import { TILE } from "../scenery/autotile.js";
import { cave } from "../zones/cave.js";
import { forest } from "../zones/forest.js";
import { village } from "../zones/village.js";
import { collisionLayers, cutUp, groundLayers, standingTiles, terrainTiles, thingTiles } from "./layers.js";
import { gloom, glow, shadows } from "./lighting.js";
import { tiledMap } from "./tiled.js";
import { Tileset } from "./tileset.js";

/** @typedef {ReturnType<typeof terrainTiles>} Theme */

/** @param {string} name @param {import('./plan.js').Plan} plan @param {Theme} theme @param {ReturnType<typeof thingTiles>} things */
function zone(name, plan, theme, things, dark = false) {
  const own = new Tileset(`${name}-details`, TILE, TILE, 24);
  const standing = standingTiles(plan, things.tiles);
  /** @param {string} layer @param {Sprite} picture @param {number} [opacity] @returns {import('./layers.js').Layer} */
  const overlay = (layer, picture, opacity) => ({ name: layer, tiles: cutUp(plan, picture, own), opacity });
  const lamplight = () => [
    overlay("gloom", gloom(glow(plan, standing, 66)), 0.24),
    overlay("halo", glow(plan, standing, 44), 0.1),
    overlay("glow", glow(plan, standing, 24), 0.16),
  ];
  const layers = [
    ...groundLayers(plan, theme),
    overlay("details", plan.details),
    overlay("shadows", shadows(plan, standing), 0.26),
    ...(dark ? lamplight() : []),
    ...collisionLayers(plan, own),
  ];
  return {
    plan,
    layers,
    standing,
    files: {
      ...own.files(),
      [`data/maps/${name}.tmj`]: tiledMap(
        plan,
        layers,
        standing.filter(({ thing }) => !thing.spot),
      ),
    },
  };
}

/** A zone's opaque layers, with shadows that stay inside the palette. @param {ReturnType<typeof zone>} drawn */
function picture({ plan, layers, standing }) {
  const scene = new Sprite(plan.details.w, plan.details.h);
  for (const { tiles, offset = 0 } of layers.filter(({ opacity }) => !opacity)) {
    tiles.forEach(
      (tile, at) =>
        tile &&
        scene.draw(tile.sprite, (at % plan.ground.w) * TILE + offset, Math.floor(at / plan.ground.w) * TILE + offset),
    );
  }
  const shade = shadows(plan, standing);
  scene.paint((x, y, key) => key && shade.get(x, y) && darker(key));
  for (const {
    tile: { sprite },
    x,
    y,
  } of standing)
    scene.draw(sprite, x - sprite.w / 2, y - sprite.h);
  return scene;
}

/** @returns {import('../files.js').Files} */
export function worldFiles() {
  const [outdoors, underground, things] = [terrainTiles("outdoors"), terrainTiles("underground"), thingTiles()];
  const home = zone("village", village(), outdoors, things);
  return Object.assign(
    { "sprites/ui/title.png": picture(home).cropped(17 * TILE, 15 * TILE, 480, 270) },
    home.files,
    zone("forest", forest(), outdoors, things).files,
    zone("cave", cave(), underground, things, true).files,
    ...[outdoors.set, underground.set, ...things.sets].map((set) => set.files()),
  );
}
