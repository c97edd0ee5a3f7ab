// @ts-check
/** @file A guild's ranks, and what each allows. This decides only what is offered: the server checks for itself. */

import { TiesRank } from "../../net/protocol.js";

/** @typedef {(typeof RANKS)[number]} Rank */
/** @typedef {import("../../net/protocol.js").Ties | undefined} Ties */

/** As the API names them, in the order of `Ties.Rank`. */
export const RANKS = /** @type {const} */ (["recruit", "member", "officer", "leader"]);

/** @type {(ties: Ties, least: Rank) => boolean} */
export const holdsRank = (ties, least) => Boolean(ties?.guild && ties.rank >= RANKS.indexOf(least));

/** @type {(ties: Ties, theirs: Rank) => boolean} Whether the player may remove a member, or change their rank. */
export const commands = (ties, theirs) => holdsRank(ties, "officer") && (ties?.rank ?? 0) > RANKS.indexOf(theirs);

/** @type {(ties: Ties, theirs: Rank) => Rank[]} */
export const ranksToGive = (ties, theirs) =>
  commands(ties, theirs)
    ? RANKS.filter((rank) => rank !== theirs && (commands(ties, rank) || ties?.rank === TiesRank.LEADER))
    : [];
