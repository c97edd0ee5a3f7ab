// @ts-check
/** @file Puts what happens in the party, among friends and in the guild into words. */

import { NewsKind } from "../../net/protocol.js";
import { hasWords, t } from "../../text/words.js";
import { RANKS } from "./ranks.js";

/** @import { Ties } from "./ranks.js" */

const KIND_NAMES = new Map(Object.entries(NewsKind).map(([name, kind]) => [kind, name]));

/** @param {import("../../net/protocol.js").News} news */
export const isOfGuild = ({ kind }) => Boolean(KIND_NAMES.get(kind)?.startsWith("GUILD"));

/**
 * Some kinds have no words: the comings and goings of a large guild would drown its chat.
 * @type {(news: import("../../net/protocol.js").News, ownName: string | undefined) => string | undefined}
 */
export function newsWords({ kind, name, rank }, ownName) {
  const key = name === ownName ? `news.own.${KIND_NAMES.get(kind)}` : `news.${KIND_NAMES.get(kind)}`;
  return hasWords(key) ? t(key, { name, rank: t(`ranked.${RANKS[rank]}`) }) : undefined;
}

/** @type {(now: Ties, before: Ties) => string[]} What has changed for the player, and a message that is new to them. */
export function guildWords(now, before) {
  if (!now?.guild) return before?.guild ? [t("guild.left", { guild: before.guild_name })] : [];
  const isNew = now.guild !== before?.guild;
  const standing = t("guild.standing", { guild: now.guild_name, rank: t(`ranked.${RANKS[now.rank]}`) });
  return [
    ...(isNew || now.rank !== before.rank ? [standing] : []),
    ...(now.message && (isNew || now.message !== before.message) ? [t("guild.says", { text: now.message })] : []),
  ];
}
