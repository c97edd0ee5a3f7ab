// @ts-check
/** @file The character: what is worn, what that adds up to, and the professions. */

import bodyUrl from "../../../sprites/icons/slot-body.png";
import feetUrl from "../../../sprites/icons/slot-feet.png";
import headUrl from "../../../sprites/icons/slot-head.png";
import shieldUrl from "../../../sprites/icons/slot-shield.png";
import trinketUrl from "../../../sprites/icons/slot-trinket.png";
import weaponUrl from "../../../sprites/icons/slot-weapon.png";
import { outfitOf } from "../game/outfit.js";
import { stacksIn } from "../net/holdings.js";
import { Pocket, WEAR_SLOTS } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { html } from "../ui/html.js";
import { Stroller } from "../ui/stroller.js";
import { lookSheet } from "../view/looks.js";
import { sheetUrl } from "../wardrobe/sheet.js";
import { Walker } from "../wardrobe/walker.js";
import { PocketSlot } from "./bag.js";
import { totalsOf } from "./logic/gear.js";
import { Progress, rankOf } from "./parts.js";
import { Window } from "./window.js";

/** @import { DeskProps } from "./parts.js" */

/** In the order shown: two to a row, on either side of the figure. */
const OUTLINES = {
  head: headUrl,
  weapon: weaponUrl,
  body: bodyUrl,
  shield: shieldUrl,
  feet: feetUrl,
  trinket: trinketUrl,
};

/** @param {DeskProps} props */
function Totals({ desk: { catalogue, holdings, game } }) {
  const effects = game.model.vitals?.effects.map(({ effect }) => effect) ?? [];
  const { blow, armour, health, energy } = totalsOf(catalogue, holdings, effects);
  const totals = [
    [t("total.damage"), blow ? t("total.range", { least: blow[0], most: blow[1] }) : t("total.unarmed")],
    [t("unit.health"), t("number", { count: health })],
    [t("total.armour"), t("number", { count: armour }), t("total.spares", { count: (100 * armour) / (100 + armour) })],
    [t("unit.energy"), t("number", { count: energy })],
  ];
  const rowOf = (/** @type {string[]} */ [name, value, title]) =>
    html`<div title=${title}>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="totals">${totals.map(rowOf)}</dl>`;
}

/** @param {DeskProps} props */
export function Equipment({ desk }) {
  const { catalogue, holdings } = desk;
  const { model } = desk.game;
  const worn = stacksIn(holdings, Pocket.WORN).flatMap(({ item }) => (item < 0 ? [] : item));
  const { look = [], sprite } = model.profiles.get(model.you) ?? {};
  const figure = sprite
    ? html`<div class="stroller sprite"><${Walker} url=${sheetUrl(sprite)} size=${128} facing="turning" /></div>`
    : html`<${Stroller} loading=${lookSheet(catalogue.looks, look, outfitOf(catalogue, worn))} />`;
  const slots = /** @type {import("../net/protocol.js").WearSlot[]} */ (Object.keys(OUTLINES)).map((name) => {
    const vacant = { name: t(`wear.${name}`), icon: OUTLINES[name] };
    return html`<${PocketSlot}
      desk=${desk}
      pocket=${Pocket.WORN}
      slot=${WEAR_SLOTS.indexOf(name) + 1}
      vacant=${vacant}
    />`;
  });
  const professions = catalogue.professions.map(
    ({ icon, description }, profession) =>
      html`<li title=${description}>
        ${icon && html`<img src=${icon} alt="" />`}
        <span>${rankOf(desk, profession)}</span>
        <${Progress} desk=${desk} profession=${profession} />
      </li>`,
  );
  return html`<${Window}
    desk=${desk}
    name="equipment"
    title=${t("equipment.title")}
    note=${t("unit.level", { level: holdings?.level ?? 1 })}
    place=${{ kind: "pocket", pocket: Pocket.WORN, slot: 0 }}
  >
    <div class="scrolls">
      <${Grid} label=${t("equipment.slots")} kind="doll"> ${slots} ${figure} <//>
      <${Totals} desk=${desk} />
      <ul class="professions" aria-label=${t("profession.all")}>
        ${professions}
      </ul>
    </div>
  <//>`;
}
