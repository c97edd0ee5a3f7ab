import assert from "node:assert/strict";
import { test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { member } from "../support/company.js";
import { succeeds } from "../support/http.js";
import { playtestAt } from "../support/playtests.js";

test("play-tests start, replace each other and stop with their builders in them", async (t) => {
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["C@.s"], cave: ["Y.@s"] }) });
  async function rehearse(name) {
    const builder = member(daemon, name, "builder");
    for (let round = 0; round < 3; round++) {
      assert.equal((await Bot.enter(daemon, builder.cookieHeader())).zone, "arena:yard");
      const { bot, playtest } = await playtestAt(daemon, builder, { zone: "arena:yard" });
      await succeeds(builder.post("/api/build/doubles", { playtest, x: 2, y: 0 }));
      await bot.takePortal(0, 0);
      assert.equal(bot.zone, "arena:cave");
    }
  }
  await Promise.all(["Ada", "Bea"].map(rehearse));
});
