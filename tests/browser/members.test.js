/** @file Joining by invitation, and taking one's data away. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { DESK } from "../support/admin-panel.js";
import { openSite } from "../support/browser.js";
import { runTilehold } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { PASSWORD } from "../support/http.js";
import { setupToken } from "../support/staff.js";

async function downloaded({ page }, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { file: download.suggestedFilename(), ...JSON.parse(readFileSync(await download.path(), "utf8")) };
}

test("a private server", async (t) => {
  const site = await openSite(t);
  runTilehold(["registration", "closed", "--state", site.daemon.state]);
  const ada = await site.open(DESK, `${site.url}/admin#setup=${setupToken(site.daemon)}`);
  const links = [];

  await t.test("the first admin signs up though it is closed, and makes and revokes invitations", async () => {
    await ada.submit({ Name: "Ada", Password: PASSWORD }, "Sign up as admin");
    await ada.saveRecoveryCode();
    await ada.press("Not now");
    await ada.visit(`${site.url}/admin#/server`);
    await ada.press("By invitation");
    for (const note of ["Wren", "<b>A mistake</b>"]) {
      await ada.press("New invitation");
      await ada.submit({ "Whom it is for (optional)": note }, "Make a link");
      links.push((await ada.page.getByLabel("Invitation link").inputValue()).replace(site.daemon.url, site.url));
      await ada.page.keyboard.press("Escape");
    }
    await ada.page.getByRole("row", { name: "<b>A mistake</b>" }).getByRole("button", { name: "Revoke" }).click();
    await ada.sees("Revoked:");
    await ada.leave();
  });

  const wren = await site.open();

  await t.test("a visitor is told how things stand before filling anything in, and joins by a link", async () => {
    await wren.sees("takes new players by invitation");
    assert.equal(await wren.page.locator("form").count(), 0);
    await wren.visit(links[1]);
    await wren.sees("was withdrawn");
    await wren.visit(links[0]);
    await wren.sees("You have been invited");
    await wren.press("I already have a character");
    await wren.press("New character");
    await wren.signUp("Wren");
  });

  await t.test("a player downloads their data, and still can when banned", async () => {
    await wren.press("Settings");
    await wren.press("Download my data");
    const data = await downloaded(wren, () => wren.submit({ "Current password": PASSWORD }, "Download my data"));
    assert.deepEqual([data.file, data.account.name], ["tilehold-Wren.json", "Wren"]);
    await wren.press("Log out");

    sql(
      site.daemon,
      `INSERT INTO sanction (account, kind, reason, created_ms) VALUES (${data.account.id}, 'ban', 'spam', 0)`,
    );
    await wren.submit({ Name: "Wren", Password: PASSWORD }, "Log in");
    await wren.press("Download my data");
    await wren.sees("One file");
    const { sanctions } = await downloaded(wren, () => wren.press("Download my data"));
    assert.equal(sanctions[0].reason, "spam");
  });
});
