/** @file The palette is what the schema tells packs, and the high-contrast theme keeps its promise on the canvas. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import axe from "axe-core";
import { COLOURS, paletteOf } from "../../web/src/palette.js";
import { THEMES } from "../../web/src/themes.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("a pack may change every colour of the palette, and its defaults are the palette's", () => {
  const { properties } = JSON.parse(read("schemas/themes.schema.json")).additionalProperties.properties.colours;
  assert.deepEqual(Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, each.default])), COLOURS);
});

test("in high contrast, every colour of a label on the canvas is 7 to 1 against its plate", () => {
  const { Color, getContrast } = axe.commons.color;
  const palette = paletteOf(THEMES.contrast);
  const colourOf = (name) => new Color(...[1, 3, 5].map((at) => parseInt(palette[name].slice(at, at + 2), 16)), 1);
  const sources = ["captions", "flourishes", "tags"].map((name) => read(`web/src/view/${name}.js`)).join();
  const names = (
    sources
      .match(/^.*(colour|floating\().*$/gim)
      .join()
      .match(/\w+/g) ?? []
  ).filter((word) => Object.hasOwn(COLOURS, word) && !["ink", "slate", "frame"].includes(word));
  assert.ok(new Set(names).size >= 10);
  for (const name of names) assert.ok(getContrast(colourOf("ink"), colourOf(name)) >= 7, name);
});
