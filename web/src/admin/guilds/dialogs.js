// @ts-check
/** @file Renames or disbands a guild, from its page or from a report. */

import { FIELDS } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { ActionDialog } from "../parts/dialog.js";
import { toast } from "../parts/toasts.js";
import { reasonField } from "../players/reasons.js";
import { t } from "../words.js";

/**
 * @typedef {(act: () => Promise<void>, reason: string) => Promise<void>} Around Does the act, and what goes with it.
 * @typedef {{ guild: { id: number, name: string }, around: Around, onClose: () => void }} Props
 */

const optionalReason = () => ({ ...reasonField(), label: "act.reason.optional", required: false, autofocus: false });

/** @param {Props} props */
function RenameDialog({ guild, around, onClose }) {
  const fields = [{ ...FIELDS.name, label: "act.rename.name", autocomplete: "off" }, optionalReason()];
  /** @param {Record<string, string>} values */
  async function rename(values) {
    const { name } = await post("/api/admin/guild/rename", { ...values, id: guild.id });
    toast(t("guilds.rename.done", { from: guild.name, to: name }));
  }
  const onSubmit = (/** @type {Record<string, string>} */ values) => around(() => rename(values), values.reason);
  const form = { fields, action: "guilds.rename", onSubmit, onClose };
  return html`<${ActionDialog} title=${t("guilds.rename.title", { name: guild.name })} ...${form}>
    <p>${t("guilds.rename.means")}</p>
  <//>`;
}

/** @param {Props} props */
function DisbandDialog({ guild: { id, name }, around, onClose }) {
  /** @param {Record<string, string>} values */
  async function disband(values) {
    await post("/api/admin/guild/disband", { ...values, id });
    toast(t("guilds.disband.done", { name }));
  }
  const onSubmit = (/** @type {Record<string, string>} */ values) => around(() => disband(values), values.reason);
  const form = { fields: [optionalReason()], action: "guilds.disband", isFinal: true, onSubmit, onClose };
  return html`<${ActionDialog} title=${t("guilds.disband.title", { name })} ...${form}>
    <p>${t("guilds.disband.means")}</p>
  <//>`;
}

export const GUILD_DIALOGS = { rename: RenameDialog, disband: DisbandDialog };
