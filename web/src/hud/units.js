// @ts-check
/** @file The frames of the player and of the target. */

import tradeUrl from "../../../sprites/icons/trade.png";
import { inviteToTrade } from "../game/actions.js";
import { fallsShort, reachOf } from "../game/targets.js";
import { distance } from "../net/grid.js";
import { healthOf, isPlayer, maxHealthOf } from "../net/model.js";
import { npcKindOf } from "../net/personas.js";
import { Gold } from "../panels/parts.js";
import { t } from "../text/words.js";
import { html, useRecent } from "../ui/html.js";
import { Bar, Button, Picture } from "../ui/parts.js";
import { lookPortrait } from "../view/looks.js";
import { npcPortrait } from "../view/sheets.js";
import { SpritePortrait } from "../wardrobe/portrait.js";
import { Phases, Taunt, bossAtHand, warningOf } from "./boss.js";
import { Effects } from "./effects.js";

/** @typedef {{ game: import("../game/game.js").Game, stage: import("../game/game.js").Stage }} PanelProps */
/** @typedef {(name: string) => void} OnPlayer Opens their menu. */

/** How long the frame says that a monster has evaded. */
const EVASION_MS = 6000;
const TAUNT_MS = 6000;

/** @type {(kind: "health" | "energy", value: number, max: number) => unknown} */
const gauge = (kind, value, max) =>
  html`<${Bar} kind=${kind} label=${t(`unit.${kind}`)} value=${value} max=${max}>${t("unit.of", { value, max })}<//>`;

/** @param {PanelProps & { id: number, role: "own" | "target", children: import("preact").ComponentChildren }} props */
function Unit({ game, stage, id, role, children }) {
  const [{ model }, { catalogue }] = [game, stage];
  const kind = npcKindOf(catalogue, model.entities.get(id));
  const profile = model.profiles.get(id);
  const level = kind ? kind.hostile && kind.level : profile?.level;
  const portrait =
    kind && !kind.look ? npcPortrait(kind) : lookPortrait(catalogue.looks, kind?.look ?? profile?.look ?? []);
  return html`<section
    class="unit panel ${role} ${kind?.hostile ? "foe" : ""} ${kind?.boss ? "boss" : ""}"
    aria-label=${t(`unit.${kind?.boss ? "boss" : role}`)}
  >
    <div class="portrait">
      ${profile?.sprite ? html`<${SpritePortrait} id=${profile.sprite} />` : html`<${Picture} loading=${portrait} />`}
    </div>
    ${level ? html`<b class="level" title=${t("unit.level", { level })}>${level}</b>` : undefined}
    <header>
      <h2><bdi>${kind?.name ?? profile?.name}</bdi></h2>
      ${role === "own" && model.holdings && html`<${Gold} count=${model.holdings.gold} />`}
    </header>
    ${children}
    <${Effects} game=${game} stage=${stage} id=${id} />
  </section>`;
}

/** @type {(props: PanelProps, target: import("../net/model.js").Entity, evades: boolean) => { text: string, good: boolean }} */
function verdictOn({ game, stage }, target, evades) {
  const { catalogue, scene } = stage;
  const tiles = t("reach.tiles", { count: distance(scene.own.walker.end, target) });
  if (!healthOf(game.model, catalogue, target)) return { text: t("reach.dead"), good: false };
  if (evades) return { text: t("reach.evades"), good: false };
  const reach = catalogue.npcs[target.npc - 1]?.hostile ? reachOf(game, stage, target) : undefined;
  return { text: reach ? t(`reach.${reach}`, { tiles }) : tiles, good: !fallsShort(reach) };
}

/** @param {PanelProps & { target: import("../net/model.js").Entity, evades: boolean, taunts: boolean, onPlayer: OnPlayer }} props */
function Target({ target, evades, taunts, onPlayer, ...props }) {
  const [{ model }, { catalogue }] = [props.game, props.stage];
  const other = isPlayer(target) && target.id !== model.you && model.profiles.get(target.id);
  const kind = catalogue.npcs[target.npc - 1];
  const { text, good } = (kind?.boss && warningOf(target, catalogue)) || verdictOn(props, target, evades);
  const health =
    (!kind || kind.hostile) &&
    gauge("health", healthOf(model, catalogue, target), maxHealthOf(model, catalogue, target));
  return html`<${Unit} ...${props} id=${target.id} role="target">
    ${kind?.boss ? html`<${Phases} kind=${kind} phase=${target.phase}>${health}<//>` : health}
    <p class=${good ? "good" : "bad"}>${text}</p>
    ${taunts && html`<${Taunt} line=${props.game.taunt} />`}
    ${
      other &&
      html`<div class="offers">
        ${!model.trade && html`<${Button} onClick=${() => inviteToTrade(props.game, target.id)}><img src=${tradeUrl} alt="" />${t("trade.title")}<//>`}
        <${Button} aria-haspopup="dialog" onClick=${() => onPlayer(other.name)}>${t("player.more")}<//>
      </div>`
    }
  <//>`;
}

/** @param {PanelProps & { onPlayer: OnPlayer }} props */
export function Units({ onPlayer, ...props }) {
  const { you, vitals, entities } = props.game.model;
  const target = entities.get(props.game.target);
  const { evasion, taunt } = props.game;
  const evades = useRecent(evasion, EVASION_MS);
  // Timed here, since a boss's frame comes and goes, and would say its last words again each time.
  const taunts = useRecent(taunt, TAUNT_MS);
  const framed = new Set([bossAtHand(props.game.model, props.stage.catalogue) ?? [], target ?? []].flat());
  return html`<header class="units">
    <${Unit} ...${props} id=${you} role="own">
      ${vitals && gauge("health", vitals.health, vitals.max_health)}
      ${vitals && gauge("energy", vitals.energy, vitals.max_energy)}
    <//>
    ${[...framed].map((other) => html`<${Target} key=${other.id} ...${props} target=${other} evades=${evades && evasion?.id === other.id} taunts=${taunts && taunt?.speaker === other.id} onPlayer=${onPlayer} />`)}
  </header>`;
}
