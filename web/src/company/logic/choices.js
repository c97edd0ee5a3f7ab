// @ts-check
/** @file Which deeds another player's menu offers. */

import { profileInView } from "../../game/actions.js";
import { Channel } from "../../net/protocol.js";
import { hasRoomInParty, isInParty, leadsParty } from "./party.js";
import { commands, holdsRank, ranksToGive } from "./ranks.js";

/** @import { Deed } from "./deeds.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Someone } from "../../hud/player-menu.js" */

/** @type {(game: Game, someone: Someone) => Deed[]} */
export function partyChoices({ model }, { name, isOffline }) {
  if (isInParty(model, name)) return leadsParty(model) ? ["passLead", "removeFromParty"] : [];
  return hasRoomInParty(model) && !isOffline ? ["inviteToParty"] : [];
}

/** @type {(game: Game, someone: Someone) => Deed[]} */
export function guildChoices(game, { name, line, rank }) {
  const { ties } = game.company;
  if (rank) return commands(ties, rank) ? [...ranksToGive(ties, rank), "removeFromGuild"] : [];
  const hasGuild = line?.channel === Channel.GUILD || profileInView(game, name)?.guild;
  return holdsRank(ties, "member") && !hasGuild ? ["inviteToGuild"] : [];
}
