/** @file Uploading a sprite, and wearing it, as the player and a neighbour see it. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PNG } from "pngjs";
import { drawArena } from "../support/arena.js";
import { PHONE, openSite, until } from "../support/browser.js";
import { succeeds } from "../support/http.js";
import { findAwkwardControls, showsColour } from "../support/page-queries.js";
import { coloursOf, decideSprite, drawPixels, drawSheet, encode } from "../support/sheets.js";
import { seedVisitors } from "../support/staff.js";

const BACKGROUND = "#209c00";
const MARKUP = "<img src=x onerror=alert(1)>";
const SKIN = [249, 201, 163];

const fileOf = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });
const shirtOf = (seed) => coloursOf(seed).shirt.slice(0, 3);

/** As a BMP of 24 bits, whose rows need no padding. */
function bmpOf({ width, height, data }) {
  const header = Buffer.alloc(54, 0);
  header.write("BM");
  const fields = { 2: 54 + 3 * width * height, 10: 54, 14: 40, 18: width, 22: -height, 26: 1 | (24 << 16) };
  for (const [at, value] of Object.entries(fields)) header.writeInt32LE(value, Number(at));
  const pixels = Buffer.alloc(3 * width * height).map((_, at) => data[4 * Math.floor(at / 3) + 2 - (at % 3)]);
  return Buffer.concat([header, pixels]);
}

/** Runs in the page. How many pixels of that colour are in the right of a lane, where the sprite walks. */
function countInLane([way, colour]) {
  const canvas = document.querySelector(`.lane[data-way=${way}] canvas`);
  if (!canvas) return 0;
  const copy = new OffscreenCanvas(canvas.width / 2, canvas.height).getContext("2d");
  copy.drawImage(canvas, -Math.floor(canvas.width / 2), 0);
  const { data } = copy.getImageData(0, 0, copy.canvas.width, canvas.height);
  return data.filter((_, at) => at % 4 === 0 && colour.every((value, channel) => data[at + channel] === value)).length;
}

/** Runs in the page. */
function give([how, name, bytes]) {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], name));
  const event =
    how === "drop"
      ? new DragEvent("drop", { dataTransfer: files, bubbles: true })
      : new ClipboardEvent("paste", { clipboardData: files, bubbles: true });
  document.querySelector("canvas.world").dispatchEvent(event);
}

const choose = ({ page }, file) => page.locator("input[type=file]").setInputFiles(file);
const hangerOf = ({ page }, title) => page.locator(".hanger", { has: page.getByRole("heading", { name: title }) });
const previewShows = ({ page }, way, colour, shows = true) =>
  until(
    `the preview of ${way} has ${colour}: ${shows}`,
    async () => Boolean(await page.evaluate(countInLane, [way, colour])) === shows,
  );
const showsFace = ({ page }, way, back) =>
  until(`the face shows walking ${way}`, async () => {
    const [front, behind] = await Promise.all([way, back].map((lane) => page.evaluate(countInLane, [lane, SKIN])));
    return front > 2 * behind;
  });

test("uploaded sprites", async (t) => {
  const site = await openSite(t, { args: drawArena({ yard: [".......", "...@...", "......."] }) });
  const accounts = [{ name: "Maud", role: "moderator" }, { name: "Wren" }, { name: "Juno" }];
  const [reviewer, ...visitors] = seedVisitors(site.daemon, accounts);
  const cookies = visitors.map((visitor) => visitor.cookieHeader());
  const waiting = async () => (await succeeds(reviewer.get("/api/admin/sprites"))).items[0];
  const [wren, juno] = await Promise.all([site.resume(cookies[0]), site.resume(cookies[1], PHONE)]);
  const { id } = await wren.state();
  const junoSees = (seed, shows) =>
    until(
      `Juno sees the sprite: ${shows}`,
      async () => (await juno.page.evaluate(showsColour, [id, shirtOf(seed)])) === shows,
    );

  await t.test("one of a BMP's eight is chosen, approved, worn, seen by another, and revoked", async () => {
    const sheet = drawPixels({ layout: "rm2000", characters: 8, empty: [7], background: BACKGROUND });
    await wren.page.keyboard.press("KeyV");
    await choose(wren, fileOf("red_knight.bmp", bmpOf(sheet)));
    await previewShows(wren, "DOWN", shirtOf(1));
    assert.ok(await wren.page.getByRole("button", { name: "Character 8" }).isDisabled());
    await wren.press("Character 6");
    await previewShows(wren, "DOWN", shirtOf(6));

    await wren.press("None");
    await previewShows(wren, "UP", [0x20, 0x9c, 0x00]);
    await wren.page.getByRole("img", { name: "Your picture" }).click({ position: { x: 1, y: 1 } });
    await previewShows(wren, "UP", [0x20, 0x9c, 0x00], false);
    await wren.press("Send for review");
    await hangerOf(wren, "red knight").getByText("Awaiting review").waitFor();

    const approved = await decideSprite(reviewer, await waiting());
    await junoSees(6, false);
    await hangerOf(wren, "red knight").getByRole("button", { name: "Wear" }).click();
    await junoSees(6, true);
    await wren.page.locator(".unit.own .sprite-portrait").waitFor();

    await decideSprite(reviewer, approved, "revoked", "Someone else drew it");
    await junoSees(6, false);
    await hangerOf(wren, "red knight").getByText("Someone else drew it").waitFor();
    await hangerOf(wren, "Standard look").getByText("Wearing").waitFor();
    await wren.page.keyboard.press("Escape");
  });

  await t.test(
    "a sheet that is dropped on the game is corrected, rejected and deleted; markup stays text",
    async () => {
      await wren.page.evaluate(give, ["drop", `${MARKUP}.png`, [...drawSheet({ seed: 20, layout: "rm2000" })]]);
      await showsFace(wren, "DOWN", "UP");
      await wren.page.getByLabel("Layout").selectOption({ label: "RPG Maker VX or MV" });
      await showsFace(wren, "RIGHT", "DOWN");
      await wren.press("Send for review");
      const hanger = hangerOf(wren, MARKUP);
      await hanger.getByText("Awaiting review").waitFor();
      const rejected = await decideSprite(reviewer, await waiting(), "rejected", "<b>Too plain</b>");
      assert.equal(rejected.layout, "vx");
      await hanger.getByText("<b>Too plain</b>").waitFor();
      assert.equal(await wren.page.locator("img[src=x]").count(), 0);

      await hanger.getByRole("button", { name: "Delete" }).click();
      await wren.press("Delete it");
      await hanger.waitFor({ state: "detached" });
    },
  );

  await t.test("what is no sheet is explained, and the template is one", async () => {
    await wren.page.evaluate(give, ["paste", "notes.txt", [...Buffer.from("These are only some words of mine.")]]);
    await wren.sees("is not a picture");
    await choose(wren, fileOf("big.png", Buffer.concat([drawSheet(), Buffer.alloc(4 * 2 ** 20)])));
    await wren.sees("That file is too large");
    await choose(wren, fileOf("blank.png", encode(new PNG({ width: 96, height: 128 }))));
    await wren.sees("choose its layout");
    assert.ok(await wren.page.getByRole("button", { name: "Send for review" }).isDisabled());
    await wren.press("Back");

    const downloading = wren.page.waitForEvent("download");
    await wren.page.getByRole("link", { name: "Download the template" }).click();
    await choose(wren, fileOf("template.png", readFileSync(await (await downloading).path())));
    await wren.page.locator(".catwalk").waitFor();
    assert.equal(await wren.page.getByLabel("Layout").locator("option:checked").textContent(), "This game's template");
  });

  await t.test("on a phone, every control is in reach", async () => {
    await juno.press("Wardrobe");
    await hangerOf(juno, "Standard look").getByText("Wearing").waitFor();
    assert.deepEqual(await juno.page.evaluate(findAwkwardControls), []);
    await choose(juno, fileOf("cast.png", drawSheet({ characters: 8 })));
    await previewShows(juno, "DOWN", SKIN);
    assert.deepEqual(await juno.page.evaluate(findAwkwardControls), []);
    await juno.press("Send for review");
    await hangerOf(juno, "cast").getByText("Awaiting review").waitFor();
  });
});
