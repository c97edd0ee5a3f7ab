// @ts-check
/** @file A sprite walking four ways, as large as it will be beside one of the game's own people. */

import { walkingColumn } from "../../game/actor.js";
import { html } from "../../ui/html.js";
import { lookSheet } from "../../view/looks.js";
import { useAnimation } from "../../wardrobe/animation.js";
import { FAIR, columnAt } from "../../wardrobe/geometry.js";
import { drawFrame, storedSheetAt } from "../../wardrobe/sheet.js";
import { FACINGS } from "../../wardrobe/walker.js";
import { useSession } from "../session.js";
import { t } from "../words.js";

/** In the game's own pixels. */
const HEIGHT = 32;
const FOOTROOM = 2;

/** @type {(context: CanvasRenderingContext2D, person: import("../../view/sheets.js").Sheet, nowMs: number) => void} */
function drawPerson(context, person, nowMs) {
  const { y, height } = person.bounds;
  context.imageSmoothingEnabled = false;
  context.translate(0, -(y + height));
  person.draw(context, { row: 0, column: walkingColumn(nowMs) });
}

/** @param {{ url: string }} props */
export function Lineup({ url }) {
  const { looks } = useSession().catalogue;
  const canvas = useAnimation((context, nowMs) => {
    const { width, height } = context.canvas;
    const stride = width / (FACINGS.length + 1);
    const artPixel = Math.max(1, Math.floor(Math.min(height / HEIGHT, stride / FAIR.widthMax)));
    /** @type {(place: number, scale: number) => void} */
    const standAt = (place, scale) =>
      context.setTransform(scale, 0, 0, scale, Math.round((place + 0.5) * stride), height - FOOTROOM * artPixel);

    const [person, sheet] = [lookSheet(looks, []).value, storedSheetAt(url).value];
    standAt(0, artPixel);
    if (person) drawPerson(context, person, nowMs);
    if (!sheet) return;
    FACINGS.forEach((row, place) => {
      standAt(place + 1, 1);
      drawFrame(context, sheet, { row, column: columnAt(sheet, nowMs) }, artPixel);
    });
  });
  return html`<canvas
    class="lineup"
    ref=${canvas}
    role="img"
    aria-label=${t("sheet.lineup")}
    title=${t("sheet.lineup")}
  />`;
}
