// @ts-check
/** @file Where to get what a recipe lacks, worked out from the catalogue. */

import { knowsRecipe, professionLevel } from "../../net/holdings.js";
import { phrase } from "../../text/phrases.js";
import { asList, t } from "../../text/words.js";

/** @import { Catalogue, LootRow } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */
/** @typedef {{ text: string, recipe?: number }} Source With a recipe, it leads there. */

/** @type {(kind: { found_in: string[] }) => boolean} What is defined but on no map helps nobody. */
const isPlaced = ({ found_in }) => found_in.length > 0;

/** @type {(kind: { name: string, found_in: string[] }) => Record<string, import("../../text/tongues.js").Value>} */
const whereabouts = ({ name, found_in }) => ({ name, zones: asList(found_in) });

/** @type {(loot: LootRow[], item: number) => number} */
const chanceOf = (loot, item) => Math.max(0, ...loot.map((row) => (row.item === item ? row.chance : 0)));

/** @type {<Kind extends { loot: LootRow[], found_in: string[] }>(kinds: Kind[], item: number) => Kind[]} */
const likeliest = (kinds, item) =>
  kinds
    .filter((kind) => isPlaced(kind) && chanceOf(kind.loot, item))
    .sort((a, b) => chanceOf(b.loot, item) - chanceOf(a.loot, item));

/** @type {(catalogue: Catalogue, item: number) => Source[]} */
export function sourcesOf({ items, npcs, professions, recipes, shops, spots }, item) {
  const made = recipes.flatMap(({ makes, inputs }, recipe) => {
    if (makes !== item) return [];
    return { text: t("source.recipe", { inputs: asList(inputs.map((input) => items[input.item].name)) }), recipe };
  });
  const gathered = likeliest(spots, item).map((spot) => {
    const profession = professions[spot.profession ?? -1]?.name;
    const values = { ...whereabouts(spot), profession, level: spot.level };
    return { text: t(spot.level > 1 ? "source.hardResource" : "source.resource", values) };
  });
  const sold = npcs.filter(isPlaced).flatMap((npc) => {
    const price = shops[npc.shop ?? -1]?.sells.find((ware) => ware.item === item);
    return price ? { text: t("source.shop", { ...whereabouts(npc), count: price.gold }) } : [];
  });
  const dropped = likeliest(npcs, item).map((npc) => ({ text: t("source.monster", whereabouts(npc)) }));
  return [...made, ...gathered, ...sold, ...dropped];
}

/** @type {(catalogue: Catalogue, wanted: (item: Catalogue["items"][number]) => boolean) => Source[]} */
const sourcesOfAny = (catalogue, wanted) =>
  catalogue.items.flatMap((item, number) =>
    (wanted(item) ? sourcesOf(catalogue, number) : []).map((source) => ({
      ...source,
      text: t("source.of", { name: item.name, source: source.text }),
    })),
  );

/** @type {(catalogue: Catalogue, recipe: number) => Source[]} */
function teachersOf(catalogue, recipe) {
  const teachers = catalogue.npcs.filter(isPlaced).flatMap((npc) => {
    const lesson = npc.teaches.find((taught) => taught.recipe === recipe);
    return lesson ? { text: t("source.teacher", { ...whereabouts(npc), count: lesson.gold }) } : [];
  });
  return [...teachers, ...sourcesOfAny(catalogue, ({ use }) => use?.teaches === recipe)];
}

/**
 * The most instructive work that the player can do.
 * @type {(catalogue: Catalogue, holdings: Held, profession: number) =>
 *   { recipe?: number, spot?: Catalogue["spots"][number] } | undefined}
 */
export function bestPractice(catalogue, holdings, profession) {
  const level = professionLevel(holdings, catalogue, profession);
  const serves = (/** @type {Catalogue["recipes" | "spots"][number]} */ work) =>
    work.profession === profession && work.level <= level && work.experience > 0;
  const made = catalogue.recipes.flatMap((work, recipe) =>
    serves(work) && knowsRecipe(holdings, catalogue, recipe) ? { work, recipe } : [],
  );
  const gathered = catalogue.spots
    .filter((work) => serves(work) && isPlaced(work))
    .map((work) => ({ work, spot: work }));
  return [...made, ...gathered].sort((a, b) => b.work.experience - a.work.experience).at(0);
}

/** @type {(catalogue: Catalogue, holdings: Held, profession: number) => Source[]} */
function practiceFor(catalogue, holdings, profession) {
  const { recipe, spot } = bestPractice(catalogue, holdings, profession) ?? {};
  if (recipe === undefined) return spot ? [{ text: t("source.resource", whereabouts(spot)), recipe }] : [];
  return [{ text: t("source.practice", { name: catalogue.items[catalogue.recipes[recipe].makes].name }), recipe }];
}

/**
 * What a recipe lacks besides its inputs, and where each is to be had.
 * @param {Catalogue} catalogue
 * @param {Held} holdings
 * @param {import("./recipes.js").Prospect} prospect
 * @returns {{ text: string, sources: Source[] }[]}
 */
export function obstaclesOf(catalogue, holdings, { number, recipe, lacks }) {
  const { profession, level, tool } = recipe;
  const station = catalogue.spots[recipe.station ?? -1];
  const obstacles = {
    learning: () => ({ text: t("lack.learning"), sources: teachersOf(catalogue, number) }),
    level: () => ({
      text: t("lack.level", { name: catalogue.professions[profession].name, level }),
      sources: practiceFor(catalogue, holdings, profession),
    }),
    tool: () => ({
      text: t("lack.tool", { tool: phrase(tool ?? "") }),
      sources: sourcesOfAny(catalogue, (item) => item.tool === tool),
    }),
    station: () => ({
      text: t("lack.station", { name: station.name }),
      sources: isPlaced(station) ? [{ text: t("source.station", whereabouts(station)) }] : [],
    }),
  };
  return lacks.flatMap((lack) => (lack === "inputs" ? [] : obstacles[lack]()));
}
