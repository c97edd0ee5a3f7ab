/** @file What players and staff meet in the game's page: reports, ignoring, sanctions and a second factor. */

import assert from "node:assert/strict";
import test from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { DESKTOP, PHONE, openSite, until } from "../support/browser.js";
import { query, setRole } from "../support/database.js";
import { PASSWORD, signUp, succeeds } from "../support/http.js";
import { findFigure } from "../support/page-queries.js";
import { decideSprite, uploadSprite } from "../support/sheets.js";
import { seedVisitors } from "../support/staff.js";
import { CODE_STEP_MS, codeAt } from "../support/totp.js";

const MARKUP = `<img src=x onerror="alert(1)"><b>bold</b>`;

test("players and staff deal with a nuisance without leaving the game", async (t) => {
  const site = await openSite(t);
  const { daemon } = site;
  const [admin] = seedVisitors(daemon, [{ name: "Ada", role: "admin" }]);
  const artist = await signUp(daemon, "Old Tom");
  const [ada, tom, pest] = await Promise.all([
    site.resume(admin.cookieHeader()),
    site.resume(artist.cookieHeader(), PHONE),
    Bot.register(daemon, "Pest"),
  ]);

  await t.test("a message is reported from the log, its speaker ignored, and staff see that it waits", async () => {
    await pest.do({ say: { channel: Channel.WHISPER, to: "Old Tom", text: MARKUP } });
    await tom.press("Chat");
    await tom.press("Pest");
    await tom.press("Report this message");
    await tom.sees(MARKUP, "dialog");
    await tom.sees(/your recent whispers with .?Pest/, "dialog");
    await tom.page.getByRole("checkbox").check();
    await tom.submit({ "What is wrong? (optional)": "rude" }, "Send report");
    await tom.sees(/You are ignoring .?Pest/, ".log");
    assert.equal(await tom.page.locator(".log .said").count(), 0);
    assert.deepEqual(query(daemon, "SELECT text, reason FROM report"), [{ text: MARKUP, reason: "rude" }]);
    assert.equal(await ada.page.getByRole("link", { name: "1 report" }).getAttribute("href"), "/admin#/reports");
  });

  await t.test("the settings list whoever is ignored, and let them be heard again", async () => {
    await tom.press("Settings");
    await tom.press("Ignored players");
    await tom.sees("Pest", "dialog");
    await tom.press("Stop ignoring");
    await tom.sees("You are ignoring nobody", "dialog");
    await tom.page.keyboard.press("Escape");
  });

  await t.test("a name's menu works by keyboard, and staff can mute from it", async () => {
    await pest.do({ say: { channel: Channel.WORLD, text: "buy gold" } });
    await ada.sees("buy gold", ".log");
    for (const key of ["Enter", "Shift+Tab", "Enter"]) await ada.page.keyboard.press(key);
    await ada.press("Mute");
    await ada.page.getByLabel("1 hour").check();
    await ada.submit({ Reason: "adverts" }, "Mute");
    await ada.sees(/Pest.? is muted until/, ".log");
    assert.deepEqual(query(daemon, "SELECT (expires_ms - created_ms + 500) / 60000 AS minutes FROM sanction"), [
      { minutes: 60 },
    ]);
    await ada.page.keyboard.press("Escape");
  });

  await t.test("staff see that a sprite waits, and its approval offers to wear it", async () => {
    const sprite = await uploadSprite(artist, { seed: 1, title: MARKUP });
    await ada.page.getByRole("link", { name: "1 sprite" }).waitFor();
    await decideSprite(admin, sprite, "approved");
    await tom.sees(MARKUP, ".toast");
    await tom.press("Wear it");
    await pest.until(() => pest.model.profiles.get(pest.sees("Old Tom").id).sprite === sprite.id);
  });

  await t.test("a player in the world has the menu too, from which their sprite is reported", async () => {
    // Clear of where the three of them arrived, one on top of another.
    await tom.findRunway(1, 0, 4).then(({ end }) => tom.walkTo(end));
    const { id } = await tom.state();
    await ada.engage(id);
    await ada.press("More");
    const link = ada.page.getByRole("link", { name: "Open in the staff panel" });
    assert.equal(await link.getAttribute("href"), "/admin#/players?search=Old%20Tom");
    await ada.page.keyboard.press("Escape");
    await ada.state(({ isStill }) => isStill);
    const { x, y } = await until("they are in sight", () => ada.page.evaluate(findFigure, id));
    await ada.page.mouse.click(x, y, { button: "right" });
    await ada.page.locator(".tip").getByRole("button", { name: "More" }).click();
    await ada.press("Report their sprite");
    await ada.press("Send report");
    await ada.page.getByRole("link", { name: "2 reports" }).waitFor();
  });

  await t.test("no button covers the badge of what waits, in a small window or on a short phone", async () => {
    const isCovered = (badge) => {
      const own = badge.getBoundingClientRect();
      const menu = document.querySelector(".menu").getBoundingClientRect();
      return own.right > menu.left && own.bottom > menu.top;
    };
    for (const viewport of [{ width: 375, height: 553 }, { width: 640, height: 360 }, DESKTOP.viewport]) {
      await ada.page.setViewportSize(viewport);
      assert.equal(await ada.page.locator(".duty").evaluate(isCovered), false, `${viewport.width} wide`);
    }
  });

  await t.test("an announcement stands apart from a player's copy of it, and stays text", async () => {
    await tom.chat("Announcement free gold");
    await ada.sees("free gold", ".log");
    await ada.chat(`/announce ${MARKUP}`);
    await tom.sees(MARKUP, ".announcement");
    assert.deepEqual(await tom.page.locator(".log .announced bdi").allTextContents(), [MARKUP]);
    await tom.page.locator(".announcement .close").tap();
  });

  await t.test("a muted player is told why, and for how long", async () => {
    await ada.chat(`/mute old tom 10m ${MARKUP}`);
    await tom.sees(MARKUP, ".toast");
    await tom.press("Dismiss");
    await tom.chat("Hello?");
    await tom.sees(/You are muted for another .?10 minutes/, ".log");
  });

  await t.test("a new name and role are taken up at once", async () => {
    await ada.chat("/role Old Tom moderator");
    await tom.sees(/You are now .?a moderator/, ".toast");
    await ada.chat("/rename Old Tom Tom");
    await tom.press("Next (1 more)");
    await tom.press("Settings");
    await tom.page.getByRole("link", { name: "Open the staff panel" }).waitFor();
    await tom.sees(/You are .?Tom/, "dialog");
    await tom.page.keyboard.press("Escape");
  });

  await t.test("a kicked player may come back", async () => {
    await ada.chat("/kick Tom cool off");
    await tom.sees(/Reason: .?cool off/, ".veil");
    await tom.press("Come back");
    await tom.state();
  });

  await t.test("a ban ends the game with its reason, which a login repeats, offering deletion", async () => {
    await ada.chat(`/ban Tom 7d ${MARKUP}`);
    await tom.sees(MARKUP, ".front .ban-note");
    await tom.sees("This account is banned until");
    await tom.submit({ Name: "Tom", Password: PASSWORD }, "Log in");
    await tom.page.getByRole("button", { name: "Delete this account" }).waitFor();
    await tom.sees(MARKUP, ".ban-note");
    await tom.press("Delete this account");
    await tom.press("Delete account");
    await tom.sees("Your account has been deleted");
  });

  await t.test("a login asks for the second factor's code, and keeps what was typed", async () => {
    const mo = await signUp(daemon, "Mo");
    setRole(daemon, "Mo", "moderator");
    const { secret } = await succeeds(mo.post("/api/account/second-factor/begin", { password: PASSWORD }));
    await succeeds(mo.post("/api/account/second-factor/confirm", { code: codeAt(secret, Date.now()) }));

    await tom.submit({ Name: "Mo", Password: PASSWORD }, "Log in");
    await tom.page.locator("[name=code]:focus").waitFor();
    await tom.submit({ Code: codeAt(secret, 0) }, "Log in");
    await tom.sees("That code is wrong");
    // A code works once, and the next is already accepted.
    await tom.submit({ Code: codeAt(secret, Date.now() + CODE_STEP_MS).replace(/^.../, "$& ") }, "Log in");
    await tom.state(({ name }) => name === "Mo");
    await tom.leave();
  });

  await t.test("closed registration is said before anything is filled in", async () => {
    await ada.chat("/registration closed");
    await ada.sees("Registration is closed", ".log");
    const stranger = await site.open();
    await stranger.sees("not taking new players");
    assert.equal(await stranger.page.locator("form").count(), 0);
  });
});
