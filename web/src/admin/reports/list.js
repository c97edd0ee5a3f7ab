// @ts-check
/** @file A list of reports. */

import { html } from "../../ui/html.js";
import { PagedList } from "../parts/list.js";
import { Badge, Time } from "../parts/marks.js";
import { Quote, Sentence } from "../parts/sentence.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";

/**
 * @typedef {{ time_ms: number, channel: "nearby" | "zone" | "world" | "whisper" | "party" | "guild",
 *   zone: string | null, player: number,
 *   player_name: string, to: string | null, text: string, reported: boolean }} Line
 * @typedef {object} Report
 * @property {number} id
 * @property {"message" | "sprite" | "guild_name" | "guild_message"} kind
 * @property {number} created_ms
 * @property {number} reporter
 * @property {string | null} reporter_name
 * @property {number} player
 * @property {string | null} player_name
 * @property {string} reason
 * @property {string | null} text
 * @property {number | null} sprite
 * @property {number | null} sprite_version
 * @property {number | null} guild
 * @property {string | null} guild_name
 * @property {"upheld" | "dismissed" | null} outcome
 * @property {string} note
 * @property {number | null} staff
 * @property {string | null} staff_name
 * @property {number | null} closed_ms
 * @property {Line[]} [context]
 */

const TONES = { open: "warn", upheld: "bad", dismissed: undefined };

/** @param {{ report: Report }} props */
export function Status({ report: { outcome } }) {
  const status = outcome ?? "open";
  return html`<${Badge} tone=${TONES[status]}>${t(`reports.status.${status}`)}<//>`;
}

/** @param {{ report: Report }} props Who reported whom, when and why. */
export function Charge({ report }) {
  const reporter = { id: report.reporter, name: report.reporter_name };
  const player = { id: report.player, name: report.player_name };
  return html`<p class="charge">
    <${Sentence} of=${{ key: `reports.charge.${report.kind}`, values: { reporter, player } }} />
    <${Quote} text=${report.reason} />
    <small><${Time} ms=${report.created_ms} /></small>
  </p>`;
}

/** @param {{ list: import("../parts/fetch.js").Paged<Report>, empty: string }} props */
export function ReportList({ list, empty }) {
  const entry = (/** @type {Report} */ report) =>
    html`<li key=${report.id}>
      <a class="exhibit" href=${hrefOf("reports", report.id)}>
        <small>${t("reports.number", { id: String(report.id) })}</small>
        <bdi>${report.text ?? t("reports.aSprite")}</bdi>
        <${Status} report=${report} />
      </a>
      <${Charge} report=${report} />
    </li>`;
  return html`<${PagedList} list=${list} empty=${empty}
    ><ul class="entries">
      ${list.items.map(entry)}
    </ul><//
  >`;
}
