/** @file The schemas are the loader's own, and a real validator agrees with it. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { ADDON, ARENA, SAGA, TINY, WORKSHOP, check, copyOf, inRepository, set } from "./packs.js";

const SCHEMAS = inRepository("schemas");
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const textsIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

const ajv = new Ajv({ strict: true, allErrors: true });
/** By the name of the pack's file. */
const validators = new Map(
  readdirSync(SCHEMAS).map((name) => [name.replace(".schema", ""), ajv.compile(readJson(SCHEMAS, name))]),
);

/** The places that the schemas object to, each as `file: dotted.path`. */
const objectionsTo = (pack) =>
  [...validators].flatMap(([file, validate]) =>
    !existsSync(join(pack, file)) || validate(readJson(pack, file))
      ? []
      : validate.errors.map(({ instancePath, params }) => {
          const key = params.additionalProperty ?? params.missingProperty ?? params.propertyName;
          return `${file}: ${[...instancePath.split("/").slice(1), ...(key ? [key] : [])].join(".")}`;
        }),
  );

test("the committed schemas are what the loader writes", () => {
  const folder = join(scratchFolder(), "new");
  assert.equal(runTilehold(["schema", folder]).status, 0);
  assert.deepEqual(textsIn(SCHEMAS), textsIn(folder), "run `tilehold schema schemas`");
});

test("a folder that cannot be written is named", () => {
  const { status, stderr } = runTilehold(["schema", join(TINY, "pack.json")]);
  assert.equal(status, 1);
  assert.match(stderr, /pack.json\/pack.schema.json cannot be written: Not a directory/);
  assert.equal(runTilehold(["schema"]).status, 2);
});

test("every key has a description, and is in the manual", () => {
  const manual = ["packs", "maps", "signals", "definitions", "monsters", "quests", "languages", "themes"]
    .map((page) => readFileSync(inRepository(`docs/${page}.md`), "utf8"))
    .join();
  const visit = (schema) => {
    for (const [key, member] of Object.entries(schema.properties ?? {})) {
      assert.match(member.description, /^[A-Z].+\.$/, key);
      assert.ok(manual.includes(`\`${key}\``) || manual.includes(`"${key}"`), `the manual lacks ${key}`);
      visit(member);
    }
    Object.values(schema.definitions ?? {}).forEach(visit);
    for (const inner of [schema.items, schema.additionalProperties]) if (inner) visit(inner);
  };
  for (const { schema } of validators.values()) visit(schema);
});

test("the shipped pack and the fixtures are valid", () => {
  for (const pack of [inRepository("data"), ARENA, SAGA, TINY, ADDON, WORKSHOP]) {
    assert.deepEqual(objectionsTo(pack), [], pack);
    for (const file of readdirSync(pack)) assert.ok(!file.endsWith(".json") || validators.has(file), file);
  }
});

test("both take nulls, capitals, and names with their pack", () => {
  const pack = copyOf(
    WORKSHOP,
    set("items.json", "ore.slot", null),
    set("items.json", "ore.use", null),
    set("recipes.json", "ingot.station", " Works:Forge"),
  );
  assert.deepEqual([objectionsTo(pack), check(TINY, pack).lines], [[], []]);
});

/** Each is a file, a place in it, and what is wrong to put there. */
// prettier-ignore
const FAULTS = [
  ["pack.json", "start.gold", -1], ["pack.json", "start.items", ["tea"]], ["pack.json", "titel", "A"],
  ["effects.json", "burn.every_ms", 49], ["effects.json", "burn.colour", "orange"], ["effects.json", "burn.stats.health", 1],
  ["skills.json", "mend.target", "friend"], ["skills.json", "mend.heal", [1, 2, 3]], ["skills.json", "blaze.cooldown_ms", undefined],
  ["items.json", "ore.stack", 1001], ["items.json", "coal.value", 1.5], ["items.json", "hide.name", ""],
  ["items.json", "tea.use.cures", "burn"], ["items.json", "pick.name", "two\nlines"], ["items.json", "no good", { name: "A" }],
  ["professions.json", "smithing.levels", []],
  ["resources.json", "lode.uses", [0, 1]], ["resources.json", "lode.loot.0.count", [0, 1]], ["resources.json", "lode.tool", "a b"],
  ["stations.json", "forge.loot", []], ["stations.json", "forge.scenery", 1],
  ["recipes.json", "ingot.inputs.ore", 0], ["recipes.json", "helm.inputs", {}], ["recipes.json", "helm.learned", "yes"],
  ["shops.json", "store.sells.coal", 0], ["shops.json", "store.buys.helm", null],
  ["monsters.json", "boar.loot.0.chance", 101], ["monsters.json", "boar.health", "9"],
  ["npcs.json", "smith.teaches.helm", -1], ["zones.json", "smithy.name", null],
];

test("both refuse each fault, at the same place", () => {
  const pack = copyOf(WORKSHOP, ...FAULTS.map((fault) => set(...fault)));
  const objections = objectionsTo(pack);
  const lines = check(TINY, pack).lines.map((line) => line.replace(/\[(\d+)\]/g, ".$1"));
  for (const [file, place] of FAULTS)
    for (const said of [objections, lines])
      assert.ok(
        said.some((line) => line.startsWith(`${file}: ${place}`)),
        `${file}: ${place} is not among:\n${said.join("\n")}`,
      );
});
