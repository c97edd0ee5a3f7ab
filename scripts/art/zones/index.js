/** @file Every zone that the generator draws, by its key in data/zones.json. */
import { dusk, lamplight, snowlight } from "../maps/lighting.js";
import { barrow } from "./barrow.js";
import { boilers } from "./boilers.js";
import { cave } from "./cave.js";
import { cellar } from "./cellar.js";
import { coast } from "./coast.js";
import { forest } from "./forest.js";
import { inn } from "./inn.js";
import { library } from "./library.js";
import { marsh } from "./marsh.js";
import { peak } from "./peak.js";
import { vault } from "./vault.js";
import { village } from "./village.js";

/**
 * @typedef {object} Zone
 * @property {() => import('../maps/plan.js').Plan} draw
 * @property {string} [theme] A key of TERRAINS. An Interior has its decor instead.
 * @property {import('../maps/lighting.js').Lighting} [lighting] Plain daylight unless it says.
 */

/** @type {Record<string, Zone>} */
export const ZONES = {
  village: { draw: village, theme: "outdoors" },
  forest: { draw: forest, theme: "outdoors" },
  coast: { draw: coast, theme: "seaside" },
  marsh: { draw: marsh, theme: "fen", lighting: dusk },
  peak: { draw: peak, theme: "snowfield", lighting: snowlight },

  cave: { draw: cave, theme: "underground", lighting: lamplight },
  inn: { draw: inn },
  cellar: { draw: cellar },
  barrow: { draw: barrow },
  boilers: { draw: boilers },
  library: { draw: library },
  vault: { draw: vault },
};
