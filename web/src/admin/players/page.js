// @ts-check
/** @file Finds players, or shows the one that the route names. */

import { useRef } from "preact/hooks";
import { html, isTouchScreen } from "../../ui/html.js";
import { usePages } from "../parts/fetch.js";
import { Page, Tabs } from "../parts/layout.js";
import { PagedList } from "../parts/list.js";
import { PlayerLink, Time } from "../parts/marks.js";
import { useNames } from "../parts/names.js";
import { SearchBox } from "../parts/search-box.js";
import { hrefOf, replace } from "../route.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { Presence, Standing } from "./marks.js";
import { PlayerPage } from "./player.js";

/** @import { Route } from "../route.js" */

const FILTERS = /** @type {const} */ ([undefined, "online", "staff", "muted", "banned"]);

/** @param {Pick<Route, "query">} props */
function PlayerSearch({ query: { search = "", only } }) {
  const names = useNames();
  const list = usePages("/api/admin/players", { search, only });
  // The last answer stays until the next has come, so that the list does not blink at each letter.
  const shown = useRef(list);
  if (list.data || list.error) shown.current = list;

  /** @type {import("../parts/list.js").Column<import("./types.js").Listed>[]} */
  const columns = [
    {
      label: "field.name",
      kind: "wide",
      cell: (player) => html`<${PlayerLink} id=${player.id} name=${player.name} /> <${Standing} player=${player} />`,
    },
    { label: "players.seen", cell: (player) => html`<${Presence} player=${player} names=${names} />` },
    {
      label: "players.joined",
      kind: "quiet",
      cell: ({ created_ms }) => created_ms > 0 && html`<${Time} ms=${created_ms} />`,
    },
  ];
  const tabs = FILTERS.map((filter) => ({
    text: t(`players.only.${filter ?? "all"}`),
    href: hrefOf("players", undefined, { search, only: filter }),
    isCurrent: filter === only,
  }));
  const tools = html`<${SearchBox}
      label=${t(useSession().may("see_private") ? "players.searchPrivate" : "players.search")}
      value=${search}
      takesFocus=${!isTouchScreen()}
      onSearch=${(/** @type {string} */ search) => replace(hrefOf("players", undefined, { search, only }))}
    />
    <${Tabs} label=${t("players.filters")} tabs=${tabs} />`;
  return html`<${Page} title=${t("page.players")} tools=${tools} kind="player-search">
    <${PagedList} list=${shown.current} columns=${columns} empty=${t("players.none")} />
  <//>`;
}

/** @param {Route} route */
export const PlayersPage = ({ id, query }) =>
  id ? html`<${PlayerPage} key=${id} id=${id} query=${query} />` : html`<${PlayerSearch} query=${query} />`;
