// @ts-check
/** @file What staff can do to a player: only what their role allows, and with the reason where it cannot be done. */

import { useState } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { Section } from "../parts/layout.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { RenameDialog, RescueDialog, ResetDialog, RoleDialog } from "./care-dialogs.js";
import { GrantDialog } from "./grant-dialog.js";
import { KickDialog, LiftDialog, SanctionDialog } from "./sanction-dialogs.js";

/** @import { Player } from "./types.js" */
/**
 * @typedef {object} Action
 * @property {"kick" | "mute" | "unmute" | "ban" | "unban" | "rename" | "rescue" | "reset" | "grant" | "role"} name
 * @property {(props: any) => unknown} Dialog Is given `player`, `kind` and `onClose`.
 * @property {import("../session.js").Permission} needs
 * @property {"mute" | "ban"} [kind]
 * @property {(player: Player) => boolean} [applies]
 * @property {(self: Player) => boolean} [suitsSelf]
 * @property {boolean} [outlastsAccount]
 * @property {boolean} [needsOnline]
 */

const always = () => true;

/** @type {Action[]} */
const ACTIONS = [
  { name: "kick", Dialog: KickDialog, needs: "moderate", needsOnline: true },
  { name: "mute", Dialog: SanctionDialog, needs: "moderate", kind: "mute", outlastsAccount: true },
  { name: "ban", Dialog: SanctionDialog, needs: "moderate", kind: "ban", outlastsAccount: true },
  {
    name: "unmute",
    Dialog: LiftDialog,
    needs: "moderate",
    kind: "mute",
    applies: ({ muted }) => muted,
    outlastsAccount: true,
  },
  {
    name: "unban",
    Dialog: LiftDialog,
    needs: "moderate",
    kind: "ban",
    applies: ({ banned }) => banned,
    outlastsAccount: true,
  },
  { name: "rename", Dialog: RenameDialog, needs: "moderate", suitsSelf: ({ role }) => role === "admin" },
  { name: "rescue", Dialog: RescueDialog, needs: "moderate", suitsSelf: always },
  { name: "reset", Dialog: ResetDialog, needs: "reset", suitsSelf: always },
  { name: "grant", Dialog: GrantDialog, needs: "grant", suitsSelf: always },
  { name: "role", Dialog: RoleDialog, needs: "appoint", suitsSelf: always },
];

/** @type {(player: Player, action?: Partial<Action>) => string | undefined} Why it cannot be done, if it cannot. */
export function obstacleTo(player, { suitsSelf, needsOnline } = {}) {
  if (player.outranks_you) return t("act.outranked", { name: player.name });
  if (player.is_you && !suitsSelf?.(player)) return t("act.yourself");
  return needsOnline && !player.online ? t("act.offline") : undefined;
}

/** @param {{ player: Player }} props */
export function Actions({ player }) {
  const { may } = useSession();
  const [open, setOpen] = useState(/** @type {Action | undefined} */ (undefined));
  const offered = ACTIONS.filter(
    ({ needs, applies, outlastsAccount }) =>
      may(needs) && (outlastsAccount || !player.deleted_ms) && (applies?.(player) ?? true),
  );
  if (!offered.length) return null;

  const obstacles = offered.map((action) => obstacleTo(player, action));
  const button = (/** @type {Action} */ action, /** @type {number} */ index) =>
    html`<button
      key=${action.name}
      class=${classes({ button: true, no: action.name === "ban", yes: action.applies })}
      disabled=${Boolean(obstacles[index])}
      title=${obstacles[index]}
      onClick=${() => setOpen(action)}
    >
      ${t(`act.${action.name}`)}
    </button>`;
  return html`<${Section} title=${t("act.title")}>
    <div class="deeds">${offered.map(button)}</div>
    ${[...new Set(obstacles)].map((obstacle) => obstacle && html`<small>${obstacle}</small>`)}
    ${open && html`<${open.Dialog} player=${player} kind=${open.kind} onClose=${() => setOpen(undefined)} />`}
  <//>`;
}
