/**
 * @file Retakes the pictures in docs/images, or those named, by playing the game.
 * Needs the daemon and the tools of `scripts/test`.
 */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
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
const TOWNSFOLK = ["guard", "herbalist", "smith", "ranger", "maud", "miner", "fisher", "hen"];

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

/** Eight of the game's people, as RPG Maker VX would save them. Their sheets begin with the same three columns. */
function townsfolkSheet() {
  const [width, height] = [24, 28];
  const sheet = new PNG({ width: 12 * width, height: 8 * height });
  TOWNSFOLK.forEach((name, character) => {
    const own = PNG.sync.read(readFileSync(new URL(`../sprites/npcs/${name}.png`, import.meta.url)));
    const [across, down] = [own.width / 12, own.height / 4];
    for (let frame = 0; frame < 12; frame++) {
      const [column, row] = [frame % 3, Math.floor(frame / 3)];
      const from = [column * across + (across - width) / 2, (row + 1) * down - 8 - height];
      const to = [((character % 4) * 3 + column) * width, (Math.floor(character / 4) * 4 + row) * height];
      PNG.bitblt(own, sheet, ...from, width, height, ...to);
    }
  });
  for (let at = 0; at < sheet.data.length; at += 4) if (!sheet.data[at + 3]) sheet.data.set([0, 147, 146, 255], at);
  return { name: "Village ranger.png", mimeType: "image/png", buffer: PNG.sync.write(sheet) };
}

async function photographWardrobe(browser, daemon) {
  const wren = await join(browser, daemon, "Wren", PICTURES.desktop);
  await wren.press("Wardrobe");
  await wren.page.locator("input[type=file]").setInputFiles(townsfolkSheet());
  await wren.press("Character 4");
  // The figures are drawn at their next step.
  const look = () =>
    wren.page
      .locator(".lane canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await look();
  await until("the figures have moved", async () => (await look()) !== before);
  await wren.page.screenshot({ path: pathOf("wardrobe") });
  await wren.leave();
}

const SCENES = {
  desktop: (browser, daemon) => photograph(browser, daemon, "desktop", PICTURES.desktop),
  phone: (browser, daemon) => photograph(browser, daemon, "phone", PICTURES.phone),
  wardrobe: photographWardrobe,
};

const named = process.argv.slice(2);
const browser = await launchBrowser();
for (const name of named.length ? named : Object.keys(SCENES)) {
  const daemon = await startDaemon();
  await SCENES[name](browser, daemon);
  await daemon.stop();
}
await browser.close();
