// @ts-check
/** @file One member of the party, as a button: for the frames and for the window. */

import { phrase } from "../text/phrases.js";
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
  return state === "elsewhere" ? phrase(member.zone_name) : t(`mate.${state}`);
}

/** @param {{ mate: Mate, looks: import("../net/catalogue.js").Catalogue["looks"] }} props Any others are its attributes. */
export function MateButton({ mate, looks, ...attributes }) {
  const { member, state, isLeader, health, maxHealth } = mate;
  const { name, level, sprite, look } = member;
  const words = stateWords(mate);
  const isLow = state !== "offline" && health > 0 && health < maxHealth * LOW_HEALTH;
  const crown =
    isLeader && html`<i class="crown" role="img" aria-label=${t("rank.leader")} title=${t("rank.leader")} />`;
  // Inside a button, a bar would be read as its number alone.
  return html`<${Button} kind="mate ${state} ${classes({ low: isLow })}" ...${attributes}>
    <span class="portrait">
      ${sprite ? html`<${SpritePortrait} id=${sprite} />` : html`<${Picture} loading=${lookPortrait(looks, look)} />`}
    </span>
    <span class="heading"><bdi>${name}</bdi>${crown}</span>
    <b class="level" aria-hidden="true">${level}</b>
    <span aria-hidden="true">
      <${Bar} kind="health" label=${t("unit.health")} value=${state === "offline" ? 0 : health} max=${maxHealth}
        >${words}<//
      >
    </span>
    <span class="unseen">${t("mate.standing", { level, state: words })}</span>
  <//>`;
}
