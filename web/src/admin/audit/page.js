// @ts-check
/** @file The audit log, whole or narrowed to one staff member, player or action. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Filter } from "../parts/details.js";
import { useFetch } from "../parts/fetch.js";
import { Page } from "../parts/layout.js";
import { SearchBox } from "../parts/search-box.js";
import { go, hrefOf } from "../route.js";
import { t } from "../words.js";
import { AuditLog } from "./log.js";
import { ACTIONS } from "./statements.js";

/** @import { Listed } from "../players/types.js" */

const MATCHES_MAX = 8;

/** The API takes one filter at a time. */
const narrowTo = (/** @type {string} */ filter) => (/** @type {string} */ value) =>
  go(hrefOf("audit", undefined, { [filter]: value }));

/** @param {string | undefined} id */
const useName = (id) => useFetch(id && "/api/admin/player", { id }).data?.name ?? t("audit.account", { id: id ?? "" });

/** @param {{ id?: string }} props Who may since have left the staff. */
function StaffFilter({ id }) {
  /** @type {Listed[]} */
  const staff = useFetch("/api/admin/players", { only: "staff" }).data?.items ?? [];
  const options = staff.map(({ id, name }) => ({ value: String(id), text: name }));
  const name = useName(id);
  if (id && !options.some(({ value }) => value === id)) options.push({ value: id, text: name });
  const words = { label: t("audit.byStaff"), all: t("audit.allStaff") };
  return html`<${Filter} ...${words} options=${options} value=${id} onChange=${narrowTo("staff")} />`;
}

/** @param {{ id: string }} props */
function ChosenPlayer({ id }) {
  const words = { label: t("audit.byPlayer"), all: t("audit.allPlayers") };
  const options = [{ value: id, text: useName(id) }];
  return html`<${Filter} ...${words} options=${options} value=${id} onChange=${narrowTo("player")} />`;
}

function PlayerFinder() {
  const [search, setSearch] = useState("");
  /** @type {Listed[] | undefined} */
  const matches = useFetch(search ? "/api/admin/players" : undefined, { search }).data?.items.slice(0, MATCHES_MAX);
  const link = (/** @type {Listed} */ { id, name }) =>
    html`<a key=${id} href=${hrefOf("audit", undefined, { player: id })}><bdi>${name}</bdi></a>`;
  return html`<div class="finder">
    <${SearchBox} label=${t("audit.byPlayer")} value=${search} onSearch=${setSearch} />
    ${matches && html`<div class="matches">${matches.length ? matches.map(link) : html`<p>${t("players.none")}</p>`}</div>`}
  </div>`;
}

/** @param {import("../route.js").Route} route */
export function AuditPage({ query: { staff, player, action } }) {
  const actions = ACTIONS.map((value) => ({ value, text: t(`audit.action.${value}`) }));
  const words = { label: t("audit.byAction"), all: t("audit.allActions") };
  const tools = html`<div class="row filters">
    <${StaffFilter} id=${staff} />
    <${Filter} ...${words} options=${actions} value=${action} onChange=${narrowTo("action")} />
    ${player ? html`<${ChosenPlayer} id=${player} />` : html`<${PlayerFinder} />`}
  </div>`;
  return html`<${Page} title=${t("page.audit")} tools=${tools}><${AuditLog} filter=${{ staff, player, action }} /><//>`;
}
