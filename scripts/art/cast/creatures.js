/** @file Every monster's and animal's files. */
import { mapValues } from "../pixels/tables.js";
import { archerSheet } from "./monsters/archer.js";
import { BARROW_KNIGHT } from "./monsters/barrow-knight.js";
import { BARROW } from "./monsters/barrow.js";
import { BOILERS } from "./monsters/boilers.js";
import { BOOKWYRM } from "./monsters/bookwyrm.js";
import { CELLAR } from "./monsters/cellar.js";
import { COAST } from "./monsters/coast.js";
import { FOREST } from "./monsters/forest.js";
import { LIBRARY } from "./monsters/library.js";
import { MARSH } from "./monsters/marsh.js";
import { MISSILES } from "./monsters/missiles.js";
import { OLD_GULP } from "./monsters/old-gulp.js";
import { PEAK } from "./monsters/peak.js";
import { PORTRAITS } from "./monsters/portraits.js";
import { HENS, VALLEY } from "./monsters/valley.js";
import { beastSheet } from "./rig.js";

const MONSTERS = {
  ...{ ...VALLEY, ...CELLAR, ...FOREST, ...BARROW, ...COAST, ...MARSH, ...PEAK, ...BOILERS, ...LIBRARY },
  barrow_knight: BARROW_KNIGHT,
  old_gulp: OLD_GULP,
  bookwyrm: BOOKWYRM,
};

/** @returns {import('../files.js').Files} */
export function creatureFiles() {
  const sheets = {
    monsters: { ...mapValues(MONSTERS, beastSheet), skeleton_archer: archerSheet() },
    npcs: mapValues(HENS, beastSheet),
  };
  /** @type {import('../files.js').Files} */
  const files = {};
  for (const [folder, cast] of Object.entries(sheets)) {
    for (const [key, sheet] of Object.entries(cast)) {
      files[`sprites/${folder}/${key}.png`] = sheet;
      files[`sprites/${folder}/${key}-portrait.png`] = PORTRAITS[key];
    }
  }
  for (const [key, missile] of Object.entries(MISSILES)) files[`sprites/effects/${key}.png`] = missile;
  return files;
}
