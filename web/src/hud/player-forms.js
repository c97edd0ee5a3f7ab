// @ts-check
/** @file The forms that a player's menu leads to: a report, and for staff a kick, a mute or a ban. */

import { useState } from "preact/hooks";
import { call } from "../account/api.js";
import { minutesOf } from "../game/command-line.js";
import { ignore, moderate, report } from "../game/moderation.js";
import { Channel } from "../net/protocol.js";
import { spanWords } from "../text/time.js";
import { t } from "../text/words.js";
import { Form } from "../ui/form.js";
import { html, isTouchScreen } from "../ui/html.js";
import { sheetUrl } from "../wardrobe/sheet.js";
import { Walker } from "../wardrobe/walker.js";

/** @import { Line } from "../game/chat.js" */
/** @typedef {{ name: string, onDone: (outcome: string) => void }} FormProps */
/** @typedef {{ currentTarget: HTMLInputElement }} Change */

const REASON = {
  name: "reason",
  maxlength: 400,
  autocomplete: "off",
  dir: "auto",
  // A phone's keyboard would cover what is to be read first.
  ref: (/** @type {HTMLElement | null} */ input) => void (isTouchScreen() || input?.focus()),
};
/** @type {Partial<Record<Channel, "whisper" | "group">>} */
const PRIVATE_SUBJECTS = { [Channel.WHISPER]: "whisper", [Channel.PARTY]: "group", [Channel.GUILD]: "group" };
/** Undefined is for ever. */
const LENGTHS_MINUTES = [...["10m", "1h", "1d", "7d", "30d"].map(minutesOf), undefined];

/** @param {{ line: Line }} props */
export const Quotation = ({ line }) => html`<blockquote dir="auto">${line.text}</blockquote>`;

/** @param {FormProps & { chat: import("../game/chat.js").Chat, line?: Line, sprite: number, isIgnored: boolean }} props */
export function ReportForm({ name, chat, line, sprite, isIgnored, onDone }) {
  const [ignoresToo, setIgnoresToo] = useState(false);
  async function send(/** @type {Record<string, string>} */ { reason }) {
    onDone(await report(call, name, line?.id ? { line: line.id } : { sprite }, reason));
    // Afterwards, so that its failure cannot look like the report's.
    if (ignoresToo) chat.note(await ignore(call, chat, name).catch((error) => error.message));
  }
  const subject = !line ? "sprite" : (PRIVATE_SUBJECTS[line.channel ?? Channel.NEARBY] ?? "message");
  const fields = [{ ...REASON, label: "reporting.reason", required: false }];
  const onTick = (/** @type {Change} */ { currentTarget }) => setIgnoresToo(currentTarget.checked);
  return html`<${Form} fields=${fields} action="reporting.action" onSubmit=${send}>
    ${
      line
        ? html`<${Quotation} line=${line} />`
        : html`<div class="exhibit">
            <${Walker} url=${sheetUrl(sprite)} size=${96} label=${t("reporting.picture", { name })} />
          </div>`
    }
    <p class="aside">${t(`reporting.${subject}`, { name })} ${t("reporting.private", { name })}</p>
    ${
      !isIgnored &&
      html`<label class="tick"
        ><input type="checkbox" onChange=${onTick} /><span>${t("reporting.ignoreToo", { name })}</span></label
      >`
    }
  <//>`;
}

/** @param {FormProps & { action: "kick" | "mute" | "ban" }} props */
export function SentenceForm({ name, action, onDone }) {
  const [minutes, setMinutes] = useState(action === "kick" ? undefined : minutesOf(action === "mute" ? "10m" : "1d"));
  const pass = (/** @type {Record<string, string>} */ { reason }) =>
    moderate(call, action, { player: name, reason, minutes }).then(onDone);
  const lengths = LENGTHS_MINUTES.map(
    (length) =>
      html`<label class="choice">
        <input type="radio" name="length" checked=${length === minutes} onChange=${() => setMinutes(length)} />
        ${length ? spanWords(length * 60) : t("sentence.forever")}
      </label>`,
  );
  const fields = [{ ...REASON, label: "sentence.reason", hint: "sentence.reasonHint" }];
  return html`<${Form} fields=${fields} action="player.${action}" isFinal onSubmit=${pass}>
    ${action !== "kick" && html`<fieldset class="lengths" aria-label=${t("sentence.length")}>${lengths}</fieldset>`}
  <//>`;
}
