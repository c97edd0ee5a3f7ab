// @ts-check
/** @file Puts goals and rewards into words. */

import { hasWords, t } from "../../text/words.js";

/** @import { Catalogue, Goal, Quest } from "../../net/catalogue.js" */

/** @type {(catalogue: Catalogue, goal: Goal) => string | undefined} Undefined if anything will do. */
const subjectOf = ({ items, npcs, quests, spots, zones }, { npc, monster, fixture, item, quest, zone, slot }) =>
  (npcs[npc ?? monster ?? -1] ?? spots[fixture ?? -1] ?? items[item ?? -1] ?? quests[quest ?? -1] ?? zones[zone ?? -1])
    ?.name ??
  (slot && t(`goal.slot.${slot}`));

/** @type {(catalogue: Catalogue, goal: Goal) => string} */
export function goalWords(catalogue, goal) {
  if (goal.text) return goal.text;
  const name = subjectOf(catalogue, goal);
  if (goal.do === "level" || goal.do === "party") return t(`goal.${goal.do}`, { count: goal.count });
  if (goal.area) return t("goal.area", { name: name ?? "" });
  const anyKey = `goal.any.${goal.do}`;
  return !name && hasWords(anyKey) ? t(anyKey) : t(`goal.${goal.do}`, { name: name ?? "" });
}

/** @type {(goal: Goal, count: number) => string} Empty for what is done at one stroke. */
export const tallyWords = (goal, count) => (goal.count > 1 ? t("unit.of", { value: count, max: goal.count }) : "");

/** @type {(quest: Quest) => Goal} Asking for it, as though that were a goal. */
export const goalOfAsking = ({ giver, fixture, places }) =>
  giver === null
    ? { do: "use", count: 1, fixture: fixture ?? undefined, places }
    : { do: "talk", count: 1, npc: giver, places };
