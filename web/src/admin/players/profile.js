// @ts-check
/** @file Who a player is: their figure, and the facts of their account. */

import { outfitOf } from "../../game/outfit.js";
import { html } from "../../ui/html.js";
import { Stroller } from "../../ui/stroller.js";
import { lookSheet } from "../../view/looks.js";
import { sheetUrl } from "../../wardrobe/sheet.js";
import { Walker } from "../../wardrobe/walker.js";
import { Facts } from "../parts/details.js";
import { Badge, Time } from "../parts/marks.js";
import { useNames } from "../parts/names.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { Presence } from "./marks.js";

/** @import { Player } from "./types.js" */

const FIGURE_PIXELS = 96;

/** @param {{ player: Player }} props As other players see them. */
function Figure({ player: { sprite, look, character } }) {
  const { catalogue, itemNumber } = useNames();
  if (sprite) return html`<${Walker} url=${sheetUrl(sprite)} size=${FIGURE_PIXELS} facing="turning" />`;
  const { looks, items } = catalogue;
  const chosen = looks.parts.map(({ key, options }) => options.findIndex((option) => option.key === look?.[key]));
  const worn = (character?.worn ?? []).map(({ item }) => itemNumber(item)).filter((number) => items[number]);
  return html`<${Stroller} loading=${lookSheet(looks, chosen, outfitOf(catalogue, worn))} />`;
}

/** @param {string | null | undefined} search An email or IP address, which links to every account that shares it. */
function searchable(search) {
  if (search === null) return html`<span class="quiet">${t("players.absent")}</span>`;
  return (
    search && html`<a href=${hrefOf("players", undefined, { search })} title=${t("players.sharing")}>${search}</a>`
  );
}

/** @param {Player} player Undefined for staff who may not see it. */
const emailOf = ({ email, email_confirmed }) =>
  email && !email_confirmed ? html`${searchable(email)} <${Badge}>${t("players.unconfirmed")}<//>` : searchable(email);

/** @param {{ player: Player }} props */
export function Profile({ player }) {
  const names = useNames();
  if (player.deleted_ms) return null;
  const { role, online, character, created_ms, second_factor, grants } = player;
  const belongings = hrefOf("players", player.id, { tab: "belongings" });
  const hasFactor = role === "player" ? undefined : second_factor;
  const facts = [
    ["players.seen", html`<${Presence} player=${player} names=${names} />`],
    [
      "players.place",
      character ? `${online ? "" : `${names.zone(character.zone)} `}${character.x}, ${character.y}` : undefined,
    ],
    ["players.role", t(`staffRole.${role}`)],
    ["players.joined", created_ms ? html`<${Time} ms=${created_ms} />` : undefined],
    ["field.email", emailOf(player)],
    ["players.address", searchable(player.address)],
    ["players.secondFactor", hasFactor === undefined ? undefined : t(hasFactor ? "players.on" : "players.off")],
    ["players.grants", grants.length ? html`<a href=${belongings}>${grants.length}</a>` : undefined],
    ["page.reports", t("players.reportCounts", { against: player.reports_against, made: player.reports_made })],
  ];
  return html`<section class="section profile" aria-label=${t("players.profile")}>
    <div class="likeness">
      <div class="figure"><${Figure} player=${player} /></div>
      ${
        character
          ? html`<p>
              <strong>${t("unit.level", { level: character.level })}</strong>
              <span class="quiet">${t("players.experience", { count: character.experience })}</span>
              <span class="gold">${t("item.gold", { count: character.gold })}</span>
              <span class="quiet">${t("players.banked", { count: character.bank_gold })}</span>
            </p>`
          : html`<p class="quiet">${t("players.unplayed")}</p>`
      }
    </div>
    <${Facts} facts=${facts} />
  </section>`;
}
