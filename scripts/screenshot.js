/** @file Retakes the README's pictures by playing the game. Needs the daemon and the tools of `scripts/test`. */

import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PHONE, Player, launchBrowser, nearest, siteAt } from "../tests/support/browser.js";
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
  const monsterNear = (state) =>
    nearest(
      state,
      state.others.filter(({ hostile, health }) => hostile && health),
    );
  const start = await wren.state();

  await wren.engage(monsterNear(start).id);
  await wren.state(({ experience }) => experience);
  await Promise.all([wren.walkTo({ x: start.x + 2, y: start.y }), juno.walkTo({ x: start.x + 1, y: start.y + 3 })]);
  await juno.chat("/world Anyone for a boar hunt?");
  await wren.chat("/w Juno Count me in");
  await pause(ZONE_TITLE_MS);
  await juno.chat("Good shot! 🎯");

  await wren.page.keyboard.press("Digit4");
  await wren.page.evaluate(freezeAfterBlow);
  await wren.page.screenshot({ path });
  await Promise.all([wren.leave(), juno.leave()]);
}

/** Runs in the page. Holds the frame in which a damage number has risen, however long the picture then takes. */
function freezeAfterBlow() {
  const { game, view } = globalThis.tilehold;
  const hasRisen = ({ kind, startMs }) => ["dealt", "critical"].includes(kind) && performance.now() > startMs + 160;
  return new Promise(function check(resolve) {
    if (!game.stage.scene.effects.some(hasRisen)) return void globalThis.requestAnimationFrame(() => check(resolve));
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
