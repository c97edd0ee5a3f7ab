/** @file Players who both play and call the API, and who talk to each other. */

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { Channel, NewsKind, PartyRequestAction, RefusalReason } from "../../web/src/net/protocol.js";
import { Bot } from "./bot.js";
import { sql } from "./database.js";
import { seedVisitors } from "./staff.js";

/** A seeded visitor who is not in the world, but can be found by its name, which is plain ASCII. */
export function member(daemon, name, role) {
  const [visitor] = seedVisitors(daemon, [{ name, role }]);
  // Of the small letters, only "m" has a shape other than itself.
  sql(daemon, `UPDATE account SET folded_shape = replace(lower(name), 'm', 'rn') WHERE id = ${visitor.id}`);
  return visitor;
}

/** Resolves with a member whose `bot` is in the world. */
export async function player(daemon, name, role) {
  const visitor = member(daemon, name, role);
  return { ...visitor, bot: await Bot.enter(daemon, visitor.cookieHeader()) };
}

export const players = (daemon, ...names) => Promise.all(names.map((name) => player(daemon, name)));

/** Resolves with the line, once the player has heard it. */
export const hears = ({ bot }, text) => bot.until(() => bot.chat.find((line) => line.text === text));

/** Resolves with the speaker's own copy of the line. `to` is the player who hears a whisper. */
export async function says(speaker, channel, text, to) {
  assert.equal(await speaker.bot.do({ say: { channel, text, to: to?.name } }), undefined);
  return hears(speaker, text);
}

/** A whisper is recorded before it is echoed, and so after this is all that was said before it. */
export const whispers = (speaker, text, to) => says(speaker, Channel.WHISPER, text, to);

/** Resolves with the first News of that kind about the subject. */
export const learns = ({ bot }, kind, subject) =>
  bot.until(() => bot.news.find((news) => news.kind === NewsKind[kind] && news.name === subject.name));

/** Sends a PartyRequest, and returns its sequence. */
export const petition = ({ bot }, action, name) =>
  bot.connection.send({ party: { action: PartyRequestAction[action], name } });

/** Resolves with the name of a refusal that may follow the ack. */
export async function refusalOf({ bot }, sequence) {
  const { reason } = await bot.until(() => bot.refusals.find((each) => each.sequence === sequence));
  return Object.keys(RefusalReason).find((name) => RefusalReason[name] === reason);
}

/** The leader invites the rest, who accept. Resolves once all know of each other. */
export async function formParty(leader, ...guests) {
  for (const guest of guests) {
    petition(leader, "INVITE", guest.name);
    await guest.bot.until(() => guest.bot.model.invitation);
    petition(guest, "ACCEPT", leader.name);
    await guest.bot.until(() => guest.bot.model.party);
  }
  for (const { bot } of [leader, ...guests]) await bot.until(() => bot.model.party?.members.length > guests.length);
}

/** Asks again and again, as the panel does, and resolves with the first JSON that passes the check. */
export async function poll(visitor, path, check) {
  const signal = AbortSignal.timeout(30000);
  for (;;) {
    const { json } = await visitor.get(path);
    if (check(json)) return json;
    await setTimeout(50, undefined, { signal });
  }
}
