// @ts-check
/** @file The picture as it was given, on which the player points at the colour to remove. */

import { useLayoutEffect } from "preact/hooks";
import { pixelsOf } from "../map/pixels.js";
import { t } from "../text/words.js";
import { html, useElement } from "../ui/html.js";
import { colourOf } from "../view/pictures.js";

export const NO_BACKGROUND = "none";

/**
 * @param {object} props
 * @param {ImageBitmap} props.picture
 * @param {string | undefined} props.background A colour, NO_BACKGROUND, or undefined while it is not known.
 * @param {(background: string) => void} props.onChoose
 */
export function BackgroundPicker({ picture, background, onChoose }) {
  const canvas = useElement(HTMLCanvasElement);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(picture, 0, 0), [picture]);
  /** @type {(x: number, y: number) => string} */
  function colourAt(x, y) {
    const [pixel] = pixelsOf(picture, { x, y, width: 1, height: 1 });
    return pixel ? colourOf(pixel).slice(0, -2) : NO_BACKGROUND;
  }
  /** @param {MouseEvent & { currentTarget: HTMLCanvasElement }} event */
  function pick({ clientX, clientY, currentTarget }) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((length) =>
      Math.floor((Math.max(0, length) * picture.width) / width),
    );
    onChoose(colourAt(x, y));
  }
  const colour = background === NO_BACKGROUND ? undefined : background;
  const { width, height } = picture;
  return html`<fieldset class="backdrop">
    <legend>${t("fitting.background")}</legend>
    <div class="source" tabindex="0" role="group" aria-label=${t("fitting.source")}>
      <canvas ref=${canvas} ...${{ width, height }} role="img" aria-label=${t("fitting.source")} onClick=${pick} />
    </div>
    <div class="choices">
      <small>${t("fitting.backgroundHint")}</small>
      <label class="choice swatch ${colour ? "chosen" : ""}">
        <input
          type="color"
          aria-label=${t("fitting.colour")}
          value=${colour}
          onChange=${(/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => onChoose(currentTarget.value)}
        />
        <i style=${{ background: colour }} />${colour ?? t("fitting.colour")}
      </label>
      <button
        type="button"
        class="choice"
        aria-pressed=${background === NO_BACKGROUND}
        onClick=${() => onChoose(NO_BACKGROUND)}
      >
        ${t("fitting.noBackground")}
      </button>
    </div>
  </fieldset>`;
}
