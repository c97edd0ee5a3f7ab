// @ts-check
/** @file The part of another player's menu that is about the party, friends and the guild. */

import { useState } from "preact/hooks";
import { profileInView } from "../game/actions.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { guildChoices, partyChoices } from "./logic/choices.js";
import { attempt } from "./logic/deeds.js";
import { holdsRank } from "./logic/ranks.js";
import { FRIENDS } from "./logic/roll.js";
import { useRoll } from "./window/parts.js";

/** @param {{ game: import("../game/game.js").Game, someone: import("../hud/player-menu.js").Someone, onClose: () => void }} props */
export function CompanyChoices({ game, someone, onClose }) {
  const { name } = someone;
  // What is reported is what was seen, even if they walk away meanwhile.
  const [guildName] = useState(() => profileInView(game, name)?.guild);
  const { ties } = game.company;
  const isReportable = guildName && !(guildName === ties?.guild_name && holdsRank(ties, "leader"));
  const isFriend = useRoll(game, FRIENDS).answer?.friends.some(({ player_name }) => player_name === name);
  const button = (/** @type {import("./logic/deeds.js").Deed} */ deed) =>
    html`<button class="choice" onClick=${() => (onClose(), attempt(game, deed, { name }))}>
      ${t(/** @type {"deed.befriend"} */ (`deed.${deed}`))}
    </button>`;
  const [party, guild] = [partyChoices(game, someone).map(button), guildChoices(game, someone).map(button)];
  const friend = button(isFriend ? "unfriend" : "befriend");
  // A lone invitation explains itself. A leader's powers go under the name of what is led.
  const invitations = [party, guild].filter(({ length }) => length === 1);
  const report = () => (onClose(), attempt(game, "reportGuild", { name: guildName }));
  /** @type {(circle: "party" | "guild", buttons: unknown[]) => unknown} */
  const powers = (circle, buttons) =>
    buttons.length > 1 &&
    html`<h3>${t(`circle.${circle}`)}</h3>
      <div class="deeds">${buttons}</div>`;
  return html`<div class="deeds">${friend}${invitations}</div>
    ${powers("party", party)}${powers("guild", guild)}
    ${isReportable && html`<button class="choice" onClick=${report}>${t("guild.reportTheirs")}</button>`}`;
}
