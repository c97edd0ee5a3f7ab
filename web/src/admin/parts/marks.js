// @ts-check
/** @file Small things that stand in a line of text. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { hrefOf } from "../route.js";
import { exactTime, relativeTime, t } from "../words.js";
import { usePolling } from "./fetch.js";

const CLOCK_EVERY_MS = 30_000;

/** @param {{ tone?: "good" | "bad" | "warn" | "info", children: import("preact").ComponentChildren }} props */
export const Badge = ({ tone, children }) => html`<span class="badge ${tone ?? ""}">${children}</span>`;

/** @param {{ id: number | null, name: string | null }} props Without an id, it is only a name. */
export function PlayerLink({ id, name }) {
  const text = html`<bdi>${name || t("player.unknown")}</bdi>`;
  return id ? html`<a class="player" href=${hrefOf("players", id)}>${text}</a>` : text;
}

/** @param {{ ms: number | null }} props */
export function Time({ ms }) {
  const [, setNowMs] = useState(0);
  usePolling(() => setNowMs(Date.now()), CLOCK_EVERY_MS);
  if (!ms) return t("time.never");
  return html`<time datetime=${new Date(ms).toISOString()} title=${exactTime(ms)}>${relativeTime(ms)}</time>`;
}
