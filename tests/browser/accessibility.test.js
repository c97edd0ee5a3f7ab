/** @file axe finds nothing serious or critical in any page or panel. */

import test from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openPanel } from "../support/admin-panel.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { PHONE, openSite } from "../support/browser.js";
import { PASSWORD, succeeds } from "../support/http.js";
import { Panels } from "../support/panels.js";
import { drawSheet, uploadSprite } from "../support/sheets.js";
import { seedVisitors, setupToken } from "../support/staff.js";

const YARD = ["m.t.b.........o", "..@.f..........", "..............."];

test("every page and panel is accessible", async (t) => {
  const site = await openSite(t, { args: drawArena({ yard: YARD }) });
  const { daemon } = site;
  const player = await site.open();
  const { page } = player;
  const { keyboard } = page;
  const ui = new Panels(player);
  const check = (within) => assertAccessible(player, within);
  async function checkAndClose(within) {
    await check(within);
    while (await page.locator(".window, dialog, .tip.chosen").count()) await keyboard.press("Escape");
  }

  await t.test("the pages before the game", async () => {
    await player.visit(`${site.url}/admin#setup=${setupToken(daemon)}`);
    await check("html:has(form)");
    await player.visit(`${site.url}/reset#expired`);
    await check("main:has(.error)");
    await player.press("Back");
    await check("html:has(form)");
    await page.locator("nav button").last().click();
    await check("main:has([name=recovery_code])");
    await player.visit(site.url);
    await player.submit({ Name: "Wren", Password: "password" }, "Play");
    await check("main:has(.error)");
    await player.submit({ Password: PASSWORD }, "Play");
    await check("main:has(.recovery-code)");
    await player.saveRecoveryCode();
    await player.state();
  });

  const [ada, pest] = seedVisitors(daemon, [{ name: "Ada", role: "admin" }, { name: "Pest" }]);
  const bot = await Bot.enter(daemon, pest.cookieHeader());

  await t.test("the screen, its menus and the settings", async () => {
    await bot.do({ say: { text: "Buy gold" } });
    await succeeds(ada.post("/api/admin/announce", { text: "Supper is ready" }));
    await keyboard.press("KeyT");
    await player.press("Menu");
    await check("html:has(.announcement):has(.log button)");
    await page.locator(".announcement .close").click();
    await player.closeHelp();
    await keyboard.press("KeyX");
    await player.press("Examine");
    await checkAndClose(".tip");
    await player.press("Pest");
    await check("dialog");
    await player.press("Report this message");
    await checkAndClose("dialog");

    await keyboard.press("KeyO");
    for (const name of ["Sound and view", "Keys", "Ignored players", "Delete account"]) {
      await player.press(name);
      await check("dialog");
      await player.press("Back");
    }
    await checkAndClose("dialog");
    await keyboard.press("KeyV");
    await check("dialog:has(.rail)");
    await page.setInputFiles("[type=file]", { name: "hero.png", mimeType: "image/png", buffer: drawSheet() });
    await page.getByRole("button", { name: "Send for review" }).waitFor();
    await checkAndClose("dialog");
  });

  await t.test("the windows", async () => {
    for (const key of ["KeyG", "KeyC", "KeyK"]) {
      await keyboard.press(key);
      await checkAndClose(".windows:has(.window)");
    }
    for (const name of ["Merchant", "Tutor", "Banker"]) {
      await ui.visit(name);
      await checkAndClose(name === "Banker" ? ".windows" : ".window.visit");
    }
    await bot.do({ invite: (await player.state()).id });
    await check(".request");
    await keyboard.press("KeyY");
    await check(".window.trade");
    await ui.press("Bag", "Bow");
    await check(".tip.chosen");
    await player.press("Offer gold…");
    await checkAndClose("dialog");
  });

  await t.test("a fall, a lost connection, and a phone", async () => {
    await player.touch((await player.state()).others.find((it) => it.hostile).id);
    await check("[role=alertdialog]");
    const { name, value } = (await page.context().cookies()).find(({ name }) => name.endsWith("session"));
    const phone = await site.resume(`${name}=${value}`, PHONE);
    await check(".veil");
    await player.leave();
    await assertAccessible(phone);
    await phone.press("Chat");
    await assertAccessible(phone, ".chat");
    await phone.leave();
  });

  await t.test("the staff's panel", async () => {
    await uploadSprite(pest);
    const reporter = await Bot.enter(daemon, ada.cookieHeader());
    await bot.do({ say: { text: "Cheap gold" } });
    const { id } = await reporter.until(() => reporter.chat.find(({ text }) => text === "Cheap gold"));
    await succeeds(ada.post("/api/report", { line: id, reason: "adverts" }));
    const staff = await openPanel(site, { cookie: ada.cookieHeader() });
    await assertAccessible(staff, "html:has(main canvas)");
    const pages = {
      sprites: ".verdicts",
      reports: "a[href*='reports/']",
      "reports/1": ".transcript",
      players: "a[href*='players/']",
      audit: "tbody tr",
      server: "form",
      account: "button",
      [`players/${pest.id}`]: ".dossier",
    };
    for (const [path, sign] of Object.entries(pages)) {
      await staff.page.evaluate((path) => location.assign(`#/${path}`), path);
      await assertAccessible(staff, `main:has(${sign})`);
    }
    for (const name of ["Ban", "Grant"]) {
      await staff.page.getByRole("button", { name }).first().click();
      await assertAccessible(staff, "dialog");
      await staff.page.keyboard.press("Escape");
    }
    for (const each of [bot, reporter]) each.leave();
  });
});
