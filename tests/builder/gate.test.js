import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openSite } from "../support/browser.js";
import { Mapper } from "../support/map-editor.js";

const MILL = "built:mill";
const [NEAR_PLATE, GATE, FAR_PLATE, BEYOND, WAY_IN] = [
  [5, 4],
  [8, 4],
  [10, 4],
  [11, 5],
  [2, 4],
];
/** On the village's road, clear of where players arrive. */
const DOOR = [25, 29];
const tile = ([x, y]) => ({ x, y });

/** A cliff across the zone, with a gate in it that either plate holds open. */
async function build(ada) {
  await ada.makeZone("Mill", 12, 8);
  await ada.take("Cliff");
  await ada.drag([
    [8, 0],
    [8, 7],
  ]);
  await ada.player.press("Erase");
  await ada.click(GATE);
  await ada.take("Pressure Plate");
  await ada.click(NEAR_PLATE, FAR_PLATE);
  await ada.take("Gate");
  await ada.click(GATE);

  await ada.page.keyboard.press("v");
  await ada.click(NEAR_PLATE);
  await ada.page.keyboard.down("Shift");
  await ada.click(FAR_PLATE);
  await ada.page.keyboard.up("Shift");
  await ada.player.press("Link from these");
  await ada.click(GATE);
  await ada.player.press("Link each to all");
  await ada.page.getByLabel("Alias", { exact: true }).fill("mill/gate");
  assert.equal(await ada.page.getByRole("button", { name: /^Hears/ }).count(), 2);
  await assertAccessible(ada, ".studio");

  await ada.chooseForZone("Join to a zone");
  await ada.page.getByLabel("The other zone").selectOption({ label: "Alderford" });
  await ada.player.press("Choose the tiles");
  await ada.click(WAY_IN);
  await ada.drawn("core:village");
  await ada.click(DOOR);
  await ada.page.locator(".map-banner .alarm").waitFor({ state: "detached" });
  await ada.page.getByLabel("Zone", { exact: true }).selectOption(MILL);
  await ada.drawn(MILL);
}

async function playtest({ player: ada }) {
  await ada.press("Play-test");
  await ada.state(({ zone }) => zone === MILL);
  await ada.walkTo(tile(NEAR_PLATE));
  await ada.press("Leave a double");
  await ada.state(({ others }) => others.some(({ name }) => name === "Ada 2"));
  await ada.walkTo(tile(BEYOND));
  await ada.press("End play-test");
}

/** Treads on the door's tile, and steps off it again. */
async function assertNoDoor(player) {
  const { x, y } = await player.state();
  await player.walkTo(tile(DOOR));
  await player.walkTo({ x, y });
  assert.equal((await player.state()).zone, "core:village");
}

async function assertGate(player, isOpen) {
  await player.state(({ parts }) => parts.some(({ name, isOn }) => name === "Gate" && isOn === isOpen));
  assert.equal(Boolean(await player.route(await player.state(), tile(BEYOND))), isOpen);
}

async function solve(bea, cyd) {
  await assertGate(bea, false);
  await cyd.walkTo(tile(NEAR_PLATE));
  await assertGate(bea, true);
  await bea.walkTo(tile(BEYOND));
  await cyd.walkTo({ x: 2, y: 6 });
  await assertGate(cyd, false);
  await bea.walkTo(tile(FAR_PLATE));
  await assertGate(cyd, true);
  await cyd.walkTo(tile(BEYOND));
}

test("a builder makes a two-player gate, play-tests and publishes it, two players solve it, and it is rolled back", async (t) => {
  const site = await openSite(t);
  const ada = await Mapper.open(site, "Ada");
  await build(ada);
  await playtest(ada);

  const players = await Promise.all([site.join("Bea"), site.join("Cyd")]);
  await assertNoDoor(players[0]);

  await ada.page.getByRole("tab", { name: "Publish" }).click();
  await ada.player.sees("No faults.");
  await ada.player.press("Publish now");
  await ada.player.sees("Version 1 is live.");
  for (const player of players) {
    await player.state(({ portals }) => portals.some(({ x, y }) => x === DOOR[0] && y === DOOR[1]));
    await player.walkTo(tile(DOOR));
    await player.state(({ zone }) => zone === MILL);
  }
  await solve(...players);

  await ada.player.press("Restore version 0");
  await ada.page.locator("dialog:modal").getByRole("button", { name: "Restore" }).click();
  for (const player of players) await player.state(({ zone }) => zone === "core:village");
  await assertNoDoor(players[0]);
});
