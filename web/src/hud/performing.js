// @ts-check
/** @file What the actions of input/bindings.js do, whether by key or by button. */

import { engageNearest, swapWeapon, targetFriend, targetNext } from "../game/actions.js";
import { slotAction } from "../input/bindings.js";
import { zoomBy } from "../input/zoom.js";
import { BAR_SLOTS } from "../net/protocol.js";
import { pressBarSlot } from "../panels/logic/shortcuts.js";
import { isWindow } from "../panels/windows.js";
import { openWardrobe } from "../wardrobe/opening.js";
import { answerAsked } from "./prompts.js";

/** @import { Action } from "../input/bindings.js" */
/** @typedef {Partial<Record<Action, () => void>>} Deeds */

/**
 * An action with the name of a window toggles it, and needs no row.
 * @param {import("../panels/logic/desk.js").Desk} desk
 * @param {Deeds} ofTheScreen Those that need the screen's own state.
 * @returns {(action: Action) => void}
 */
export function createPerformer(desk, ofTheScreen) {
  const { game } = desk;
  const slots = Array.from({ length: BAR_SLOTS }, (_, slot) => [slotAction(slot), () => pressBarSlot(desk, slot)]);
  /** @type {Deeds} */
  const deeds = {
    interact: () => engageNearest(game),
    nextFoe: () => targetNext(game),
    nextFriend: () => targetFriend(game),
    swap: () => swapWeapon(game),
    accept: () => answerAsked(desk, "accept"),
    decline: () => answerAsked(desk, "decline"),
    wardrobe: openWardrobe,
    zoomIn: () => zoomBy(1),
    zoomOut: () => zoomBy(-1),
    ...Object.fromEntries(slots),
    ...ofTheScreen,
  };
  return (action) => (isWindow(action) ? desk.toggle(action) : deeds[action]?.());
}
