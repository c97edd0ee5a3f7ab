// @ts-check
/** @file Loads all that the first frame of a zone needs. */

import { fetchCatalogue } from "../account/api.js";
import { loadTileMap } from "../map/tile-map.js";
import { carriedItems } from "../net/holdings.js";
import { ownEntity } from "../net/model.js";
import { Camera } from "./camera.js";
import { EFFECT_IMAGES } from "./effects.js";
import { LABEL_FONT } from "./labels.js";
import { imageAt, sheetAt, sheetsOf } from "./pictures.js";
import { screenSize } from "./world.js";

/** The map's images are this share of the progress bar; its chunks and the characters are the rest. */
const MAP_SHARE = 0.6;

/** @type {import("../game/game.js").Surroundings["loadContent"]} */
export async function loadContent(model, onProgress, signal) {
  const welcome = /** @type {import("../net/protocol.js").Welcome} */ (model.welcome);
  const [catalogue, map] = await Promise.all([
    fetchCatalogue(welcome.catalogue_url),
    loadTileMap(welcome.map_url, (fraction) => onProgress(fraction * MAP_SHARE), signal),
  ]);

  // Other players appear as their looks are painted, so that a crowd does not hold up the loading.
  const awaited = [...model.entities.values()].filter(({ id, npc }) => npc || id === model.you);
  const pictures = [
    ...awaited.flatMap(({ id, npc }) => sheetsOf(catalogue, catalogue.npcs[npc - 1], model.profiles.get(id))),
    ...carriedItems(model.holdings)
      .flatMap((item) => catalogue.items[item].sheet ?? [])
      .map(sheetAt),
    ...[...EFFECT_IMAGES, ...catalogue.skills.flatMap(({ projectile }) => projectile ?? [])].map(imageAt),
  ];
  const jobs = [
    map.keepNear(new Camera(screenSize(), devicePixelRatio, map, ownEntity(model) ?? { x: 0, y: 0 }).view),
    document.fonts.load(LABEL_FONT),
    ...new Set(pictures.map(({ ready }) => ready)),
  ];
  let done = 0;
  await Promise.allSettled(
    jobs.map((job) => job.finally(() => onProgress(MAP_SHARE + (++done / jobs.length) * (1 - MAP_SHARE)))),
  );
  return { map, catalogue };
}
