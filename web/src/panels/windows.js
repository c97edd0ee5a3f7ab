// @ts-check
/** @file The windows that are open, side by side or as a phone's sheets. */

import { useMemo } from "preact/hooks";
import { html } from "../ui/html.js";
import { Bag } from "./bag.js";
import { Crafting } from "./crafting.js";
import { Equipment } from "./equipment.js";
import { Skills } from "./skills.js";
import { Trade } from "./trade.js";
import { Visit } from "./visit.js";

const WINDOWS = { bag: Bag, equipment: Equipment, crafting: Crafting, skills: Skills, visit: Visit, trade: Trade };

/** Making way for more would push the player up under the frames. */
const COVERED_MAX = 0.45;

/** The share of the screen's height that sheets hide. Windows that stand side by side are no sheets. */
export function coveredBySheets() {
  const sheets = [...document.querySelectorAll(".window")]
    .map((window) => window.getBoundingClientRect())
    .filter(({ width }) => width > innerWidth - 1);
  return Math.min(COVERED_MAX, Math.max(0, ...sheets.map(({ top }) => 1 - top / innerHeight)));
}

/** @param {import("./parts.js").DeskProps} props */
export function Windows({ desk }) {
  const { holdings, vitals, trade, entities } = desk.game.model;
  const spots = [...new Set([...entities.values()].flatMap(({ spot }) => (spot ? spot - 1 : [])))].sort();
  // Most updates are only others' steps, which change nothing here.
  return useMemo(
    () =>
      html`<div class="windows">
        ${desk.layout.shown.map((name) => html`<${WINDOWS[name]} key=${name} desk=${desk} spots=${spots} />`)}
      </div>`,
    [desk.revision, desk.catalogue, desk.game.weapon, holdings, vitals, trade, spots.join()],
  );
}
