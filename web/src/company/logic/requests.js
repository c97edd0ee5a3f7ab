// @ts-check
/** @file The invitations and friend requests that wait for the player's answer. */

import { t } from "../../text/words.js";

/** @import { About, Deed } from "./deeds.js" */

/**
 * @typedef {"party" | "friends" | "guild"} Circle
 * @typedef {"accept" | "decline"} Answer
 * @typedef {{ key: string, circle: Circle, text: string, about: About, accept: Deed, decline: Deed }} Request
 */

/** @type {(name: string) => Request} */
const partyRequest = (name) => ({
  key: `party ${name}`,
  circle: "party",
  text: t("request.party", { name }),
  about: { name },
  accept: "joinParty",
  decline: "declineParty",
});

/** @type {(name: string) => Request} */
export const friendRequest = (name) => ({
  key: `friends ${name}`,
  circle: "friends",
  text: t("request.friends", { name }),
  about: { name },
  accept: "befriend",
  decline: "dropRequest",
});

/** @type {(invitation: { name: string, guild: number, guild_name: string }) => Request} */
export const guildRequest = ({ name, guild, guild_name }) => ({
  key: `guild ${guild}`,
  circle: "guild",
  text: t("request.guild", { name, guild: guild_name }),
  about: { name: guild_name, guild },
  accept: "joinGuild",
  decline: "declineGuild",
});

/**
 * A party's comes first, since it lapses soonest.
 * @type {(inviter: string | undefined, ties: import("./ranks.js").Ties) => Request[]}
 */
export const requestsOf = (inviter, ties) => [
  ...(inviter ? [partyRequest(inviter)] : []),
  ...(ties?.friend_requests.map(({ name }) => friendRequest(name)) ?? []),
  ...(ties && !ties.guild ? ties.guild_invitations.map(guildRequest) : []),
];
