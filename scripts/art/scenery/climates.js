/** @file The ground of the coast, the marsh and the peak. Besides terrains.js's characters: % open sea  i ice  ^ thin air */
import { hash } from "../pixels/random.js";
import { deeps, marked, patch, paving, rippled, shore, sunken, turf, WATER_FRAMES } from "./autotile.js";

/** @typedef {import('./autotile.js').Style} Style */
/** @typedef {Record<string, import('./terrains.js').Terrain>} Theme */

const SURF_FRAMES = 8;

/** A wave runs up the sand, thins to lace and draws back. @type {Style} */
function surf(depth, variant, frame) {
  const fill = rippled("t", "w", variant, frame);
  const reach = [0.16, 0, -0.16, -0.26, -0.28, -0.2, -0.06, 0.08][frame];
  const foam = [0.1, 0.16, 0.2, 0.18, 0.12, 0.08, 0.06, 0.06][frame];
  return (x, y) => {
    const here = depth(x, y);
    if (here < reach) return here > -0.33 && "o";
    const lace = here < reach + foam + 0.14 && hash(x >> 1, y, variant) < 0.35;
    return here < reach + foam || lace ? "w" : fill.get(x, y);
  };
}

/** A breaker rolls in over the edge of the shallows, in time to become the surf. @type {Style} */
function breakers(depth, variant, frame) {
  const fill = rippled("s", "t", variant, frame);
  const crest = 0.4 - frame * 0.11;
  return (x, y) => {
    const here = depth(x, y);
    const broken = hash(x >> 2, y >> 1, variant) < [0.7, 0.3, 0, 0, 0, 0.1, 0.4, 0.75][frame];
    if (Math.abs(here - crest) < 0.055 && !broken) return "w";
    return here > Math.min(0, crest) / 2 && fill.get(x, y);
  };
}

/** Lower than the snow, which overhangs it. @param {import('./autotile.js').Texture} texture @param {string} lip From the top down. @returns {Style} */
const thawed = (texture, lip) => (depth, variant) => {
  const fill = texture(variant);
  return (x, y) => depth(x, y) > 0 && ([...lip].find((_, n) => depth(x, y - n - 1) <= 0) ?? fill.get(x, y));
};

/** @type {Theme} */
export const SEASIDE = {
  sand: { cells: "", style: patch(marked("p", [".oo. o..o", "ooo.. ...oo", "w o", ".ooo. o...o"], 0)) },
  flats: { cells: "f", style: patch(marked("o", [".nnn. n...n", "pp.. ..pp", "nn..nn ..nn..", "ttw"], 1)) },
  downs: { cells: '_",Td', style: patch(turf("i", "h", "j", 0)) },
  pasture: { cells: '",T', style: patch(turf("h", "g", "i", 1)) },
  scrub: { cells: "T", style: patch(turf("g", "f", "h", 1)) },
  track: { cells: "d", style: sunken(marked("o", ["pp nn", ".pp pp.", "ww dd", "pppp", "n..n .nn."], 1), "n", "hj") },
  quay: { cells: "c", style: paving("codwp") },
  surf: { cells: "~%=", frames: SURF_FRAMES, style: surf },
  sea: { cells: "%=", frames: SURF_FRAMES, style: breakers },
  deeps: { cells: "=", wobble: 0.9, frames: WATER_FRAMES, style: deeps("r", "s") },
};

/** @type {Theme} */
export const FEN = {
  moss: { cells: "", style: patch(turf("f", "e", "g", 1)) },
  sedge: { cells: '"', style: patch(turf("g", "f", "h", 1)) },
  carr: { cells: "T", style: patch(turf("e", "#", "f", 1)) },
  mud: {
    cells: "d",
    style: sunken(
      marked("l", ["mm kk", "..kkk.. .kabak. ..mmm..", "f.f .f.", ".mm mm.", "kk.. ..kk", "mmm"], 1),
      "k",
      "ef",
    ),
  },
  flags: { cells: "c", style: paving("afbcg") },
  mere: { cells: "~=", frames: WATER_FRAMES, style: shore("klkbba") },
  depths: { cells: "=", wobble: 0.9, frames: WATER_FRAMES, style: deeps("#", "C") },
};

/** @type {Theme} */
export const SNOWFIELD = {
  snow: { cells: "", style: patch(marked("w", [".ddd. d...d", "dd.. ..dd", "t", ".dd d.."], -1)) },
  tundra: {
    cells: '"',
    style: thawed(marked("o", ["n.n .n.", "m.m .m.", ".www. wwwww .ddd.", "..p p.p", "n..n n.n."], 2), "tn"),
  },
  scree: { cells: "f", style: patch(marked("w", [".ww. dccb .bb.", "dc bb", ".wwd. dcccb cbbba", "c.. .cb"], 3)) },
  trodden: {
    cells: "d",
    style: thawed(marked("d", ["cc... ..... ...cc", "ww.. .www", "c.. c.. ..c ..c", ".www. wwwww"], 2), "tc"),
  },
  forecourt: { cells: "c", style: paving("bwcdd") },
  ice: {
    cells: "i",
    style: thawed(marked("t", ["...w ..w. .w.. w...", "..w.w .w.w. w.w..", "ss... ..s.. ...ss"], 1), "ds"),
  },
  torrent: { cells: "~=", frames: WATER_FRAMES, style: shore("dtswsr") },
  depths: { cells: "=", wobble: 0.9, frames: WATER_FRAMES, style: deeps("q", "r") },
};
