import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, distance, nearest, openSite } from "../support/browser.js";
import { findAwkwardControls } from "../support/page-queries.js";

const KEYBOARD_HEIGHT = 300;

/** Runs in the page. Chromium has no on-screen keyboard here, so this reports what one would leave visible. */
function raiseKeyboard(height) {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - height });
  visualViewport.dispatchEvent(new Event("resize"));
}

/** Runs in the page. The share of the screen on which a finger would meet the world. */
function worldShare() {
  const stops = (length) => Array.from({ length: 40 }, (_, stop) => ((stop + 0.5) * length) / 40);
  const met = stops(innerWidth).flatMap((x) => stops(innerHeight).map((y) => document.elementFromPoint(x, y)));
  return met.filter((element) => element.matches(".world")).length / met.length;
}

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a phone of 360 by 640 signs up, walks, fights and chats by touch", async (t) => {
  const player = await (await openSite(t)).open(PHONE);
  const { page } = player;
  const logIn = await page.getByRole("button", { name: "I already have a character" }).boundingBox();
  assert.ok(logIn.y + logIn.height <= 640, "the way to log in is on the screen");
  await page.getByRole("button", { name: /Hair.: next/ }).tap();
  assert.deepEqual(await page.evaluate(findAwkwardControls), []);
  await player.signUp("Juno");
  assert.deepEqual(await page.evaluate(findAwkwardControls), []);

  const share = await page.evaluate(worldShare);
  assert.ok(share > 2 / 3, `the panels leave only ${share} of the screen to the world`);

  const boxOf = (selector) => page.locator(selector).last().boundingBox();
  await player.chat("W".repeat(240));
  assert.ok((await boxOf(".bubble")).height < 80, "a bubble stays small");
  assert.ok(overlap(await boxOf(".log .speaker"), await boxOf(".log")), "a long message shows its speaker");

  // A finger that stays two tiles ahead leads much further than that.
  const { start, end } = await player.findRunway(-1, 0, 7);
  const { x, y } = await player.bareTile([1, 2].map((dx) => ({ x: start.x - dx, y: start.y })));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ id: 0, x, y }] });
  await player.state((state) => state.x <= end.x + 2);
  // Meanwhile another works the bar.
  const bread = await page.getByRole("button", { name: /Bread/ }).boundingBox();
  const thumb = { id: 1, x: bread.x + 20, y: bread.y + 20 };
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ id: 0, x, y }, thumb] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [thumb] });
  await player.sees("That would do nothing just now", ".refusal");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  const lunge = page.getByRole("button", { name: "Lunge" });
  const slot = await lunge.boundingBox();
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: slot.x + 20, y: slot.y + 20 }],
  });
  await page.getByRole("tooltip").getByText("Range: 2 tiles").waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("tooltip").getByText("Range: 2 tiles").waitFor({ state: "hidden" });

  const here = await player.state(({ isStill }) => isStill);
  const monster = nearest(
    here,
    here.others.filter(({ hostile }) => hostile),
  );
  await player.engage(monster.id);
  await player.state(
    (state) => state.experience || state.others.some((it) => it.id === state.target && distance(state, it) < 2),
  );
  await player.press("Swap weapon");
  await player.state(({ weapon, experience }) => weapon === "crossbow" && experience > 0);

  await page.locator(".chat.quiet").waitFor({ state: "attached" });
  await player.press("Chat");
  await page.evaluate(raiseKeyboard, KEYBOARD_HEIGHT);
  await page.getByRole("tab", { name: "World" }).tap();
  assert.deepEqual(await page.evaluate(findAwkwardControls), []);
  const panel = await page.locator(".chat").boundingBox();
  assert.ok(panel.y >= 0 && panel.y + panel.height <= 640 - KEYBOARD_HEIGHT, "the chat is above the keyboard");
  await page.keyboard.insertText("Hello from a phone");
  await page.keyboard.press("Enter");
  await player.sees("[World] Juno: Hello from a phone", ".log");

  for (const [width, height] of [
    [640, 360],
    [360, 640 - KEYBOARD_HEIGHT],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    assert.ok(!overlap(await boxOf(".menu"), await boxOf(".minimap")), `the buttons at ${width} by ${height}`);
  }

  await player.press("Settings");
  await player.sees("Log out");
  for (const name of ["Keys", "Back", "Sound and view"]) {
    await player.press(name);
    assert.deepEqual(await page.evaluate(findAwkwardControls), [], name);
  }
});
