// @ts-check
/** @file What can be done with skills, and with what is on the bar. */

import { useSkill } from "../../game/actions.js";
import { countOf, stacksIn } from "../../net/holdings.js";
import { Pocket, ShortcutKind } from "../../net/protocol.js";
import { t } from "../../text/words.js";
import { append, insert, isSame, replace, shortcutsOf, slotsOf, swap, without } from "./bar.js";
import { linesOf, skillLines, toned } from "./describe.js";
import { move, use } from "./goods.js";
import { action, itemThing, moveAction } from "./thing.js";

/** @import { Shortcut } from "../../net/protocol.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Action, Thing } from "./thing.js" */

/** @param {Desk} desk A change is shown at once, since nothing of value hangs on it. */
export const barOf = ({ pending, holdings }) => slotsOf((pending.all("set_bar").at(-1) ?? holdings?.bar)?.shortcuts);

/** @type {(desk: Desk, edit: import("./bar.js").Edit) => void} */
function editBar(desk, edit) {
  if (typeof edit === "string") return desk.game.warn(t(edit));
  const placed = edit.map(
    (shortcut) => shortcut?.kind === ShortcutKind.SKILL && desk.catalogue.skills[shortcut.id].key,
  );
  desk.leftOut = desk.leftOut.filter((key) => !placed.includes(key));
  desk.pending.send({ set_bar: { shortcuts: shortcutsOf(edit) } });
}

/** @type {(desk: Desk, thing: Thing, keys?: { ctrlKey?: boolean, shiftKey?: boolean }) => void} */
export function putOnBar(desk, { shortcut }, { ctrlKey, shiftKey } = {}) {
  if (!shortcut) return desk.game.warn(t("bar.useless"));
  editBar(desk, (ctrlKey ? replace : shiftKey ? insert : append)(barOf(desk), shortcut, desk.barSlot));
}

/** @type {(desk: Desk, thing: Thing, slot: number) => (() => void) | undefined} */
export const dropOnBar = (desk, { shortcut }, slot) =>
  shortcut && (() => editBar(desk, replace(barOf(desk), shortcut, slot)));

/** @type {(desk: Desk, thing: Thing) => Action[]} */
export function barActions(desk, thing) {
  const { shortcut } = thing;
  if (!shortcut) return [];
  return barOf(desk).some((other) => isSame(other, shortcut))
    ? [action("remove", () => editBar(desk, without(barOf(desk), shortcut)))]
    : [action("toBar", () => putOnBar(desk, thing), shortcut.kind === ShortcutKind.SKILL)];
}

/** @type {(desk: Desk, item: number) => void} */
function applyItem(desk, item) {
  const stack = stacksIn(desk.holdings, Pocket.BAG).findLast((other) => other.item === item);
  const { name, use: isUsable } = desk.catalogue.items[item];
  if (stack && isUsable) return use(desk, stack);
  if (countOf(desk.holdings, item, Pocket.WORN)) return undefined;
  return stack ? move(desk, stack, 1, Pocket.WORN) : desk.game.warn(t("bar.noneLeft", { name }));
}

/** @type {(desk: Desk, slot: number) => void} While something waits to be given a place, this is the place. */
export function pressBarSlot(desk, slot) {
  if (desk.held?.thing.shortcut && !desk.held.isDragged) return desk.release({ kind: "bar", slot });
  const shortcut = desk.game.stage && barOf(desk)[slot];
  desk.update({ barSlot: slot });
  if (shortcut?.kind === ShortcutKind.SKILL) useSkill(desk.game, shortcut.id);
  else if (shortcut) applyItem(desk, shortcut.id);
}

/** @type {(desk: Desk, skill: number, level?: number) => Thing} With a level, it is still to be learned. */
export function skillThing(desk, skill, level) {
  const { name, icon } = desk.catalogue.skills[skill];
  /** @type {Thing} */
  const thing = {
    id: `skill ${skill}`,
    name,
    icon,
    lines: () =>
      linesOf(...skillLines(desk.game, desk.catalogue, skill), level && toned(t("skills.comes", { level }), "bad")),
    actions: () =>
      level ? [] : [...barActions(desk, thing), { ...moveAction(desk, thing), label: t("action.place") }],
  };
  if (level) return thing;
  thing.shortcut = { kind: ShortcutKind.SKILL, id: skill };
  thing.dropOn = (place) => (place.kind === "bar" ? dropOnBar(desk, thing, place.slot) : undefined);
  return thing;
}

/** @type {(desk: Desk) => number | undefined} The new skill to ask about, if the player's hands are free. */
export const homelessSkill = ({ held, leftOut, catalogue }) =>
  held
    ? undefined
    : leftOut.map((key) => catalogue.skills.findIndex((skill) => skill.key === key)).find((at) => at >= 0);

/** @type {(desk: Desk, skill: number, isWanted: boolean) => void} One that is wanted goes to the slot chosen next. */
export function answerForSkill(desk, skill, isWanted) {
  desk.update({
    leftOut: desk.leftOut.filter((key) => key !== desk.catalogue.skills[skill].key),
    held: isWanted ? { thing: skillThing(desk, skill), isDragged: false } : undefined,
  });
}

/** @type {(desk: Desk, shortcut: Shortcut, slot: number) => Thing} */
export function shortcutThing(desk, shortcut, slot) {
  const { kind, id } = shortcut;
  const count = countOf(desk.holdings, id) + countOf(desk.holdings, id, Pocket.WORN);
  /** @type {Thing} */
  const thing = {
    ...(kind === ShortcutKind.SKILL ? skillThing(desk, id) : itemThing(desk, "bar", id, count)),
    id: `bar ${slot} ${kind} ${id}`,
    shortcut,
    actions: () => [moveAction(desk, thing), ...barActions(desk, thing)],
    dropOn: (place) => () =>
      editBar(desk, place.kind === "bar" ? swap(barOf(desk), slot, place.slot) : without(barOf(desk), shortcut)),
  };
  return thing;
}

/**
 * The skills known, and then those to come with the level that brings each.
 * @type {(desk: Pick<Desk, "catalogue" | "holdings">) => { skill: number, level?: number }[]}
 */
export function syllabusOf({ catalogue, holdings }) {
  const known = holdings?.skills ?? [];
  const coming = catalogue.levels.flatMap(({ skills }, row) => skills.map((skill) => ({ skill, level: row + 1 })));
  return [...known.map((skill) => ({ skill })), ...coming.filter(({ skill }) => !known.includes(skill))];
}
