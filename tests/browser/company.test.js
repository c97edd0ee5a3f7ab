import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { mapOf, writeArena } from "../support/arena.js";
import { DESKTOP, PHONE, openSite, until } from "../support/browser.js";
import { member } from "../support/company.js";
import { withExtras } from "../support/fellows.js";
import { findAwkwardControls } from "../support/page-queries.js";
import { editPack } from "../support/reloading.js";

const DOOR = { x: 1, y: 3 };
const MESSAGE = "<b>Bring</b> cheese";

function dungeon() {
  const args = writeArena({
    yard: mapOf(3, 4, [
      { x: 1, y: 1, type: "spawn", name: "start", properties: { safe: true } },
      { ...DOOR, type: "portal", properties: { zone: "vault" } },
    ]),
    vault: mapOf(4, 1, [
      { x: 0, y: 0, type: "portal", properties: { zone: "yard" } },
      { x: 2, y: 0, type: "spawn" },
    ]),
  });
  const entrance = { zone: "yard", spawn: "start" };
  editPack(args, "zones.json", (zones) => ({ ...zones, vault: { ...zones.vault, entrance } }));
  return args;
}

const poke = (player, locator) => (player.isTouch ? locator.tap() : locator.click());
const turnTo = (player, name) => poke(player, player.page.locator(".window").getByRole("tab", { name }));
const frameOf = ({ page }) => page.locator(".party-frames button");
const focusOf = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function assertUsable(player, within) {
  await assertAccessible(player, within);
  if (player.isTouch) assert.deepEqual(await player.page.evaluate(findAwkwardControls), []);
}

/** With Tab and Enter alone. */
async function pressByKeys(player, name) {
  const { keyboard } = player.page;
  await until(`${name} has the focus`, async () => (await focusOf(player)).trim() === name || keyboard.press("Tab"));
  await keyboard.press("Enter");
}

test("two players, one on a phone, keep company", async (t) => {
  const site = await openSite(t, { args: dungeon() });
  const enter = (name, device) => site.resume(member(site.daemon, name).cookieHeader(), device);
  const [wren, juno] = await Promise.all([enter("Wren", DESKTOP), enter("Juno", PHONE)]);
  const { keyboard } = wren.page;

  await t.test("they form a party, and a frame selects its member", async () => {
    assert.equal(await wren.page.getByRole("tab", { name: /Party|Guild/ }).count(), 0);
    await wren.chat("/invite Juno");
    await juno.sees(/Wren. invites you to a party/);
    await assertUsable(juno, ".request, .menu");
    await juno.press("Accept");
    await wren.sees("Juno", ".party-frames");
    await frameOf(juno).tap();
    await juno.state(({ target, others }) => target === others[0].id);
    await juno.page.getByRole("button", { name: /^Wren Leader Level 1: .100 \/ 100/, pressed: true }).waitFor();
    await assertUsable(juno, ".party-frames");
  });

  await t.test("they chat, and enter an instance together", async () => {
    await juno.chat("/p <i>ready</i>");
    await wren.page.getByRole("tab", { name: "Party" }).click();
    await wren.sees("[Party] Juno: <i>ready</i>", ".log");
    await wren.chat("follow me");
    await juno.sees("[Party] Wren: follow me", ".log");
    await wren.walkTo(DOOR);
    await juno.sees("vault", ".party-frames");
    await juno.walkTo(DOOR);
    for (const player of [wren, juno])
      await player.state(({ zone, others }) => zone === "arena:vault" && others.length === 1);
  });

  await t.test("they become friends", async () => {
    await juno.press("Company");
    await assertUsable(juno, ".window");
    await juno.submit({ "A player’s name": "Nobody" }, "Invite");
    await juno.sees("Nobody has that name", ".window");
    assert.equal(await juno.page.getByLabel("A player’s name").inputValue(), "Nobody");
    await juno.page.locator(".window .mate", { hasText: "Wren" }).tap();
    await assertUsable(juno, "dialog[open]");
    await juno.press("Add friend");
    await wren.sees("asks to be your friend");
    await keyboard.press("KeyY");
    await turnTo(juno, "Friends");
    await juno.sees("vault", ".person");
    await assertUsable(juno, ".window");
  });

  await t.test("one founds a guild, by keys alone, and the other joins", async () => {
    await keyboard.press("KeyP");
    await pressByKeys(wren, "Guild");
    await wren.sees("Found one");
    await keyboard.press("Tab");
    await keyboard.insertText("Hens");
    await keyboard.press("Enter");
    await wren.sees("1 of 1 online");
    await pressByKeys(wren, "Edit the message of the day");
    await until("the field has the focus", async () => (await focusOf(wren)) === "Message of the day");
    await keyboard.insertText(MESSAGE);
    await keyboard.press("Enter");
    await wren.sees(MESSAGE, "blockquote");

    await wren.submit({ "A player’s name": "Nobody" }, "Invite");
    await wren.sees("There is no such player", ".window");
    await wren.submit({ "A player’s name": "Juno" }, "Invite");
    await turnTo(juno, "Guild");
    await juno.press("Accept");
    await juno.sees(MESSAGE, "blockquote");
    await wren.sees("2 of 2 online");
    await juno.press("Report message");
    await juno.page.locator("dialog").getByRole("button", { name: "Report" }).tap();
    await juno.sees("Your report has gone", ".window");
  });

  await t.test("a full roster is drawn in part, and searched in full", async () => {
    withExtras(site.daemon, 498, "INSERT INTO guild_member SELECT extras.id, guild.id, 1, 1 FROM extras, guild");
    await wren.page.locator(".person", { hasText: "Juno" }).click();
    await wren.press("Make officer");
    await juno.sees("2 of 500 online");
    assert.equal(await juno.page.locator(".person").count(), 50);
    await juno.page.getByRole("searchbox").fill("officer");
    await until("one row is left", async () => (await juno.page.locator(".person").count()) === 1);
    await assertUsable(juno, ".window");
    await juno.page.locator(".window .close").tap();
  });

  await t.test("a line to the guild can be reported, and disbanding asks first", async () => {
    await juno.chat("/g hens are daft");
    await wren.page.locator(".chat").getByRole("tab", { name: "Guild" }).click();
    await wren.page.locator(".log .guild").getByRole("button").click();
    await wren.press("Report this message");
    await wren.page.getByRole("checkbox").check();
    await wren.press("Send report");
    await wren.sees("You are ignoring", ".log");
    assert.equal(await wren.page.locator(".log .guild").count(), 0);

    await wren.press("Disband guild");
    await assertAccessible(wren, "dialog[open]");
    await wren.page.locator("dialog").getByRole("button", { name: "Disband guild" }).click();
    await juno.sees("You are no longer in", ".log");
    await wren.page.locator(".chat").getByRole("tab", { name: "Guild" }).waitFor({ state: "detached" });
    await juno.leave();
    await wren.sees("Offline", ".party-frames");
  });
});
