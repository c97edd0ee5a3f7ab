// @ts-check
/** @file A sprite as a small figure that turns as it walks. */

import { html } from "../../ui/html.js";
import { sheetUrl } from "../../wardrobe/sheet.js";
import { Walker } from "../../wardrobe/walker.js";

const SIZE = 64;

/** @param {{ id: number }} props */
export const Figure = ({ id }) => html`<${Walker} url=${sheetUrl(id)} size=${SIZE} facing="turning" />`;
