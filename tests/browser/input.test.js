import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { chromium } from "playwright-core";
import { Player, openSite, until } from "../support/browser.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("keys go by position, and not while typing or composing", async (t) => {
  const player = await (await openSite(t)).join("Zoé");
  const { page } = player;
  const { start } = await player.findRunway(0, -1, 2);
  const cdp = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await cdp.send("Input.dispatchKeyEvent", { type, code: "KeyW", key: "z" });
  await player.state(({ y }) => y === start.y - 1);

  await page.keyboard.press("Enter");
  await page.keyboard.type("wasd q1 ");
  await cdp.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "Enter", key: "Enter", windowsVirtualKeyCode: 229 });
  await cdp.send("Input.insertText", { text: "日本" });
  await page.keyboard.press("Enter");
  await player.sees("Zoé: wasd q1 日本", ".log");
  const { x, y, weapon } = await player.state();
  assert.deepEqual([x, y, weapon], [start.x, start.y - 1, "sword"]);
  assert.equal(await page.locator(".log p").count(), 1);
});

test("markup and other scripts in chat stay text, and a click on a name whispers to it", async (t) => {
  const site = await openSite(t);
  const [sara, tom] = await Promise.all([site.join("שרה"), site.join("Tom O'Neil")]);
  const markup = `<img src=x onerror="alert(1)"><b>bold</b> &amp; </p><script>`;
  await tom.chat(markup);
  await sara.sees(markup, ".log");
  await sara.sees(markup, ".bubbles");
  assert.equal(await sara.page.locator(":is(.log, .bubbles) :is(img, b, script)").count(), 0);

  await tom.page.getByRole("tab", { name: "Zone" }).click();
  await sara.page.locator(".log").getByRole("button", { name: "Tom O'Neil" }).click();
  await sara.page.keyboard.insertText("שלום 👩‍👩‍👧");
  await sara.page.keyboard.press("Enter");
  await tom.page.getByRole("tab", { name: /Whispers\s*1/ }).click();
  await tom.sees("[From] שרה: שלום 👩‍👩‍👧", ".log");
  const [name, said] = await Promise.all([".log button", ".log .said"].map((part) => tom.page.locator(part).boundingBox()));
  assert.ok(name.x < said.x, "a right-to-left name stays before what it says");

  await tom.chat("/w Nobody hello");
  await tom.sees("Nobody has that name", ".log");
  await until("it is handed back", async () => (await tom.page.getByLabel("Message").inputValue()) === "/w Nobody hello");
});

test("a hidden tab stops walking, keeps listening, and is current on return", async (t) => {
  // Playwright keeps its own pages visible, so this tab is opened through a connection that leaves it alone.
  const port = await freePort();
  const site = await openSite(t, {}, [`--remote-debugging-port=${port}`]);
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })).contexts();
  const hider = await new Player(await context.newPage()).visit(site.url);
  site.players.push(hider);
  await hider.signUp("Hider");
  const { start, end } = await hider.findRunway(1, 0, 12);
  const cover = await context.newPage();
  await hider.page.bringToFront();

  await hider.page.keyboard.down("KeyD");
  await hider.state(({ x }) => x > start.x);
  await cover.bringToFront();
  await until("the tab is hidden", () => hider.page.evaluate(() => document.hidden));
  const stopped = await hider.page.evaluate(() => window.tilehold.game.stage.scene.own.walker.end);
  assert.ok(stopped.x < end.x);

  const visitor = await site.join("Visitor");
  await visitor.walkTo(start);
  await visitor.walkTo({ x: start.x + 3, y: start.y });
  await visitor.chat("Anyone there?");
  await hider.state(({ others }) => others.some(({ name, x }) => name === "Visitor" && x === start.x + 3));

  await hider.page.bringToFront();
  await hider.sees("Visitor: Anyone there?", ".log");
  await until("the visitor is drawn where they stand", () =>
    hider.page.evaluate(
      (x) => window.tilehold.view.figures.some(({ profile, actor }) => profile?.name === "Visitor" && actor.place.x === x),
      start.x + 3,
    ),
  );
  assert.equal((await hider.state(({ isStill }) => isStill)).x, stopped.x);
});
