/**
 * @file Retakes the pictures in docs/images, or those named, by playing the game.
 * Needs the daemon and the tools of `scripts/test`.
 */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { PHONE, Player, distance, launchBrowser, siteAt, until } from "../tests/support/browser.js";
import { startDaemon } from "../tests/support/daemon.js";
import { seedAccounts, sql } from "../tests/support/database.js";
import { PASSWORD, signUp } from "../tests/support/http.js";
import { followUntil } from "../tests/support/newcomer.js";
import { Panels } from "../tests/support/panels.js";

const PICTURES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
};
const LOOKS = {
  Wren: { skin: "fair", clothes: "tunic", dye: "blue", hair: "short", hair_colour: "ginger", hat: "none" },
  Juno: { skin: "tan", clothes: "cloak", dye: "red", hair: "ponytail", hair_colour: "blond", hat: "circlet" },
};
const PATIENCE_MS = 60000;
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

async function formParty(leader, guest, name) {
  await leader.chat(`/invite ${name}`);
  await guest.sees("invites you to a party");
  await guest.page.keyboard.press("KeyY");
  await leader.sees(name, ".party-frames");
}

async function photographCrafting(browser, daemon) {
  const wren = await join(browser, daemon, "Wren", PICTURES.phone);
  await smelt(new Panels(wren));
  await wren.page.screenshot({ path: pathOf("phone-crafting"), animations: "disabled" });
  await wren.leave();
}

async function photographVillage(browser, daemon, name, device) {
  const [wren, juno] = await Promise.all([join(browser, daemon, "Wren", device), join(browser, daemon, "Juno")]);
  const start = await wren.state();
  await followUntil(wren, "Achievement", PATIENCE_MS);
  const reply = wren.page.locator(".replies button").first();
  await until("Osric has had his say", async () => !(await reply.count()) || void (await reply.click()));
  await formParty(wren, juno, "Juno");
  await Promise.all([wren.walkTo({ x: start.x + 2, y: start.y + 2 }), juno.walkTo({ x: start.x - 2, y: start.y + 4 })]);
  await juno.walkTo({ x: start.x - 1, y: start.y + 4 }); // So as to face the fight.
  await until("the fanfares are over", async () => !(await wren.page.locator(".fanfare, .remark").count()));
  await juno.chat("/p Cellar after this?");
  const quarry = await until("a monster stands clear of the players", async () => {
    const state = await wren.state();
    if (monstersOf(state).some((monster) => distance(monster, state) < 2)) return undefined;
    return monstersOf(state).find(({ x, y }) => x - state.x >= 2 && x - state.x <= 4 && Math.abs(y - state.y) <= 2);
  });
  await wren.page.keyboard.press("KeyQ");
  await juno.chat("/n Good shot! 🎯");
  await wren.engage(quarry.id);
  await wren.page.mouse.move(0, 0);
  await wren.page.evaluate(freezeAfterBlow);
  await wren.page.screenshot({ path: pathOf(name) });
  await Promise.all([wren.leave(), juno.leave()]);
}

/** A character at the shore of Old Gulp's island, who has played the story that far. */
function veteran(name, y, gear) {
  const quests = JSON.parse(readFileSync(new URL("../data/quests.json", import.meta.url), "utf8"));
  const keys = Object.keys(quests).filter((key) => quests[key].main);
  const facts = [
    ...keys.slice(0, keys.indexOf("suppertime")).map((key) => ({ fact: `quest core:${key}`, value: 3 })),
    ...["", " supper", " gong"].map((stage) => ({ fact: `quest core:suppertime${stage}`, value: 1 })),
  ];
  const worn = Object.entries(gear).map(([slot, item]) => ({ slot: Number(slot), item: `core:${item}`, count: 1 }));
  const skills = ["spark", "ignite", "mend", "rally"];
  const bar = skills.map((skill, at) => ({ slot: at + 1, skill: `core:${skill}` }));
  const character = { zone: "core:marsh", x: 54, y, experience: 5500, gold: 1656, worn, bar, facts };
  return { name, look: LOOKS[name], character };
}

async function photographBoss(browser, daemon) {
  const cookies = seedAccounts(daemon, [
    veteran("Wren", 29, { 1: "wisp_staff", 3: "fen_hat", 4: "fen_robe", 5: "waders" }),
    veteran("Juno", 30, { 1: "bog_cleaver", 2: "steel_shield", 3: "ram_helm", 4: "bog_armour" }),
  ]);
  sql(daemon, "UPDATE account SET folded_shape = lower(name)");
  const resume = async (cookie, device) => {
    const player = await Player.open(browser, "about:blank", device);
    await player.takeSession(cookie, siteAt(daemon.port));
    await (await player.visit(siteAt(daemon.port))).closeHelp();
    return player;
  };
  const [wren, juno] = await Promise.all([resume(cookies[0], PICTURES.desktop), resume(cookies[1])]);
  await formParty(wren, juno, "Juno");
  await Promise.all([wren.walkTo({ x: 56, y: 30 }), juno.walkTo({ x: 57, y: 29 })]);
  const { id } = monstersOf(await wren.state()).find(({ name }) => name === "Old Gulp");
  await juno.engage(id);
  await wren.engage(id);
  await wren.walkTo({ x: 55, y: 30 });
  await wren.page.mouse.move(0, 0);
  await wren.page.evaluate(freezeBeforeMarksLand);
  await wren.page.screenshot({ path: pathOf("boss") });
  await Promise.all([wren.leave(), juno.leave()]);
}

/** Runs in the page. */
function freezeBeforeMarksLand() {
  const { game, view } = globalThis.tilehold;
  const isDue = ({ windUp }) =>
    windUp?.skill.name === "Belly Flop" && Math.abs(windUp.filled(performance.now()) - 0.5) < 0.2;
  return new Promise(function check(resolve) {
    if (![...game.stage.scene.actors.values()].some(isDue))
      return void globalThis.requestAnimationFrame(() => check(resolve));
    view.draw = () => {};
    game.link.close();
    resolve();
  });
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
  desktop: (browser, daemon) => photographVillage(browser, daemon, "desktop", PICTURES.desktop),
  phone: (browser, daemon) => photographVillage(browser, daemon, "phone", PICTURES.phone),
  crafting: photographCrafting,
  boss: photographBoss,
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
