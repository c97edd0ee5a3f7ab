// @ts-check
/** @file One report: the evidence, the decision, and the record of the accused. */

import { html } from "../../ui/html.js";
import { withQuery } from "../../account/api.js";
import { Facts } from "../parts/details.js";
import { useFetch } from "../parts/fetch.js";
import { Empty, Loaded, Page, Section } from "../parts/layout.js";
import { PlayerLink, Time } from "../parts/marks.js";
import { useNames } from "../parts/names.js";
import { Quote } from "../parts/sentence.js";
import { Presence, Standing } from "../players/marks.js";
import { Sanctions } from "../players/sanctions.js";
import { hrefOf } from "../route.js";
import { SheetView } from "../sprites/sheet-view.js";
import { t } from "../words.js";
import { goToNext } from "./closing.js";
import { Decision } from "./decision.js";
import { Charge, Status } from "./list.js";
import { Transcript } from "./transcript.js";

/** @import { Player } from "../players/types.js" */
/** @import { Report } from "./list.js" */

/** @param {{ report: Report }} props */
function GuildEvidence({ report: { kind, text, guild, guild_name } }) {
  const link = guild && guild_name && html`<a href=${hrefOf("guilds", guild)}><bdi>${guild_name}</bdi></a>`;
  const facts = [
    [kind === "guild_name" ? "field.name" : "guilds.message", html`<${Quote} text=${text} />`],
    ["reports.guild.now", link || t("reports.guild.gone")],
  ];
  return html`<div class="stack">
    <${Section} title=${t("reports.guild")}><${Facts} facts=${facts} /><//>
  </div>`;
}

/** @param {{ report: Report }} props */
function Evidence({ report: { id, kind, player, context = [] } }) {
  const names = useNames();
  const zone = context.find(({ reported }) => reported)?.zone;
  const sprite = html`<${Section} title=${t("reports.sprite")}>
    <${SheetView} url=${withQuery("/api/admin/report/sheet", { id })} />
  <//>`;
  const chat = html`<${Section}
    title=${t(kind === "sprite" ? "reports.chat.sprite" : "reports.chat.message")}
    tools=${zone && html`<small>${names.zone(zone)}</small>`}
  >
    <${Transcript} lines=${context} accused=${player} />
  <//>`;
  return html`<div class="stack">${kind === "sprite" && sprite}${context.length > 0 && chat}</div>`;
}

/** @param {{ player: Player }} props */
function Accused({ player }) {
  const names = useNames();
  const facts = [
    ["field.name", html`<${PlayerLink} id=${player.id} name=${player.name} /> <${Standing} player=${player} />`],
    ["players.seen", player.deleted_ms ? undefined : html`<${Presence} player=${player} names=${names} />`],
    ["players.joined", player.created_ms ? html`<${Time} ms=${player.created_ms} />` : undefined],
    ["page.reports", t("players.reportCounts", { against: player.reports_against, made: player.reports_made })],
  ];
  return html`<${Section} title=${t("reports.accused")}>
    <${Facts} facts=${facts} />
    <${Sanctions} sanctions=${player.sanctions} />
  <//>`;
}

/** @param {{ report: Report, onStale: () => Promise<void> }} props */
function Case({ report, onStale }) {
  const accused = useFetch("/api/admin/player", { id: report.player });
  const refresh = () => Promise.all([onStale(), accused.refresh()]);
  return html`<${Charge} report=${report} />
    <div class="case">
      <${report.guild ? GuildEvidence : Evidence} report=${report} />
      <div class="stack">
        <${Decision} report=${report} accused=${accused.data} onStale=${refresh} />
        <${Loaded} from=${accused}>${(/** @type {Player} */ player) => html`<${Accused} player=${player} />`}<//>
      </div>
    </div>`;
}

/** @param {{ id: number }} props */
export function ReportPage({ id }) {
  const fetched = useFetch("/api/admin/report", { id });
  const tools = html`${fetched.data && html`<${Status} report=${fetched.data} />`}
    <div class="row onward">
      <a class="button" href=${hrefOf("reports")}>${t("reports.all")}</a>
      <button class="button" onClick=${() => goToNext(id)}>${t("reports.next")}</button>
    </div>`;
  const contents = (/** @type {Report} */ report) => html`<${Case} report=${report} onStale=${fetched.refresh} />`;
  return html`<${Page} title=${t("reports.title", { id: String(id) })} tools=${tools} kind="report-page">
    ${fetched.error?.code === "not_found" ? html`<${Empty} title=${t("reports.gone")} />` : html`<${Loaded} from=${fetched}>${contents}<//>`}
  <//>`;
}
