// @ts-check
/** @file The title screen, with one card on it. */

import { phrase } from "../text/phrases.js";
import { html } from "../ui/html.js";
import { LanguageChoice } from "./presentation.js";

/** @param {{ title: string, heading?: string, wide?: boolean, children: import("preact").ComponentChildren }} props */
export const Front = ({ title, heading, wide, children }) =>
  html`<main class="front">
    <h1>${phrase(title)}</h1>
    <section class="panel card ${wide ? "wide" : ""}">${heading && html`<h2>${heading}</h2>`}${children}</section>
    <${LanguageChoice} />
  </main>`;
