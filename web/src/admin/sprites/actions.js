// @ts-check
/** @file The buttons that decide, each with its key. */

import { html } from "../../ui/html.js";
import { t } from "../words.js";
import { Key, useKeys } from "./keys.js";
import { REASONS, STATUSES } from "./sprite.js";

/** @typedef {{ key: string, text: string, kind: string, hint?: string, run: (() => unknown) | undefined }} Action */

/** @type {(review: import("./review.js").Review, status: import("./sprite.js").Status) => Action[]} */
function actionsOf({ queue, approve, refuse, undoLatest }, status) {
  const { canApprove, refusal } = STATUSES[status];
  const count = queue.selected.size;
  const wordsFor = (/** @type {import("./sprite.js").Verdict} */ verdict) =>
    count ? t(`verdict.${verdict}.some`, { count }) : t(`verdict.${verdict}`);
  const readyRefusals = REASONS.map((name, index) => {
    const reason = t(`reason.${name}.told`);
    return {
      key: String(index + 1),
      text: t(`reason.${name}`),
      kind: "ready",
      hint: reason,
      run: refuse?.bind(null, reason),
    };
  });
  return [
    { key: "U", text: t("toast.undo"), kind: "undo", run: undoLatest },
    ...(refusal ? [...readyRefusals, { key: "R", text: `${wordsFor(refusal)}…`, kind: "no", run: refuse }] : []),
    ...(canApprove ? [{ key: "A", text: wordsFor("approved"), kind: "yes", run: approve }] : []),
  ];
}

/** @param {{ review: import("./review.js").Review, status: import("./sprite.js").Status }} props */
export function Actions({ review, status }) {
  const actions = actionsOf(review, status);
  useKeys(Object.fromEntries(actions.map(({ key, run }) => [key, run])));
  // Not `disabled`, which would drop the focus between one sprite and the next.
  const button = (/** @type {Action} */ { key, text, kind, hint, run }) =>
    html`<button
      key=${key}
      class="button ${kind}"
      title=${hint}
      aria-keyshortcuts=${key}
      aria-disabled=${!run}
      onClick=${() => run?.()}
    >
      <${Key} name=${key} />${text}
    </button>`;
  return html`<div class="verdicts">${actions.map(button)}</div>`;
}
