/** @file Keys, sound, zoom, stillness and the menu of things in the world. */

import assert from "node:assert/strict";
import test from "node:test";
import { EFFECTS } from "../../web/src/sound/engine/effects.js";
import { hzOf, pitchOf } from "../../web/src/sound/engine/notation.js";
import { TUNES } from "../../web/src/sound/engine/tunes.js";
import { assertAccessible } from "../support/accessibility.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { PHONE, UNSPARING, distance, openSite, until } from "../support/browser.js";
import { seedAccounts } from "../support/database.js";
import { peakOf, render, strengthAt } from "../support/listening.js";
import { findFigure } from "../support/page-queries.js";
import { labelled } from "../support/panels.js";

const ZONES = {
  yard: [".........H", "..l.@.p...", "#######...", "##d####..."],
  hall: ["......", "..@...", "......"],
};
const MUSIC = { yard: { name: "yard", map: "yard.tmj" }, hall: { name: "hall", map: "hall.tmj", music: "inn" } };
const LAST_STAGE = { journal: "Go in.", goals: [{ do: "reach", zone: "hall", say: ["Home at last."] }] };
const STORY = { home: { name: "Home", automatic: true, finale: true, stages: [LAST_STAGE] } };

/** Runs in the page. Keeps the name of each effect that the mixer is given. */
function eavesdrop() {
  const { mixer } = window.tilehold.speaker;
  const play = mixer.play.bind(mixer);
  window.heard = [];
  mixer.play = (name, from) => (window.heard.push(name), play(name, from));
}

test("the feel of play", async (t) => {
  const site = await openSite(t, { args: drawArena(ZONES, { "zones.json": MUSIC, "quests.json": STORY }) });
  const cookies = seedAccounts(site.daemon, [{ name: "Wren" }, { name: "Juno" }]);
  const wren = await site.resume(cookies[0], UNSPARING);
  const { page } = wren;
  const { keyboard } = page;
  const holds = (check, argument) => until(String(check), () => page.evaluate(check, argument));
  const hears = (...names) => holds((names) => names.every((name) => window.heard.includes(name)), names);
  const plays = (tune) => holds((tune) => window.tilehold.speaker.mixer?.performance?.name === tune, tune);
  const zoomOf = (player) => player.page.evaluate(() => window.tilehold.view.camera.zoom);
  const pointAt = (player, id) => until("it is in sight", () => player.page.evaluate(findFigure, id));

  await t.test("play is heard, and told to a screen reader", async () => {
    await plays("village");
    await page.evaluate(eavesdrop);
    await keyboard.press("Space");
    await hears("slain");
    await wren.sees(labelled("Target: Packrat, level 1; 2 right."), "[aria-live=polite]");
    await wren.sees(labelled("Packrat is defeated."), "[aria-live=polite]");
    await holds(() => window.tilehold.view.props.length === 3);
    for (const key of ["KeyE", "KeyB", "KeyB"]) await keyboard.press(key);
    await hears("coins", "open", "close");
    const { others } = await wren.state();
    await wren.touch(others.find(({ name }) => name === "Dummy").id);
    await hears("refusal");
  });

  await t.test("a key is rebound, with word of the clash, and labels follow it and the layout", async () => {
    await keyboard.press("KeyO");
    await wren.press("Keys");
    await page.getByRole("button", { name: labelled("Bag: B") }).press("Enter");
    await keyboard.press("Shift");
    await wren.sees("That key is the browser's", "dialog");
    await keyboard.press("KeyC");
    await wren.sees(/taken from .*Crafting.* That now has no key/, "dialog");
    await keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });

    const cdp = await page.context().newCDPSession(page);
    for (const type of ["keyDown", "keyUp"]) await cdp.send("Input.dispatchKeyEvent", { type, code: "KeyW", key: "z" });
    await keyboard.press("KeyH");
    await wren.sees(/use .Z A S D/, ".help");
    await wren.sees(/C. is your bag/, ".help");
    assert.equal(await page.locator(".menu [aria-label=Bag] kbd").getAttribute("data-sign"), "C");
    await keyboard.press("KeyH");
  });

  await t.test("volume, stillness, zoom and keys are remembered, and the player is welcomed back", async () => {
    const widest = await zoomOf(wren);
    await keyboard.press("Equal");
    await keyboard.press("KeyO");
    await wren.press("Sound and view");
    await page.getByLabel("Reduce motion").check();
    await page.getByLabel("All sound").press("Home");
    await holds(() => window.tilehold.speaker.context.state === "suspended");
    await page.reload();
    await wren.sees(labelled("Welcome back, Wren"));
    await wren.state();
    await keyboard.press("KeyC");
    await page.locator(".window.bag").waitFor();
    assert.deepEqual(await page.evaluate(() => [document.getAnimations(), window.tilehold.speaker.context]), [
      [],
      undefined,
    ]);
    assert.ok((await zoomOf(wren)) > widest);

    for (const key of ["Escape", "Minus", "KeyO"]) await keyboard.press(key);
    await wren.press("Sound and view");
    await page.getByLabel("All sound").press("End");
    await wren.press("Back");
    await wren.press("Keys");
    await wren.press("Reset all keys");
    await page.getByRole("button", { name: labelled("Bag: B") }).waitFor();
    await keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  });

  await t.test(
    "a player is chosen, examined and followed through a portal by keys, and the music changes",
    async () => {
      const juno = await Bot.enter(site.daemon, cookies[1]);
      await pointAt(wren, juno.model.you);
      for (const key of ["KeyT", "KeyX", "ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
      await wren.sees(/Wears .*Sword/, ".tip");
      for (const key of ["ArrowUp", "Enter"]) await keyboard.press(key);
      await juno.walkTo(8, 2);
      await wren.state((own) => distance(own, juno.self) === 1);
      await juno.takePortal(9, 0);
      await wren.state(({ zone }) => zone.endsWith("hall"));
      await plays("inn");
      juno.leave();
    },
  );

  await t.test("a story's last words lead to a card with its own music, and then play goes on", async () => {
    await wren.sees("Home at last.", ".remark");
    await page.locator(".remark .close").click();
    await plays("finale");
    await keyboard.press("Space");
    await wren.sees(/Wren\s*Level\s*1\s*Quests\s*1 \/ 1/, ".finale");
    await assertAccessible(wren, ".finale");
    await keyboard.press("Escape");
    await plays("inn");
  });

  await t.test("every effect and tune is audible and never clips, even all at once", async () => {
    const [effects, tunes] = [EFFECTS, TUNES].map(Object.keys);
    const apart = await render(wren, { seconds: 4 * effects.length, cues: effects.map((name, n) => [4 * n, name]) });
    effects.forEach((name, n) => {
      const peak = peakOf(apart(4 * n, 4 * n + 3.5));
      assert.ok(peak > 0.02 && peak < 0.9 && peakOf(apart(4 * n + 3.9, 4 * n + 4)) < 0.001, `${name}: ${peak}`);
    });
    const music = await render(wren, { seconds: 4 * tunes.length, tunes: tunes.map((name, n) => [4 * n, name]) });
    tunes.forEach((name, n) => assert.ok(peakOf(music(4 * n + 2, 4 * n + 4)) > 0.05, name));
    assert.ok(peakOf(music()) < 0.9);
    const opening = ["Bb4", "B4", "C5"].map((note) => strengthAt(music(0.3, 0.8), hzOf(pitchOf(note))));
    assert.ok(opening[1] > 5 * Math.max(opening[0], opening[2]), "the village begins on B");

    const cues = effects.flatMap((name) => [
      [1, name],
      [1, name, { gain: 0.6, pan: -1 }],
    ]);
    const din = await render(wren, { seconds: 2, cues, tunes: [[0, "boss"]] });
    assert.ok(peakOf(din()) < 1, `${peakOf(din())}`);
    await wren.leave();
  });

  await t.test("a finger that rests examines, and two zoom", async () => {
    const phone = await site.resume(seedAccounts(site.daemon, [{ name: "Pip" }])[0], PHONE);
    const cdp = await phone.page.context().newCDPSession(phone.page);
    const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    const start = await phone.state();
    await touch("touchStart", await pointAt(phone, start.spots[0].id));
    await phone.page.locator(".tip").waitFor();
    await touch("touchEnd");
    await phone.press("Examine");
    await phone.sees(/Needs a tool: .Pick/, ".tip");
    assert.equal(distance(await phone.state(), start), 0);

    const widest = await zoomOf(phone);
    const fingers = (gap) => [-gap, gap].map((dx, id) => ({ id, x: 150 + dx, y: 420 }));
    await touch("touchStart", ...fingers(30));
    await touch("touchMove", ...fingers(60));
    await touch("touchEnd");
    await until("it is closer", async () => (await zoomOf(phone)) > widest);
  });
});
