/** @file The 32 colours. Each has a one-character key, which is what text grids are written in. */

/** Ramps run dark to light; darks lean to blue or violet and lights to yellow. @type {Record<string, string>} */
export const COLOURS = {
  "#": "#1e1626",
  a: "#3a3550",
  b: "#5d5b78",
  c: "#8a8a9e",
  d: "#b9b7bd",
  w: "#faf5e6",
  e: "#1b3d42",
  f: "#285e47",
  g: "#43854a",
  h: "#68a64e",
  i: "#8fc258",
  j: "#cde07c",
  k: "#42262e",
  l: "#6d3f37",
  m: "#9a6241",
  n: "#c18d58",
  o: "#dab279",
  p: "#f0dba6",
  q: "#25376e",
  r: "#2f66a3",
  s: "#3f8fc0",
  t: "#74c7d6",
  u: "#6e2342",
  v: "#ab3b42",
  x: "#dc6249",
  y: "#ee9a3a",
  z: "#fbd45a",
  A: "#e09776",
  B: "#f9c9a3",
  C: "#55307a",
  D: "#9255b0",
  E: "#ec93b6",
  // Faint colours, for strings and the trails of blades. Being translucent, they get no outline.
  F: "#faf5e6d8",
  G: "#74c7d6c0",
  H: "#ee9a3ac0",
  // Slots, which a look replaces: 123 skin, 456 hair, 789 cloth.
  1: "#806040",
  2: "#c0a080",
  3: "#e0c0a0",
  4: "#402000",
  5: "#804000",
  6: "#c06000",
  7: "#004060",
  8: "#0060a0",
  9: "#0080e0",
};

const DARKER_FROM = "#abcdwefghijklmnopqrstuvxyzABCDE";
const DARKER_TO = "##abcd#efghi#klmno#qrskuvmymAaCD";

/** One step down the key's ramp, so that shading stays inside the palette. @param {string} key */
export const darker = (key) => DARKER_TO[DARKER_FROM.indexOf(key)] ?? key;

/** Quantises a brightness in 0..1 onto a ramp. @param {string} ramp @param {number} light */
export const tone = (ramp, light) => ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(light * ramp.length)))];

/** @param {string | null} key */
export const isSolid = (key) => key !== null && !"FGH".includes(key);

/** A translucent key, for light and shade: the colour's, then its opacity in hexadecimal. @param {string} key @param {number} opacity */
export const faint = (key, opacity) =>
  key +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0");

/** @param {string} key */
export function rgba(key) {
  if (!COLOURS[key[0]]) throw new Error(`"${key}" is not in the palette`);
  const digits = COLOURS[key[0]] + key.slice(1);
  return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2) || "ff", 16));
}
