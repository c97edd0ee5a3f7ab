// @ts-check
/** @file The shipped themes. Each has the colours in which it differs from the palette, as a pack's does. */

/** @typedef {{ high_contrast?: boolean, colours: Partial<typeof import("./palette.js").COLOURS> }} Theme */

/** @satisfies {Record<string, Theme>} */
export const THEMES = {
  dusk: { colours: {} },
  tide: {
    colours: {
      ink: "#0b1921",
      night: "#0f2430",
      dusk: "#163442",
      slate: "#1c3e4c",
      steel: "#3c6574",
      mist: "#b2c8ce",
      white: "#f0f8f4",
      cream: "#bfdfe0",
      gold: "#f6e08c",
      sand: "#b5d6d0",
      leaf: "#3f9070",
      moss: "#1b5a52",
      sky: "#86d6f0",
      trim: "#cfe3e6",
      frame: "#4f8f96",
      groove: "#2f5a68",
      accent: "#62cdb8",
      glint: "#c2f5e2",
      bark: "#0b2a30",
    },
  },
  contrast: {
    high_contrast: true,
    colours: {
      ink: "#000000",
      night: "#000000",
      dusk: "#000000",
      slate: "#1c1c1c",
      steel: "#565656",
      mist: "#dddddd",
      white: "#ffffff",
      cream: "#ffffff",
      gold: "#ffe100",
      amber: "#ffb347",
      lime: "#a6ff5c",
      leaf: "#4fd66a",
      moss: "#0b4526",
      sky: "#6fe3ff",
      blue: "#4db2ff",
      red: "#ff7a6b",
      coral: "#ffa494",
      crimson: "#96101e",
      pink: "#ffb0d8",
      trim: "#ffffff",
      frame: "#ffffff",
      groove: "#ffffff",
      accent: "#ffe100",
      glint: "#ffe100",
      bark: "#000000",
    },
  },
};
