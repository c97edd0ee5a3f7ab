// @ts-check
/** @file Every colour of the interface. Each is also a CSS variable: `skyGlass` is `--sky-glass`. */

/** Those that a theme may change: see docs/themes.md. */
export const COLOURS = {
  ink: "#1e1626",
  night: "#261e33",
  dusk: "#332c47",
  slate: "#3a3550",
  steel: "#5d5b78",
  mist: "#b9b7bd",
  white: "#faf5e6",
  gold: "#fbd45a",
  amber: "#ee9a3a",
  sand: "#dab279",
  bark: "#42262e",
  lime: "#cde07c",
  leaf: "#43854a",
  moss: "#285e47",
  sky: "#74c7d6",
  aqua: "#9fe3c8",
  blue: "#3f8fc0",
  red: "#dc6249",
  coral: "#f58a73",
  crimson: "#ab3b42",
  pink: "#ec93b6",
  peach: "#f9c9a3",
  cream: "#f0dba6",
  trim: "#dab279",
  frame: "#9a6241",
  groove: "#6d3f37",
  accent: "#ee9a3a",
  glint: "#fbd45a",
};

/** @param {import("./themes.js").Theme} theme Its colours, and the translucent ones that follow from them. */
export function paletteOf({ colours, high_contrast }) {
  const solids = { ...COLOURS, ...colours };
  const { ink, white, sky, crimson } = solids;
  return {
    ...solids,
    clear: "#00000000",
    glass: high_contrast ? ink : `${ink}d9`,
    veil: `${ink}${high_contrast ? "e6" : "a6"}`,
    shadow: `${ink}59`,
    sheen: `${white}44`,
    skyGlass: `${sky}40`,
    crimsonGlass: `${crimson}80`,
  };
}

/** It changes with the theme, so read it as you draw. */
export const PALETTE = paletteOf({ colours: {} });

/** @param {string} name */
export const variableOf = (name) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
