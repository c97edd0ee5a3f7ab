// @ts-check
/** @file One guild: its message and roster, and renaming or disbanding it. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Facts } from "../parts/details.js";
import { useFetch } from "../parts/fetch.js";
import { Loaded, Page, Section } from "../parts/layout.js";
import { Table } from "../parts/list.js";
import { PlayerLink, Time } from "../parts/marks.js";
import { hrefOf, replace } from "../route.js";
import { t } from "../words.js";
import { GUILD_DIALOGS } from "./dialogs.js";

/**
 * @typedef {{ player: number, player_name: string, rank: "recruit" | "member" | "officer" | "leader", joined_ms: number }} Member
 * @typedef {{ id: number, name: string, message: string, author_name: string | null, created_ms: number, members: Member[] }} Guild
 */

/** @type {import("../parts/list.js").Column<Member>[]} */
const COLUMNS = [
  {
    label: "field.name",
    kind: "wide",
    cell: ({ player, player_name }) => html`<${PlayerLink} id=${player} name=${player_name} />`,
  },
  { label: "guilds.rank", cell: ({ rank }) => t(`guilds.rank.${rank}`) },
  { label: "guilds.joined", kind: "quiet", cell: ({ joined_ms }) => html`<${Time} ms=${joined_ms} />` },
];

const ACTIONS = /** @type {(keyof typeof GUILD_DIALOGS)[]} */ (Object.keys(GUILD_DIALOGS));

/** @param {{ guild: Guild, onChange: () => void }} props */
function Details({ guild, onChange }) {
  const [open, setOpen] = useState(/** @type {keyof typeof GUILD_DIALOGS | undefined} */ (undefined));
  /** @type {import("./dialogs.js").Around} */
  const around = (act) => act().then(open === "disband" ? () => replace(hrefOf("guilds")) : onChange);
  const tools = html`<div class="row">
    ${ACTIONS.map((name) => html`<button class="button" onClick=${() => setOpen(name)}>${t(`guilds.${name}`)}</button>`)}
  </div>`;
  const facts = [
    ["guilds.founded", html`<${Time} ms=${guild.created_ms} />`],
    ["guilds.message", guild.message ? html`<bdi>${guild.message}</bdi>` : undefined],
    ["guilds.author", guild.author_name ? html`<bdi>${guild.author_name}</bdi>` : undefined],
  ];
  return html`<${Page} title=${html`<bdi>${guild.name}</bdi>`} tools=${tools}>
    <${Facts} facts=${facts} />
    <${Section} title=${t("guilds.members")}><${Table} items=${guild.members} columns=${COLUMNS} /><//>
    ${open && html`<${GUILD_DIALOGS[open]} ...${{ guild, around }} onClose=${() => setOpen(undefined)} />`}
  <//>`;
}

/** @param {{ id: number }} props */
export function GuildPage({ id }) {
  const fetched = useFetch("/api/admin/guild", { id });
  const show = (/** @type {Guild} */ guild) => html`<${Details} guild=${guild} onChange=${fetched.refresh} />`;
  return html`<${Loaded} from=${fetched}>${show}<//>`;
}
