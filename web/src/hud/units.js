// @ts-check
/** @file The frames of the player and of the target. */

import { sightIsClear } from "../game/sight.js";
import { distance } from "../net/grid.js";
import { healthOf, maxHealthOf } from "../net/model.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { Bar, Picture } from "../ui/parts.js";
import { lookPortrait, npcPortrait } from "../view/pictures.js";

/** @typedef {{ game: import("../game/game.js").Game, stage: import("../game/game.js").Stage }} PanelProps */

/** @type {(kind: "health" | "energy", value: number, max: number) => unknown} */
const gauge = (kind, value, max) =>
  html`<${Bar} kind=${kind} label=${t(`unit.${kind}`)} value=${value} max=${max}>${t("unit.of", { value, max })}<//>`;

/** @param {PanelProps & { id: number, role: "own" | "target", children: import("preact").ComponentChildren }} props */
function Unit({ game: { model }, stage: { catalogue }, id, role, children }) {
  const kind = catalogue.npcs[(model.entities.get(id)?.npc ?? 0) - 1];
  const profile = model.profiles.get(id);
  const level = kind ? kind.hostile && kind.level : profile?.level;
  const portrait = kind ? npcPortrait(kind) : lookPortrait(catalogue.looks, profile?.look ?? []);
  return html`<section class="unit panel ${role} ${kind?.hostile ? "foe" : ""}" aria-label=${t(`unit.${role}`)}>
    <div class="portrait"><${Picture} loading=${portrait} /></div>
    ${level ? html`<b class="level" title=${t("unit.level", { level })}>${level}</b>` : undefined}
    <h2><bdi>${kind?.name ?? profile?.name}</bdi></h2>
    ${children}
  </section>`;
}

/**
 * How the target stands to the weapon in hand.
 * @type {(props: PanelProps, target: import("../net/model.js").Entity) => { text: string, good: boolean }}
 */
function reachOf({ game, stage: { catalogue, map, scene } }, target) {
  const count = distance(scene.own.walker.end, target);
  const skill = catalogue.skills[catalogue.items[game.weapon]?.skill];
  if (!healthOf(game.model, catalogue, target)) return { text: t("reach.dead"), good: false };
  if (!skill || !catalogue.npcs[target.npc - 1]?.hostile) return { text: t("reach.tiles", { count }), good: true };
  const blind = skill.sight && !sightIsClear(map, scene.own.walker.end, target);
  const verdict = blind ? "noSight" : count > skill.range ? "tooFar" : skill.sight ? "clearShot" : "inReach";
  const text = t(`reach.${verdict}`, { tiles: t("reach.tiles", { count }) });
  return { text, good: !blind && count <= skill.range };
}

/** @param {PanelProps & { target: import("../net/model.js").Entity }} props */
function Target({ target, ...props }) {
  const [{ model }, { catalogue }] = [props.game, props.stage];
  const { text, good } = reachOf(props, target);
  const fights = !target.npc || catalogue.npcs[target.npc - 1].hostile;
  return html`<${Unit} ...${props} id=${target.id} role="target">
    ${fights && gauge("health", healthOf(model, catalogue, target), maxHealthOf(model, catalogue, target))}
    <p class=${good ? "good" : "bad"}>${text}</p>
  <//>`;
}

/** @param {PanelProps} props */
export function Units(props) {
  const { you, vitals, entities } = props.game.model;
  const target = entities.get(props.game.target);
  return html`<header class="units">
    <${Unit} ...${props} id=${you} role="own">
      ${vitals && gauge("health", vitals.health, vitals.max_health)}
      ${vitals && gauge("energy", vitals.energy, vitals.max_energy)}
    <//>
    ${target && html`<${Target} key=${target.id} ...${props} target=${target} />`}
  </header>`;
}
