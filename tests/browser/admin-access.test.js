/** @file The ways into the staff's panel, and out of it. */

import assert from "node:assert/strict";
import test from "node:test";
import { DESK, openPanel } from "../support/admin-panel.js";
import { openSite } from "../support/browser.js";
import { query, setRole, sql } from "../support/database.js";
import { PASSWORD } from "../support/http.js";
import { setupToken } from "../support/staff.js";
import { CODE_STEP_MS, codeAt } from "../support/totp.js";

const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();

test("the panel's doors", async (t) => {
  const site = await openSite(t);
  const link = `${site.url}/admin#setup=${setupToken(site.daemon)}`;
  const admins = () => query(site.daemon, "SELECT name FROM account WHERE role = 'admin'").map(({ name }) => name);
  const ada = await site.open(DESK, link);
  let secret;

  await t.test("the setup link makes the first admin, and leaves the address", async () => {
    await ada.submit({ Name: "Ada", Password: PASSWORD }, "Sign up as admin");
    assert.ok(await ada.saveRecoveryCode());
    await heading(ada, "You are the admin");
    assert.doesNotMatch(ada.page.url(), /setup/);
    assert.deepEqual(admins(), ["Ada"]);
    await ada.press("Add a second factor");
    await heading(ada, "Second factor");
  });

  await t.test("a second factor is added, asked for at login, and leads to the page that was wanted", async () => {
    await ada.press("Add a second factor");
    await ada.submit({ Password: PASSWORD }, "Continue");
    await ada.page.getByRole("img", { name: "QR code of the secret" }).waitFor();
    secret = await ada.page.locator(".secret").textContent();
    await ada.submit({ "Code from the app": "12345" }, "Turn it on");
    await ada.page.getByRole("dialog").getByRole("alert").waitFor();
    await ada.submit({ "Code from the app": codeAt(secret) }, "Turn it on");
    await ada.sees("Your second factor is on.");

    await ada.press("Log out");
    await ada.sees("You have logged out.");
    await ada.visit(`${site.url}/admin#/sprites`);
    await ada.submit({ Name: "Ada", Password: PASSWORD }, "Log in");
    await ada.page.locator("[name=code]").fill(codeAt(secret, Date.now() + CODE_STEP_MS));
    await ada.press("Log in");
    await ada.sees("No sprites are waiting.");
  });

  await t.test("the password and a code remove it", async () => {
    sql(site.daemon, "UPDATE second_factor SET used_step = 0"); // In place of waiting for a new code.
    await ada.page.getByRole("link", { name: "Account" }).click();
    await ada.press("Remove the second factor");
    await ada.submit({ Password: PASSWORD, "Code from the app": codeAt(secret) }, "Turn it off");
    await ada.sees("Your second factor is off.");
    await ada.leave();
  });

  const bob = await openPanel(site, { name: "Bob", role: "player", path: "/sprites" });

  await t.test("a player is told what the role allows, and the used link does nothing for them", async () => {
    await bob.sees("This panel is for moderators and admins.");
    await bob.visit(link);
    await bob.press("Become the admin");
    await bob.sees("This link is wrong, or has been used.");
    assert.deepEqual(admins(), ["Ada"]);
  });

  await t.test("a role that is lost takes its pages away, and a session that ends leads to the login", async () => {
    setRole(site.daemon, "Bob", "moderator");
    await bob.page.reload();
    await heading(bob, "Dashboard");
    setRole(site.daemon, "Bob", "builder");
    // A poll may find it out first, so this cannot count on a link to click.
    await bob.visit(`${site.url}/admin#/sprites`);
    await bob.sees("This panel is for moderators and admins.");
    assert.equal(await bob.page.getByRole("link", { name: "Sprites" }).count(), 0);

    await bob.press("Add a second factor");
    await bob.page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    sql(site.daemon, "DELETE FROM session");
    await bob.page.keyboard.press("Enter");
    await bob.sees("You have been logged out.");
  });

  await t.test("the game's page has none of the panel's words", async () => {
    const textAt = async (path) => (await fetch(site.daemon.url + path)).text();
    const scriptOf = async (path) => textAt(/<script[^>]* src="([^"]+)"/.exec(await textAt(path))[1]);
    assert.match(await scriptOf("/admin"), /No sprites are waiting/);
    assert.doesNotMatch(await scriptOf("/"), /No sprites are waiting/);
  });
});
