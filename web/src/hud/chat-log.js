// @ts-check
/** @file The lines of the chat. Only the game's own have a box or a rule, so no player's text can pass for one. */

import { TAB_OF, isSpoken } from "../game/chat.js";
import { Channel } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html, keepFocus } from "../ui/html.js";

/** @import { Line } from "../game/chat.js" */

/**
 * @typedef {object} Reader
 * @property {string} ownName
 * @property {(name: string, line?: Line) => void} onName With the line, if that player spoke it.
 * @property {(unsent: string) => void} onEdit
 */

/** A name in brackets, as `t` isolates it. */
const BRACKETED = /(\[\u2068.*?\u2069\])/u;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @type {(line: Line, ownName: string) => boolean} */
const namesAnother = (line, ownName) => isSpoken(line) && (line.to || line.from) !== ownName;

/** @type {(line: Line, reader: Reader, isTabStop: boolean) => unknown} */
function speakerOf(line, { ownName, onName }, isTabStop) {
  const name = line.to || line.from || "";
  if (!namesAnother(line, ownName)) return html`<bdi class="speaker ${isSpoken(line) ? "" : "npc"}">${name}</bdi>`;
  return html`<button
    class="speaker"
    tabindex=${isTabStop ? 0 : -1}
    aria-haspopup="dialog"
    title=${t("player.options", { name })}
    onMouseDown=${keepFocus}
    onClick=${() => onName(name, line.to ? undefined : line)}
  >
    <bdi>${name}</bdi>
  </button>`;
}

/** @type {(line: Line, reader: Reader, isTabStop: boolean) => unknown} */
function lineOf(line, reader, isTabStop) {
  const { key, channel, to, text, unsent, kind = "note" } = line;
  if (kind === "report") {
    const parts = text.split(BRACKETED).map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));
    return html`<p key=${key} class="report">${parts}</p>`;
  }
  if (channel === undefined) {
    const edit = unsent && html`<button class="edit" onClick=${() => reader.onEdit(unsent)}>${t("chat.edit")}</button>`;
    return html`<p key=${key} class=${kind}>${text} ${edit}</p>`;
  }
  if (channel === Channel.ANNOUNCEMENT) {
    return html`<p key=${key} class="announced"><b>${t("announcement.title")}</b> <bdi>${text}</bdi></p>`;
  }
  const tab = TAB_OF[channel];
  const speaker = speakerOf(line, reader, isTabStop);
  const mark = tab === "nearby" ? "" : `${t(to ? "chat.mark.sent" : `chat.mark.${/** @type {"zone"} */ (tab)}`)} `;
  return html`<p key=${key} class=${tab}>${mark}${speaker}${t("chat.says")}<bdi class="said">${text}</bdi></p>`;
}

/** @type {WeakMap<Line, { ownName: string, isTabStop: boolean, node: unknown }>} Preact skips a node that it has seen. */
const rendered = new WeakMap();

/** @type {typeof lineOf} */
function keptLineOf(line, reader, isTabStop) {
  const last = rendered.get(line);
  if (last?.ownName === reader.ownName && last.isTabStop === isTabStop) return last.node;
  const node = lineOf(line, reader, isTabStop);
  rendered.set(line, { ownName: reader.ownName, isTabStop, node });
  return node;
}

/** @type {(lines: Line[], reader: Reader) => unknown[]} Tab stops at the latest name only. */
export function renderLines(lines, reader) {
  const latest = lines.findLast((line) => namesAnother(line, reader.ownName));
  return lines.map((line) => keptLineOf(line, reader, line === latest));
}

/** @param {KeyboardEvent & { currentTarget: HTMLElement }} event The arrows go from name to name, and do not walk. */
export function stepAmongNames(event) {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.findIndex((button) => button === event.target) + STEPS[event.key]]?.focus();
}
