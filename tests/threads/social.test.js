import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { daemonFor } from "../support/bot.js";
import { member, players, poll, says } from "../support/company.js";
import { succeeds } from "../support/http.js";

test("the API reads the transcript and the census while players chat and zones pulse", async (t) => {
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["@."] }) });
  const moderator = member(daemon, "Mod", "moderator");
  const crowd = await players(daemon, "Ada", "Bea", "Cyd", "Dov");

  async function chatter(speaker, index) {
    const hearer = crowd[(index + 1) % crowd.length];
    for (const channel of [Channel.WHISPER, Channel.WORLD, Channel.WHISPER]) {
      const text = `${speaker.name} ${speaker.bot.chat.length}`;
      await succeeds(hearer.post("/api/report", { line: (await says(speaker, channel, text, hearer)).id }));
    }
  }

  await Promise.all([
    poll(moderator, "/api/admin/dashboard", ({ samples }) => samples.filter((sample) => sample.players).length >= 2),
    poll(moderator, `/api/admin/zone?key=${crowd[0].bot.zone}`, (zone) => zone.players.length === crowd.length),
    ...crowd.map(chatter),
  ]);
  assert.equal((await succeeds(moderator.get("/api/admin/reports"))).waiting, 3 * crowd.length);
});
