/** @file Builders who play-test the draft. */

import { Bot } from "./bot.js";
import { succeeds } from "./http.js";

/** Resolves with the play-test's number. */
export const startPlaytest = async (builder, place) =>
  (await succeeds(builder.post("/api/build/playtest", place))).playtest;

/** Resolves with the builder, whose `bot` is in that play-test. */
export async function joinPlaytest(daemon, builder, playtest) {
  return { ...builder, playtest, bot: await Bot.enter(daemon, builder.cookieHeader(), { playtest }) };
}

export const playtestAt = async (daemon, builder, place) =>
  joinPlaytest(daemon, builder, await startPlaytest(builder, place));
