/** @file Edits an arena's files under a running daemon, and reloads them. */

import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawArena } from "./arena.js";

/** `args` are what `drawArena` gave. */
export function editPack(args, name, change) {
  const path = join(args.at(-1), name);
  writeFileSync(path, JSON.stringify(change(JSON.parse(readFileSync(path, "utf8")))));
}

/** Replaces the maps, and undoes every edit. */
export function redraw(args, zones) {
  const drawn = drawArena(zones).at(-1);
  for (const name of readdirSync(drawn).filter((each) => /\.(json|tmj)$/.test(each))) {
    copyFileSync(join(drawn, name), join(args.at(-1), name));
  }
}

/** Sends SIGHUP, and resolves when each bot has the new edition's view, catalogue and holdings. */
export async function hangUp(daemon, ...bots) {
  const marks = bots.map((bot) => ({ edition: bot.model.welcome.edition, seen: bot.updates.length }));
  process.kill(daemon.pid, "SIGHUP");
  for (const [index, bot] of bots.entries()) {
    const { edition, seen } = marks[index];
    await bot.until(() => {
      const welcomed = bot.updates.findIndex(({ welcome }, at) => at >= seen && welcome?.edition > edition);
      return welcomed >= 0 && bot.updates.slice(welcomed).some(({ holdings }) => holdings);
    });
    bot.catalogue = await (await fetch(daemon.url + bot.model.welcome.catalogue_url)).json();
  }
}
