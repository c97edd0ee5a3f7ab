// @ts-check
/** @file What a close look at something in the world tells. No DOM. */

import { bestTool, professionLevel } from "../net/holdings.js";
import { phrase } from "../text/phrases.js";
import { asList, nameOf, t } from "../text/words.js";
import { Actor } from "./actor.js";
import { Part, stateWords } from "./parts.js";
import { Drop } from "./props.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Held } from "../net/holdings.js" */
/** @import { Model } from "../net/model.js" */
/** @import { Subject } from "./scene.js" */

const NAMES_MAX = 6;

/** @type {(subject: Subject, model: Model, catalogue: Catalogue) => string} */
export const nameOfSubject = (subject, model, catalogue) =>
  subject instanceof Drop
    ? t("tag.drop", { name: nameOf(catalogue, subject.item), count: subject.count })
    : (subject.kind?.name ?? model.profiles.get(subject.id)?.name ?? "");

/**
 * What it takes to work a spot. The words say whether each is met, as well as `isMet`.
 * @type {(kind: import("../net/catalogue.js").SpotKind, holdings: Held, catalogue: Catalogue) => { text: string, isMet: boolean }[]}
 */
export function needsOf({ profession, level, tool }, holdings, catalogue) {
  const needs = [];
  if (profession !== null) {
    const isMet = professionLevel(holdings, catalogue, profession) >= level;
    const { name } = catalogue.professions[profession];
    needs.push({ text: t(isMet ? "tag.level" : "tag.levelLacking", { name, count: level }), isMet });
  }
  if (tool) {
    const carried = bestTool(holdings, catalogue, tool);
    const isMet = carried !== undefined;
    const item = catalogue.items[carried ?? -1] ?? catalogue.items.find((item) => item.tool === tool);
    needs.push({ text: t(isMet ? "tag.tool" : "tag.toolLacking", { name: item?.name ?? phrase(tool) }), isMet });
  }
  return needs;
}

/** @type {(key: "drops" | "yields" | "wears" | "sells" | "teaches", items: number[], catalogue: Catalogue) => string[]} */
function itemsLine(key, items, catalogue) {
  const all = [...new Set(items)].map((item) => nameOf(catalogue, item));
  const names = all.length > NAMES_MAX ? [...all.slice(0, NAMES_MAX), t("examine.more")] : all;
  return names.length ? [t(`examine.${key}`, { names: asList(names) })] : [];
}

/** @param {{ item: number }[]} rows */
const itemsOf = (rows) => rows.map(({ item }) => item);

/** @type {(kind: import("../net/catalogue.js").NpcKind, catalogue: Catalogue) => string[]} */
function examineFriend({ shop, teaches, bank, talks }, catalogue) {
  const lessons = teaches.map(({ recipe }) => catalogue.recipes[recipe].makes);
  const lines = [
    ...itemsLine("sells", itemsOf(catalogue.shops[shop ?? -1]?.sells ?? []), catalogue),
    ...itemsLine("teaches", lessons, catalogue),
    ...(bank ? [t("examine.banker")] : []),
  ];
  return lines.length ? lines : [t(talks ? "examine.talker" : "examine.bystander")];
}

/** @type {(actor: Actor, model: Model, catalogue: Catalogue) => string[]} */
function examineActor({ id, kind, health, maxHealth }, { profiles }, catalogue) {
  if (kind && !kind.hostile) return examineFriend(kind, catalogue);
  const profile = profiles.get(id);
  const [level, max] = kind
    ? [kind.level, maxHealth || kind.health]
    : [profile?.level ?? 1, profile?.max_health ?? health];
  return [
    t("examine.fighter", { level, health, max }),
    ...(kind ? itemsLine("drops", itemsOf(kind.loot), catalogue) : itemsLine("wears", profile?.worn ?? [], catalogue)),
  ];
}

/** @type {(subject: Subject, model: Model, catalogue: Catalogue) => string[]} */
export function examine(subject, model, catalogue) {
  if (subject instanceof Actor) return examineActor(subject, model, catalogue);
  if (subject instanceof Drop) return [catalogue.items[subject.item]?.description ?? t("examine.plain")];
  if (subject instanceof Part) return [stateWords(subject.kind, subject.state), t(`examine.${subject.kind.kind}`)];
  const { kind, isSpent } = subject;
  const made = catalogue.recipes.filter(({ station }) => catalogue.spots[station ?? -1] === kind);
  const lines = [
    ...needsOf(kind, model.holdings, catalogue).map(({ text }) => text),
    ...itemsLine("yields", itemsOf(kind.loot), catalogue),
    ...(made.length ? [t("examine.station", { count: made.length })] : []),
    ...(isSpent ? [t("tag.spent")] : []),
  ];
  return lines.length ? lines : [t("examine.plain")];
}
