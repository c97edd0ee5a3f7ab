// @ts-check
/** @file The dialog for a decision that needs a reason, or a last look at every frame of a selection. */

import { html, isTouchScreen } from "../../ui/html.js";
import { sheetUrl } from "../../wardrobe/sheet.js";
import { ActionDialog } from "../parts/dialog.js";
import { Badge } from "../parts/marks.js";
import { t } from "../words.js";
import { subjectOf } from "./decisions.js";
import { Frames } from "./frames.js";
import { REASONS, titleOf } from "./sprite.js";

const REASON_FIELD = {
  name: "reason",
  label: "proposal.reason",
  hint: "proposal.reason.hint",
  maxlength: 400,
  dir: "auto",
};

/** @param {{ sprites: import("./sprite.js").Sprite[] }} props */
const LastLook = ({ sprites }) =>
  html`<ul class="last-look">
    ${sprites.map(
      (sprite) =>
        html`<li key=${sprite.id}>
          <p class="row">
            <bdi>${titleOf(sprite)}</bdi><small><bdi>${sprite.player_name}</bdi></small>
            ${sprite.resembles && html`<${Badge} tone="bad">${t("resembles.flag")}<//>`}
          </p>
          <${Frames} url=${sheetUrl(sprite.id)} />
        </li>`,
    )}
  </ul>`;

/**
 * @param {string} reason Sent at once, as if it had been typed.
 * @param {HTMLFormElement} form
 */
function submitWith(reason, form) {
  /** @type {HTMLInputElement} */ (form.elements.namedItem(REASON_FIELD.name)).value = reason;
  form.requestSubmit();
}

function ReadyReasons() {
  const button = (/** @type {typeof REASONS[number]} */ name) => {
    const reason = t(`reason.${name}.told`);
    const send = (/** @type {{ currentTarget: { form: HTMLFormElement } }} */ event) =>
      submitWith(reason, event.currentTarget.form);
    return html`<button type="button" class="button" title=${reason} onClick=${send}>${t(`reason.${name}`)}</button>`;
  };
  return html`<div class="row ready-reasons">${REASONS.map(button)}</div>`;
}

/** @param {import("./review.js").Proposal & { decisions: import("./decisions.js").Decisions, onClose: () => void }} props */
export function ProposalDialog({ sprites, verdict, reason, isBulk, decisions, onClose }) {
  const needsReason = verdict !== "approved";
  return html`<${ActionDialog}
    title=${t(`proposal.${verdict}`, subjectOf(sprites))}
    fields=${needsReason ? [{ ...REASON_FIELD, defaultValue: reason, autofocus: !isTouchScreen() }] : []}
    action=${`verdict.${verdict}`}
    isFinal=${needsReason}
    onSubmit=${(/** @type {{ reason?: string }} */ values) => decisions.decide(sprites, verdict, values.reason)}
    onClose=${onClose}
  >
    ${isBulk && html`<${LastLook} sprites=${sprites} />`} ${needsReason && html`<${ReadyReasons} />`}
  <//>`;
}
