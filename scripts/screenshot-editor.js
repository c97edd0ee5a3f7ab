/** @file Retakes docs/images/editor.png from the real editor. Needs the daemon and the tools of `scripts/test`. */

import { fileURLToPath } from "node:url";
import { openSite } from "../tests/support/browser.js";
import { Mapper } from "../tests/support/map-editor.js";

/** Reads "1,2 3,4". */
const tiles = (text) => text.split(" ").map((tile) => tile.split(",").map(Number));

/** Each a brush, a tool's key, and strokes with bars between. */
const STEPS = [
  ["Meadow", "r", "1,9 7,15|2,8 5,16|17,11 22,16"],
  ["Cliff", "r", "0,0 21,2|13,0 13,6|0,0 2,4|12,0 14,4"],
  ["Sand", "r", "14,13 18,17"],
  ["Water", "r", "11,11 15,17|12,10 14,10|15,14 16,17"],
  ["Deeps", "r", "12,13 14,17"],
  ["Dirt", "b", "0,8 5,8 5,7 9,7 9,8 23,8"],
  ["Cobbles", "r", "17,7 21,9"],
  ["Ruin", "b", "13,7|13,9"],
  ["Cottage", "b", "16,6"],
  ["Oak", "b", "1,12|2,16|9,17|22,13|4,5"],
  ["Blossom", "b", "20,15|9,5"],
  ["Fence", "b", "4,10 8,10 8,13"],
  ["Lamp", "b", "11,7|15,7"],
  ["Berries", "b", "5,12|18,12|10,14"],
  ["Bramble Slime", "r", "4,12 7,14"],
  ["Lever", "b", "21,6"],
  ["Pressure Plate", "b", "7,5|16,10"],
  ["Gate", "b", "13,8"],
];

let close;
const site = await openSite({ after: (cleanUp) => (close = cleanUp) });
const ada = await Mapper.open(site, "Ada", { viewport: { width: 1320, height: 730 }, isSparing: false });
await ada.makeZone("Millbrook", 24, 18);
await ada.drag(tiles("12,9 3,8"));
for (const [brush, tool, strokes] of STEPS) {
  await ada.take(brush);
  await ada.page.keyboard.press(tool);
  for (const stroke of strokes.split("|")) await ada.drag(tiles(stroke));
}
await ada.page.keyboard.press("l");
for (const link of ["7,5 13,8", "16,10 13,8"]) await ada.drag(tiles(link));
await ada.page.keyboard.press("v");
await ada.click([13, 8]);
await ada.page.getByLabel("Search the palette").fill("");
await ada.page.mouse.move(0, 0);
await ada.saved();
await ada.page.screenshot({ path: fileURLToPath(new URL("../docs/images/editor.png", import.meta.url)) });
await close();
