import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";
import { WebSocket } from "ws";
import { Player, freePort, openSite, until } from "../support/browser.js";

/** A tab driven without Playwright, which keeps its own pages visible whatever is in front of them. */
async function openBareTab(debuggingPort) {
  const target = await (await fetch(`http://127.0.0.1:${debuggingPort}/json/new`, { method: "PUT" })).json();
  const socket = new WebSocket(target.webSocketDebuggerUrl);
  await once(socket, "open");
  let count = 0;
  socket.on("message", (text) => {
    const { id, result, error } = JSON.parse(text);
    socket.emit(`answer ${id}`, result, error);
  });
  async function send(method, params) {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params }));
    const [result, error] = await once(socket, `answer ${id}`);
    assert.ifError(error ?? result.exceptionDetails);
    return result;
  }
  const evaluate = async (run, argument) =>
    (await send("Runtime.evaluate", { expression: `(${run})(${JSON.stringify(argument)})`, returnByValue: true }))
      .result.value;
  return { send, evaluate, on() {} };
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
  await cdp.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Enter",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await cdp.send("Input.insertText", { text: "日本" });
  await page.keyboard.press("Enter");
  await player.sees("Zoé: wasd q1 日本", ".log");
  const { x, y, weapon } = await player.state();
  assert.deepEqual([x, y, weapon], [start.x, start.y - 1, "sword"]);
  assert.equal(await page.locator(".log p", { hasText: "Zoé" }).count(), 1);

  await player.press("Settings");
  await player.press("Change password");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("markup and other scripts in chat stay text, and a click on a name leads to a whisper", async (t) => {
  const site = await openSite(t);
  const [sara, tom] = await Promise.all([site.join("שרה"), site.join("Tom O'Neil")]);
  const markup = `<img src=x onerror="alert(1)"><b>bold</b> &amp; </p><script>`;
  await tom.chat(markup);
  await sara.sees(markup, ".log");
  await sara.sees(markup, ".bubbles");
  assert.equal(await sara.page.locator(":is(.log, .bubbles) :is(img, b, script)").count(), 0);

  await tom.page.getByRole("tab", { name: "Zone" }).click();
  await sara.page.locator(".log").getByRole("button", { name: "Tom O'Neil" }).click();
  await sara.press("Whisper");
  await sara.page.keyboard.insertText("שלום 👩‍👩‍👧");
  await sara.page.keyboard.press("Enter");
  await tom.page.getByRole("tab", { name: /Whispers\s*1/ }).click();
  await tom.sees("[From] שרה: שלום 👩‍👩‍👧", ".log");
  const [name, said] = await Promise.all(
    [".log button", ".log .said"].map((part) => tom.page.locator(part).boundingBox()),
  );
  assert.ok(name.x < said.x, "a right-to-left name stays before what it says");

  await tom.page.getByLabel("To", { exact: true }).fill("Nobody");
  await tom.chat("my secret");
  await tom.sees("Nobody has that name", ".log");
  await tom.page.getByRole("tab", { name: "All" }).click();
  await tom.chat("/w שרה bye");
  await sara.sees("[From] Tom O'Neil: bye", ".log");
  assert.doesNotMatch(await sara.page.locator(".log").textContent(), /secret/);
  await tom.press("Edit and resend");
  assert.equal(await tom.page.getByLabel("Message").inputValue(), '/w "Nobody" my secret');

  await tom.page.getByLabel("Message").blur();
  await tom.chat("afresh");
  await tom.sees("Tom O'Neil: afresh", ".log");
});

test("a hidden tab stops walking and sounding, keeps listening, and is current on return", async (t) => {
  const port = await freePort();
  const site = await openSite(t, {}, { args: [`--remote-debugging-port=${port}`], isWhole: true });
  const [before, visitor] = await Promise.all([site.join("Hider"), site.join("Visitor")]);
  const { start, end } = await before.findRunway(1, 0, 12);
  const cookies = await before.page.context().cookies();
  await before.leave();

  const [cover, tab] = [await openBareTab(port), await openBareTab(port)];
  const hider = new Player(tab);
  await tab.send("Network.setCookies", { cookies });
  await tab.send("Page.navigate", { url: site.url });
  await hider.state();
  const soundIs = (state) =>
    until(`the sound is ${state}`, () => tab.evaluate((it) => window.tilehold.speaker.context?.state === it, state));
  assert.equal(await tab.evaluate(() => Boolean(window.tilehold.speaker.context)), false, "before any gesture");
  await tab.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyD", key: "d" });
  await hider.state(({ x }) => x > start.x);
  await cover.send("Page.bringToFront");
  await until("the tab is hidden", () => tab.evaluate(() => document.hidden));
  const stopped = await tab.evaluate(() => window.tilehold.game.stage.scene.own.walker.end);
  assert.ok(stopped.x < end.x, "the key was held with room to walk on");
  await soundIs("suspended");

  await visitor.walkTo(start);
  await visitor.walkTo(end);
  await visitor.chat("Anyone there?");
  await until("it is heard", () => tab.evaluate(() => document.querySelector(".log").textContent.includes("Anyone")));

  await tab.send("Page.bringToFront");
  await soundIs("running");
  const isDrawnAt = (x) =>
    [...window.tilehold.game.stage.scene.actors.values()].some(({ kind, place }) => !kind && place.x === x);
  await until("the visitor is shown where they stand", () => tab.evaluate(isDrawnAt, end.x));
  assert.equal((await hider.state(({ isStill }) => isStill)).x, stopped.x);
});
