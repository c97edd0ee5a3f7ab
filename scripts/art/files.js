/** @file Every file that the generator writes, by its path from the top of the repository. */
import { creatureFiles } from "./cast/creatures.js";
import { gearSheets } from "./cast/gear.js";
import { peopleFiles } from "./cast/people.js";
import { templateSheet } from "./cast/template.js";
import { linkCard } from "./interface/card.js";
import { CURSORS } from "./interface/cursors.js";
import { EFFECTS } from "./interface/effects.js";
import { FEAT_ICONS } from "./interface/feats.js";
import { ICONS, SLOT_ICONS } from "./interface/icons.js";
import { MARKERS, PINS } from "./interface/markers.js";
import { SKILL_ICONS } from "./interface/skills.js";
import { TOOL_ICONS } from "./interface/tools.js";
import { ITEM_ICONS } from "./items/icons.js";
import { worldFiles } from "./maps/world.js";
import { encodePng } from "./pixels/png.js";
import { Sprite } from "./pixels/sprite.js";
import { mapValues } from "./pixels/tables.js";
import { PART_ICONS, partImages } from "./scenery/parts.js";
import { spotImages } from "./scenery/spots.js";

/** @typedef {Record<string, Sprite | object>} Files A sprite becomes a PNG, and anything else JSON. */

const LINE_MAX = 160;

/** @param {string} prefix @param {Record<string, Sprite>} sprites */
const images = (prefix, sprites) =>
  Object.fromEntries(Object.entries(sprites).map(([name, sprite]) => [`sprites/${prefix}${name}.png`, sprite]));

/** JSON with whatever fits on one line kept there, so that moving a tree changes one line. @param {unknown} value @returns {string} */
function formatJson(value, indent = "") {
  const flat = JSON.stringify(value);
  if (flat.length <= LINE_MAX || typeof value !== "object" || !value) return flat;
  const [list, inner] = [Array.isArray(value), `${indent} `];
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${list ? "" : `"${key}":`}${formatJson(item, inner)}`);
  return `${list ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${list ? "]" : "}"}`;
}

export function drawFiles() {
  /** @type {Files} */
  const files = {
    ...peopleFiles(),
    ...creatureFiles(),
    ...worldFiles(),
    ...images("", { template: templateSheet() }),
    ...images("gear/", gearSheets()),
    ...images("spots/", spotImages()),
    ...images("icons/", { ...ICONS, ...SKILL_ICONS, ...ITEM_ICONS }),
    ...images("parts/", partImages()),
    ...images("icons/part_", PART_ICONS),
    ...images("icons/feat_", FEAT_ICONS),
    ...images("icons/slot-", SLOT_ICONS),
    ...images("effects/", EFFECTS),
    ...images("ui/", { favicon: ITEM_ICONS.sword.resized(32, 32) }),
    ...images("ui/cursor-", CURSORS),
    ...images("ui/mark-", MARKERS),
    ...images("ui/pin-", PINS),
    ...images("ui/tool-", TOOL_ICONS),
  };
  files["sprites/ui/card.png"] = linkCard(files);
  return files;
}

export const generateFiles = () =>
  mapValues(drawFiles(), (content) =>
    content instanceof Sprite ? encodePng(content) : Buffer.from(`${formatJson(content)}\n`),
  );
