// @ts-check
/** @file A sprite walking each way on real ground, in step with the player's own look, which shows any row that is wrong. */

import { Direction } from "../net/protocol.js";
import { PALETTE } from "../palette.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { ART_TILE } from "../view/camera.js";
import { fillEllipse } from "../view/shapes.js";
import { useAnimation } from "./animation.js";
import { columnAt } from "./geometry.js";
import { PATCH } from "./ground.js";
import { drawFrame } from "./sheet.js";

/** @import { StoredSheet } from "./sheet.js" */
/** @typedef {{ sheet: StoredSheet, ownLook: { value?: StoredSheet }, ground: HTMLCanvasElement }} CatwalkProps */

const WAYS = /** @type {const} */ (["DOWN", "LEFT", "RIGHT", "UP"]);
/** In the game's own pixels, from the middle of the ground to each figure's feet. */
const FEET = { sprite: 9, ownLook: -16, y: 13 };

/** @param {CatwalkProps & { way: (typeof WAYS)[number] }} props */
function Lane({ sheet, ownLook, ground, way }) {
  const canvas = useAnimation((context, nowMs) => {
    const { width, height } = context.canvas;
    const [across, down] = [PATCH.width * ART_TILE, PATCH.height * ART_TILE];
    const artPixel = Math.ceil(Math.max(width / across, height / down));
    /** @type {(x: number, y: number, zoom: number) => void} */
    const aim = (x, y, zoom) =>
      context.setTransform(
        zoom,
        0,
        0,
        zoom,
        Math.round(width / 2) + x * artPixel,
        Math.round(height / 2) + y * artPixel,
      );
    /** @type {(figure: StoredSheet, x: number) => void} */
    const draw = (figure, x) => {
      aim(x, FEET.y - 1, artPixel);
      fillEllipse(context, 7, 3);
      aim(x, FEET.y, 1);
      drawFrame(context, figure, { row: Direction[way], column: columnAt(figure, nowMs) }, artPixel);
    };
    Object.assign(context, { imageSmoothingEnabled: false, fillStyle: PALETTE.shadow });
    aim(-across / 2, -down / 2, artPixel);
    context.drawImage(ground, 0, 0, across, down);
    if (ownLook.value) draw(ownLook.value, FEET.ownLook);
    draw(sheet, FEET.sprite);
  });
  return html`<figure class="lane" data-way=${way}>
    <canvas ref=${canvas} aria-hidden="true" />
    <figcaption>${t(`catwalk.${way}`)}</figcaption>
  </figure>`;
}

/** @param {CatwalkProps} props */
export const Catwalk = (props) =>
  html`<div class="catwalk">${WAYS.map((way) => html`<${Lane} ...${props} way=${way} />`)}</div>`;
