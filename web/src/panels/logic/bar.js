// @ts-check
/** @file Edits of the skill bar. Each gives new slots, or the key of the message that says why not. */

import { BAR_SLOTS, ShortcutKind } from "../../net/protocol.js";

/** @import { Shortcut } from "../../net/protocol.js" */
/** @typedef {(Shortcut | undefined)[]} Slots Always `BAR_SLOTS` of them. Nothing is on the bar twice. */
/** @typedef {Slots | "bar.full" | "bar.already" | "bar.noGap"} Edit */

/** @type {(a: Shortcut | undefined, b: Shortcut | undefined) => boolean} */
export const isSame = (a, b) => a?.kind === b?.kind && a?.id === b?.id;

/** @type {(shortcuts?: Partial<Shortcut>[]) => Slots} */
export const slotsOf = (shortcuts = []) =>
  Array.from({ length: BAR_SLOTS }, (_, slot) => {
    const { kind, id = 0 } = shortcuts[slot] ?? {};
    return kind ? { kind, id } : undefined;
  });

/** @param {Slots} slots */
export const shortcutsOf = (slots) => slots.map((shortcut) => shortcut ?? { kind: ShortcutKind.EMPTY, id: 0 });

/** @type {(slots: Slots, shortcut: Shortcut) => Slots} */
export const without = (slots, shortcut) => slots.map((other) => (isSame(other, shortcut) ? undefined : other));

/** @type {(slots: Slots, shortcut: Shortcut, slot: number) => Slots} */
export const replace = (slots, shortcut, slot) =>
  without(slots, shortcut).map((other, at) => (at === slot ? shortcut : other));

/** @type {(slots: Slots, a: number, b: number) => Slots} */
export const swap = (slots, a, b) => slots.map((own, at) => (at === a ? slots[b] : at === b ? slots[a] : own));

/** @type {(slots: Slots, shortcut: Shortcut) => Edit} Into the first free slot. */
export function append(slots, shortcut) {
  if (slots.some((other) => isSame(other, shortcut))) return "bar.already";
  return slots.includes(undefined) ? replace(slots, shortcut, slots.indexOf(undefined)) : "bar.full";
}

/** @type {(slots: Slots, shortcut: Shortcut, slot: number) => Edit} Pushes the rest along, as far as the first gap. */
export function insert(slots, shortcut, slot) {
  const rest = without(slots, shortcut);
  const gap = rest.indexOf(undefined, slot);
  return gap < 0 ? "bar.noGap" : [...rest.slice(0, slot), shortcut, ...rest.slice(slot, gap), ...rest.slice(gap + 1)];
}
