// @ts-check
/** @file Every frame of a sheet, enlarged, on light ground and on dark, with nothing left too faint to see. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { pixelsOf } from "../../map/pixels.js";
import { html, useElement } from "../../ui/html.js";
import { createContext } from "../../view/pictures.js";
import { ROWS, geometryOf } from "../../wardrobe/geometry.js";
import { t } from "../words.js";
import { useSheet } from "./sheets.js";

/** Below this, a pixel could pass unnoticed here and still show on some ground, or in a saved copy. */
const ALPHA_FAINT = 64;
const SOLID = 0xff000000;
const GAP = 1;

/** @param {Uint32Array} pixels Its faint ones are made solid, and counted. */
function revealFaint(pixels) {
  let count = 0;
  pixels.forEach((pixel, index) => {
    const alpha = pixel >>> 24;
    if (!alpha || alpha >= ALPHA_FAINT) return;
    pixels[index] |= SOLID;
    count++;
  });
  return count;
}

/** @param {import("../../wardrobe/sheet.js").StoredSheet} sheet Its frames are packed without their empty margins. */
function contactSheetOf({ picture }) {
  const pixels = pixelsOf(picture, { x: 0, y: 0, width: picture.width, height: picture.height });
  const faint = revealFaint(pixels);
  const image = new ImageData(new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer)), picture.width);
  const { size, columns, bounds } = geometryOf(pixels, picture.width);
  const [across, down] = [bounds.width + GAP, bounds.height + GAP];
  const context = createContext(columns * across - GAP, ROWS * down - GAP);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [column * size + bounds.x, row * size + bounds.y];
      context.putImageData(image, column * across - x, row * down - y, x, y, bounds.width, bounds.height);
    }
  }
  return { picture: context.canvas, faint };
}

/** @param {{ picture: HTMLCanvasElement, ground: "light" | "dark" }} props */
function Ground({ picture, ground }) {
  const canvas = useElement(HTMLCanvasElement);
  const { width, height } = picture;
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(picture, 0, 0), []);
  return html`<canvas
    ref=${canvas}
    class=${ground}
    width=${width}
    height=${height}
    role="img"
    aria-label=${t(`sheet.${ground}`)}
  />`;
}

/** @param {{ url: string }} props */
export function Frames({ url }) {
  const { sheet, isBroken } = useSheet(url);
  const contact = useMemo(() => sheet && contactSheetOf(sheet), [sheet]);
  if (isBroken) return html`<div class="frames"><p class="failure" role="alert">${t("sheet.broken")}</p></div>`;
  if (!contact) return html`<div class="frames"><p class="pending" role="status">${t("loading")}</p></div>`;
  const { picture, faint } = contact;
  return html`<div class="frames">
    ${faint > 0 && html`<small class="faint">${t("sheet.faint", { count: faint })}</small>`}
    <div class="grounds" key=${url}>
      <${Ground} picture=${picture} ground="light" /><${Ground} picture=${picture} ground="dark" />
    </div>
  </div>`;
}
