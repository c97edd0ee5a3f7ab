// @ts-check
/** @file The title screen, with one card on it. */

import { html } from "../ui/html.js";

/** @param {{ title: string, heading?: string, wide?: boolean, children: import("preact").ComponentChildren }} props */
export const Front = ({ title, heading, wide, children }) =>
  html`<main class="front">
    <h1>${title}</h1>
    <section class="panel card ${wide ? "wide" : ""}">${heading && html`<h2>${heading}</h2>`}${children}</section>
  </main>`;
