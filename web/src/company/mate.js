// @ts-check
/** @file One member of the party, as a button: for the frames and for the window. */

import { t } from "../text/words.js";
import { classes, html } from "../ui/html.js";
import { Bar, Button, Picture } from "../ui/parts.js";
import { lookPortrait } from "../view/looks.js";
import { SpritePortrait } from "../wardrobe/portrait.js";

/** @import { Mate } from "./logic/party.js" */

/** The share of health under which a frame calls for help. */
const LOW_HEALTH = 0.3;

/** @param {Mate} mate What its bar says. */
function stateWords({ state, member, health, maxHealth }) {
  if (state === "near") return t("unit.of", { value: health, max: maxHealth });
  return state === "elsewhere" ? member.zone_name : t(`mate.${state}`);
}

/** @param {{ mate: Mate, looks: import("../net/catalogue.js").Catalogue["looks"] }} props Any others are its attributes. */
export function MateButton({ mate, looks, ...attributes }) {
  const { member, state, isLeader, health, maxHealth } = mate;
  const { name, level, sprite, look } = member;
  const words = stateWords(mate);
  const isLow = state !== "offline" && health > 0 && health < maxHealth * LOW_HEALTH;
  return html`<${Button}
    kind="mate ${state} ${classes({ low: isLow })}"
    aria-label=${t(isLeader ? "mate.leader" : "mate.member", { name, level, state: words })}
    ...${attributes}
  >
    <span class="portrait">
      ${sprite ? html`<${SpritePortrait} id=${sprite} />` : html`<${Picture} loading=${lookPortrait(looks, look)} />`}
    </span>
    <b class="level">${level}</b>
    <span class="heading"><bdi>${name}</bdi>${isLeader && html`<i class="crown" title=${t("rank.leader")} />`}</span>
    <${Bar} kind="health" label=${t("unit.health")} value=${state === "offline" ? 0 : health} max=${maxHealth}>
      ${words}
    <//>
  <//>`;
}
