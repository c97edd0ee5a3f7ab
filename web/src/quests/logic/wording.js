// @ts-check
/** @file Puts goals and rewards into words. */

import { hasWords, t } from "../../text/words.js";

/** @import { Catalogue, Goal, Quest } from "../../net/catalogue.js" */

/** @param {string} name As it reads in the middle of a sentence. */
export const inSentence = (name) => name.replace(/^The /, "the ");

/** @type {(catalogue: Catalogue, goal: Goal) => string | undefined} Undefined if anything will do. */
const subjectOf = ({ items, npcs, quests, spots, zones }, { npc, monster, fixture, item, quest, zone, slot }) =>
  (npcs[npc ?? monster ?? -1] ?? spots[fixture ?? -1] ?? items[item ?? -1] ?? quests[quest ?? -1] ?? zones[zone ?? -1])
    ?.name ??
  (slot && t(`goal.slot.${slot}`));

/** @type {(catalogue: Catalogue, goal: Goal) => string} */
export function goalWords(catalogue, goal) {
  if (goal.text) return goal.text;
  const subject = subjectOf(catalogue, goal) ?? "";
  // A quest's name is a title, and is quoted whole.
  const name = goal.do === "quest" ? subject : inSentence(subject);
  if (goal.do === "level" || goal.do === "party") return t(`goal.${goal.do}`, { count: goal.count });
  if (goal.area) return t("goal.area", { name });
  const anyKey = `goal.any.${goal.do}`;
  return !name && hasWords(anyKey) ? t(anyKey) : t(`goal.${goal.do}`, { name });
}

/** @type {(goal: Goal, step: import("./steps.js").Step) => string | undefined} Where its item comes from. */
function sourceWords(goal, { act, kinds }) {
  const name = kinds.length === 1 && inSentence(kinds[0].name);
  if (!name || goal.text || goal.item === undefined) return undefined;
  if (act === "kill") return t("step.loot", { name });
  return act === "craft" ? t("step.station", { name }) : undefined;
}

/**
 * What a goal's own words leave out: what to do first or where to do it, and the zone if that is another.
 * @type {(catalogue: Catalogue, task: import("./agenda.js").Task, route: import("./routes.js").Route | undefined) => string[]}
 */
export function directionsOf({ zones }, { goal, step }, route) {
  const lines = [step && (step.hint ?? sourceWords(goal, step))];
  if (route?.through !== undefined) {
    const [end] = route.end;
    const isNamed = goal.do === "reach" && !goal.text;
    if (!isNamed) lines.push(t("step.elsewhere", { name: inSentence(zones[end].name) }));
    else if (route.through !== end) lines.push(t("step.through", { name: inSentence(zones[route.through].name) }));
  }
  return lines.flatMap((words) => words ?? []);
}

/** @type {(goal: Goal, count: number) => string} Empty for what is done at one stroke. */
export const tallyWords = (goal, count) => (goal.count > 1 ? t("unit.of", { value: count, max: goal.count }) : "");

/** @type {(quest: Quest) => Goal} Asking for it, as though that were a goal. */
export const goalOfAsking = ({ giver, fixture, places }) =>
  giver === null
    ? { do: "use", count: 1, fixture: fixture ?? undefined, places }
    : { do: "talk", count: 1, npc: giver, places };
