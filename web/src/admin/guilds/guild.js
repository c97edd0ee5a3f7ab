// @ts-check
/** @file One guild: its message and roster, and renaming or disbanding it. */

import { useState } from "preact/hooks";
import { FIELDS } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { Facts } from "../parts/details.js";
import { ActionDialog } from "../parts/dialog.js";
import { useFetch } from "../parts/fetch.js";
import { Loaded, Page, Section } from "../parts/layout.js";
import { Table } from "../parts/list.js";
import { PlayerLink, Time } from "../parts/marks.js";
import { toast } from "../parts/toasts.js";
import { reasonField } from "../players/reasons.js";
import { hrefOf, replace } from "../route.js";
import { t } from "../words.js";

/**
 * @typedef {{ player: number, player_name: string, rank: "recruit" | "member" | "officer" | "leader", joined_ms: number }} Member
 * @typedef {{ id: number, name: string, message: string, author_name: string | null, created_ms: number, members: Member[] }} Guild
 * @typedef {{ guild: Guild, onChange: () => void, onClose: () => void }} DialogProps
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

const optionalReason = () => ({ ...reasonField(), label: "act.reason.optional", required: false, autofocus: false });

/** @param {DialogProps} props */
function RenameDialog({ guild, onChange, onClose }) {
  const fields = [{ ...FIELDS.name, label: "act.rename.name", autocomplete: "off" }, optionalReason()];
  /** @param {Record<string, string>} values */
  async function onSubmit(values) {
    const { name } = await post("/api/admin/guild/rename", { ...values, id: guild.id });
    toast(t("guilds.rename.done", { from: guild.name, to: name }));
    onChange();
  }
  const form = { fields, action: "guilds.rename", onSubmit, onClose };
  return html`<${ActionDialog} title=${t("guilds.rename.title", { name: guild.name })} ...${form}>
    <p>${t("guilds.rename.means")}</p>
  <//>`;
}

/** @param {DialogProps} props */
function DisbandDialog({ guild: { id, name }, onClose }) {
  /** @param {Record<string, string>} values */
  async function onSubmit(values) {
    await post("/api/admin/guild/disband", { ...values, id });
    toast(t("guilds.disband.done", { name }));
    replace(hrefOf("guilds"));
  }
  const form = { fields: [optionalReason()], action: "guilds.disband", isFinal: true, onSubmit, onClose };
  return html`<${ActionDialog} title=${t("guilds.disband.title", { name })} ...${form}>
    <p>${t("guilds.disband.means")}</p>
  <//>`;
}

const DIALOGS = { rename: RenameDialog, disband: DisbandDialog };
const ACTIONS = /** @type {(keyof typeof DIALOGS)[]} */ (Object.keys(DIALOGS));

/** @param {Omit<DialogProps, "onClose">} props */
function Details({ guild, onChange }) {
  const [open, setOpen] = useState(/** @type {keyof typeof DIALOGS | undefined} */ (undefined));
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
    ${open && html`<${DIALOGS[open]} ...${{ guild, onChange }} onClose=${() => setOpen(undefined)} />`}
  <//>`;
}

/** @param {{ id: number }} props */
export function GuildPage({ id }) {
  const fetched = useFetch("/api/admin/guild", { id });
  const show = (/** @type {Guild} */ guild) => html`<${Details} guild=${guild} onChange=${fetched.refresh} />`;
  return html`<${Loaded} from=${fetched}>${show}<//>`;
}
