// @ts-check
/** @file What a boss's frame has beyond a target's: it shows unasked, and tells the phases. */

import { distance } from "../net/grid.js";
import { healthOf, maxHealthOf, ownEntity } from "../net/model.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";

/** @import { Catalogue, NpcKind } from "../net/catalogue.js" */
/** @import { Entity, Model } from "../net/model.js" */

/** Within this many steps, a boss is shown before the fight. */
const NEAR_TILES = 8;

/** @type {(model: Model, catalogue: Catalogue) => Entity | undefined} One that is near, or being fought. */
export function bossAtHand(model, catalogue) {
  const own = ownEntity(model);
  for (const entity of model.entities.values()) {
    if (!own || !catalogue.npcs[entity.npc - 1]?.boss) continue;
    const health = healthOf(model, catalogue, entity);
    if (health && (health < maxHealthOf(model, catalogue, entity) || distance(own, entity) <= NEAR_TILES))
      return entity;
  }
  return undefined;
}

/** @param {{ kind: NpcKind, phase: number, children: import("preact").ComponentChildren }} props Notches its gauge. */
export const Phases = ({ kind: { phases }, phase, children }) =>
  html`<div class="phases">
    ${children} ${phases.slice(phase).map(({ below }) => html`<i style=${{ left: `${below}%` }} />`)}
    ${phases.length > 0 && html`<small role="status">${t("unit.phase", { phase: phase + 1, count: phases.length + 1 })}</small>`}
  </div>`;

/** @type {(boss: Entity, catalogue: Catalogue) => { text: string, good: boolean } | undefined} Its head may be off the screen. */
export function warningOf({ marks }, catalogue) {
  const skill = marks && catalogue.skills[marks.skill];
  return skill && { text: skill.marks?.shape === "room" ? t("float.takeCover") : skill.name, good: false };
}

/** @param {{ line: import("../net/protocol.js").ChatLine }} props The chat log reads it out. */
export const Taunt = ({ line }) =>
  html`<blockquote class="taunt" aria-hidden="true" dir="auto">${line.text}</blockquote>`;
