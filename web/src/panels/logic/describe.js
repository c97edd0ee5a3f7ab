// @ts-check
/** @file What tooltips say of items, skills and effects. */

import { weaponFor } from "../../game/weapons.js";
import { knowsRecipe } from "../../net/holdings.js";
import { GOLD } from "../../net/protocol.js";
import { phrase } from "../../text/phrases.js";
import { asList, signed, t } from "../../text/words.js";
import { STATS, gainsOver, rivalOf, totalsOf } from "./gear.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Catalogue, EffectKind, Item, ItemUse, Skill } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */
/** @import { Line } from "../../ui/tip.js" */

/** @type {(...lines: (Line | string | false | 0 | null | undefined)[]) => Line[]} Leaves out those that do not apply. */
export const linesOf = (...lines) => lines.flatMap((line) => (typeof line === "string" ? { text: line } : line || []));

/** @type {(text: string | null, tone: Line["tone"]) => Line | undefined} */
export const toned = (text, tone) => (text ? { text, tone } : undefined);

/** @param {EffectKind} effect What it does, in a few words each. */
export function doingsOf({ damage, heal, energy, every_ms, speed, stuns, stats }) {
  const seconds = every_ms / 1000;
  return [
    damage > 0 && t("effect.damage", { count: damage, seconds }),
    heal > 0 && t("effect.heal", { count: heal, seconds }),
    energy > 0 && t("effect.energy", { count: energy, seconds }),
    speed !== 100 && t("effect.speed", { change: signed(speed - 100) }),
    stuns && t("effect.stuns"),
    ...STATS.map((stat) => stats[stat] && t(`stat.${stat}`, { value: signed(stats[stat]) })),
  ].flatMap((words) => words || []);
}

/** @type {(effect: EffectKind, chance?: number) => Line[]} */
function effectLines(effect, chance = 100) {
  const values = { name: effect.name, seconds: effect.duration_ms / 1000, chance };
  const heading = toned(t(chance < 100 ? "effect.mayGive" : "effect.gives", values), "good");
  return linesOf(heading, ...doingsOf(effect));
}

/** @type {(catalogue: Catalogue, holdings: Held, use: ItemUse) => Line[]} */
function useLines(catalogue, holdings, { health, energy, effect, cures, teaches }) {
  const { effects, items, recipes } = catalogue;
  const lesson = teaches !== null && knowsRecipe(holdings, catalogue, teaches) ? "item.taught" : "item.teaches";
  const benefits = [
    health > 0 && t("item.heals", { count: health }),
    energy > 0 && t("item.energises", { count: energy }),
    cures.length > 0 && t("item.cures", { names: asList(cures.map((cured) => effects[cured].name)) }),
    teaches !== null && t(lesson, { name: items[recipes[teaches].makes].name }),
  ];
  return linesOf(
    ...benefits.map((text) => text && toned(text, "good")),
    ...(effect === null ? [] : effectLines(effects[effect])),
  );
}

/**
 * An item's numbers, each with what would be gained by wearing it.
 * @type {(catalogue: Catalogue, holdings: Held, item: Item) => Line[]}
 */
export function statLines(catalogue, holdings, item) {
  if (!item.slot) return item.use ? useLines(catalogue, holdings, item.use) : [];
  const gains = gainsOver(item, rivalOf(catalogue, holdings, item));
  return linesOf(
    item.damage && { text: t("stat.blow", { least: item.damage[0], most: item.damage[1] }), change: gains.blow },
    ...STATS.filter((stat) => item.stats[stat] || gains[stat]).map((stat) => ({
      text: t(`stat.${stat}`, { value: item.stats[stat] ?? 0 }),
      change: gains[stat],
    })),
    ...(item.use ? useLines(catalogue, holdings, item.use) : []),
  );
}

/**
 * @param {Catalogue} catalogue
 * @param {Held} holdings
 * @param {number} number Of an item, which may be gold or inert.
 * @param {string} [key] Of an inert item.
 */
export function itemLines(catalogue, holdings, number, key = "") {
  const item = catalogue.items[number];
  if (!item) return number === GOLD ? [] : linesOf(toned(key, "prose"), toned(t("item.inert.why"), "bad"));
  const { description, slot, level, tool, tool_speed, value } = item;
  const rival = rivalOf(catalogue, holdings, item);
  return linesOf(
    toned(description, "prose"),
    slot && t(`wear.${slot}`),
    ...statLines(catalogue, holdings, item),
    rival && (rival === item ? t("item.worn") : t("item.compared", { name: rival.name })),
    tool &&
      t(tool_speed === 100 ? "item.tool" : "item.fastTool", { tool: phrase(tool), change: signed(tool_speed - 100) }),
    level > 1 && toned(t("item.level", { level }), level > (holdings?.level ?? 1) ? "bad" : undefined),
    toned(value ? t("item.value", { count: value }) : null, "gold"),
  );
}

/** @param {Skill} skill */
export const isHarmful = ({ target }) => target === "enemy" || target === "around";

/** @type {(game: Game, catalogue: Catalogue, number: number) => Line[]} */
export function skillLines({ model: { holdings, vitals }, weapon: held }, catalogue, number) {
  const skill = catalogue.skills[number];
  const { description, target, range, radius, heal, effect, cost, cooldown_ms, power, knockback, family } = skill;
  const needed = weaponFor(holdings, catalogue, held, number);
  const weapon = catalogue.items[needed ?? -1];
  const effects = vitals?.effects.map((active) => active.effect) ?? [];
  const { blow = [] } = totalsOf(catalogue, holdings, effects, weapon);
  const [least, most] = blow.map((damage) => Math.floor((damage * power) / 100));
  return linesOf(
    toned(description, "prose"),
    t(`skill.target.${target}`),
    weapon && isHarmful(skill) && t("skill.damage", { least, most }),
    heal?.[1] && toned(t("skill.heal", { least: heal[0], most: heal[1] }), "good"),
    (target === "enemy" || target === "ally") && t("skill.range", { count: range }),
    radius > 0 && t(isHarmful(skill) ? "skill.radius.enemies" : "skill.radius.allies", { count: radius }),
    knockback > 0 && t("skill.knockback", { count: knockback }),
    ...(effect === null ? [] : effectLines(catalogue.effects[effect], skill.effect_chance)),
    cost > 0 && t("skill.cost", { count: cost }),
    t("skill.cooldown", { seconds: cooldown_ms / 1000 }),
    weapon && needed !== held && t("skill.swaps", { name: weapon.name }),
    !weapon && family && toned(t("skill.needsWeapon", { family: phrase(family) }), "bad"),
  );
}
