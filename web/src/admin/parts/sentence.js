// @ts-check
/** @file A message with links in it. */

import { html } from "../../ui/html.js";
import { t } from "../words.js";
import { PlayerLink } from "./marks.js";

/**
 * @typedef {{ id: number | null, name: string | null }} Someone
 * @typedef {string | number | Someone | { href: string, text: string }} Value
 * @typedef {{ key: import("../words.js").MessageKey, values: Record<string, Value> }} Statement
 */

/**
 * The message's own words, and between each two of those a value. Only the values' names pass through `t`, so nothing
 * that a player wrote can be taken for a placeholder.
 * @param {Statement} statement
 */
export function piecesOf({ key, values }) {
  const names = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? value : name]);
  return t(key, Object.fromEntries(names))
    .split(/\u2068(\w+)\u2069/)
    .map((piece, index) => (index % 2 ? values[piece] : piece));
}

/** @param {Value} value */
function shown(value) {
  if (typeof value !== "object") return html`<bdi>${value}</bdi>`;
  return "href" in value ? html`<a href=${value.href}>${value.text}</a>` : html`<${PlayerLink} ...${value} />`;
}

/** @param {{ of: Statement }} props */
export const Sentence = ({ of }) =>
  html`<span>${piecesOf(of).map((piece, index) => (index % 2 ? shown(piece) : piece))}</span>`;

/** @param {{ text: string | null | undefined }} props What somebody typed, if anything. */
export const Quote = ({ text }) => text && html`<q class="quote" dir="auto">${text}</q>`;
