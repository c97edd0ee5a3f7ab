// @ts-check
/** @file All that there is to see in a stored sheet. */

import { html } from "../../ui/html.js";
import { Frames } from "./frames.js";
import { Lineup } from "./lineup.js";

/** @param {{ url: string }} props */
export const SheetView = ({ url }) =>
  html`<div class="sheet-view"><${Lineup} url=${url} /><${Frames} url=${url} /></div>`;
