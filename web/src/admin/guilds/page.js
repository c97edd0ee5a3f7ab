// @ts-check
/** @file Finds guilds, or shows the one that the route names. */

import { html } from "../../ui/html.js";
import { usePages } from "../parts/fetch.js";
import { Page } from "../parts/layout.js";
import { PagedList } from "../parts/list.js";
import { PlayerLink, Time } from "../parts/marks.js";
import { SearchBox } from "../parts/search-box.js";
import { hrefOf, replace } from "../route.js";
import { t } from "../words.js";
import { GuildPage } from "./guild.js";

/** @typedef {{ id: number, name: string, created_ms: number, members: number, player: number, player_name: string }} Listed */

/** @type {import("../parts/list.js").Column<Listed>[]} */
const COLUMNS = [
  {
    label: "field.name",
    kind: "wide",
    cell: ({ id, name }) => html`<a href=${hrefOf("guilds", id)}><bdi>${name}</bdi></a>`,
  },
  {
    label: "guilds.leader",
    cell: ({ player, player_name }) => html`<${PlayerLink} id=${player} name=${player_name} />`,
  },
  { label: "guilds.members", kind: "number", cell: ({ members }) => members },
  { label: "guilds.founded", kind: "quiet", cell: ({ created_ms }) => html`<${Time} ms=${created_ms} />` },
];

/** @param {{ search?: string }} props */
function GuildSearch({ search = "" }) {
  const list = usePages("/api/admin/guilds", { search });
  const onSearch = (/** @type {string} */ search) => replace(hrefOf("guilds", undefined, { search }));
  const tools = html`<${SearchBox} label=${t("guilds.search")} value=${search} onSearch=${onSearch} />`;
  return html`<${Page} title=${t("page.guilds")} tools=${tools}>
    <${PagedList} list=${list} columns=${COLUMNS} empty=${t("guilds.none")} />
  <//>`;
}

/** @param {import("../route.js").Route} route */
export const GuildsPage = ({ id, query }) =>
  id ? html`<${GuildPage} key=${id} id=${id} />` : html`<${GuildSearch} search=${query.search} />`;
