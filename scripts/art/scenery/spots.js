/** @file Resources and stations, by their keys in data/. The client draws them; a map holds only their walls, shadows and light. */
import { tiled } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { INDOOR_FIXTURES } from "./indoors/fixtures.js";
import { VAULT_FIXTURES } from "./indoors/vault.js";
import { PEAK_FIXTURES } from "./alpine.js";
import { MARSH_FIXTURES } from "./fen.js";
import { COAST_FIXTURES } from "./harbour.js";
import { lifted, scenery, station } from "./kinds.js";
import {
  birch,
  bitterleaf,
  bogOak,
  branches,
  emberSeam,
  flax,
  frostPine,
  glimmerSeam,
  moonbell,
  samphire,
  shoal,
  snowdrop,
  sunpetal,
  vein,
  wispLily,
  yew,
} from "./resources.js";
import { alchemyTable, anvil, cookingFire, furnace, loom, workbench } from "./stations.js";
import { FESTIVE_BOARD, garland, NOTICE_BOARD, redTag } from "./signs.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {import('./things.js').Thing} Thing */

/** @param {string} foot @param {import('./resources.js').Resource} resource @param {Partial<Thing>} [traits] */
const resource = (foot, { frames, spent }, traits) =>
  station(foot, frames, { spot: "resource", spent: lifted(spent), ...traits });

/** @type {Record<string, Thing>} */
export const SPOTS = {
  birch: resource("X", birch()),
  branches: resource(".", branches(), { shadow: "none" }),
  yew: resource("X", yew()),
  bog_oak: resource("X", bogOak()),
  frost_pine: resource("X", frostPine()),
  copper_vein: resource("o", vein("Byx", "dcba")),
  iron_vein: resource("o", vein("wdc", "baa#")),
  glimmer_seam: resource("o", glimmerSeam(), { light: "cool" }),
  silver_vein: resource("o", vein("wwt", "onml")),
  coal_seam: resource("o", vein("ba#", "wdcb")),
  ember_seam: resource("o", emberSeam(), { light: "warm" }),
  sunpetal: resource(".", sunpetal(), { shadow: "none" }),
  bitterleaf: resource(".", bitterleaf(), { shadow: "none" }),
  moonbell: resource(".", moonbell(), { shadow: "none" }),
  flax: resource(".", flax(), { shadow: "none" }),
  samphire: resource(".", samphire(), { shadow: "none" }),
  wisp_lily: resource(".", wispLily(), { shadow: "none" }),
  snowdrop: resource(".", snowdrop(), { shadow: "none" }),
  perch_shoal: resource("o", shoal("ix"), { shadow: "none" }),
  eel_pool: resource("o", shoal("DE"), { shadow: "none" }),
  mackerel_shoal: resource("o", shoal("dr"), { shadow: "none" }),
  pike_pool: resource("o", shoal("hz"), { shadow: "none" }),
  ...INDOOR_FIXTURES,
  furnace: station("X", furnace(), { light: "warm" }),
  anvil: station("o", anvil()),
  workbench: station("o", workbench()),
  loom: station("o", loom()),
  cooking_fire: station("o", cookingFire(), { light: "warm", shadow: "none" }),
  alchemy_table: station("o", alchemyTable()),
  notice_board: station("o", [NOTICE_BOARD], { guises: { festive: [FESTIVE_BOARD] } }),
  red_tag: scenery(redTag()),
  garland: { ...scenery(garland()), comesLater: true },
  ...COAST_FIXTURES,
  ...MARSH_FIXTURES,
  ...PEAK_FIXTURES,
  ...VAULT_FIXTURES,
};

/** The frames of each picture, by the name of its file. @returns {Record<string, Sprite[]>} */
export const spotFrames = () =>
  Object.fromEntries(
    Object.entries(SPOTS).flatMap(([name, { variants, spent, guises = {} }]) => [
      [name, variants[0]],
      ...(spent ? [[`${name}-spent`, [spent]]] : []),
      ...Object.entries(guises).map(([guise, frames]) => [`${name}-${guise}`, frames.map(lifted)]),
    ]),
  );

export const spotImages = () => mapValues(spotFrames(), (frames) => tiled([frames]));
