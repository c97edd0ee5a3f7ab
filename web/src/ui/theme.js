// @ts-check
/** @file Keeps the palette, and the styles that mirror it, in the player's theme. */

import { PALETTE, paletteOf, variableOf } from "../palette.js";
import { THEMES } from "../themes.js";
import { FRAMES, imageOf } from "./frames.js";
import { preferences, preferencesChanged } from "./preferences.js";

/** @import { Theme } from "../themes.js" */

const MORE_CONTRAST = "(prefers-contrast: more)";

/** @type {import("../net/catalogue.js").Catalogue["themes"]} */
export let packThemes = [];
/** @type {Theme | undefined} */
export let theme;

/** The one for a player who has chosen none, or one that has gone. */
export const systemTheme = () => (matchMedia(MORE_CONTRAST).matches ? "contrast" : "dusk");

function applyTheme() {
  const offered = new Map(/** @type {[string, Theme][]} */ (Object.entries(THEMES)));
  for (const added of packThemes) offered.set(added.key, added);
  /** @type {Theme} */
  const next = offered.get(preferences().theme) ?? THEMES[systemTheme()];
  if (next === theme) return;
  theme = next;
  const { style, classList } = document.documentElement;
  Object.assign(PALETTE, paletteOf(next));
  for (const [name, colour] of Object.entries(PALETTE)) style.setProperty(variableOf(name), colour);
  for (const [variable, drawing] of Object.entries(FRAMES)) style.setProperty(variable, imageOf(drawing));
  classList.toggle("high-contrast", Boolean(next.high_contrast));
}

/** @param {typeof packThemes} themes */
export function offerThemes(themes) {
  packThemes = themes;
  applyTheme();
}

export function followTheme() {
  preferencesChanged.listen(applyTheme);
  matchMedia(MORE_CONTRAST).addEventListener("change", applyTheme);
  applyTheme();
}
