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
  /** @type {import("./logic/deeds.js").Deed[]} */
  const deeds = [...partyChoices(game, someone), isFriend ? "unfriend" : "befriend", ...guildChoices(game, someone)];
  const buttons = deeds.map(
    (deed) =>
      html`<button class="choice" onClick=${() => (onClose(), attempt(game, deed, { name }))}>
        ${t(/** @type {"deed.befriend"} */ (`deed.${deed}`))}
      </button>`,
  );
  return html`<div class="deeds">${buttons}</div>`;
}
