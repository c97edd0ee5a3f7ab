/** @file Reviewing sprites in the staff's panel. */

import assert from "node:assert/strict";
import test from "node:test";
import { openPanel } from "../support/admin-panel.js";
import { Bot } from "../support/bot.js";
import { PHONE, openSite, until } from "../support/browser.js";
import { query, sql } from "../support/database.js";
import { succeeds } from "../support/http.js";
import { decideSprite, drawPixels, encode, sendSheet, uploadSprite } from "../support/sheets.js";
import { seedVisitors } from "../support/staff.js";

const MARKUP = "<img src=x><b>hi</b>";

/** Names in a sentence are set between isolates, which a pattern must step over. */
const saying = (text) => new RegExp(text.replaceAll("*", "[\u2068\u2069]"));

/** Waits until that sprite is on show, and can be decided on. */
function facing({ page }, title) {
  const isReady = (title) =>
    document.querySelector(".detail h2")?.textContent === title &&
    document.querySelector(".verdicts :is(.yes, .no)[aria-disabled=false]") !== null;
  return until(`${title} can be decided on`, () => page.evaluate(isReady, title));
}

test("the sprite queue", async (t) => {
  const site = await openSite(t);
  const { daemon } = site;
  const [rival] = seedVisitors(daemon, [{ name: "Rival", role: "moderator" }]);
  const mod = await openPanel(site, { name: "Mod", role: "moderator", path: "/sprites" });
  const { keyboard } = mod.page;

  const rowOf = ({ id }) => query(daemon, `SELECT status, reason FROM sprite WHERE id = ${id}`)[0];
  const becomes = (sprite, status) => until(`${sprite.title} is ${status}`, () => rowOf(sprite).status === status);
  /** The panel looks again as its tab comes back into view, which spares a wait for the next poll. */
  const comeBack = () => mod.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const openTab = (name) => mod.page.getByRole("navigation", { name: "Status" }).getByRole("link", { name }).click();

  let artists = 0;
  const newArtist = () => seedVisitors(daemon, [{ name: `Artist ${++artists}` }])[0];
  /** Leaves only these in the queue, by a new artist, with the first on show. A title is its own drawing's seed. */
  async function queueUp(...titles) {
    sql(daemon, "PRAGMA foreign_keys = ON; DELETE FROM sprite WHERE status = 'pending'");
    const artist = newArtist();
    const sprites = [];
    for (const title of titles) sprites.push({ ...(await uploadSprite(artist, { title, seed: title })), artist });
    await mod.page.reload();
    await facing(mod, titles[0]);
    return sprites;
  }

  await t.test("one key approves, others see it worn, and revoking takes it off", async () => {
    const [knight] = await queueUp("Knight");
    await mod.page.getByRole("link", { name: "Sprites 1", exact: true }).waitFor();
    await keyboard.press("a");
    await mod.sees("No sprites are waiting.");
    await mod.page.getByRole("link", { name: "Sprites", exact: true }).waitFor();
    const { artist } = knight;
    const [wearer, watcher] = await Promise.all([artist, rival].map((who) => Bot.enter(daemon, who.cookieHeader())));
    const worn = () => watcher.model.profiles.get(watcher.sees(artist.name)?.id)?.sprite;
    await succeeds(artist.post("/api/sprites/wear", { id: knight.id }));
    await watcher.until(() => worn() === knight.id);

    await openTab("Approved");
    await facing(mod, "Knight");
    await keyboard.press("3");
    await watcher.until(() => !worn());
    assert.equal(rowOf(knight).status, "revoked");
    await Promise.all([wearer.leave(), watcher.leave()]);

    await openTab("Revoked");
    await mod.press("Undo this decision");
    await becomes(knight, "approved");
    await openTab("Pending");
  });

  await t.test("a number rejects with a ready reason, R with a typed one, and U takes back each in turn", async () => {
    const [ogre, troll] = await queueUp("Ogre", "Troll");
    await keyboard.press("1");
    await facing(mod, "Troll");
    assert.deepEqual(rowOf(ogre), { status: "rejected", reason: "It is hateful, gory or offensive." });
    await keyboard.press("r");
    await mod.page.locator("[name=reason]:focus").waitFor();
    await keyboard.type("a 1 u\n");
    await mod.sees("No sprites are waiting.");
    assert.deepEqual(rowOf(troll), { status: "rejected", reason: "a 1 u" });

    await keyboard.press("u");
    await facing(mod, "Troll");
    await keyboard.press("u");
    await facing(mod, "Ogre");
    assert.deepEqual([rowOf(ogre).status, rowOf(troll).status], ["pending", "pending"]);
  });

  await t.test("a held key decides once, and no key decides before the picture has come", async () => {
    const [first, second, third] = await queueUp("First", "Second", "Third");
    const held = [];
    await mod.page.route(`**/sheet?id=${third.id}`, (route) => held.push(route));
    await mod.page.reload();
    await facing(mod, "First");
    await keyboard.down("a");
    await facing(mod, "Second");
    await keyboard.down("a");
    await keyboard.up("a");
    await keyboard.press("ArrowRight");
    await mod.sees("Loading", ".frames");
    await keyboard.press("a");
    await held[0].continue();
    await facing(mod, "Third");
    assert.deepEqual(
      [first, second, third].map((sprite) => rowOf(sprite).status),
      ["approved", "pending", "pending"],
    );
    await mod.page.unrouteAll();
  });

  await t.test("a selection is shown in full, decided together, and undone together", async () => {
    const [ant, bee, cat] = await queueUp("Ant", "Bee", "Cat");
    await keyboard.press("x");
    await mod.page.getByRole("checkbox", { name: /Cat/ }).check();
    await mod.sees("2 selected");
    await keyboard.press("a");
    const dialog = mod.page.getByRole("dialog", { name: "Approve 2 sprites" });
    await dialog.waitFor();
    assert.equal(await dialog.getByRole("img", { name: "Every frame" }).count(), 4);
    await keyboard.press("Enter");
    await facing(mod, "Bee");
    assert.deepEqual(
      [ant, bee, cat].map((sprite) => rowOf(sprite).status),
      ["approved", "pending", "approved"],
    );
    await mod.page.locator(".toast").getByRole("button", { name: "Undo" }).click();
    await Promise.all([becomes(ant, "pending"), becomes(cat, "pending")]);
  });

  await t.test(
    "uploads and another reviewer do not move one's place, and the later decision is told of the first",
    async () => {
      const [elf] = await queueUp("Elf", "Dwarf");
      await decideSprite(rival, elf, "rejected", "Too pointy");
      await uploadSprite(elf.artist, { title: "Gnome", seed: "Gnome" });
      await comeBack();
      await mod.page.getByRole("button", { name: /Gnome/ }).waitFor();
      await facing(mod, "Elf");
      await keyboard.press("a");
      await mod.sees(saying("Elf*” has already been rejected by *Rival*: *Too pointy"));
      await facing(mod, "Dwarf");
      assert.equal(rowOf(elf).status, "rejected");
    },
  );

  await t.test("a copy of rejected art is flagged beside it, and markup stays text", async () => {
    await decideSprite(rival, await uploadSprite(newArtist(), { seed: MARKUP }), "rejected", MARKUP);
    await queueUp(MARKUP);
    const flag = mod.page.locator(".resemblance");
    await flag.getByText("A copy of rejected art").waitFor();
    assert.equal(await flag.locator("canvas").count(), 2);
    assert.equal(await flag.locator("q").textContent(), MARKUP);
    await keyboard.press("a");
    await mod.sees(MARKUP, ".toast");
    assert.equal(await mod.page.locator("img[src=x]").count(), 0);
  });

  await t.test("pixels that are nearly clear are pointed out", async () => {
    const picture = drawPixels({ seed: "Ghost" });
    picture.data.set([255, 0, 0, 40], 4 * (8 * picture.width + 8));
    await succeeds(sendSheet(newArtist(), "upload", encode(picture), { title: "Ghost" }));
    await comeBack();
    await mod.sees(/nearly clear/);
  });

  await t.test("a player's page lists their sprites, and revokes one", async () => {
    const artist = newArtist();
    const bard = await decideSprite(rival, await uploadSprite(artist, { title: "Bard", seed: "Bard" }));
    await mod.visit(`${site.url}/admin#/players/${artist.id}?tab=sprites`);
    await mod.press("Revoke…");
    await mod.submit({ Reason: "Too loud" }, "Revoke");
    await mod.sees("Too loud", ".player-sprites");
    assert.equal(rowOf(bard).status, "revoked");
    await mod.visit(`${site.url}/admin#/sprites`);
  });

  await t.test("on a phone it fits the screen, with the buttons under the thumb", async () => {
    const [imp, fay] = await queueUp("W".repeat(24), "Fay");
    await mod.leave();
    const phone = await openPanel(site, { cookie: mod.cookie, path: "/sprites", device: PHONE });
    await facing(phone, imp.title);
    assert.equal(await phone.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    const { y, height } = await phone.page.getByRole("button", { name: "Approve" }).boundingBox();
    assert.ok(height >= 48 && y > 0.8 * PHONE.viewport.height && y + height <= PHONE.viewport.height);
    await phone.press("Reject…");
    await phone.press("Broken");
    await facing(phone, "Fay");
    await phone.press("Approve");
    await becomes(fay, "approved");
    assert.match(rowOf(imp).reason, /does not walk properly/);
  });
});
