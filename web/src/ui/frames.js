// @ts-check
/** @file The nine-slice borders of panels, buttons and bubbles, drawn in the theme's colours. */

import { PALETTE } from "../palette.js";

/** @type {Record<string, keyof typeof PALETTE | undefined>} */
const INKS = { "#": "ink", z: "glint", y: "accent", o: "trim", m: "frame", l: "groove", w: "white", p: "cream" };

/** By their CSS variables, a row of pixels to a word. */
export const FRAMES = {
  "--panel-image": ".#######. #zzooozy# #zymmmyy# #om###ml# #om#.#ml# #om###ml# #zymmmyy# #yylllym# .#######.",
  "--button-image": ".#######. #wzzzzzz# #zyyyyyy# #zyyyyyy# #zyyyyyy# #zyyyyyy# #yyyyyyy# #mmmmmmm# .#######.",
  "--bubble-image": "..#####.. .#wwwww#. #wwwwwww# #wwwwwww# #wwwwwww# #wwwwwww# #pwwwwwp# .#ppppp#. ..#####..",
  "--tail-image": "#wwwww# .#www#. ..#w#.. ...#...",
};

/** @param {string} drawing It becomes an SVG, since a browser that guards against tracking may blur a canvas. */
export function imageOf(drawing) {
  const rows = drawing.split(" ");
  const pixels = rows.flatMap((row, y) =>
    [...row].map((key) => INKS[key]).map((ink, x) => ink && `<path d="M${x} ${y}h1v1h-1" fill="${PALETTE[ink]}"/>`),
  );
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">${pixels.join("")}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
