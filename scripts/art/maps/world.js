/** @file Assembles the zones, their tilesets and the title picture. */
import { darker } from "../pixels/palette.js";
import { Sprite } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { TILE } from "../scenery/autotile.js";
import { TERRAINS } from "../scenery/terrains.js";
import { ZONES } from "../zones/index.js";
import { Interior } from "./interior.js";
import { wallMarks } from "./labels.js";
import { collisionLayers, cutUp, groundLayers, standingTiles, terrainTiles, thingTiles } from "./layers.js";
import { shadows } from "./lighting.js";
import { hall, hallImages } from "./night-hall.js";
import { roomLayers, upperLayers } from "./rooms.js";
import { starterFiles } from "./starter.js";
import { tiledMap } from "./tiled.js";
import { Tileset } from "./tileset.js";

/** @typedef {ReturnType<typeof terrainTiles>} Theme */

/** @param {string} name @param {Record<string, Theme>} themes @param {ReturnType<typeof thingTiles>} things */
function zone(name, themes, things, { draw, theme = "outdoors", lighting } = ZONES[name]) {
  const plan = draw();
  const own = new Tileset(`${name}-details`, TILE, TILE, 24);
  const standing = standingTiles(plan, things.tiles);
  const overlays = [
    { name: "details", picture: plan.details, opacity: undefined },
    { name: "shadows", picture: shadows(plan, standing), opacity: 0.26 },
    ...(lighting?.(plan, standing) ?? []),
  ];
  /** @type {import('./layers.js').Layer[]} */
  const layers = [
    ...(plan instanceof Interior ? roomLayers(plan, own) : groundLayers(plan, themes[theme])),
    ...overlays.map(({ picture, ...layer }) => ({ ...layer, tiles: cutUp(plan, picture, own) })),
    ...(plan instanceof Interior ? upperLayers(plan, standing, own) : []),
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
  } of standing.filter(({ thing }) => !thing.comesLater))
    scene.draw(sprite, x - sprite.w / 2, y - sprite.h);
  return scene;
}

/** Like the starter pack, it has its own copies of the tilesets. @param {ReturnType<typeof zone>} drawn */
function nightHallFiles({ files, standing }) {
  const sets = [...new Set(standing.map(({ tile }) => tile.set))];
  const images = Object.entries(hallImages()).map(([name, sprite]) => ({ [`sprites/${name}.png`]: sprite }));
  const all = Object.entries(Object.assign({}, files, ...sets.map((set) => set.files()), ...images));
  return Object.fromEntries(all.map(([path, file]) => [`examples/night_hall/${path.replace(/^data\//, "")}`, file]));
}

/** @returns {import('../files.js').Files} */
export function worldFiles() {
  const [themes, things] = [mapValues(TERRAINS, (_, theme) => terrainTiles(theme)), thingTiles()];
  const zones = mapValues(ZONES, (_, name) => zone(name, themes, things));
  return Object.assign(
    { "sprites/ui/title.png": picture(zones.village).cropped(17 * TILE, 15 * TILE, 480, 270) },
    starterFiles(themes.outdoors, things),
    nightHallFiles(zone("hall", themes, things, { draw: hall })),
    ...Object.values(zones).map(({ files }) => files),
    ...[...Object.values(themes).map(({ set }) => set), ...things.sets, wallMarks()].map((set) => set.files()),
  );
}
