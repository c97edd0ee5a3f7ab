/** @file Plays the game in Chromium with real keys, mouse and touch. The page's state is only ever read. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { startDaemon } from "./daemon.js";
import { PASSWORD } from "./http.js";
import { HOST, PATIENCE_MS, until } from "./network.js";
import { findBareTile, findFigure, findRoute, findRunway, isFoldedAway, snapshot } from "./page-queries.js";

export { freePort, until } from "./network.js";

/** Chromium logs each refusal by the API, such as that of /api/me before logging in, as an error. */
const API_REFUSAL = /status of 4\d\d .*\/api\//;
/** What it logs while the server is stopping, or is down. */
export const WHILE_DOWN = /ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|status of 503|WebSocket connection to/;
const GLIMPSE_MS = 25;

/** Small, since without a GPU every pixel costs time, yet still laid out for a desktop. */
export const DESKTOP = { viewport: { width: 800, height: 560 } };
/** A test's page is otherwise silent, and draws 20 frames a second. */
export const UNSPARING = { ...DESKTOP, isSparing: false };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const siteAt = (port) => `http://${HOST}:${port}`;

const pathOf = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();

/** Unless `isWhole`, it is the headless shell where there is one, which has no tabs and takes less processor time. */
export const launchBrowser = ({ args = [], isWhole = false } = {}) =>
  chromium.launch({
    executablePath: (!isWhole && pathOf("chromium-headless-shell")) || pathOf("chromium"),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server", "--disable-gpu", ...args],
  });

/** Runs in the page. Without a GPU, frames and music take the processor time that other pages need. */
function spare() {
  const FRAME_MS = 50;
  window.requestAnimationFrame = (draw) =>
    window.setTimeout(() => draw(performance.now()), Math.ceil(FRAME_MS - (performance.now() % FRAME_MS)));
  window.cancelAnimationFrame = (id) => window.clearTimeout(id);
  if (window.origin !== "null") window.localStorage.preferences ??= JSON.stringify({ volume: 0 });
}

export class Player {
  /** Console errors and warnings, which include violations of the content security policy, and uncaught errors. */
  problems = [];

  /** A browser of its own, with no cookies, showing `url`. */
  static async open(browser, url, device = DESKTOP) {
    const context = await browser.newContext(device);
    if (device.isSparing) await context.addInitScript(spare);
    context.setDefaultTimeout(PATIENCE_MS);
    return new Player(await context.newPage(), device).visit(url);
  }

  constructor(page, device = DESKTOP) {
    this.page = page;
    this.isTouch = Boolean(device.hasTouch);
    page.on("pageerror", (error) => this.problems.push(error.stack));
    page.on("console", (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (["error", "warning"].includes(message.type()) && !API_REFUSAL.test(text)) this.problems.push(text);
    });
  }

  async visit(url) {
    await this.page.goto(url);
    return this;
  }

  takeSession(cookie, url) {
    const [, name, value] = /(tilehold_session)=([^;]+)/.exec(cookie);
    return this.page.context().addCookies([{ name, value, url }]);
  }

  /** Frees the processor for the rest of the test. */
  leave() {
    return this.page.context().close();
  }

  /** A button of the corner's that is folded away is reached as a player would. */
  async press(name) {
    if (await this.page.evaluate(isFoldedAway, name)) await this.press("Menu");
    const button = this.page.getByRole("button", { name, exact: true });
    return this.isTouch ? button.tap() : button.click();
  }

  /** Fills the fields by their labels, and presses the button. */
  async submit(fields, button) {
    for (const [label, value] of Object.entries(fields)) await this.page.getByLabel(label, { exact: true }).fill(value);
    await this.press(button);
  }

  sees(text, within = "body") {
    return this.page.locator(within).getByText(text).first().waitFor();
  }

  /** Resolves with the recovery code on show, once past it. */
  async saveRecoveryCode() {
    const code = await this.page.locator(".recovery-code").textContent();
    await this.press("I have saved it");
    return code;
  }

  /** Resolves with the recovery code, once in the world and past the help. */
  async signUp(name, email) {
    await this.submit({ Name: name, Password: PASSWORD, ...(email && { "Email (optional)": email }) }, "Play");
    const code = await this.saveRecoveryCode();
    await this.closeHelp();
    return code;
  }

  async closeHelp() {
    await this.state();
    const button = this.page.locator(".help .close");
    await (this.isTouch ? button.tap() : button.click());
  }

  /** Waits until the player is in the world and `holds` is true of its state, and gives that. */
  state(holds = () => true) {
    return until(String(holds), async () => {
      const state = await this.page.evaluate(snapshot);
      return state && holds(state) && state;
    });
  }

  /** Like `state`, for what may be too brief to see from outside. `holds` runs in the page. */
  async glimpse(holds, argument) {
    const tools = await this.page.evaluateHandle(
      `({ snapshot: ${snapshot}, findRoute: ${findRoute}, holds: ${holds} })`,
    );
    const look = ([{ snapshot, findRoute, holds }, argument]) => holds(snapshot(), findRoute, argument);
    await this.page.waitForFunction(look, [tools, argument], { polling: GLIMPSE_MS });
  }

  async chat(text) {
    await this.page.keyboard.press("Enter");
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  route(from, to) {
    return this.page.evaluate(findRoute, [from, to]);
  }

  /** Walks to the nearest place with that many open tiles in a line, and gives it and the line's far end. */
  async findRunway(dx, dy, length) {
    const runway = await this.page.evaluate(findRunway, [dx, dy, length]);
    await this.walkTo(runway.start);
    return runway;
  }

  bareTile(tiles) {
    return this.page.evaluate(findBareTile, tiles);
  }

  poke({ x, y }) {
    return this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Clicks or taps its way, a screenful at a time, to within `slack` steps of a tile, or through a portal there. */
  async walkTo(goal, slack = 0) {
    const { zone } = await this.state();
    for (let clicks = 0; clicks < 40; clicks++) {
      const here = await this.state(({ isStill }) => isStill);
      const route = here.zone === zone ? await this.route(here, goal) : [];
      assert.ok(route, `no way from ${here.x},${here.y} to ${goal.x},${goal.y}`);
      if (route.length <= slack) return;
      const point = await this.bareTile(route.slice(0, route.length - slack));
      if (point) await this.poke(point);
      else await this.page.keyboard.press(keyTowards(here, route[0]));
      await this.state(({ x, y, attacking }) => x !== here.x || y !== here.y || attacking !== here.attacking);
    }
    assert.fail(`never reached ${goal.x},${goal.y}`);
  }

  /** Clicks or taps an entity, going nearer while it is off the screen or under a panel. */
  touch(id) {
    return until(`entity ${id} is in sight`, async () => {
      const find = () => this.page.evaluate(findFigure, id);
      // A camera that is moving may have it under a panel for a moment.
      const point = (await find()) ?? (await this.state(({ isStill }) => isStill).then(find));
      if (point) return this.poke(point).then(() => true);
      const here = await this.state();
      const entity = [...here.others, ...here.spots, ...here.parts].find((other) => other.id === id);
      if (entity) await this.#goNearer(here, entity);
    });
  }

  /** Halves the distance to something, which may stand on a wall. */
  async #goNearer(here, { x, y }) {
    const sides = [0, 1, -1].flatMap((by) => [
      { x, y: y + by },
      { x: x + by, y },
    ]);
    for (const side of sides) {
      if (await this.route(here, side)) return this.walkTo(side, Math.floor(distance(here, side) / 2));
    }
  }

  /** Makes a monster or a person the target. */
  async engage(id) {
    await until(`entity ${id} is the target`, async () => (await this.touch(id), (await this.state()).target === id));
  }
}

/**
 * A daemon and a browser that last as long as the test, which fails if any page has had a problem.
 * Replace `daemon` after a restart, and set `excused` to the problems that the test brings about.
 */
export async function openSite(t, daemonOptions, browserOptions) {
  const [daemon, browser] = await Promise.all([startDaemon(daemonOptions), launchBrowser(browserOptions)]);
  const site = {
    daemon,
    url: siteAt(daemon.port),
    excused: undefined,
    players: [],
    async open(device = DESKTOP, url = site.url) {
      const player = await Player.open(browser, url, { isSparing: true, ...device });
      site.players.push(player);
      return player;
    },
    /** Enters the world with a session's cookie, and past the help. */
    async resume(cookie, device) {
      const player = await site.open(device, "about:blank");
      await player.takeSession(cookie, site.url);
      await (await player.visit(site.url)).closeHelp();
      return player;
    },
    async join(name, device, url) {
      const player = await site.open(device, url);
      await player.signUp(name);
      return player;
    },
  };
  t.after(async () => {
    const problems = site.players.flatMap((player) => player.problems);
    await browser.close();
    await site.daemon.stop();
    assert.deepEqual(
      problems.filter((problem) => !site.excused?.test(problem)),
      [],
    );
  });
  return site;
}

export const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const nearest = (from, things) => [...things].sort((a, b) => distance(from, a) - distance(from, b))[0];

export const keyTowards = (from, to) =>
  to.x < from.x ? "KeyA" : to.x > from.x ? "KeyD" : to.y < from.y ? "KeyW" : "KeyS";
