/** @file The game's main job, on the shipped world, with two browsers. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { distance, nearest, openSite, until } from "../support/browser.js";
import { scratchFolder } from "../support/daemon.js";

const readData = (path) => JSON.parse(readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8"));
const objectsOf = (zone) => readData(readData("zones.json")[zone].map).layers.flatMap(({ objects }) => objects ?? []);
const tileOf = ({ x, y, height }) => ({ x: Math.floor(x / 16), y: Math.floor((y + height - 1) / 16) });

/** It fights hand to hand, and only when provoked. */
const PREY = "slime";
/** A slow monster may run out of patience before there is a wall between them. */
const LURES_MAX = 5;

/**
 * Runs in the page. A tile near the lair that the monster can reach only by a detour: of those, the one where the wall
 * is still between them when the monster has come furthest, since it follows while the player runs.
 */
function findCover([monster, lair]) {
  const { map } = window.tilehold.game.stage;
  const away = (from, { x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y);
  const ways = new Map([[`${monster.x},${monster.y}`, [monster]]]);
  for (const way of ways.values()) {
    const { x, y } = way.at(-1);
    for (const next of [-1, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ])) {
      const key = `${next.x},${next.y}`;
      const isOpen = !map.isBlocked(next.x, next.y) && !map.isPortal(next.x, next.y);
      if (isOpen && away(lair, next) < 9 && !ways.has(key)) ways.set(key, [...way, next]);
    }
  }
  const shelter = (way) =>
    way.filter((tile, step) => way.length - 1 - step > away(tile, way.at(-1))).length / way.length;
  const longEnough = [...ways.values()].filter((way) => way.length > 6);
  return longEnough.sort((a, b) => shelter(b) - shelter(a))[0]?.at(-1) ?? lair;
}

/** Runs in the page. */
function isWalledOffOrHealed(state, findRoute, id) {
  const monster = state.others.find((other) => other.id === id);
  const straight = Math.abs(monster.x - state.x) + Math.abs(monster.y - state.y);
  return findRoute([monster, state]).length > straight || monster.health === monster.maxHealth;
}

/** Strikes a monster once, hides, is found, and kills it. Gives false if it died too soon, or gave up and healed. */
async function lureAndKill(player, id, lair) {
  const monsterIn = ({ others }) => others.find((other) => other.id === id);
  const isHurt = (state) => monsterIn(state).health < monsterIn(state).maxHealth;
  await player.state((state) => monsterIn(state)?.health);
  // One that has given up evades until it is home, and each evasion ends the attack.
  await until("the monster is hurt", async () => {
    await player.engage(id);
    return isHurt(await player.state((state) => isHurt(state) || !state.attacking));
  });
  await player.page.keyboard.press("Escape");
  const start = await player.state(({ attacking }) => !attacking);
  if (!monsterIn(start)?.health) return false;

  let isHiding = true;
  const hide = async () => {
    while (isHiding)
      await player.walkTo(await player.page.evaluate(findCover, [monsterIn(await player.state()), lair]));
  };
  const watch = player.glimpse(isWalledOffOrHealed, id);
  await Promise.all([hide(), watch.finally(() => (isHiding = false))]);
  const found = await player.state((state) => distance(state, monsterIn(state)) === 1 || !isHurt(state));
  if (!isHurt(found)) return false;
  await player.state(({ health }) => health < start.maxHealth);

  await player.page.keyboard.press("Space");
  await player.state(({ experience }) => experience > start.experience);
  return true;
}

async function hunt(player, id, lair) {
  for (let lure = 0; lure < LURES_MAX; lure++) if (await lureAndKill(player, id, lair)) return;
  assert.fail(`no monster came round a wall in ${LURES_MAX} lures`);
}

test("two people register, meet, chat, take a portal, and kill monsters that chase them round walls", async (t) => {
  const site = await openSite(t);
  const [alice, bob] = await Promise.all([site.join("Alice"), site.join("Old Bob")]);

  await alice.state(({ zone, others }) => zone === "core:village" && others.some(({ name }) => name === "Old Bob"));
  await bob.state(({ others }) => others.some(({ name }) => name === "Alice"));
  await alice.chat("To the forest? 🌲");
  await bob.sees("To the forest? 🌲", ".bubbles");
  await bob.sees("Alice: To the forest? 🌲", ".log");
  await bob.chat("/w alice Right behind you");
  await alice.sees("[From] Old Bob: Right behind you", ".log");

  const portal = objectsOf("village").find(({ properties }) => properties?.some(({ value }) => value === "forest"));
  await Promise.all([alice, bob].map((player) => player.walkTo(tileOf(portal))));
  await alice.sees("Bramblewood", ".minimap");
  const arrival = await alice.state(
    ({ zone, others }) => zone === "core:forest" && others.some(({ name }) => name === "Old Bob"),
  );
  await bob.state(({ others }) => others.some(({ name }) => name === "Alice"));

  await bob.page.keyboard.press("KeyQ");
  await bob.state(({ weapon }) => weapon === "crossbow");
  const lair = nearest(
    arrival,
    objectsOf("forest")
      .filter(({ name }) => name === PREY)
      .map(tileOf),
  );
  await Promise.all([alice, bob].map((player) => player.walkTo(lair, 4)));
  const { others, weapon } = await alice.state();
  const prey = others.filter(({ key }) => key === `core:${PREY}`).sort((a, b) => distance(lair, a) - distance(lair, b));
  assert.equal(weapon, "sword");
  await Promise.all([alice, bob].map((player, n) => hunt(player, prey[n].id, lair)));
});

test("a skill is refused in words, then lands and cools down", async (t) => {
  const player = await (await openSite(t)).join("Wren");
  const { page } = player;
  const start = await player.state();
  const monster = nearest(
    start,
    start.others.filter(({ hostile }) => hostile),
  );
  await player.walkTo(monster, 4);
  await until("a far monster is the target", async () => {
    await page.keyboard.press("Tab");
    const state = await player.state();
    const target = state.others.find(({ id, hostile }) => hostile && id === state.target);
    return target && distance(state, target) > 2 && distance(state, target) < 8;
  });
  await player.sees(/too far/, ".unit.target");
  await page.keyboard.press("Digit2");
  await player.sees("Too far: get next to it", ".refusal");

  const aimedShot = page.getByRole("button", { name: "Aimed Shot" });
  await aimedShot.hover();
  await player.sees(/Swaps to your .?Crossbow/, "[role=tooltip]");
  await until("the shot is loosed", async () => {
    await page.keyboard.press("Tab");
    await aimedShot.click();
    return aimedShot.locator(".cooldown").isVisible();
  });
  // The shot may kill outright, and the body be gone before we look.
  const hasHit = ({ others, experience }) => experience > 0 || others.some((it) => it.health < it.maxHealth);
  await player.state((state) => state.weapon === "crossbow" && hasHit(state));

  await page.keyboard.press("F3");
  await player.sees(/^[1-9]\d* frames a second/, ".diagnostics");
  await player.sees(/[1-9]\d* chunks held/, ".diagnostics");
});

test("the fallen rise again, and a kill brings a level", async (t) => {
  const pack = scratchFolder();
  const frail = { experience: 0, health: 1, energy: 30, damage: 0 };
  const levels = [frail, { ...frail, experience: 1, health: 50 }];
  writeFileSync(join(pack, "pack.json"), JSON.stringify({ name: "frail", format: 1, levels }));
  const player = await (await openSite(t, { args: ["--pack", pack] })).join("Wren");
  const { keyboard } = player.page;
  const start = await player.state();
  const monsters = start.others.filter(({ hostile }) => hostile);
  const isUnhurt = ({ health, maxHealth }) => health === maxHealth;

  await player.engage(nearest(start, monsters).id);
  // It heals as soon as it has won, which a slow poll can miss.
  await player.state(({ others, health }) => !health || !others.every(isUnhurt));
  await keyboard.press("Escape");
  await player.sees("You have fallen", "[role=alertdialog]");
  await player.chat("Help!");
  await player.sees("Wren: Help!", ".log");
  assert.equal((await player.state()).health, 0);
  await keyboard.press("Space");
  await player.state(({ health, x, y }) => health === 1 && x === start.x && y === start.y);

  await player.state(({ others }) => others.every(isUnhurt));
  await until("a level is gained", async () => {
    const rise = player.page.getByRole("button", { name: "Rise again" });
    if (await rise.isVisible()) await rise.click();
    for (const key of ["Digit4", "Digit5", "Digit6"]) await keyboard.press(key);
    return (await player.state()).level === 2;
  });
  await player.sees("You have reached level 2!", ".log");
  await player.sees("/ 50", ".unit.own");
});
