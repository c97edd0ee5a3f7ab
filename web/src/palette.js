// @ts-check
/** @file Every colour of the interface. The build turns each into a CSS variable: `nightGlass` is `--night-glass`. */

export const PALETTE = {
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
  moss: "#285e47",
  sky: "#74c7d6",
  blue: "#3f8fc0",
  red: "#dc6249",
  coral: "#f58a73",
  crimson: "#ab3b42",
  pink: "#ec93b6",
  peach: "#f9c9a3",

  clear: "#00000000",
  glass: "#1e1626d9",
  veil: "#1e1626a6",
  shadow: "#1e162659",
  sheen: "#faf5e644",
  skyGlass: "#74c7d640",
  crimsonGlass: "#ab3b4280",
};
