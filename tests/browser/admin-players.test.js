/** @file Staff run the game from the panel: reports, players, the dashboard, the server's policy and the audit log. */

import assert from "node:assert/strict";
import test from "node:test";
import { Channel, NoticeKind } from "../../web/src/net/protocol.js";
import { openPanel } from "../support/admin-panel.js";
import { Bot } from "../support/bot.js";
import { PHONE, openSite, until } from "../support/browser.js";
import { query } from "../support/database.js";
import { foundGuild } from "../support/fellows.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { told } from "../support/moderation.js";
import { decideSprite, uploadSprite } from "../support/sheets.js";
import { seedVisitors } from "../support/staff.js";

const MARKUP = '<img src=x onerror="throw 1"><u>u</u>';
const UNBROKEN = "w".repeat(150);

const textOf = async (locator) => (await locator.innerText()).replace(/[\u2068\u2069]/g, "");
const reads = (staff, selector, expected) =>
  until(`${selector} reads ${expected}`, async () => (await textOf(staff.page.locator(selector))).includes(expected));
const goTo = (staff, path) => staff.page.evaluate((hash) => location.assign(hash), `#${path}`);
const button = (staff, name) => staff.page.getByRole("button", { name, exact: true });

async function submitDialog(staff, fields, action) {
  const dialog = staff.page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByRole("button", { name: action, exact: true }).click();
  await dialog.waitFor({ state: "detached" });
}

async function showsAsText(staff, within) {
  await staff.sees(MARKUP, within);
  assert.equal(await staff.page.locator("u, img[src=x]").count(), 0);
}

test("the staff's panel", async (t) => {
  const site = await openSite(t);
  const { daemon } = site;
  const [ada, mona, troll] = seedVisitors(daemon, [
    { name: "Ada", role: "admin" },
    { name: "Mona", role: "moderator" },
    { name: "Troll" },
  ]);
  const wren = await signUp(daemon, "Wren", { email: "wren@example.org" });
  const [{ id: wrenId }] = query(daemon, "SELECT id FROM account WHERE name = 'Wren'");
  const [wrenBot, trollBot] = await Promise.all([wren, troll].map((each) => Bot.enter(daemon, each.cookieHeader())));
  const admin = await openPanel(site, { cookie: ada.cookieHeader(), path: "/players" });
  const moderator = await openPanel(site, { cookie: mona.cookieHeader(), path: "/server", device: PHONE });

  await t.test("a moderator bans from a report, which closes the socket and opens the next report", async () => {
    await wrenBot.do({ say: { text: "Good morning" } });
    for (const text of [MARKUP, UNBROKEN]) await trollBot.do({ say: { text } });
    for (const text of [MARKUP, UNBROKEN]) {
      const { id } = await wrenBot.until(() => wrenBot.chat.find((line) => line.text === text));
      await succeeds(wren.post("/api/report", { line: id, reason: text }));
    }

    await goTo(moderator, "/reports");
    await moderator.page.getByRole("link", { name: MARKUP }).tap();
    await moderator.sees("Good morning", ".transcript");
    await showsAsText(moderator, ".transcript .reported");
    await showsAsText(moderator, ".charge");

    await moderator.press("Ban");
    await moderator.page.getByLabel("For how long").selectOption("Another length…");
    await submitDialog(moderator, { Reason: MARKUP, "How many": "5" }, "Ban");
    await trollBot.closed();
    await reads(moderator, "h1", "Report 2");
    await reads(moderator, "main", "Banned for 5 hours");
    await showsAsText(moderator, ".entries");
  });

  await t.test("a report that someone else has closed takes no action, and can be reopened", async () => {
    await succeeds(ada.post("/api/admin/report/close", { id: 2, outcome: "dismissed", note: MARKUP }));
    await moderator.press("Mute");
    await moderator.press("Spam");
    await submitDialog(moderator, {}, "Mute");
    await moderator.sees("Someone else got to this report first.");
    await moderator.sees("Dismissed by Ada");
    await showsAsText(moderator, "[aria-label=Decision]");
    assert.deepEqual(query(daemon, "SELECT kind FROM sanction"), [{ kind: "ban" }]);

    await moderator.press("Reopen");
    await moderator.press("Dismiss");
    await moderator.sees("No report is waiting.");
  });

  await t.test("an admin sees an email and actions that a moderator does not", async () => {
    await admin.page.getByRole("searchbox").pressSequentially("wre");
    await admin.page.getByRole("link", { name: "Troll" }).waitFor({ state: "detached" });
    await admin.page.getByRole("link", { name: "Wren" }).click();
    await admin.sees("wren@example.org");

    await goTo(moderator, `/players/${wrenId}`);
    await button(moderator, "Kick").waitFor();
    assert.doesNotMatch(await textOf(moderator.page.locator("main")), /Email|example\.org|127\.0|Grant|Change role/);

    await goTo(moderator, `/players/${ada.id}`);
    await moderator.sees("role is above yours");
    assert.ok(await button(moderator, "Ban").isDisabled());
  });

  await t.test("a grant reaches the player and their ledger", async () => {
    const before = wrenBot.count("bread");
    await admin.page.getByRole("link", { name: "Ledger" }).click();
    await admin.press("Grant an item");
    await admin.page.getByLabel("Search items").fill("bread");
    await admin.page.getByRole("radio", { name: "Bread", exact: true }).check();
    await submitDialog(admin, { "How many": "7" }, "Grant");
    await wrenBot.until(() => wrenBot.count("bread") === before + 7);
    await reads(admin, ".ledger", "Was granted Bread ×7");

    await admin.page.getByLabel("Filter by item").selectOption("Gold");
    await until("only gold is listed", async () => (await admin.page.locator(".ledger tbody tr").count()) === 1);
  });

  await t.test("a rename that is refused says why, and one that is not tells the player", async () => {
    await admin.press("Rename");
    await admin.page.getByLabel("New name").fill("x");
    await admin.page.keyboard.press("Enter");
    await admin.page.getByRole("dialog").getByRole("alert").waitFor();
    await submitDialog(admin, { "New name": "Robin" }, "Rename");
    await reads(admin, "h1", "Robin");
    assert.equal((await told(wrenBot, NoticeKind.RENAMED)).subject, "Robin");
  });

  await t.test("the dashboard follows a player across the real map, and its charts move", async () => {
    await goTo(admin, "/dashboard?minutes=1");
    const dot = admin.page.locator(".map-dot", { hasText: "Robin" });
    const line = admin.page.getByRole("img", { name: /Online/ }).locator("path");
    const [from, drawn] = [await dot.boundingBox(), await line.getAttribute("d")];
    await wrenBot.walkTo(wrenBot.self.x + 1, wrenBot.self.y + 1);
    await until("the dot has moved", async () => (await dot.boundingBox()).x > from.x);
    await until("the chart has moved", async () => (await line.getAttribute("d")) !== drawn);

    const countColours = (canvas) =>
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
        .size;
    await until(
      "the map is drawn",
      async () => (await admin.page.locator(".zone-map canvas").evaluate(countColours)) > 50,
    );
    await dot.click();
    await reads(admin, "h1", "Robin");
  });

  await t.test("an admin announces and closes registration, which a moderator can only see", async () => {
    await goTo(admin, "/server");
    await admin.submit({ Message: MARKUP }, "Announce");
    await wrenBot.until(() => wrenBot.chat.filter(({ text }) => text === MARKUP).length === 2);
    await admin.press("Closed");
    await admin.sees("Nobody can make an account.");
    const newcomer = { name: "Latecomer", password: PASSWORD };
    await refused(createVisitor(daemon).post("/api/register", newcomer), "registration_closed");

    await goTo(moderator, "/server");
    await moderator.sees("Nobody can make an account.");
    assert.equal(await button(moderator, "Open").count(), 0);
    await admin.press("Open");
    await admin.sees("Anyone can make an account.");
  });

  await t.test("the audit log has it all, and can be narrowed", async () => {
    await goTo(admin, "/audit");
    for (const sentence of [
      "Mona banned Troll for 5 hours",
      "Mona upheld report 1 against Troll",
      "Ada dismissed report 2 against Troll",
      "Mona reopened report 2 against Troll",
      "Ada granted Bread ×7 to Robin",
      "Ada renamed Wren to Robin",
      "Ada announced",
      "Ada set the policy: registration is closed",
    ]) {
      await reads(admin, "main", sentence);
    }
    await showsAsText(admin, "main");

    const hasRows = (count) =>
      until(`${count} entries are listed`, async () => (await admin.page.locator("tbody tr").count()) === count);
    await admin.page.getByLabel("Filter by staff").selectOption("Mona");
    await hasRows(4);
    await admin.page.getByLabel("Filter by action").selectOption("Ban");
    await hasRows(1);
    await admin.page.getByLabel("Filter by player").fill("rob");
    await admin.page.locator(".matches").getByText("Robin").click();
    await hasRows(2);
  });

  await t.test("a reported whisper is marked as one, and a reported sprite is revoked from its report", async () => {
    const cad = await signUp(daemon, "Cad");
    const sprite = await uploadSprite(cad);
    await decideSprite(ada, sprite);
    await succeeds(cad.post("/api/sprites/wear", { id: sprite.id }));
    const cadBot = await Bot.enter(daemon, cad.cookieHeader());
    await cadBot.do({ say: { channel: Channel.WHISPER, to: "Robin", text: "psst" } });
    const { id } = await wrenBot.until(() => wrenBot.chat.find(({ text }) => text === "psst"));
    for (const evidence of [{ line: id }, { sprite: sprite.id }]) await succeeds(wren.post("/api/report", evidence));

    await goTo(moderator, "/reports/3");
    await reads(moderator, ".whisper.reported", "to Robin");
    await moderator.press("Next");
    await moderator.page.locator(".sheet-view canvas").first().waitFor();
    await moderator.press("Revoke the sprite");
    await submitDialog(moderator, {}, "Revoke the sprite");
    await told(cadBot, NoticeKind.SPRITE_REVOKED);
    await reads(moderator, "h1", "Report 3");

    await succeeds(cad.post("/api/account/delete", { password: PASSWORD }));
    await moderator.page.locator(".charge").getByText("Cad").tap();
    await moderator.sees("This account was deleted");
  });

  await t.test("no page scrolls sideways on a phone", async () => {
    const lastToLoad = {
      "/players": "Robin",
      [`/players/${troll.id}`]: UNBROKEN,
      [`/players/${wrenId}?tab=ledger`]: "Was granted",
      [`/players/${wrenId}?tab=belongings`]: "Worn",
      "/reports?status=closed": UNBROKEN,
      "/reports/2": "Banned for",
      "/audit": "announced",
      "/dashboard": "Robin",
      "/server": "Registration",
    };
    for (const [path, text] of Object.entries(lastToLoad)) {
      await goTo(moderator, path);
      await reads(moderator, "main", text);
      const width = await moderator.page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, PHONE.viewport.width, path);
    }
  });

  await t.test("an admin lifts a ban, issues a link, appoints, rescues and kicks", async () => {
    await goTo(admin, `/players/${troll.id}`);
    await admin.press("Lift ban");
    await submitDialog(admin, {}, "Lift ban");
    await admin.sees("Lifted or replaced");
    await admin.press("Reset link");
    await admin.press("Make a link");
    const [, token] = (await admin.page.getByRole("textbox").inputValue()).split("#");
    assert.equal((await succeeds(ada.post("/api/reset/name", { token }))).name, "Troll");

    await goTo(admin, `/players/${wrenId}`);
    await reads(admin, "h1", "Robin");
    await admin.press("Change role");
    await admin.page.getByRole("radio", { name: /^Builder/ }).check();
    await submitDialog(admin, {}, "Change role");
    await told(wrenBot, NoticeKind.APPOINTED);
    await admin.press("Move to safety");
    await submitDialog(admin, {}, "Move to safety");
    await told(wrenBot, NoticeKind.RESCUED);
    await admin.press("Kick");
    await submitDialog(admin, { Reason: "Testing" }, "Kick");
    await wrenBot.closed();
  });

  await t.test("the dashboard says when the server cannot be reached, and recovers", async () => {
    await moderator.leave();
    await goTo(admin, "/dashboard");
    await admin.sees("Live");
    site.excused = /ERR_INTERNET_DISCONNECTED/;
    await admin.page.context().setOffline(true);
    await admin.sees("No answer from the server");
    await admin.page.context().setOffline(false);
    await admin.sees("Live");
  });

  await t.test(
    "an admin renames a guild from a report, finds it, reads its message as text and disbands it",
    async () => {
      const [rook, jay] = seedVisitors(daemon, [{ name: "Rook" }, { name: "Jay" }]);
      await foundGuild("Rude Rooks", rook);
      await succeeds(rook.post("/api/guild/message", { text: MARKUP }));
      await succeeds(jay.post("/api/report", { guild: "Rude Rooks" }));
      await goTo(admin, "/reports");
      await admin.page.getByRole("link", { name: "Rude Rooks" }).click();
      await button(admin, "Rename the guild").click();
      await submitDialog(admin, { "New name": "Rooks" }, "Rename");
      assert.deepEqual(query(daemon, "SELECT outcome FROM report WHERE guild"), [{ outcome: "upheld" }]);
      await goTo(admin, "/guilds?search=rook");
      await admin.page.getByRole("link", { name: "Rooks", exact: true }).click();
      await showsAsText(admin, ".particulars");
      await button(admin, "Disband").click();
      await submitDialog(admin, {}, "Disband");
      await admin.sees("No guilds found");
    },
  );
});
