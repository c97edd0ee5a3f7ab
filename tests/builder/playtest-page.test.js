import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openSite } from "../support/browser.js";
import { member } from "../support/company.js";
import { startPlaytest } from "../support/playtests.js";

test("a builder follows a link into a play-test, leaves a double, and comes back when it ends", async (t) => {
  const site = await openSite(t);
  const [ada, bea] = ["Ada", "Bea"].map((name) => member(site.daemon, name, "builder"));
  const guest = await site.resume(bea.cookieHeader());
  const isIn = (key) =>
    guest.page.waitForFunction(
      (key) => globalThis.tilehold.game.stage && globalThis.tilehold.game.model.welcome.zone === key,
      key,
    );

  await guest.visit(`${site.url}/#playtest=${await startPlaytest(ada, { zone: "core:inn" })}`);
  await isIn("core:inn");
  await guest.press("Leave a double");
  await guest.state(({ others }) => others.some(({ name }) => name === "Bea 2"));
  await assertAccessible(guest, ".playtest");

  await startPlaytest(ada, { zone: "core:inn" });
  await guest.press("Back to the world");
  await isIn("core:village");
  assert.equal(await guest.page.locator(".playtest").count(), 0);
});
