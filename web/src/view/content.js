// @ts-check
/** @file Loads all that the first frame of a zone needs. */

import { fetchCatalogue } from "../account/api.js";
import { outfitOf } from "../game/outfit.js";
import { Part } from "../game/parts.js";
import { loadTileMap } from "../map/tile-map.js";
import { carriedItems } from "../net/holdings.js";
import { ownEntity } from "../net/model.js";
import { sheetUrl, storedSheetAt } from "../wardrobe/sheet.js";
import { Camera, screenSize } from "./camera.js";
import { FLOURISH_IMAGES } from "./flourishes.js";
import { LABEL_FONT } from "./labels.js";
import { lookSheet } from "./looks.js";
import { reelOf } from "./parts.js";
import { imageAt } from "./pictures.js";
import { sheetAt } from "./sheets.js";
import { stripOf } from "./spots.js";
import { SIGN_IMAGES } from "./tags.js";

/** @import { Model } from "../net/model.js" */

/** The map is this share of the progress bar, and the characters are the rest. */
const MAP_SHARE = 0.6;

/**
 * Those that the player can loose. Anyone else's is fetched when it is first seen.
 * @type {(holdings: Model["holdings"], catalogue: import("../net/catalogue.js").Catalogue) => string[]}
 */
function projectilesOf(holdings, { items, skills }) {
  const usable = [...(holdings?.skills ?? []), ...carriedItems(holdings).flatMap((item) => items[item].skill ?? [])];
  return usable.flatMap((skill) => skills[skill].projectile ?? []);
}

/** @type {(model: Model, catalogue: import("../net/catalogue.js").Catalogue) => Promise<unknown>[]} */
function loadPictures(model, catalogue) {
  // Other players appear as their looks are painted, so that a crowd does not hold up the loading.
  const entities = [...model.entities.values()];
  const own = model.profiles.get(model.you);
  const spots = entities.flatMap(({ spot }) => catalogue.spots[spot - 1] ?? []);
  const pictures = [
    ...(own ? [lookSheet(catalogue.looks, own.look, outfitOf(catalogue, own.worn))] : []),
    ...(own?.sprite ? [storedSheetAt(sheetUrl(own.sprite))] : []),
    ...entities.flatMap(({ npc }) => catalogue.npcs[npc - 1]?.sheet ?? []).map(sheetAt),
    ...spots.flatMap((kind) => [false, true].flatMap((isSpent) => stripOf(kind, isSpent) ?? [])),
    ...entities.flatMap((entity) => (entity.part && reelOf(new Part(entity, catalogue.parts[entity.part - 1]))) || []),
    ...[
      ...FLOURISH_IMAGES,
      ...SIGN_IMAGES,
      ...projectilesOf(model.holdings, catalogue),
      ...carriedItems(model.holdings).flatMap((item) => catalogue.items[item].sheet ?? []),
    ].map(imageAt),
  ];
  return [document.fonts.load(LABEL_FONT), ...new Set(pictures.map(({ ready }) => ready))];
}

/** @type {import("../game/game.js").Surroundings["loadContent"]} */
export async function loadContent(model, onProgress, signal) {
  const welcome = /** @type {import("../net/protocol.js").Welcome} */ (model.welcome);
  const done = { map: 0, pictures: 0 };
  const report = (/** @type {Partial<typeof done>} */ news) => {
    const { map, pictures } = Object.assign(done, news);
    onProgress(map * MAP_SHARE + pictures * (1 - MAP_SHARE));
  };

  async function loadLand() {
    const map = await loadTileMap(welcome.map_url, (fraction) => report({ map: fraction }), signal);
    await map.keepNear(new Camera(screenSize(), devicePixelRatio, map, ownEntity(model) ?? { x: 0, y: 0 }).view);
    return map;
  }
  async function loadCast() {
    const catalogue = await fetchCatalogue(welcome.catalogue_url);
    signal.throwIfAborted(); // The model may be another catalogue's by now.
    const jobs = loadPictures(model, catalogue);
    let settled = 0;
    await Promise.allSettled(jobs.map((job) => job.finally(() => report({ pictures: ++settled / jobs.length }))));
    return catalogue;
  }
  const [map, catalogue] = await Promise.all([loadLand(), loadCast()]);
  return { map, catalogue };
}
