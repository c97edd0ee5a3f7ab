/**
 * @file The kinds of ground, and the characters that stand for them in a zone's plan:
 * _ plain  " lush  , shade  T deep wood  d dirt  c paved  f field  s sand  ~ water  = deep water  R rock
 */
import { painted } from "../pixels/sprite.js";
import { crag, deeps, marked, patch, paving, plateau, shore, sunken, TILE, turf, WATER_FRAMES } from "./autotile.js";
import { FEN, SEASIDE, SNOWFIELD } from "./climates.js";

/**
 * @typedef {object} Terrain
 * @property {string} cells The characters that it covers.
 * @property {import('./autotile.js').Style} style
 * @property {number} [wobble]
 * @property {number} [frames]
 * @property {number} [height] It covers a cell only if it would cover this many below, which leaves a cliff's face bare.
 */

export const CLIFF_HEIGHT = 2;

const furrows = () => painted(TILE, TILE, (x, y) => (y % 4 === 3 && (x + y * 3) % 7 ? "l" : "m"));

/** Each is in drawing order, and its first terrain lies under everything. @type {Record<string, Record<string, Terrain>>} */
export const TERRAINS = {
  outdoors: {
    grass: { cells: "", style: patch(turf("h", "g", "i", 0)) },
    meadow: { cells: '"', style: patch(turf("i", "h", "j", 1)) },
    shade: { cells: ",TR", style: patch(turf("g", "f", "h", 1)) },
    undergrowth: { cells: "T", style: patch(turf("f", "e", "g", 1)) },
    sand: { cells: "s", style: sunken(marked("p", [".oo. o..o", "oo", "w o"], 0), "o") },
    dirt: {
      cells: "dc",
      style: sunken(
        marked("n", ["oo mm", ".ooo. ooooo", ".oo oo.", "m..m .mm.", "ooooo.. ..ooooo", ".o. ooo .mm"], 1),
        "m",
      ),
    },
    field: { cells: "f", wobble: 0.2, style: sunken(furrows, "l") },
    cobbles: { cells: "c", style: paving("chdpo") },
    water: { cells: "~=", frames: WATER_FRAMES, style: shore("onmwts") },
    deeps: { cells: "=", wobble: 0.9, frames: WATER_FRAMES, style: deeps("r", "s") },
    cliff: { cells: "R", style: crag("abcd") },
    clifftop: { cells: "R", height: CLIFF_HEIGHT, style: plateau(turf("f", "e", "g", 1), "ehgg") },
  },
  seaside: SEASIDE,
  fen: FEN,
  snowfield: SNOWFIELD,
  underground: {
    floor: { cells: "", style: patch(marked("b", ["cc aa", "a... .aa. ...a", ".c. caa", "aa.. ..aa"], 0)) },
    moss: { cells: '"', style: patch(turf("f", "e", "g", 1)) },
    earth: { cells: "d", style: patch(marked("l", ["mm kk", ".mm mm.", "k..k .kk.", ".c. cbk"], 1)) },
    flagstones: { cells: "c", style: paving("bacdb") },
    pool: { cells: "~=", frames: WATER_FRAMES, style: shore("aa#tsr") },
    depths: { cells: "=", wobble: 0.9, frames: WATER_FRAMES, style: deeps("q", "r") },
    wall: { cells: "R", style: crag("#abc") },
    roof: {
      cells: "R",
      height: CLIFF_HEIGHT,
      style: plateau(marked("#", [".aaa. a...a", ".aa a..", "aa.. ..aa", ".aaa. aaaaa"], -1), "#dcba"),
    },
  },
};
