import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { daemonFor } from "../support/bot.js";
import { formParty, hears, learns, member, players, poll, says } from "../support/company.js";
import { befriend, foundGuild } from "../support/fellows.js";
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

test("the API reads presence and changes a guild while its members talk, travel and keep a party", async (t) => {
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["F@"], forest: ["@."] }) });
  const crowd = await players(daemon, "Ada", "Bea", "Cyd");
  const [ada, bea, cyd] = crowd;
  await Promise.all([formParty(ada, bea, cyd), foundGuild("Threads", ada, bea, cyd), befriend(ada, bea)]);

  async function wander(traveller) {
    await traveller.bot.until(() => traveller.bot.model.ties?.guild);
    await traveller.bot.takePortal(0, 0);
    for (const channel of [Channel.PARTY, Channel.GUILD])
      await says(traveller, channel, `${traveller.name} ${channel}`);
  }

  await Promise.all([
    wander(bea),
    wander(cyd),
    succeeds(ada.post("/api/guild/message", { text: "Onward" })),
    poll(ada, "/api/friends", ({ friends }) => friends[0].zone_name === "forest"),
    learns(ada, "FRIEND_MOVED", bea),
    hears(ada, `Cyd ${Channel.PARTY}`),
  ]);
});
