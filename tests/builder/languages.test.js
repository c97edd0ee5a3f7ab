/** @file A player's languages and theme, with the manual's pack, in Chromium. */

import assert from "node:assert/strict";
import test from "node:test";
import { PALETTE } from "../../web/src/palette.js";
import { assertAccessible } from "../support/accessibility.js";
import { writeBakery } from "../support/bakery.js";
import { DESKTOP, openSite, until } from "../support/browser.js";
import { PASSWORD } from "../support/http.js";

const OVEN = { ink: "#1c100c", frame: "#b0553a" };

/** Runs in the page. */
const fetchedWords = () =>
  performance.getEntriesByType("resource").flatMap(({ name }) => /static\/(\w+-\w+)-\w+\.json/.exec(name)?.[1] ?? []);

/** Runs in the page. What it drew before is of no account. */
function watchCanvasColours() {
  const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
  window.labelColours = new Set();
  OffscreenCanvasRenderingContext2D.prototype.fillText = function (...given) {
    window.labelColours.add(this.fillStyle);
    fillText.apply(this, given);
  };
}

test("languages fall back in order, and a pack adds a language and a theme", async (t) => {
  const site = await openSite(t, { args: ["--pack", writeBakery()] });
  const player = await site.open({ ...DESKTOP, locale: "es-MX" });
  const { page } = player;
  const choose = (row, value) => page.locator(".chooser select").nth(row).selectOption(value);
  const pageLanguage = () => page.locator("html").getAttribute("lang");

  await t.test("an English page fetches no language", async () => {
    const english = await site.open();
    await english.sees("Make your character");
    assert.deepEqual(await english.page.evaluate(fetchedWords), []);
    await english.leave();
  });

  await t.test("es-MX falls to Spanish, which is marked, and alone is fetched", async () => {
    await player.sees("Crea tu personaje");
    assert.equal(await pageLanguage(), "es");
    assert.match(await page.locator("option:checked").textContent(), /Español.* \(traducción automática\)/);
    assert.deepEqual(await page.evaluate(fetchedWords), ["es-game"]);
  });

  await t.test("what the pack's German lacks is in Spanish, and what was typed stays", async () => {
    await page.getByLabel("Nombre").fill("Wren");
    await choose(0, "de");
    await player.sees("Erstelle deine Figur");
    await player.sees("Haut", ".look");
    assert.equal(await pageLanguage(), "de");
    await player.submit({ Contraseña: "password" }, "Jugar");
    await player.sees("Esa contraseña es demasiado fácil de adivinar.");
    await player.submit({ Contraseña: PASSWORD }, "Jugar");
    await player.press("Ya lo he guardado");
    await player.closeHelp();
  });

  await t.test("the next language is chosen in the settings, and the game follows at once", async () => {
    await page.keyboard.press("KeyO");
    await player.press("Idioma y tema");
    await choose(1, "fr");
    await player.sees("Langue et thème");
    await page.locator("[aria-label*=Brot]").first().waitFor({ state: "attached" });
    await page.locator(".chat [placeholder*=discuter]").waitFor({ state: "attached" });
  });

  await t.test("the pack's theme colours the frames and the canvas, and outlasts the page", async () => {
    await page.evaluate(watchCanvasColours);
    await page.getByLabel("Thème").last().selectOption({ label: "Oven" });
    const frame = () =>
      page
        .locator(".panel")
        .first()
        .evaluate((panel) => getComputedStyle(panel).borderImageSource);
    assert.ok(decodeURIComponent(await frame()).includes(OVEN.frame));
    await page.waitForFunction((ink) => window.labelColours.has(ink), OVEN.ink);
    assert.equal(await page.evaluate((ink) => window.labelColours.has(ink), PALETTE.ink), false);
    await page.reload();
    await player.state();
    assert.ok(decodeURIComponent(await frame()).includes(OVEN.frame));
  });

  await t.test("each shipped theme is accessible, and a system that asks for contrast gets AAA", async () => {
    await page.keyboard.press("KeyB");
    await page.keyboard.press("KeyO");
    await player.press("Langue et thème");
    for (const theme of ["tide", ""]) {
      await page.getByLabel("Thème").last().selectOption(theme);
      await assertAccessible(player);
    }
    await page.emulateMedia({ contrast: "more" });
    await until("the theme follows", () => page.locator("html.high-contrast").count());
    await assertAccessible(player, "html", { isEnhanced: true });
    await page.keyboard.press("Escape");
    await assertAccessible(player, "html", { isEnhanced: true });
  });
});
