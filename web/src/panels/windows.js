// @ts-check
/** @file The windows that are open, side by side or as a phone's sheets. */

import { CompanyWindow } from "../company/window/window.js";
import { Atlas } from "../quests/atlas.js";
import { Journal } from "../quests/journal.js";
import { html } from "../ui/html.js";
import { Bag } from "./bag.js";
import { Crafting } from "./crafting.js";
import { Equipment } from "./equipment.js";
import { useDeskMemo } from "./parts.js";
import { Skills } from "./skills.js";
import { Trade } from "./trade.js";
import { Visit } from "./visit.js";

const WINDOWS = {
  bag: Bag,
  equipment: Equipment,
  crafting: Crafting,
  skills: Skills,
  visit: Visit,
  trade: Trade,
  company: CompanyWindow,
  journal: Journal,
  map: Atlas,
};

/** @type {(name: string) => name is keyof typeof WINDOWS} */
export const isWindow = (name) => Object.hasOwn(WINDOWS, name);

/** Any more would push the player under the frames, or show more of the world than the server tells of. */
const SHIFT_MAX = { x: 0.15, y: 0.225 };
/** The share of the screen's width to leave between the player and a window: room for whoever they deal with. */
const ELBOW_ROOM = 0.13;

/** @returns {import("../view/camera.js").Shift} Up from a phone's sheets, or aside from windows that stand side by side. */
export function shiftForWindows() {
  const shift = { x: 0, y: 0 };
  for (const window of document.querySelectorAll(".window:not(.map), .conversation")) {
    const { left, right, top, width } = window.getBoundingClientRect();
    if (width && Math.abs(left + right - innerWidth) < 2) shift.y = Math.max(shift.y, (1 - top / innerHeight) / 2);
    else if (width) shift.x = Math.max(shift.x, 0.5 + ELBOW_ROOM - left / innerWidth);
  }
  return { x: Math.min(shift.x, SHIFT_MAX.x), y: Math.min(shift.y, SHIFT_MAX.y) };
}

/** @param {import("../company/window/parts.js").PageProps & import("../quests/parts.js").GuideProps} props */
export function Windows({ desk, guide, onSomeone }) {
  const { trade, entities, profiles, you } = desk.game.model;
  const sprite = profiles.get(you)?.sprite;
  const spots = [...new Set([...entities.values()].filter(({ spot }) => spot).map(({ spot }) => spot - 1))].sort();
  return useDeskMemo(
    desk,
    () =>
      html`<div class="windows">
        ${desk.layout.shown.map((name) => html`<${WINDOWS[name]} key=${name} ...${{ desk, guide, spots, onSomeone }} />`)}
      </div>`,
    [trade, sprite, spots.join()],
  );
}
