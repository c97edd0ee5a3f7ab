import assert from "node:assert/strict";
import { test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { editPack, hangUp } from "../support/reloading.js";

test("the content is reloaded again and again under zones, the API and downloads", async (t) => {
  const args = drawArena({ yard: ["C@.s"], cave: ["Y.@s"] });
  const daemon = await daemonFor(t, { args });
  const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => Bot.register(daemon, name)));
  await bo.takePortal(0, 0);
  for (let round = 0; round < 5; round++) {
    editPack(args, "items.json", (items) => ({ [`acorn${round}`]: { name: "Acorn" }, ...items }));
    const paths = Array(10).fill(["/api/info", ada.model.welcome.catalogue_url]).flat();
    await Promise.all([hangUp(daemon, ada, bo), ...paths.map(async (path) => (await fetch(daemon.url + path)).text())]);
    assert.deepEqual([ada.count("bow"), bo.count("bow"), bo.zone], [1, 1, "arena:cave"]);
  }
});
