// @ts-check
/** @file All that a player can do about a party, friends and a guild, whether by button, key or typed command. */

import { ApiError, call } from "../../account/api.js";
import { PartyRequestAction } from "../../net/protocol.js";
import { hasWords, t } from "../../text/words.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Answer, Request } from "./requests.js" */

/**
 * @typedef {{ game: Game, call: import("../../game/moderation.js").Call, onRefused?: (words: string) => void }} Context
 *   The socket's refusals come after the deed has resolved. Without `onRefused`, they are shown over the world.
 * @typedef {{ name?: string, guild?: number, text?: string }} About `name` is a player's or a guild's.
 * @typedef {(context: Context, about: About) => Promise<string | void>} Run Resolves with its outcome, unless news will tell it.
 * @typedef {keyof typeof DEEDS} Deed
 */

/** @type {(action: keyof typeof PartyRequestAction) => Run} */
const petition =
  (action) =>
  async ({ game, onRefused }, { name }) => {
    if (!game.send({ party: { action: PartyRequestAction[action], name } }, onRefused)) return t("chat.offline");
  };

/** @type {(path: string, outcome?: import("../../text/words.js").MessageKey, fields?: object) => Run} */
const aboutPlayer =
  (path, outcome, fields) =>
  async ({ call }, { name }) => {
    const { player_name } = await call(path, { player: name, ...fields });
    return outcome && t(outcome, { name: player_name });
  };

/** @type {(path: string, bodyOf?: (about: About) => object) => Run} */
const post =
  (path, bodyOf = () => ({})) =>
  async ({ call }, about) =>
    void (await call(path, bodyOf(about)));

/** @type {Run} */
async function befriend({ call }, { name }) {
  const { friends, player_name } = await call("/api/friends/add", { player: name });
  return t(friends ? "news.FRIEND_ADDED" : "did.befriend", { name: player_name });
}

/** @type {Run} Its message, if that is given, and otherwise its name. */
async function reportGuild({ call }, { name, text }) {
  await call("/api/report", { guild: name, message: text }).catch((error) => {
    if (error.code !== "not_found") throw error;
    throw new ApiError({ code: "unreportable", message: t(text ? "guild.messageChanged" : "guild.unknown") });
  });
  return t("did.reportGuild");
}

/** @param {import("./ranks.js").Rank} rank */
const appoint = (rank) => aboutPlayer("/api/guild/rank", undefined, { rank });

/** One that has words under `doubt.` asks first. */
const DEEDS = {
  inviteToParty: petition("INVITE"),
  joinParty: petition("ACCEPT"),
  declineParty: petition("DECLINE"),
  leaveParty: petition("LEAVE"),
  removeFromParty: petition("REMOVE"),
  passLead: petition("PASS_LEAD"),

  befriend,
  dropRequest: aboutPlayer("/api/friends/remove"),
  unfriend: aboutPlayer("/api/friends/remove", "did.unfriend"),

  foundGuild: post("/api/guild/found", ({ name }) => ({ name })),
  joinGuild: post("/api/guild/join", ({ guild }) => ({ guild })),
  declineGuild: post("/api/guild/decline", ({ guild }) => ({ guild })),
  leaveGuild: post("/api/guild/leave"),
  disbandGuild: post("/api/guild/disband"),
  setMessage: post("/api/guild/message", ({ text }) => ({ text })),
  clearMessage: post("/api/guild/message", () => ({ text: "" })),
  reportGuild,
  reportMessage: reportGuild,
  inviteToGuild: aboutPlayer("/api/guild/invite", "did.inviteToGuild"),
  uninvite: aboutPlayer("/api/guild/remove"),
  removeFromGuild: aboutPlayer("/api/guild/remove"),
  recruit: appoint("recruit"),
  member: appoint("member"),
  officer: appoint("officer"),
  leader: appoint("leader"),
};

/** @type {(context: Context, deed: Deed, about?: About) => Promise<void>} Rejects with an ApiError. */
export async function carryOut(context, deed, about = {}) {
  const { company } = context.game;
  const [doubt, action] = [`doubt.${deed}`, `deed.${deed}`];
  if (hasWords(doubt) && hasWords(action)) {
    if (!(await company.confirm(t(action), t(doubt, { name: about.name ?? "" })))) return;
  }
  const outcome = await DEEDS[deed](context, about);
  if (outcome) company.tell(outcome);
  company.acted.emit();
}

/** @type {(game: Game, deed: Deed, about?: About) => Promise<void>} For a button: a refusal is shown over the world. */
export const attempt = (game, deed, about) =>
  carryOut({ game, call }, deed, about).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    game.warn(error.message);
  });

/** @type {(game: Game, request: Request, answer: Answer) => void} For a button or a key, which names no request. */
export function answerRequest(game, request, answer) {
  if (!game.company.hasJustShifted(performance.now())) attempt(game, request[answer], request.about);
}
