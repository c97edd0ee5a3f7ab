/** @file Spoilt copies of the small packs, and what `tilehold check` says of them. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { runTilehold, scratchFolder } from "../support/daemon.js";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const TINY = inRepository("tests/fixtures/pack");
export const ADDON = inRepository("tests/fixtures/addon");
/** Stacks on TINY, and has one or two of everything to gather, craft and buy. */
export const WORKSHOP = inRepository("tests/fixtures/workshop");
export const ARENA = inRepository("tests/fixtures/arena");
/** Stacks on ARENA, and has quests, dialogues and achievements of every kind. */
export const SAGA = inRepository("tests/fixtures/saga");

// An edit is a function of a pack's folder.
export const write = (file, text) => (pack) => writeFileSync(join(pack, file), text);
export const remove = (file) => (pack) => rmSync(join(pack, file));
export const swap = (file, from, to) => (pack) => {
  const before = readFileSync(join(pack, file), "utf8");
  assert.notEqual(before.replace(from, to), before);
  write(file, before.replace(from, to))(pack);
};
const editJson = (file, change) => (pack) => {
  const json = JSON.parse(readFileSync(join(pack, file), "utf8"));
  change(json);
  write(file, JSON.stringify(json))(pack);
};
/** Sets a value by its dotted path; `undefined` removes it. */
export const set = (file, path, value) =>
  editJson(file, (json) => {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((parent, key) => parent[key], json)[keys.at(-1)] = value;
  });
export const add = (file, entries) => editJson(file, (json) => Object.assign(json, Object.fromEntries(entries)));

export function copyOf(source, ...edits) {
  const pack = join(scratchFolder(), "pack");
  cpSync(source, pack, { recursive: true, dereference: true });
  for (const edit of edits) edit(pack);
  return pack;
}

/** Each of `lines` is a fault, with its file named from the last pack's folder. */
export function check(...packs) {
  const { status, stdout } = runTilehold(["check", "--json", ...packs], { maxBuffer: 1 << 26 });
  const { ok, counts, faults } = JSON.parse(stdout);
  assert.equal(status, ok ? 0 : 1);
  assert.equal(ok, !faults.some((fault) => fault.severity === "error"));
  const lines = faults.map(({ file, place, cause }) =>
    [relative(packs.at(-1) ?? "", file), place, cause].filter(Boolean).join(": "),
  );
  return { ok, counts, lines };
}

export const checkWorkshop = (...edits) => check(TINY, copyOf(WORKSHOP, ...edits));

/** Edits that add plain items, and a recipe named for what it makes unless `rest` has a `name`. */
export const addItems = (values) =>
  add(
    "items.json",
    Object.entries(values).map(([name, value]) => [name, { name, stack: 1000, value }]),
  );
export const addRecipe = (makes, count, inputs, { name = makes, ...rest } = {}) =>
  set("recipes.json", name, { makes, count, inputs, profession: "smithing", ...rest });

/** A new pack, by default of format 2. Each of `files` is bytes, or anything else as JSON. */
export function packOf(manifest, files = {}) {
  const pack = scratchFolder();
  for (const [file, content] of Object.entries({ "pack.json": { format: 2, ...manifest }, ...files }))
    write(file, Buffer.isBuffer(content) ? content : JSON.stringify(content))(pack);
  return pack;
}
