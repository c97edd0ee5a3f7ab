/** @file The shipped pack, and that pack grown. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/daemon.js";

/** All but professions, of which there may be only 64. */
const KINDS = ["effects", "skills", "items", "resources", "stations", "recipes", "shops", "monsters", "npcs"];
const ZONES = 500;
const TIMES = 10;

/** Adds copies of a file's definitions, in turn, until it has `countOf(those that it had)`. */
function grow(folder, kind, countOf) {
  const file = join(folder, `${kind}.json`);
  const all = JSON.parse(readFileSync(file, "utf8"));
  const keys = Object.keys(all).filter((key) => key !== "$schema");
  for (let n = keys.length; n < countOf(keys.length); n++) {
    const key = keys[n % keys.length];
    all[`${key}_${n}`] = { ...all[key], learned: undefined }; // Nobody teaches a copy of a recipe.
  }
  writeFileSync(file, JSON.stringify(all, null, 2));
}

const GROWTHS = {
  shipped() {},
  zones: (folder) => grow(folder, "zones", () => ZONES),
  definitions: (folder) => KINDS.forEach((kind) => grow(folder, kind, (count) => count * TIMES)),
};

/** Returns `serve`'s options, of which the last is the pack's folder. */
export function writePack(growth) {
  const folder = scratchFolder();
  cpSync(new URL("../../../data", import.meta.url), folder, { recursive: true });
  GROWTHS[growth](folder);
  return ["--no-shipped-pack", "--pack", folder];
}
