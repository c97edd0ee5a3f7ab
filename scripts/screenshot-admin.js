/** @file Retakes docs/images/admin.png from the real panel. Needs the daemon and the tools of `scripts/test`. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { openPanel } from "../tests/support/admin-panel.js";
import { openSite } from "../tests/support/browser.js";
import { succeeds } from "../tests/support/http.js";
import { decideSprite, encode, sendSheet } from "../tests/support/sheets.js";
import { seedVisitors } from "../tests/support/staff.js";

const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Who uploads which of the game's own figures, under what title, and what has been decided on it. */
const UPLOADS = [
  ["Juno", "npcs/guard", "Town guard", "approved"],
  ["Juno", "npcs/ranger", "Ranger", "approved"],
  ["Juno", "monsters/skeleton_archer", "Old bones", "rejected", "It could be taken for a monster."],
  ["Juno", "npcs/osric", "Star wizard"],
  ["Wren", "monsters/skeleton_guard", "Night watch"],
  ["Wren", "npcs/herbalist", "Hedge witch"],
  ["Wren", "npcs/hen", "Henrietta"],
  ["Tam", "npcs/miner", "Deep digger"],
  ["Tam", "npcs/fisher", "Salty"],
  ["Tam", "monsters/capling", "Shroom"],
  ["Ione", "npcs/banker", "Treasurer"],
  ["Ione", "npcs/smith", "Ironhand"],
  ["Ione", "npcs/maud", "Seamstress"],
  ["Bryn", "npcs/farmer", "Hayseed"],
  ["Bryn", "monsters/boar", "Truffle"],
  ["Bryn", "npcs/grocer", "Greengrocer"],
  ["Kit", "monsters/skeleton_archer", "Not a skeleton"],
];

/** The first three of a sheet's twelve columns are its walk, laid out as RPG Maker VX has it. */
function walkOf(figure) {
  const sheet = PNG.sync.read(readFileSync(pathOf(`data/sprites/${figure}.png`)));
  const walk = new PNG({ width: sheet.width / 4, height: sheet.height });
  PNG.bitblt(sheet, walk, 0, 0, walk.width, walk.height);
  return encode(walk);
}

async function fillQueue(daemon) {
  const names = [...new Set(UPLOADS.map(([name]) => name))];
  const accounts = [{ name: "Rowan", role: "moderator" }, ...names.map((name) => ({ name }))];
  const [reviewer, ...artists] = seedVisitors(daemon, accounts);
  for (const [name, figure, title, status, reason] of UPLOADS) {
    const query = { title, layout: "vx", characters: 1 };
    const sprite = await succeeds(sendSheet(artists[names.indexOf(name)], "upload", walkOf(figure), query));
    if (status) await decideSprite(reviewer, sprite, status, reason);
  }
}

let close;
const site = await openSite({ after: (cleanUp) => (close = cleanUp) });
await fillQueue(site.daemon);
const { page } = await openPanel(site, { name: "Ada", path: "/sprites" });
await page.locator(".verdicts .yes[aria-disabled=false]").waitFor();
await page.waitForLoadState("networkidle");
await page.screenshot({ path: pathOf("docs/images/admin.png"), animations: "disabled" });
await close();
