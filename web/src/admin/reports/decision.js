// @ts-check
/** @file Decides a report, or shows how it was decided. */

import { useState } from "preact/hooks";
import { ApiError } from "../../account/api.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { GUILD_DIALOGS } from "../guilds/dialogs.js";
import { ActionDialog } from "../parts/dialog.js";
import { Section } from "../parts/layout.js";
import { Time } from "../parts/marks.js";
import { Quote, Sentence } from "../parts/sentence.js";
import { toast, toastFailure } from "../parts/toasts.js";
import { obstacleTo } from "../players/actions.js";
import { reasonField, REASON_LENGTH_MAX } from "../players/reasons.js";
import { SanctionDialog } from "../players/sanction-dialogs.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { close, reopen } from "./closing.js";

/** @import { Around } from "../guilds/dialogs.js" */
/** @import { Player } from "../players/types.js" */
/** @import { Report } from "./list.js" */
/** @typedef {{ report: Report, accused?: Player, onStale: () => Promise<unknown> }} Props */

/** @param {() => void} act The second click of a double one would land on the next report's button. */
const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/** @param {Props["onStale"]} onStale Shows what someone else has made of the report, if they got there first. */
function useAttempts(onStale) {
  const [isBusy, setBusy] = useState(false);
  /** @param {unknown} error */
  async function catchUp(error) {
    if (!(error instanceof ApiError && error.code === "already_decided")) throw error;
    toast(t("reports.tooLate"), { isBad: true, topic: "report" });
    await onStale();
  }
  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (isBusy) return;
    setBusy(true);
    await work().catch(catchUp).catch(toastFailure);
    setBusy(false);
  }
  return { isBusy, attempt, catchUp };
}

/** @param {{ report: Report, around: Around, onClose: () => void }} props */
function RevokeDialog({ report: { sprite, sprite_version }, around, onClose }) {
  /** @param {string} reason */
  async function revoke(reason) {
    const sprites = [{ id: sprite, version: sprite_version }];
    const [conflict] = (await post("/api/admin/sprites/decide", { sprites, status: "revoked", reason })).conflicts;
    if (conflict?.cause === "outranked") throw new ApiError({ code: "outranked" });
    // Any other conflict has taken the sprite out of the game already, unless it has been approved afresh.
    if (conflict?.sprite?.status === "approved")
      throw new ApiError({ code: "sprite_changed", message: t("reports.changed") });
  }
  const onSubmit = (/** @type {Record<string, string>} */ { reason }) => around(() => revoke(reason), reason);
  const fields = [{ ...reasonField(), defaultValue: t("act.ready.art") }];
  return html`<${ActionDialog}
    title=${t("reports.revoke")}
    action="reports.revoke"
    isFinal
    ...${{ fields, onSubmit, onClose }}
  >
    <p>${t("reports.revoke.means")}</p>
  <//>`;
}

/** @param {Props} props */
function Choices({ report, accused, onStale }) {
  const { may } = useSession();
  const { isBusy, attempt, catchUp } = useAttempts(onStale);
  const [note, setNote] = useState("");
  const [open, setOpen] = useState(
    /** @type {"mute" | "ban" | "revoke" | "rename" | "disband" | undefined} */ (undefined),
  );
  const isAbove = accused?.outranks_you;
  const obstacle = accused && obstacleTo(accused);

  /** @type {Around} */
  const around = (act, reason) => close(report.id, "upheld", note.trim() || reason, act).catch(catchUp);
  const dialog = { around, onClose: () => setOpen(undefined) };
  /** @type {(kind: typeof open, text: string, tone?: string) => unknown} */
  const opener = (kind, text, tone = "") =>
    html`<button class="button ${tone}" disabled=${!accused || Boolean(obstacle)} onClick=${() => setOpen(kind)}>
      ${text}
    </button>`;
  /** @type {(outcome: "upheld" | "dismissed", text: string) => unknown} */
  const closer = (outcome, text) =>
    html`<button
      class="button"
      disabled=${isAbove}
      aria-busy=${isBusy}
      onClick=${once(() => attempt(() => close(report.id, outcome, note)))}
    >
      ${text}
    </button>`;

  const isRevocable = report.kind === "sprite" && report.sprite_version !== null;
  const guild = report.kind === "guild_name" && report.guild_name && { id: report.guild, name: report.guild_name };
  const guildOpeners = () => [opener("rename", t("reports.rename"), "main"), opener("disband", t("reports.disband"))];
  return html`<input
      class="input"
      dir="auto"
      aria-label=${t("reports.note")}
      placeholder=${t("reports.note")}
      maxlength=${REASON_LENGTH_MAX}
      onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setNote(event.currentTarget.value)}
    />
    <div class="deeds">
      ${isRevocable && may("review") && opener("revoke", t("reports.revoke"), "main whole")} ${guild && guildOpeners()}
      ${opener("mute", t("act.mute"))}${opener("ban", t("act.ban"), "no")}
      ${closer("upheld", t("reports.uphold"))}${closer("dismissed", t("reports.dismiss"))}
    </div>
    <small>${obstacle ?? t("reports.upholds")}</small>
    ${report.kind === "sprite" && !isRevocable && html`<small>${t("reports.withdrawn")}</small>`}
    ${report.kind === "guild_message" && html`<small>${t("reports.silences")}</small>`}
    ${(open === "rename" || open === "disband") && html`<${GUILD_DIALOGS[open]} guild=${guild} ...${dialog} />`}
    ${open === "revoke" && html`<${RevokeDialog} report=${report} ...${dialog} />`}
    ${(open === "mute" || open === "ban") && html`<${SanctionDialog} player=${accused} kind=${open} ...${dialog} />`}`;
}

/** @param {Props} props */
function Verdict({ report: { id, outcome, staff, staff_name, closed_ms, note }, accused, onStale }) {
  const { isBusy, attempt } = useAttempts(onStale);
  const statement = { key: `reports.by.${outcome}`, values: { staff: { id: staff, name: staff_name } } };
  const obstacle = accused?.outranks_you ? obstacleTo(accused) : undefined;
  return html`<p class="row">
      <${Sentence} of=${statement} /><small><${Time} ms=${closed_ms} /></small>
    </p>
    <${Quote} text=${note} />
    <button
      class="button"
      disabled=${Boolean(obstacle)}
      aria-busy=${isBusy}
      onClick=${once(() => attempt(() => reopen(id).then(onStale)))}
    >
      ${t("reports.reopen")}
    </button>
    <small>${obstacle ?? (outcome === "upheld" && t("reports.reopen.means"))}</small>`;
}

/** @param {Props} props */
export const Decision = (props) =>
  html`<${Section} title=${t("reports.decision")}><${props.report.outcome ? Verdict : Choices} ...${props} /><//>`;
