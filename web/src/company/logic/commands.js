// @ts-check
/** @file The chat's commands /invite, /party, /friend and /guild. */

import { Misuse, isSameName, splitCommand, wholeName } from "../../game/command-line.js";
import { t } from "../../text/words.js";
import { carryOut } from "./deeds.js";
import { RANKS } from "./ranks.js";

/** @import { Deed } from "./deeds.js" */
/** @import { Answer } from "./requests.js" */
/** @typedef {(context: import("./deeds.js").Context & { rest: string }) => Promise<void>} Run */

/** @type {(deed: Deed) => Run} */
const bare = (deed) => (context) => {
  if (context.rest) throw new Misuse();
  return carryOut(context, deed);
};

/** @type {(deed: Deed) => Run} */
const named = (deed) => (context) => carryOut(context, deed, { name: wholeName(context.rest) });

/** @type {(circle: "party" | "guild", answer: Answer) => Run} An invitation needs no naming if it is the only one. */
const answering = (circle, answer) => (context) => {
  const { company } = context.game;
  const name = context.rest && wholeName(context.rest);
  const meant = company.requestsIn(circle).filter(({ about }) => !name || isSameName(about.name ?? "", name));
  if (meant.length !== 1) throw new Misuse(t(meant.length ? "guild.which" : "request.none"));
  if (!name && company.hasJustShifted(performance.now())) throw new Misuse(t("request.changed"));
  return carryOut(context, meant[0][answer], meant[0].about);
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
  accept: answering("party", "accept"),
  decline: answering("party", "decline"),
  leave: bare("leaveParty"),
  remove: named("removeFromParty"),
  lead: named("passLead"),
});

export const friendCommand = byVerb({ add: named("befriend"), remove: removeFriend });

export const guildCommand = byVerb({
  found: named("foundGuild"),
  accept: answering("guild", "accept"),
  decline: answering("guild", "decline"),
  leave: bare("leaveGuild"),
  disband: bare("disbandGuild"),
  invite: named("inviteToGuild"),
  remove: named("removeFromGuild"),
  rank: giveRank,
  report: named("reportGuild"),
  message: (context) => carryOut(context, context.rest ? "setMessage" : "clearMessage", { text: context.rest }),
});
