import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { assertThrottledAsOne, guessCode, lastAddressOf } from "../support/addresses.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { HAS_IPV6 } from "../support/network.js";
import { PROXIES, startBehind } from "../support/proxies.js";
import { drawSheet, sendSheet } from "../support/sheets.js";

const UPLOAD_MAX = 4 << 20;
const args = drawArena({ yard: ["@...."] });

/** Decoders stop at a PNG's last chunk, so what follows is only weight. */
const sheetOf = (size) => Buffer.concat([drawSheet()], size);

for (const name of Object.keys(PROXIES)) {
  test(`behind ${name}`, async (t) => {
    const site = await startBehind(t, name, { args });
    const ada = await signUp(site, "Ada", {}, { from: "127.0.0.2", headers: { origin: site.url } });

    await t.test("plain HTTP leads to the page, which is still compressed and validated", async () => {
      const moved = await createVisitor(site.withoutTls).get("/reset?a=b");
      assert.equal(moved.status, 308);
      assert.match(moved.headers.location, /^https:\/\/tilehold\.test(:\d+)?\/reset\?a=b$/);
      const { headers } = await ada.get("/", { "accept-encoding": "gzip" });
      assert.equal(headers["content-encoding"], "gzip");
      assert.equal((await ada.get("/", { "if-none-match": headers.etag })).status, 304);
    });

    await t.test("two players walk and talk", async () => {
      const [walker, watcher] = await Promise.all([Bot.enter(site, ada.cookieHeader()), Bot.register(site, "Bo")]);
      await walker.walkTo(3, 0);
      await walker.do({ say: { channel: Channel.NEARBY, text: "Over TLS" } });
      await watcher.until(() => watcher.sees("Ada")?.x === 3 && watcher.chat.some(({ text }) => text === "Over TLS"));
      for (const bot of [walker, watcher]) bot.leave();
    });

    await t.test("throttles count the true address, whatever a player claims", async () => {
      const forger = (index) =>
        createVisitor(site, { from: "127.0.0.3", headers: { "x-forwarded-for": `127.0.0.${4 + index}` } });
      await assertThrottledAsOne(forger, "Ada");
      await refused(guessCode(createVisitor(site, { from: "127.0.0.4" }), "Ada"), "wrong_recovery_code");
      assert.equal(lastAddressOf(site.daemon, "Ada"), "127.0.0.2");
    });

    await t.test("a player on IPv6 is known by that address", { skip: !HAS_IPV6 }, async () => {
      const cy = await signUp(site.overIpv6, "Cy", {}, { headers: { "x-forwarded-for": "2001:db8::1" } });
      (await Bot.enter(site.overIpv6, cy.cookieHeader())).leave();
      assert.equal(lastAddressOf(site.daemon, "Cy"), "::1");
    });

    await t.test("the largest sprite sheet passes", async () => {
      await succeeds(sendSheet(ada, "upload", sheetOf(UPLOAD_MAX), { title: "Heavy" }));
    });

    await t.test("play goes on after a reload", async () => {
      let bot = await Bot.enter(site, ada.cookieHeader());
      await site.reload();
      if (name === "caddy") {
        await bot.closed();
        bot = await Bot.enter(site, bot.cookie);
      }
      assert.deepEqual(bot.tile, [3, 0]);
      await bot.walkTo(4, 0);
      bot.leave();
    });
  });
}
