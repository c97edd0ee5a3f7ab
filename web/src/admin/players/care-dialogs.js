// @ts-check
/** @file Renames a player, moves them to safety, issues a reset link, or changes their role. */

import { useState } from "preact/hooks";
import { FIELDS, Form } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { post } from "../api.js";
import { CopyableLink } from "../parts/copyable-link.js";
import { ActionDialog } from "../parts/dialog.js";
import { toast } from "../parts/toasts.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { reasonField } from "./reasons.js";

/** @import { DialogProps } from "./sanction-dialogs.js" */

const ROLES = /** @type {const} */ (["player", "builder", "moderator", "admin"]);

/** @param {DialogProps} props */
export function RenameDialog({ player, onClose }) {
  const session = useSession();
  const fields = [
    { ...FIELDS.name, label: "act.rename.name", autocomplete: "off" },
    { ...reasonField(), label: "act.reason.optional", required: false, autofocus: false },
  ];
  /** @param {Record<string, string>} values */
  async function onSubmit({ name, reason }) {
    const renamed = await post("/api/admin/rename", { player: player.id, name, reason: reason.trim() || undefined });
    toast(t("act.rename.done", { from: player.name, to: renamed.name }));
    if (player.is_you) await session.refresh();
  }
  const form = { fields, action: "act.rename", onSubmit, onClose };
  return html`<${ActionDialog} title=${t("act.rename.title", { name: player.name })} ...${form}>
    <p>${t("act.rename.means")}</p>
  <//>`;
}

/** @param {DialogProps} props */
export function RescueDialog({ player: { id, name, online }, onClose }) {
  const done = () => toast(t(online ? "act.rescue.done" : "act.rescue.later", { name }));
  const onSubmit = () => post("/api/admin/rescue", { player: id }).then(done);
  return html`<${ActionDialog} title=${t("act.rescue.title", { name })} action="act.rescue" ...${{ onSubmit, onClose }}>
    <p>${t("act.rescue.means")}</p>
  <//>`;
}

/** @param {DialogProps} props */
export function ResetDialog({ player: { id, name }, onClose }) {
  const [link, setLink] = useState("");
  const issue = async () => setLink((await post("/api/admin/reset-link", { player: id })).link);
  return html`<${Dialog} title=${t("act.reset.title", { name })} onClose=${onClose}>
    <p>${t("act.reset.means")}</p>
    ${link ? html`<${CopyableLink} link=${link} label=${t("act.reset")} />` : html`<${Form} fields=${[]} action="act.reset.issue" onSubmit=${issue} />`}
  <//>`;
}

/** @param {DialogProps} props */
export function RoleDialog({ player, onClose }) {
  const session = useSession();
  const [role, setRole] = useState(player.role);
  async function onSubmit() {
    if (role === player.role) return;
    await post("/api/admin/role", { player: player.id, role });
    toast(t("act.role.done", { name: player.name, role: t(`staffRole.${role}`) }));
    if (player.is_you) await session.refresh();
  }
  const option = (/** @type {typeof role} */ each) =>
    html`<label>
      <input
        type="radio"
        name="role"
        checked=${each === role}
        autofocus=${each === role}
        onChange=${() => setRole(each)}
      />
      <span><strong>${t(`staffRole.${each}`)}</strong> <small>${t(`act.role.allows.${each}`)}</small></span>
    </label>`;
  return html`<${ActionDialog}
    title=${t("act.role.title", { name: player.name })}
    action="act.role"
    ...${{ onSubmit, onClose }}
  >
    <div class="options" role="radiogroup" aria-label=${t("players.role")}>${ROLES.map(option)}</div>
    ${player.is_you && role !== player.role && html`<p class="remark">${t("act.role.own")}</p>`}
  <//>`;
}
