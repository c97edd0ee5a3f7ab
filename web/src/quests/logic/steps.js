// @ts-check
/** @file The next thing to do towards a goal. For what has to be made, that may be to fetch an input of an input. */

import { bestTool, countOf, knowsRecipe, professionLevel, stacksIn } from "../../net/holdings.js";
import { Pocket } from "../../net/protocol.js";
import { prospectOf } from "../../panels/logic/recipes.js";
import { bestPractice } from "../../panels/logic/sources.js";
import { t } from "../../text/words.js";

/** @import { Catalogue, Goal, Item, LootRow, NpcKind, SpotKind, Whereabouts } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */

/**
 * @typedef {object} Step
 * @property {"talk" | "kill" | "gather" | "craft" | "go" | "wear" | "use"} act The last two are done in the bag.
 * @property {(NpcKind | SpotKind)[]} kinds Any of these will do.
 * @property {Whereabouts[]} places
 * @property {number} [item] What is to be got, worn or used.
 * @property {number} [recipe]
 * @property {string} [hint] What it is, if the goal's own words do not say.
 *
 * @typedef {{ catalogue: Catalogue, holdings: Held, sought: number[] }} Search `sought` are the items being looked into.
 */

/** Recipes that lead on for longer are left to the crafting window. */
const DEPTH_MAX = 6;
/** Monsters further above the player's level are the last resort. */
const LEVELS_DARED = 2;

/** @type {(act: Step["act"], kinds: Step["kinds"], more?: Partial<Step>) => Step | undefined} */
function stepAt(act, kinds, more) {
  const places = kinds.flatMap((kind) => kind.places);
  return places.length ? { act, kinds, places, ...more } : undefined;
}

/** @type {(step: Step | undefined, hint: string) => Step | undefined} The hint of the nearest deed is the one kept. */
const hinted = (step, hint) => step && { hint, ...step };

/** @type {(item: number | undefined) => (kind: { loot: LootRow[] }) => boolean} With no item, anything. */
const yields =
  (item) =>
  ({ loot }) =>
    loot.some((row) => item === undefined || row.item === item);

/** @type {(search: Search, tool: string | null) => Step | undefined} Undefined if the player has what is needed. */
function toolStep(search, tool) {
  const { catalogue, holdings } = search;
  if (!tool || bestTool(holdings, catalogue, tool) !== undefined) return undefined;
  return detour(
    search,
    catalogue.items.findIndex((item) => item.tool === tool),
  );
}

/** @type {(search: Search, profession: number) => Step | undefined} */
function practiceStep(search, profession) {
  const { catalogue, holdings } = search;
  const { recipe, spot } = bestPractice(catalogue, holdings, profession) ?? {};
  const step = recipe === undefined ? spot && stepAt("gather", [spot]) : craftStep(search, recipe, 1);
  return hinted(step, t("step.practise", { name: catalogue.professions[profession].name }));
}

/** @type {(search: Search, item: number | undefined) => Step | undefined} */
function gatherStep(search, item) {
  const { catalogue, holdings } = search;
  const spots = catalogue.spots.filter((spot) => spot.places.length && yields(item)(spot));
  const easy = spots.filter(
    ({ profession, level }) => profession === null || level <= professionLevel(holdings, catalogue, profession),
  );
  if (!easy.length) return spots[0] && practiceStep(search, spots[0].profession ?? 0);
  const ready = easy.filter(({ tool }) => !tool || bestTool(holdings, catalogue, tool) !== undefined);
  return ready.length ? stepAt("gather", ready, { item }) : toolStep(search, easy[0].tool);
}

/** @type {(search: Search, recipe: number, count: number) => Step | undefined} `count` is of what it makes. */
function craftStep(search, recipe, count) {
  const { catalogue, holdings } = search;
  const { recipe: work, inputs, lacks } = prospectOf(catalogue, holdings, [], recipe);
  if (lacks.includes("learning")) {
    const teachers = catalogue.npcs.filter(({ teaches }) => teaches.some((lesson) => lesson.recipe === recipe));
    return stepAt("talk", teachers, { hint: t("step.learn", { name: catalogue.items[work.makes].name }) });
  }
  if (lacks.includes("level")) return practiceStep(search, work.profession);
  const times = Math.ceil(count / work.count);
  const short = inputs.find(({ have, need }) => have < need * times);
  if (short) return detour(search, short.item, short.need * times - short.have);
  const kinds = work.station === null ? [] : [catalogue.spots[work.station]];
  return toolStep(search, work.tool) ?? { act: "craft", kinds, places: kinds[0]?.places ?? [], recipe };
}

/** @type {(search: Search, item: number | undefined, count: number) => Step | undefined} */
function makeStep(search, item, count) {
  const { catalogue, holdings } = search;
  const ways = catalogue.recipes
    .flatMap(({ makes }, recipe) =>
      item === undefined || makes === item ? prospectOf(catalogue, holdings, [], recipe) : [],
    )
    .sort((a, b) => a.lacks.length - b.lacks.length);
  const way = ways.find(({ number }) => knowsRecipe(holdings, catalogue, number)) ?? ways.at(0);
  return way && craftStep(search, way.number, count);
}

/** @type {(search: Search, item: number, count: number) => Step | undefined} By the best way that there is. */
function obtainStep({ catalogue, holdings, sought }, item, count) {
  if (sought.includes(item) || sought.length === DEPTH_MAX) return undefined;
  const search = { catalogue, holdings, sought: [...sought, item] };
  const { items, npcs, shops } = catalogue;
  const { name } = items[item];
  const bankers = countOf(holdings, item, Pocket.BANK) ? npcs.filter(({ bank }) => bank) : [];
  const sellers = npcs.filter(({ shop }) => shops[shop ?? -1]?.sells.some((ware) => ware.item === item));
  const monsters = npcs.filter(yields(item));
  const beatable = monsters.filter(({ level }) => level <= (holdings?.level ?? 1) + LEVELS_DARED);
  return (
    stepAt("talk", bankers, { item, hint: t("step.withdraw", { name }) }) ??
    gatherStep(search, item) ??
    makeStep(search, item, count) ??
    stepAt("kill", beatable, { item }) ??
    stepAt("talk", sellers, { item, hint: t("step.buy", { name }) }) ??
    stepAt("kill", monsters, { item })
  );
}

/** @type {(search: Search, item: number, count?: number) => Step | undefined} To get what the goal does not name. */
function detour(search, item, count = 1) {
  const step = item < 0 ? undefined : obtainStep(search, item, count);
  const key = step?.act === "craft" ? "step.make" : "step.get";
  return step && hinted(step, t(key, { name: search.catalogue.items[item].name, count }));
}

/** @type {(search: Search, act: "wear" | "use", goal: Goal, suits: (item: Item) => unknown) => Step | undefined} */
function bagStep(search, act, goal, suits) {
  const { catalogue, holdings } = search;
  const stack = stacksIn(holdings, Pocket.BAG).find(({ item }) =>
    goal.item === undefined ? item >= 0 && suits(catalogue.items[item]) : item === goal.item,
  );
  return stack ? { act, kinds: [], places: [], item: stack.item } : detour(search, goal.item ?? -1);
}

/**
 * @param {Catalogue} catalogue
 * @param {Held} holdings
 * @param {Goal} goal
 * @param {number} count How much of it is done.
 * @returns {Step | undefined} Undefined if there is nothing to point at.
 */
export function stepTowards(catalogue, holdings, goal, count) {
  const search = { catalogue, holdings, sought: [] };
  const { npcs, spots } = catalogue;
  const { item, places = [] } = goal;
  const host = npcs[goal.npc ?? -1] ?? spots[goal.fixture ?? -1];
  if (host) return stepAt("talk", [host]);
  const level = holdings?.level ?? 1;
  /** @type {Partial<Record<Goal["do"], () => Step | undefined>>} */
  const ways = {
    kill: () =>
      stepAt(
        "kill",
        goal.monster === undefined ? npcs.filter((npc) => npc.hostile && npc.level <= level) : [npcs[goal.monster]],
      ),
    gather: () => gatherStep(search, item),
    craft: () =>
      makeStep(
        { ...search, sought: item === undefined ? [] : [item] },
        item,
        item === undefined ? 1 : goal.count - count,
      ),
    have: () => obtainStep(search, item ?? 0, goal.count - count),
    bring: () => obtainStep(search, item ?? 0, goal.count - count),
    wear: () =>
      bagStep(search, "wear", goal, ({ slot, stats }) => (goal.slot ? slot === goal.slot : slot && stats.armour)),
    use: () => bagStep(search, "use", goal, ({ use }) => use),
  };
  return ways[goal.do]?.() ?? (places.length ? { act: "go", kinds: [], places } : undefined);
}
