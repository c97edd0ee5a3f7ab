import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { DESKTOP, PHONE, openSite } from "../support/browser.js";
import { followUntil } from "../support/newcomer.js";
import { findAwkwardControls } from "../support/page-queries.js";

const FIGHT_WITHIN_MS = 60_000;
const CRAFT_WITHIN_MS = 300_000;

async function assertUsable(player, panel) {
  await assertAccessible(player, panel);
  if (player.isTouch) assert.deepEqual(await player.page.evaluate(findAwkwardControls), []);
}

async function playFirstMinutes(t, player) {
  const startMs = performance.now();
  const elapsedMs = () => performance.now() - startMs;
  await player.sees("Talk to", ".tracker");
  await assertUsable(player, ".tracker");
  const unchecked = new Set(["Rewards", "Osric"]);
  /** A page with a face, and an offer with its rewards. */
  async function checkConversation({ sight, about }) {
    const kind = sight === "answer" && [...unchecked].find((words) => about.includes(words));
    if (unchecked.delete(kind)) await assertUsable(player, ".conversation");
  }
  await followUntil(player, /Win a fight/, FIGHT_WITHIN_MS - elapsedMs(), checkConversation);
  t.diagnostic(`a fight won after ${Math.round(elapsedMs() / 1000)} s`);
  await followUntil(player, /Craft something/, CRAFT_WITHIN_MS - elapsedMs(), checkConversation);
  t.diagnostic(`a craft made after ${Math.round(elapsedMs() / 1000)} s`);
  assert.deepEqual([...unchecked], []);
  await player.sees(/Craft .Copper/, ".window.crafting .errand");
  await player.page.locator(".window.crafting .close").click();
}

async function readJournal(player) {
  const tab = (name) => player.page.getByRole("tab", { name }).click();
  await player.page.locator(".tracker").click();
  await player.sees("Rewards", ".window.journal");
  await assertUsable(player, ".window.journal");
  await player.press("Abandon");
  await player.press("Set it aside");
  await player.sees("Talk to", ".tracker");
  for (const [name, words] of [
    ["Available", "Lead me there"],
    ["Finished", "Story, level 1"],
    ["Heard", "Someone with a sword"],
    ["Achievements", "Craft something"],
  ]) {
    await tab(name);
    await player.sees(words, ".window.journal");
  }
  await assertUsable(player, ".window.journal");
  await player.page.locator(".window.journal .close").click();
}

async function readMap(player, fetched) {
  const { page } = player;
  const forestUrl = await page.evaluate(
    () => window.tilehold.game.stage.catalogue.zones.find(({ key }) => key === "core:forest").map_url,
  );
  await player.press("World map");
  await page.locator(".land .painted").waitFor();
  for (const name of ["You", "Your goal", "Bramblewood", "Anvil"])
    await page.locator(`.land [alt="${name}"]`).first().waitFor();
  await assertUsable(player, ".window.map");
  assert.ok(!fetched.some((url) => url.endsWith(forestUrl)), "no other zone is fetched until it is shown");

  await page.getByRole("tab", { name: "The world" }).click();
  await page.getByRole("button", { name: /Alderford.*You/ }).waitFor();
  await assertUsable(player, ".window.map");
  await page.getByRole("button", { name: /Bramblewood.*Levels/ }).click();
  await page.locator(".land .painted").waitFor();
  await page.locator('.land [alt="Ranger Fenn"]').waitFor();
}

test(
  "the game leads a newcomer to a fight within a minute, and a craft within five",
  { concurrency: true },
  async (t) => {
    const play = (name, device) =>
      t.test(name, async (t) => {
        const player = await (await openSite(t)).open(device);
        const fetched = [];
        player.page.on("request", (request) => fetched.push(request.url()));
        await player.signUp("Wren");
        await playFirstMinutes(t, player);
        await readJournal(player);
        await readMap(player, fetched);
      });
    await Promise.all([play("on a desktop", DESKTOP), play("on a phone", PHONE)]);
  },
);
