// @ts-check
/** @file Trying a sheet on: the player sees how it was read, corrects that, and sends it for review. */

import { useState } from "preact/hooks";
import { Direction } from "../net/protocol.js";
import { hasWords, t } from "../text/words.js";
import { html } from "../ui/html.js";
import { LinkButton } from "../ui/parts.js";
import { uploadSprite } from "./api.js";
import { BackgroundPicker } from "./background.js";
import { Catwalk } from "./catwalk.js";
import { groundOf } from "./ground.js";
import { useReading } from "./reading.js";
import { TITLE_MAX } from "./source.js";
import { Walker } from "./walker.js";

/** @import { ApiError } from "../account/api.js" */
/** @import { Preview, Reading } from "./api.js" */
/** @import { StoredSheet } from "./sheet.js" */

/** The errors that trying again will not mend, and of which only the server knows the particulars. */
const OF_THE_PICTURE = ["bad_image", "not_a_sheet"];

/** @param {{ error: ApiError, hasOptions: boolean, onRetry: () => void }} props */
function Unread({ error, hasOptions, onRetry }) {
  const isFinal = OF_THE_PICTURE.includes(error.code);
  return html`<div class="unread-sheet" role="alert">
    <h3>${error.message}</h3>
    ${isFinal ? html`<p class="cause">${error.details.message}</p>` : html`<${LinkButton} onClick=${onRetry}>${t("wardrobe.retry")}<//>`}
    ${isFinal && hasOptions && html`<p>${t("fitting.byHand")}</p>`}
  </div>`;
}

/** @param {{ options: Preview["options"], reading: Reading, onChoose: (option: Reading) => void }} props */
function LayoutPicker({ options, reading, onChoose }) {
  const chosen = options.findIndex(
    ({ layout, characters }) => layout === reading.layout && characters === reading.characters,
  );
  const choose = (/** @type {{ currentTarget: HTMLSelectElement }} */ { currentTarget }) =>
    onChoose(options[Number(currentTarget.value)]);
  const optionOf = (/** @type {Preview["options"][number]} */ { layout, characters }, /** @type {number} */ at) => {
    const key = `layout.${layout}`;
    const name = hasWords(key) ? t(key) : layout;
    return html`<option value=${at}>
      ${characters > 1 ? t("fitting.several", { name, count: characters }) : name}
    </option>`;
  };
  return html`<label class="field">
    ${t("fitting.layout")}
    <select disabled=${!options.length} value=${chosen} onChange=${choose}>
      <option value="-1" disabled hidden>${t("fitting.chooseLayout")}</option>
      ${options.map(optionOf)}
    </select>
  </label>`;
}

/** @param {{ sheets: Preview["sheets"], chosen: number, onChoose: (character: number) => void }} props */
const CharacterPicker = ({ sheets, chosen, onChoose }) =>
  html`<fieldset class="cast">
    <legend>${t("fitting.cast")}</legend>
    ${sheets.map((value, at) => {
      const label = t("fitting.character", { count: at + 1 });
      return html`<button
        type="button"
        class="choice"
        disabled=${!value}
        aria-pressed=${at === chosen}
        onClick=${() => onChoose(at)}
      >
        <${Walker} loading=${{ value }} size=${64} facing=${Direction.DOWN} label=${label} />
      </button>`;
    })}
  </fieldset>`;

/**
 * @param {object} props
 * @param {import("./source.js").Source} props.source
 * @param {import("../game/game.js").Stage} props.stage
 * @param {{ value?: StoredSheet }} props.ownLook
 * @param {string | undefined} props.full Why there is no room for another sprite.
 * @param {(sprite: import("./api.js").Sprite) => void} props.onSent
 * @param {() => void} props.onBack
 */
export function Fitting({ source, stage, ownLook, full, onSent, onBack }) {
  const { reading, preview, error, options, correct, isBusy } = useReading(source.png);
  const [ground] = useState(() => groundOf(stage));
  const [wanted, setWanted] = useState(0);
  const [sending, setSending] = useState(/** @type {{ isBusy?: boolean, refusal?: string }} */ ({}));
  const sheets = preview?.sheets ?? [];
  const character = sheets[wanted] ? wanted : sheets.findIndex(Boolean);
  const sheet = sheets[character];

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function send(event) {
    event.preventDefault();
    if (isBusy || sending.isBusy) return;
    const title = String(new FormData(event.currentTarget).get("title")).trim() || source.title;
    setSending({ isBusy: true });
    await uploadSprite(source.png, { ...reading, character, title }).then(onSent, ({ message }) =>
      setSending({ refusal: message }),
    );
  }

  const refusal = full ?? sending.refusal;
  return html`<form class="fitting" aria-busy=${Boolean(isBusy || sending.isBusy)} onSubmit=${send}>
    ${
      error
        ? html`<${Unread} error=${error} hasOptions=${options.length > 0} onRetry=${() => correct({})} />`
        : sheet
          ? html`<${Catwalk} ...${{ sheet, ownLook, ground }} />`
          : html`<p class="unread-sheet" role="status">${t("fitting.reading")}</p>`
    }
    ${sheets.length > 1 && html`<${CharacterPicker} sheets=${sheets} chosen=${character} onChoose=${setWanted} />`}
    <div class="fields">
      <div class="field">
        <${LayoutPicker} options=${options} reading=${reading} onChoose=${correct} />
        ${sheet && html`<small>${t("fitting.layoutHint")}</small>`}
      </div>
      <label class="field">
        ${t("fitting.name")}
        <input name="title" dir="auto" autocomplete="off" maxlength=${TITLE_MAX} defaultValue=${source.title} />
      </label>
    </div>
    <${BackgroundPicker}
      picture=${source.picture}
      background=${reading.background}
      onChoose=${(/** @type {string} */ background) => correct({ background })}
    />
    <footer>
      <${LinkButton} onClick=${onBack}>${t("back")}<//>
      ${refusal ? html`<p class="error" role="alert">${refusal}</p>` : html`<small>${t("fitting.review")}</small>`}
      <button class="primary" disabled=${!sheet || Boolean(full)}>${t("fitting.send")}</button>
    </footer>
  </form>`;
}
