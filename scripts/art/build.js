/** @file Redraws sprites/, data/maps/, data/looks.json and the example packs' art. */
import { mkdirSync, writeFileSync } from "node:fs";
import { generateFiles } from "./files.js";

for (const [path, bytes] of Object.entries(generateFiles())) {
  const file = new URL(`../../${path}`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, bytes);
}
