/** @file Retakes the pictures in docs/images by playing the game. Needs the daemon and the tools of `scripts/test`. */

import { fileURLToPath } from "node:url";
import { PHONE, Player, launchBrowser, nearest, siteAt, until } from "../tests/support/browser.js";
import { startDaemon } from "../tests/support/daemon.js";
import { PASSWORD, signUp } from "../tests/support/http.js";
import { Panels } from "../tests/support/panels.js";

const PICTURES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};
const LOOKS = {
  Wren: { skin: "fair", clothes: "tunic", dye: "blue", hair: "short", hair_colour: "ginger", hat: "none" },
  Juno: { skin: "tan", clothes: "cloak", dye: "red", hair: "ponytail", hair_colour: "blond", hat: "circlet" },
};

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

const pathOf = (name) => fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));

/** Leaves the anvil's recipes open, with the ingots for a sword in the bag. */
async function smelt(panels) {
  await panels.gather("Copper Vein", "Copper Ore", 4);
  await panels.visit("Furnace", "Crafting");
  await panels.press("Crafting", "All 2");
  await panels.holdings(({ has }) => has("bag", "Copper Ingot ×2"));
  await panels.press("Crafting", "Close");
  const { x, y } = (await panels.player.state()).spots.find(({ name }) => name === "Anvil");
  await panels.player.walkTo({ x, y: y + 2 });
  await panels.visit("Anvil", "Crafting");
  await panels.player.state(({ isStill }) => isStill);
}

async function photograph(browser, daemon, name, device) {
  const [wren, juno] = await Promise.all([join(browser, daemon, "Wren", device), join(browser, daemon, "Juno")]);
  const start = await wren.state();
  const panels = new Panels(wren);

  await smelt(panels);
  if (wren.isTouch) await wren.page.screenshot({ path: pathOf(`${name}-crafting`), animations: "disabled" });
  await panels.press("Crafting", "Close");
  const smithy = await wren.state();
  await wren.engage(nearest(smithy, monstersOf(smithy)).id);
  await wren.state(({ drops }) => drops.length);
  await until("the loot is taken", async () => {
    if (!(await wren.state()).drops.length) return true;
    await wren.page.keyboard.press("KeyE");
  });
  await wren.page.keyboard.press("Escape");
  await Promise.all([wren.walkTo({ x: start.x + 2, y: start.y }), juno.walkTo({ x: start.x + 1, y: start.y + 3 })]);
  await juno.chat("/world Anyone for a boar hunt?");
  const quarry = await until("a monster stands clear of the players", async () => {
    const state = await wren.state();
    return monstersOf(state).find(({ x, y }) => x - state.x >= 2 && x - state.x <= 4 && Math.abs(y - state.y) <= 2);
  });
  await wren.page.keyboard.press("KeyQ");
  if (!wren.isTouch) await wren.press("Crafting");
  await juno.chat("Good shot! 🎯");
  await wren.engage(quarry.id);
  await wren.page.mouse.move(0, 0);
  await wren.page.evaluate(freezeAfterBlow);
  await wren.page.screenshot({ path: pathOf(name) });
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
    if (!game.stage.scene.flourishes.all.some(hasRisen))
      return void globalThis.requestAnimationFrame(() => check(resolve));
    view.draw = () => {};
    game.link.close();
    resolve();
  });
}

const browser = await launchBrowser();
for (const [name, device] of Object.entries(PICTURES)) {
  const daemon = await startDaemon();
  await photograph(browser, daemon, name, device);
  await daemon.stop();
}
await browser.close();
