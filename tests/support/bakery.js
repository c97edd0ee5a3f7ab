/** @file The pack that docs/languages.md and docs/themes.md give as their example, file by file. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./daemon.js";

const NAMED_FILE = /`([\w/]+\.json)`:\n\n```json\n(.*?)```/gs;

/** Returns its folder. */
export function writeBakery() {
  const folder = join(scratchFolder(), "bakery");
  mkdirSync(join(folder, "languages"), { recursive: true });
  for (const page of ["languages", "themes"]) {
    const manual = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
    for (const [, path, text] of manual.matchAll(NAMED_FILE)) writeFileSync(join(folder, path), text);
  }
  return folder;
}
