// @ts-check
/** @file Questions about the player's quests. Before the first Holdings has come, there are none. */

/** @import { Catalogue, Goal } from "./catalogue.js" */
/** @import { Held } from "./holdings.js" */

/**
 * @typedef {object} GoalProgress
 * @property {number} quest
 * @property {Goal} goal
 * @property {number} count
 * @property {"open" | "met" | "waiting"} state A conversation waits until the stage's other goals are met.
 */

/** @param {Goal} goal */
export const isConversation = ({ npc, fixture }) => npc !== undefined || fixture !== undefined;

/** @type {(active: import("./protocol.js").ActiveQuest, catalogue: Catalogue) => GoalProgress[]} Those of its stage. */
export function goalsOf({ quest, stage, counts }, { quests }) {
  const { goals } = quests[quest].stages[stage];
  const hasTasks = goals.some((goal, index) => !isConversation(goal) && counts[index] < goal.count);
  return goals.map((goal, index) => ({
    quest,
    goal,
    count: counts[index],
    state: counts[index] >= goal.count ? "met" : hasTasks && isConversation(goal) ? "waiting" : "open",
  }));
}

/** @type {(holdings: Held, catalogue: Catalogue) => GoalProgress[]} Those that can be worked on now. */
export const openGoals = (holdings, catalogue) =>
  (holdings?.quests ?? []).flatMap((active) => goalsOf(active, catalogue)).filter(({ state }) => state === "open");

/**
 * What an NPC or a fixture has for the player: a goal that is due, else an offer, else a goal that is not yet due.
 * @param {Held} holdings
 * @param {Catalogue} catalogue
 * @param {{ npc: number, spot: number }} arrival Its kind's number plus 1, as on the wire.
 * @returns {{ business: "due" | "offer" | "waiting", quest: number } | undefined}
 */
export function businessOf(holdings, catalogue, { npc, spot }) {
  /** @type {(someone?: number | null, fixture?: number | null) => boolean} */
  const isHost = (someone, fixture) => someone === npc - 1 || fixture === spot - 1;
  const goals = (holdings?.quests ?? [])
    .flatMap((active) => goalsOf(active, catalogue))
    .filter(({ goal }) => isHost(goal.npc, goal.fixture));
  const due = goals.find(({ state }) => state === "open");
  if (due) return { business: "due", quest: due.quest };
  const offer = holdings?.quests_offered.find((quest) =>
    isHost(catalogue.quests[quest].giver, catalogue.quests[quest].fixture),
  );
  if (offer !== undefined) return { business: "offer", quest: offer };
  const waiting = goals.find(({ state }) => state === "waiting");
  return waiting && { business: "waiting", quest: waiting.quest };
}

/** @type {(holdings: Held, catalogue: Catalogue, item: number) => boolean} Even an item with no `use` can then be used. */
export const awaitsUseOf = (holdings, catalogue, item) =>
  openGoals(holdings, catalogue).some(({ goal }) => goal.do === "use" && goal.item === item);
