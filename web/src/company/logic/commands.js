// @ts-check
/** @file The chat's commands /invite, /party, /friend and /guild. */

import { Misuse, isSameName, splitCommand, wholeName } from "../../game/command-line.js";
import { t } from "../../text/words.js";
import { carryOut } from "./deeds.js";
import { RANKS } from "./ranks.js";

/** @import { Deed } from "./deeds.js" */
/** @typedef {(context: import("./deeds.js").Context & { rest: string }) => Promise<void>} Run */

/** @type {(deed: Deed) => Run} */
const bare = (deed) => (context) => {
  if (context.rest) throw new Misuse();
  return carryOut(context, deed);
};

/** @type {(deed: Deed) => Run} */
const named = (deed) => (context) => carryOut(context, deed, { name: wholeName(context.rest) });

/** @type {(deed: Deed) => Run} The guild needs no naming if only one has invited the player. */
const answerGuild = (deed) => (context) => {
  const name = context.rest && wholeName(context.rest);
  const requests = context.game.company.requestsIn("guild");
  const meant = requests.filter(({ about }) => !name || isSameName(about.name ?? "", name));
  if (meant.length !== 1) throw new Misuse(t(meant.length ? "guild.which" : "error.not_invited"));
  return carryOut(context, deed, meant[0].about);
};

/** @type {Run} */
function giveRank(context) {
  const [, name = "", word = ""] = /^(.*)\s(\S+)$/su.exec(context.rest) ?? [];
  const rank = RANKS.find((each) => each === word.toLowerCase());
  if (!rank) throw new Misuse(t("guild.howToRank"));
  return carryOut(context, rank, { name: wholeName(name) });
}

/** @type {Run} Declining a request ends nothing, and so does not ask first. */
function removeFriend(context) {
  const name = wholeName(context.rest);
  const hasAsked = context.game.company.requestsIn("friends").some(({ about }) => isSameName(about.name ?? "", name));
  return carryOut(context, hasAsked ? "dropRequest" : "unfriend", { name });
}

/** @type {(verbs: Record<string, Run>) => Run} */
const byVerb = (verbs) => (context) => {
  const { word = "", rest = "" } = splitCommand(`/${context.rest}`) ?? {};
  if (!Object.hasOwn(verbs, word)) throw new Misuse();
  return verbs[word]({ ...context, rest });
};

export const inviteCommand = named("inviteToParty");

export const partyCommand = byVerb({
  invite: inviteCommand,
  accept: bare("joinParty"),
  decline: bare("declineParty"),
  leave: bare("leaveParty"),
  remove: named("removeFromParty"),
  lead: named("passLead"),
});

export const friendCommand = byVerb({ add: named("befriend"), remove: removeFriend });

export const guildCommand = byVerb({
  found: named("foundGuild"),
  accept: answerGuild("joinGuild"),
  decline: answerGuild("declineGuild"),
  leave: bare("leaveGuild"),
  disband: bare("disbandGuild"),
  invite: named("inviteToGuild"),
  remove: named("removeFromGuild"),
  rank: giveRank,
  message: (context) => carryOut(context, context.rest ? "setMessage" : "clearMessage", { text: context.rest }),
});
