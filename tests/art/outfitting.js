/** @file Reckons, from the definitions and the maps, how long a player takes to craft the best gear of each level. */
import { definitions, readJson } from "./shipped.js";

const [items, recipes, resources, monsters, professions, npcs] = [
  "items",
  "recipes",
  "resources",
  "monsters",
  "professions",
  "npcs",
].map(definitions);
const sold = Object.values(definitions("shops")).flatMap(({ sells }) => Object.keys(sells));

/** The level at which the story leads to each zone. */
const REACHED_AT = {
  village: 1,
  cellar: 2,
  forest: 2,
  cave: 4,
  barrow: 6,
  coast: 7,
  marsh: 9,
  peak: 11,
  boilers: 13,
  library: 14,
};
/** To find and kill one. */
const KILL_S = 10;
/** A monster this many levels above the player is not worth farming. */
const OUT_OF_DEPTH = 3;

export const TOP_LEVEL = readJson("pack.json").levels.length;
export const isGear = (key) => Boolean(items[key].family ?? items[key].slot);
/** Gear competes with that of the same kind. */
export const kindOf = (key) => items[key].family ?? items[key].slot;
export const levelOf = (key) => items[key].level ?? 1;

const mean = ([least, most]) => (least + most) / 2;

/** In points of armour. */
export function strengthOf(key) {
  const { damage: blow = [0, 0], stats: { armour = 0, health = 0, energy = 0, damage = 0 } = {} } = items[key];
  return armour + health * 0.7 + energy * 0.5 + (damage + mean(blow)) * 6;
}

/** @returns {string | undefined} */
export const bestCrafted = (kind, level, isWanted = () => true) =>
  Object.values(recipes)
    .filter((recipe) => kindOf(recipe.makes) === kind && levelOf(recipe.makes) <= level && isWanted(recipe))
    .map(({ makes }) => makes)
    .sort((a, b) => strengthOf(b) - strengthOf(a))[0];

/** The level from which each monster, resource and station can be found, as "monster slime". */
const foundAt = new Map(
  Object.entries(REACHED_AT)
    .reverse()
    .flatMap(([zone, level]) =>
      readJson(`maps/${zone}.tmj`)
        .layers.find(({ name }) => name === "markers")
        .objects.map(({ type, name }) => [`${type} ${name}`, level]),
    ),
);

const yieldOf = (item, { loot = [], makes, count = 1 }) =>
  makes === item
    ? count
    : loot.reduce(
        (sum, row) => sum + (row.item === item ? (mean(row.count ?? [1, 1]) * (row.chance ?? 100)) / 100 : 0),
        0,
      );

/** One who gathers, crafts and practises with the first tools, and keeps what is left over. */
class Crafter {
  level = 1;
  seconds = 0;
  stock = {};
  experience = {};

  #reaches = (type, key) => foundAt.get(`${type} ${key}`) <= this.level;
  #rank = (profession) =>
    professions[profession].levels.filter((total) => total <= (this.experience[profession] ?? 0)).length;

  /** Resources, recipes, and monsters as though they were resources. */
  #jobs() {
    const found = (type, table) =>
      Object.keys(table)
        .filter((key) => this.#reaches(type, key))
        .map((key) => table[key]);
    return [
      ...found("resource", resources),
      ...Object.values(recipes).filter(({ station }) => !station || this.#reaches("station", station)),
      ...found("monster", monsters)
        .filter(({ level }) => level < this.level + OUT_OF_DEPTH)
        .map(({ loot, health }) => ({ loot, time_ms: (KILL_S + health / (this.level * 7 + 5)) * 1000 })),
    ];
  }

  /** Of the job and of its inputs, without practice. */
  #secondsOf = ({ time_ms, inputs = {} }) =>
    Object.entries(inputs).reduce(
      (sum, [item, count]) => sum + count * this.#sourceOf(item).secondsEach,
      time_ms / 1000,
    );

  #sourceOf(item) {
    const sources = this.#jobs()
      .filter((job) => yieldOf(item, job))
      .map((job) => ({ job, secondsEach: this.#secondsOf(job) / yieldOf(item, job) }));
    const isOnlyBought =
      sold.includes(item) && ![resources, recipes, monsters].flatMap(Object.values).some((job) => yieldOf(item, job));
    return sources.sort((a, b) => a.secondsEach - b.secondsEach)[0] ?? { secondsEach: isOnlyBought ? 0 : Infinity };
  }

  #practise(profession) {
    const rate = (job) => job.experience / this.#secondsOf(job);
    const open = this.#jobs().filter(
      (job) => job.profession === profession && job.level <= this.#rank(profession) && !job.learned,
    );
    // Nobody practises with what a boss or a quest gives once.
    const isPlentiful = ({ inputs = {} }) => Object.keys(inputs).every((item) => this.#sourceOf(item).job);
    this.#perform(open.filter(isPlentiful).sort((a, b) => rate(b) - rate(a))[0]);
  }

  #perform(job) {
    const { profession, level, experience, time_ms, inputs = {}, loot = [], makes } = job;
    for (const [item, count] of Object.entries(inputs)) this.take(item, count);
    while (profession && this.#rank(profession) < level) this.#practise(profession);
    this.seconds += time_ms / 1000;
    if (profession) this.experience[profession] = (this.experience[profession] ?? 0) + experience;
    for (const item of makes ? [makes] : loot.map((row) => row.item))
      this.stock[item] = (this.stock[item] ?? 0) + yieldOf(item, job);
  }

  canGet = (item) => this.#sourceOf(item).secondsEach < Infinity;

  /** From a teacher or a scroll. */
  canLearn = (recipe) =>
    Object.entries(npcs).some(([key, { teaches = {} }]) => recipe in teaches && this.#reaches("npc", key)) ||
    Object.entries(items).some(([key, { use }]) => use?.teaches === recipe && this.canGet(key));

  take(item, count) {
    const { job } = this.#sourceOf(item);
    if (!job) return;
    while ((this.stock[item] ?? 0) < count) this.#perform(job);
    this.stock[item] -= count;
  }
}

/**
 * A row for each level: the gear newly made, and the seconds of work, without walking.
 * @param {string} family Of the weapon. Whoever holds a staff wears what a tailor makes, and nobody else does.
 */
export function outfitting(family) {
  const crafter = new Crafter();
  const owned = new Set();
  const suits = (kind, profession) =>
    profession === "tailoring" ? family === "staff" : family !== "staff" || !["head", "body"].includes(kind);
  const isWanted = ({ makes, profession, learned }) =>
    suits(kindOf(makes), profession) && crafter.canGet(makes) && (!learned || crafter.canLearn(makes));
  return Array.from({ length: TOP_LEVEL }, (_, row) => {
    Object.assign(crafter, { level: row + 1, seconds: 0 });
    const worn = [family, "shield", "head", "body", "feet", "trinket"].flatMap(
      (kind) => bestCrafted(kind, row + 1, isWanted) ?? [],
    );
    const made = worn.filter((key) => !owned.has(key));
    for (const key of made) {
      crafter.take(key, 1);
      owned.add(key);
    }
    return { level: row + 1, worn, made, seconds: Math.round(crafter.seconds) };
  });
}
