// @ts-check
/** @file A player at a glance: role, sanctions in force, and whereabouts. */

import { html } from "../../ui/html.js";
import { Badge, Time } from "../parts/marks.js";
import { withoutCopy } from "../parts/names.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";

/** @import { Listed } from "./types.js" */

/** @param {{ player: Listed & { deleted_ms?: number | null } }} props Nothing, for most. */
export const Standing = ({ player: { role, muted, banned, deleted_ms } }) =>
  html`<span class="badges">
    ${!deleted_ms && role !== "player" && html`<${Badge} tone="info">${t(`staffRole.${role}`)}<//>`}
    ${muted && html`<${Badge} tone="warn">${t("players.only.muted")}<//>`}
    ${banned && html`<${Badge} tone="bad">${t("players.only.banned")}<//>`}
    ${deleted_ms && html`<${Badge}>${t("players.deleted")}<//>`}
  </span>`;

/** @param {{ player: Listed, names: import("../parts/names.js").Names }} props */
export function Presence({ player: { online, zone, seen_ms }, names }) {
  if (!online || !zone) return html`<span class="quiet"><${Time} ms=${seen_ms} /></span>`;
  const href = hrefOf("dashboard", undefined, { zone: withoutCopy(zone) });
  return html`<a class="good" href=${href}>${t("players.onlineIn", { zone: names.zone(zone) })}</a>`;
}
