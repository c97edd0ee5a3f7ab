/** @file What each building is made of. No floor where there is fighting is red, since attacks mark their tiles in red. */
import {
  arcaded,
  boards,
  carpet,
  courses,
  entombing,
  flags,
  grating,
  lava,
  lozenges,
  panelled,
  parquet,
  piped,
  plates,
  shelved,
  stillWater,
  timbered,
} from "./surfaces.js";
import { gilded } from "./vault.js";

/**
 * @typedef {object} Decor
 * @property {Record<string, import('./surfaces.js').Floor>} floors By their characters in a plan.
 * @property {Record<string, import('./surfaces.js').Face>} faces By the floor at their foot; "_" for any other.
 * @property {string} coping The top of a wall, from its edge inwards.
 * @property {{ colour: string, depth: number, tint: number }} darkness What lies where no light falls, its opacity, and that of the brightest light.
 */

const STAR = "..1.. .1.1. 1...1 .1.1. ..1..";
const BRICK = courses("klmn", 8, 4);

/** @satisfies {Record<string, Decor>} */
export const DECORS = {
  inn: {
    floors: {
      _: boards("lmn"),
      k: lozenges("ccdd", 16),
      r: carpet("kyzyuu", "vx", STAR),
      b: carpet("qpsqq", "rs", STAR),
    },
    faces: { _: timbered("op"), k: courses("bcdw", 16, 8) },
    coping: "knmmmlk",
    darkness: { colour: "k", depth: 0.5, tint: 0.2 },
  },
  cellar: {
    floors: { _: flags("abc", 12, 8), b: boards("klm"), "~": stillWater("CDE") },
    faces: { _: arcaded(BRICK, "bcd", BRICK) },
    coping: "#mlllk",
    darkness: { colour: "#", depth: 0.55, tint: 0.3 },
  },
  barrow: {
    floors: {
      _: flags("ebc", 32, 16),
      c: carpet("#sqqr", "qr", "...1... ..1.1.. .1...1. 1..1..1 .1...1. ..1.1.. ...1..."),
      s: flags("qbc", 16, 16),
      d: flags("#ab", 12, 8),
      "~": stillWater("efs"),
    },
    faces: { _: entombing },
    coping: "#cbbba",
    darkness: { colour: "#", depth: 0.62, tint: 0.3 },
  },
  boilers: {
    floors: { _: plates("#ab"), p: parquet("lmn"), s: flags("#ab", 12, 8), g: grating(), "~": lava() },
    faces: { _: piped(courses("#kul", 8, 4)), p: panelled },
    coping: "#mlllk",
    darkness: { colour: "#", depth: 0.4, tint: 0.34 },
  },
  vault: {
    floors: {
      _: flags("abc", 16, 16),
      s: lozenges("abba", 16),
      c: carpet("#yyee", "ef", STAR),
      b: boards("klm"),
      "~": stillWater("qrt"),
    },
    faces: { _: gilded },
    coping: "#onnml",
    darkness: { colour: "#", depth: 0.52, tint: 0.26 },
  },
  library: {
    floors: {
      _: lozenges("dcwd", 32),
      r: lozenges("powp", 32),
      p: carpet("kmmle", "fe", STAR),
      s: flags("abc", 16, 16),
      w: lozenges("rqqr", 32),
      c: carpet("#zyCC", "CD", STAR),
      b: carpet("#zyqq", "qr", STAR),
    },
    faces: { _: panelled, p: shelved, r: shelved, b: shelved, s: BRICK },
    coping: "#dccbba",
    darkness: { colour: "#", depth: 0.52, tint: 0.14 },
  },
};
