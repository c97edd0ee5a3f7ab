// @ts-check
/** @file One player's page. */

import { useEffect } from "preact/hooks";
import { asDate } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { written } from "../api.js";
import { AuditLog } from "../audit/log.js";
import { useFetch, usePages } from "../parts/fetch.js";
import { Empty, Loaded, Page, Section, Tabs } from "../parts/layout.js";
import { ReportList } from "../reports/list.js";
import { hrefOf } from "../route.js";
import { useSession } from "../session.js";
import { PlayerSprites } from "../sprites/of-player.js";
import { t } from "../words.js";
import { Actions } from "./actions.js";
import { Belongings } from "./belongings.js";
import { Ledger } from "./ledger.js";
import { Standing } from "./marks.js";
import { Profile } from "./profile.js";
import { Sanctions } from "./sanctions.js";

/** @import { Player } from "./types.js" */
/** @typedef {{ player: Player, query: import("../route.js").Route["query"] }} TabProps */

/** A kick or a grant shows only once the player's zone has carried it out. */
const PLAYER_EVERY_MS = 2000;

/** @param {TabProps} props */
function Conduct({ player }) {
  const reports = usePages("/api/admin/reports", { player: player.id });
  return html`<${Section} title=${t("sanctions.title")}><${Sanctions} sanctions=${player.sanctions} /><//>
    <${Section} title=${t("players.reportsAgainst")}
      ><${ReportList} list=${reports} empty=${t("players.unreported")}
    /><//>`;
}

/** @param {TabProps} props */
const Sprites = ({ player }) =>
  html`<${Section} title=${t("players.tab.sprites")}><${PlayerSprites} player=${player.id} /><//>`;

/** @param {TabProps} props */
function Audit({ player: { id, role } }) {
  const deeds = html`<a href=${hrefOf("audit", undefined, { staff: id })}>${t("players.deeds")}</a>`;
  return html`<${Section} title=${t("players.audit")} tools=${role && role !== "player" && deeds}>
    <${AuditLog} filter=${{ player: id }} />
  <//>`;
}

/**
 * @type {{ name: "record" | "belongings" | "ledger" | "sprites" | "audit", View: (props: TabProps) => unknown,
 *   outlastsAccount?: boolean, needs?: import("../session.js").Permission }[]}
 */
const TABS = [
  { name: "record", View: Conduct, outlastsAccount: true },
  { name: "belongings", View: Belongings },
  { name: "ledger", View: Ledger, outlastsAccount: true },
  { name: "sprites", View: Sprites, needs: "review" },
  { name: "audit", View: Audit, outlastsAccount: true },
];

/** @param {TabProps} props */
function History({ player, query }) {
  const { may } = useSession();
  const offered = TABS.filter(
    ({ needs, outlastsAccount }) => (outlastsAccount || !player.deleted_ms) && (!needs || may(needs)),
  );
  const current = offered.find(({ name }) => name === query.tab) ?? offered[0];
  const tabs = offered.map(({ name }) => ({
    text: t(`players.tab.${name}`),
    href: hrefOf("players", player.id, { tab: name }),
    isCurrent: name === current.name,
  }));
  return html`<div class="stack">
    <${Tabs} label=${t("players.tabs")} tabs=${tabs} />
    <${current.View} player=${player} query=${query} />
  </div>`;
}

/** @param {{ id: number, query: TabProps["query"] }} props */
export function PlayerPage({ id, query }) {
  const fetched = useFetch("/api/admin/player", { id }, { everyMs: PLAYER_EVERY_MS });
  useEffect(() => written.listen(fetched.refresh), [fetched.refresh]);
  if (fetched.error?.code === "no_such_player")
    return html`<${Page} title=${t("page.players")}
      ><${Empty} title=${fetched.error.message}>${t("players.gone")}<//><//
    >`;

  const contents = (/** @type {Player} */ player) =>
    html`${player.deleted_ms && html`<p class="remark">${t("players.deletedOn", { date: asDate(player.deleted_ms) })}</p>`}
      <div class="dossier">
        <div class="stack"><${Profile} player=${player} /><${Actions} player=${player} /></div>
        <${History} player=${player} query=${query} />
      </div>`;
  const { data } = fetched;
  const title = data ? html`<bdi>${data.name}</bdi>` : t("page.players");
  return html`<${Page} title=${title} tools=${data && html`<${Standing} player=${data} />`} kind="player-page">
    <${Loaded} from=${fetched}>${contents}<//>
  <//>`;
}
