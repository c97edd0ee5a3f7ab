import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { openPanel } from "../support/admin-panel.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { WHILE_DOWN, openSite } from "../support/browser.js";
import { BINARY, scratchFolder } from "../support/daemon.js";
import { seedAccounts } from "../support/database.js";

const OFFER = "There is a new version";

/** A copy of the daemon and its files, whose `upgrade` gives each page's script another name, as a new build would. */
function install() {
  const prefix = scratchFolder();
  const [binary, web] = ["bin/tilehold", "share/tilehold/web"].map((path) => join(prefix, path));
  cpSync(BINARY, binary);
  cpSync(join(dirname(BINARY), "../share"), join(prefix, "share"), { recursive: true, dereference: true });
  function upgrade() {
    for (const page of ["index.html", "admin.html"].map((name) => join(web, name))) {
      const text = readFileSync(page, "utf8");
      const [, script] = /<script [^>]*src="([^"]+)"/.exec(text);
      const renamed = script.replace(".js", "-2.js");
      renameSync(join(web, script), join(web, renamed));
      writeFileSync(page, text.replace(script, renamed));
    }
  }
  return { binary, upgrade };
}

/** Resolves once the page, reloaded by its offer, has looked for a newer version still. */
async function acceptOffer(player) {
  await player.sees(OFFER);
  const looked = player.page.waitForEvent(
    "requestfinished",
    (request) => request.resourceType() === "fetch" && request.url() === player.page.url(),
  );
  await player.press("Reload");
  await looked;
  assert.match(await player.page.locator("script").getAttribute("src"), /-2\.js$/);
}

test("a newcomer waits for a place on a full server; after an upgrade, pages offer to reload, and keep a half-typed whisper", async (t) => {
  const { binary, upgrade } = install();
  const site = await openSite(t, { binary, args: [...drawArena({ yard: ["@."] }), "--players-max", "1"] });
  site.excused = WHILE_DOWN;
  const [first, second] = seedAccounts(site.daemon, [{ name: "Juno" }, { name: "Wren" }]);
  const bot = await Bot.enter(site.daemon, first);
  const [player, staff] = await Promise.all([site.open(undefined, "about:blank"), openPanel(site, { name: "Ada" })]);
  await player.takeSession(second, site.url);
  await player.visit(site.url);
  await player.sees("The server is full", "[role=alert]");
  await player.page.getByRole("heading", { name: "Loading" }).waitFor({ state: "hidden" });
  bot.leave();
  await player.state();

  const [recipient, message] = [".chat .recipient", ".chat .entry input:last-of-type"].map((box) =>
    player.page.locator(box),
  );
  await player.page.keyboard.press("Enter");
  await player.page.getByRole("tab", { name: "Whispers" }).click();
  await recipient.fill("Juno");
  await message.fill("Half a sec");
  for (const { page } of [player, staff]) assert.equal(await page.getByText(OFFER).count(), 0);

  await site.daemon.stop();
  upgrade();
  site.daemon = await site.daemon.startAgain();
  await player.sees(OFFER);
  await player.page.keyboard.insertText("ret");
  await acceptOffer(player);
  await player.state();
  assert.deepEqual([await recipient.inputValue(), await message.inputValue()], ["Juno", "Half a secret"]);

  // As on coming back to its tab, which spares the wait for its next look.
  await staff.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await acceptOffer(staff);
  await staff.sees("Staff panel");
  for (const { page } of [player, staff]) assert.equal(await page.getByText(OFFER).count(), 0);
});
