// @ts-check
/** @file What the player has on hand: quests under way, on offer and done, and which of them to follow. */

import { goalsOf } from "../../net/quests.js";
import { t } from "../../text/words.js";
import { stepTowards } from "./steps.js";
import { goalOfAsking, goalWords, inSentence } from "./wording.js";

/** @import { Catalogue, Goal } from "../../net/catalogue.js" */
/** @import { Holdings } from "../../net/protocol.js" */

/**
 * @typedef {{ goal: Goal, count: number, state: "open" | "met" | "waiting", step?: import("./steps.js").Step }} Task
 *
 * @typedef {object} Entry A quest or, once there are none left, an achievement.
 * @property {"active" | "offered" | "done" | "achievement"} standing
 * @property {number} number
 * @property {string} key
 * @property {string} name
 * @property {boolean} isMain
 * @property {number} level
 * @property {number} stage How many are finished.
 * @property {string} story What the journal says of it now.
 * @property {Task[]} tasks
 */

/** @type {(entry: Entry | undefined) => Task | undefined} The first that can be pointed at, or else just the first. */
export function nextTaskOf(entry) {
  const open = entry?.tasks.filter(({ state }) => state === "open");
  return open?.find(({ step }) => step) ?? open?.at(0);
}

/** @type {(catalogue: Catalogue, holdings: Holdings) => Entry[]} The main story first, and then the easiest. */
export function agendaOf(catalogue, holdings) {
  /** @type {(task: Task) => Task} */
  const planned = (task) =>
    task.state === "open" ? { ...task, step: stepTowards(catalogue, holdings, task.goal, task.count) } : task;
  /** @type {(number: number, standing: Entry["standing"], more: Pick<Entry, "stage" | "story" | "tasks">) => Entry} */
  const entryOf = (number, standing, more) => {
    const { key, name, main, level } = catalogue.quests[number];
    return { standing, number, key, name, isMain: main, level, ...more, tasks: more.tasks.map(planned) };
  };
  const active = holdings.quests.map((progress) => {
    const { quest, stage } = progress;
    const story = catalogue.quests[quest].stages[stage].journal;
    return entryOf(quest, "active", { stage, story, tasks: goalsOf(progress, catalogue) });
  });
  const offered = holdings.quests_offered.map((quest) => {
    const goal = goalOfAsking(catalogue.quests[quest]);
    const zone = catalogue.zones[goal.places?.[0]?.[0] ?? -1]?.name;
    const story = zone ? t("journal.offeredIn", { goal: goalWords(catalogue, goal), zone: inSentence(zone) }) : "";
    return entryOf(quest, "offered", { stage: 0, story, tasks: [{ goal, count: 0, state: "open" }] });
  });
  const done = holdings.quests_done.map((quest) =>
    entryOf(quest, "done", { stage: catalogue.quests[quest].stages.length, story: "", tasks: [] }),
  );
  return [active, offered, done].flatMap((entries) =>
    entries.sort((a, b) => Number(b.isMain) - Number(a.isMain) || a.level - b.level),
  );
}

/** @type {(catalogue: Catalogue, holdings: Holdings) => { number: number, count: number, isEarned: boolean }[]} */
export const featsOf = ({ achievements }, holdings) =>
  achievements.map(({ goal }, number) => {
    const isEarned = holdings.achievements.includes(number);
    return { number, isEarned, count: isEarned ? goal.count : (holdings.achievement_counts[number] ?? 0) };
  });

/** @type {(catalogue: Catalogue, holdings: Holdings) => Entry | undefined} The one that is nearest to being earned. */
function nextFeat(catalogue, holdings) {
  const shareOf = (/** @type {{ number: number, count: number }} */ { number, count }) =>
    count / catalogue.achievements[number].goal.count;
  const [feat] = featsOf(catalogue, holdings)
    .filter(({ isEarned }) => !isEarned)
    .sort((a, b) => shareOf(b) - shareOf(a));
  if (!feat) return undefined;
  const { number, count } = feat;
  const { key, name, description, goal } = catalogue.achievements[number];
  /** @type {Task} */
  const task = { goal: { ...goal, text: description || goal.text }, count, state: "open" };
  return { standing: "achievement", number, key, name, isMain: false, level: 1, stage: 0, story: "", tasks: [task] };
}

/**
 * The quest that the player chose, while it lasts; else the main story; else any other quest; else an achievement.
 * @type {(catalogue: Catalogue, holdings: Holdings, agenda: Entry[], chosenKey: unknown) => Entry | undefined}
 */
export function entryToTrack(catalogue, holdings, agenda, chosenKey) {
  const open = agenda.filter(({ standing }) => standing !== "done");
  const quest = open.find(({ key }) => key === chosenKey) ?? open.find(({ isMain }) => isMain) ?? open.at(0);
  return quest ?? nextFeat(catalogue, holdings);
}
