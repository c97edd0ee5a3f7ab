/** @file Resources and stations, by their keys in data/. The client draws them; a map holds only their walls, shadows and light. */
import { tiled } from "../pixels/sprite.js";
import { INDOOR_FIXTURES } from "./indoors/fixtures.js";
import { PEAK_FIXTURES } from "./alpine.js";
import { MARSH_FIXTURES } from "./fen.js";
import { COAST_FIXTURES } from "./harbour.js";
import { lifted, station } from "./kinds.js";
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
import { NOTICE_BOARD } from "./signs.js";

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
  notice_board: station("o", [NOTICE_BOARD]),
  ...COAST_FIXTURES,
  ...MARSH_FIXTURES,
  ...PEAK_FIXTURES,
};

/** @returns {Record<string, Sprite>} */
export const spotImages = () =>
  Object.assign(
    {},
    ...Object.entries(SPOTS).map(([name, { variants, spent }]) => ({
      [name]: tiled(variants),
      ...(spent && { [`${name}-spent`]: spent }),
    })),
  );
