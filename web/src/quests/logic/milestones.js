// @ts-check
/** @file What deserves a fanfare, from one Holdings to the next. */

import { skillsBetween } from "../../panels/logic/news.js";
import { asList, t } from "../../text/words.js";

/** @import { Catalogue, Rewards } from "../../net/catalogue.js" */
/** @import { Holdings } from "../../net/protocol.js" */

/**
 * @typedef {object} Milestone
 * @property {"begun" | "stage" | "finished" | "achievement" | "level"} kind
 * @property {string} heading
 * @property {string} text
 * @property {number} [quest]
 * @property {string | null} [icon]
 * @property {Rewards} [rewards]
 * @property {number[]} [skills]
 */

/** @type {(now: number[], before: number[]) => number[]} */
const newIn = (now, before) => now.filter((number) => !before.includes(number));

/** @type {(catalogue: Catalogue, now: Holdings, before: Holdings) => Milestone[]} */
const progressOf = ({ quests }, now, before) =>
  now.quests.flatMap(({ quest, stage }) => {
    const { name, stages } = quests[quest];
    const last = before.quests.find((active) => active.quest === quest);
    if (last && last.stage >= stage) return [];
    const kind = last ? "stage" : "begun";
    return { kind, quest, heading: t(`fanfare.${kind}`, { name }), text: stages[stage].journal };
  });

/** @type {(catalogue: Catalogue, now: Holdings, before: Holdings) => Milestone[]} */
function levelsOf(catalogue, now, before) {
  if (now.level <= before.level) return [];
  const skills = skillsBetween(catalogue, before.level, now.level);
  const names = asList(skills.map((skill) => catalogue.skills[skill].name));
  const text = skills.length ? t("fanfare.skills", { names, count: skills.length }) : "";
  return [{ kind: "level", heading: t("fanfare.level", { level: now.level }), text, skills }];
}

/** @type {(catalogue: Catalogue, now: Holdings, before: Holdings) => Milestone[]} What is to be done next comes last. */
export const milestonesOf = (catalogue, now, before) => [
  ...newIn(now.quests_done, before.quests_done).map((quest) => {
    const { name, rewards } = catalogue.quests[quest];
    return /** @type {Milestone} */ ({ kind: "finished", quest, heading: t("fanfare.finished"), text: name, rewards });
  }),
  ...levelsOf(catalogue, now, before),
  ...newIn(now.achievements, before.achievements).map((achievement) => {
    const { name, description, icon, rewards } = catalogue.achievements[achievement];
    const heading = t("fanfare.achievement", { name });
    return /** @type {Milestone} */ ({ kind: "achievement", heading, text: description, icon, rewards });
  }),
  ...progressOf(catalogue, now, before),
];

/** @type {(now: Holdings, before: Holdings) => boolean} Whether any goal has come on within its stage. */
export const hasAdvanced = (now, before) =>
  now.quests.some(({ quest, stage, counts }) => {
    const last = before.quests.find((active) => active.quest === quest && active.stage === stage);
    return last && counts.some((count, goal) => count > last.counts[goal]);
  });
