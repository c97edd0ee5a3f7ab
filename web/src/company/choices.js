// @ts-check
/** @file The part of another player's menu that is about the party, friends and the guild. */

import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { guildChoices, partyChoices } from "./logic/choices.js";
import { attempt } from "./logic/deeds.js";
import { FRIENDS } from "./logic/roll.js";
import { useRoll } from "./window/parts.js";

/** @param {{ game: import("../game/game.js").Game, someone: import("../hud/player-menu.js").Someone, onClose: () => void }} props */
export function CompanyChoices({ game, someone, onClose }) {
  const { name } = someone;
  const isFriend = useRoll(game, FRIENDS).answer?.friends.some(({ player_name }) => player_name === name);
  const button = (/** @type {import("./logic/deeds.js").Deed} */ deed) =>
    html`<button class="choice" onClick=${() => (onClose(), attempt(game, deed, { name }))}>
      ${t(/** @type {"deed.befriend"} */ (`deed.${deed}`))}
    </button>`;
  const [party, guild] = [partyChoices(game, someone).map(button), guildChoices(game, someone).map(button)];
  const friend = button(isFriend ? "unfriend" : "befriend");
  // A lone invitation explains itself. A leader's powers go under the name of what is led.
  const invitations = [party, guild].filter(({ length }) => length === 1);
  /** @type {(circle: "party" | "guild", buttons: unknown[]) => unknown} */
  const powers = (circle, buttons) =>
    buttons.length > 1 &&
    html`<h3>${t(`circle.${circle}`)}</h3>
      <div class="deeds">${buttons}</div>`;
  return html`<div class="deeds">${friend}${invitations}</div>
    ${powers("party", party)}${powers("guild", guild)}`;
}
