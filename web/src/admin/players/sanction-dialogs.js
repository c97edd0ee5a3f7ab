// @ts-check
/** @file Kicks, mutes and bans a player, and lifts the last two. */

import { useState } from "preact/hooks";
import { spanWords } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { ActionDialog } from "../parts/dialog.js";
import { toast } from "../parts/toasts.js";
import { t } from "../words.js";
import { reasonField, ReadyReasons } from "./reasons.js";

/** @import { Field } from "../parts/dialog.js" */
/** @typedef {{ player: import("./types.js").Player, onClose: () => void }} DialogProps */
/** @typedef {DialogProps & { kind: "mute" | "ban" }} SanctionProps */

const [HOUR, DAY] = [60, 24 * 60];
const TERMS_MINUTES = [10, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY];
const USUAL_MINUTES = { mute: HOUR, ban: 7 * DAY };
const UNIT_MINUTES = /** @type {const} */ ([
  ["minutes", 1],
  ["hours", HOUR],
  ["days", DAY],
]);
const TYPED_MAX = 3650;
const [FOR_EVER, TYPED] = ["for-ever", "typed"];

/** @param {SanctionProps["kind"]} kind The fields that ask how long. */
function useTermFields(kind) {
  const [isTyped, setTyped] = useState(false);
  const options = [
    ...TERMS_MINUTES.map((minutes) => ({ value: String(minutes), text: spanWords(minutes * 60) })),
    { value: FOR_EVER, text: t("act.term.forEver") },
    { value: TYPED, text: t("act.term.typed") },
  ];
  const onChange = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) =>
    setTyped(event.currentTarget.value === TYPED);
  const units = UNIT_MINUTES.map(([name, minutes]) => ({ value: String(minutes), text: t(`act.unit.${name}`) }));
  /** @type {Field[]} */
  const fields = [
    { name: "term", label: "act.term", options, defaultValue: String(USUAL_MINUTES[kind]), onChange },
    { name: "amount", label: "count.label", type: "number", min: 1, max: TYPED_MAX },
    { name: "unit", label: "act.unit", options: units, defaultValue: String(HOUR) },
  ];
  return isTyped ? fields : fields.slice(0, 1);
}

/** @param {Record<string, string>} values */
function minutesOf({ term, amount, unit }) {
  if (term === FOR_EVER) return undefined;
  return term === TYPED ? Number(amount) * Number(unit) : Number(term);
}

/** @param {SanctionProps & { around?: (impose: () => Promise<void>, reason: string) => Promise<void> }} props */
export function SanctionDialog({ player: { id, name, sanctions }, kind, onClose, around = (impose) => impose() }) {
  const fields = [reasonField(), ...useTermFields(kind)];
  /** @param {Record<string, string>} values */
  async function impose(values) {
    await post(`/api/admin/${kind}`, { player: id, reason: values.reason, minutes: minutesOf(values) });
    toast(t(`act.${kind}.done`, { name }));
  }
  const onSubmit = (/** @type {Record<string, string>} */ values) => around(() => impose(values), values.reason);
  const replaces = sanctions.some((sanction) => sanction.active && sanction.kind === kind);
  const form = { fields, action: `act.${kind}`, isFinal: kind === "ban", onSubmit, onClose };
  return html`<${ActionDialog} title=${t(`act.${kind}.title`, { name })} ...${form}>
    <p>${t(`act.${kind}.means`)}</p>
    ${replaces && html`<p class="remark">${t(`act.${kind}.replaces`)}</p>`}
    <${ReadyReasons} />
  <//>`;
}

/** @param {DialogProps} props */
export function KickDialog({ player: { id, name }, onClose }) {
  /** @param {Record<string, string>} values */
  const onSubmit = ({ reason }) =>
    post("/api/admin/kick", { player: id, reason }).then(() => toast(t("act.kick.done", { name })));
  const form = { fields: [reasonField()], action: "act.kick", onSubmit, onClose };
  return html`<${ActionDialog} title=${t("act.kick.title", { name })} ...${form}>
    <p>${t("act.kick.means")}</p>
    <${ReadyReasons} />
  <//>`;
}

/** @param {SanctionProps} props */
export function LiftDialog({ player: { id, name }, kind, onClose }) {
  const onSubmit = () =>
    post(`/api/admin/un${kind}`, { player: id }).then(() => toast(t(`act.un${kind}.done`, { name })));
  return html`<${ActionDialog}
    title=${t(`act.un${kind}.title`, { name })}
    ...${{ action: `act.un${kind}`, onSubmit, onClose }}
  >
    <p>${t(`act.un${kind}.means`)}</p>
  <//>`;
}
