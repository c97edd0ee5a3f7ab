/** @file Retakes the README's pictures by playing the game. Needs the daemon and the tools of `scripts/test`. */

import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PHONE, Player, launchBrowser, nearest, siteAt, until } from "../tests/support/browser.js";
import { startDaemon } from "../tests/support/daemon.js";
import { PASSWORD, signUp } from "../tests/support/http.js";

const PICTURES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 },
};
const LOOKS = {
  Wren: { skin: "fair", clothes: "tunic", dye: "blue", hair: "short", hair_colour: "ginger", hat: "none" },
  Juno: { skin: "tan", clothes: "cloak", dye: "red", hair: "ponytail", hair_colour: "blond", hat: "circlet" },
};
const ZONE_TITLE_MS = 3000;

const monstersOf = ({ others }) => others.filter(({ hostile, health }) => hostile && health);

/** Registers through the API, because the form starts from a random look. */
async function join(browser, daemon, name, device) {
  await signUp(daemon, name, { look: LOOKS[name] });
  const player = await Player.open(browser, siteAt(daemon.port), device);
  await player.press("I already have a character");
  await player.submit({ Name: name, Password: PASSWORD }, "Log in");
  await player.closeHelp();
  return player;
}

async function photograph(browser, daemon, device, path) {
  const [wren, juno] = await Promise.all([join(browser, daemon, "Wren", device), join(browser, daemon, "Juno")]);
  const start = await wren.state();

  await wren.engage(nearest(start, monstersOf(start)).id);
  await wren.state(({ experience }) => experience);
  await Promise.all([wren.walkTo({ x: start.x + 2, y: start.y }), juno.walkTo({ x: start.x + 1, y: start.y + 3 })]);
  await juno.chat("/world Anyone for a boar hunt?");
  await wren.chat("/w Juno Count me in");
  await pause(ZONE_TITLE_MS);
  const quarry = await until("a monster stands clear of the players", async () => {
    const state = await wren.state();
    return monstersOf(state).find(({ x, y }) => x - state.x >= 2 && x - state.x <= 4 && Math.abs(y - state.y) <= 2);
  });
  await wren.page.keyboard.press("KeyQ");
  await juno.chat("Good shot! 🎯");
  await wren.engage(quarry.id);
  await wren.page.mouse.move(0, 0);
  await wren.page.evaluate(freezeAfterBlow);
  await wren.page.screenshot({ path });
  await Promise.all([wren.leave(), juno.leave()]);
}

/** Runs in the page. Holds the frame in which a damage number has risen over a living target, however long the picture then takes. */
function freezeAfterBlow() {
  const { game, view } = globalThis.tilehold;
  const hasRisen = ({ kind, startMs, actor }) =>
    ["dealt", "critical"].includes(kind) &&
    performance.now() > startMs + 220 &&
    actor.id === game.target &&
    actor.health;
  return new Promise(function check(resolve) {
    if (!game.stage.scene.flourishes.all.some(hasRisen)) return void globalThis.requestAnimationFrame(() => check(resolve));
    view.draw = () => {};
    game.link.close();
    resolve();
  });
}

const browser = await launchBrowser();
for (const [name, device] of Object.entries(PICTURES)) {
  const daemon = await startDaemon();
  await photograph(browser, daemon, device, fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)));
  await daemon.stop();
}
await browser.close();
