/** @file The limits on settings, and on the values in a pack. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { limit, limits } from "../support/limits.js";
import { TINY, WORKSHOP, check, copyOf, set } from "./packs.js";

const number = (value) => value;
const text = (length) => "x".repeat(length);
const range = (value) => [value, value];
const list = (entry) => (length) => Array.from({ length }, (_, index) => entry(index));
const copies = (value) => list(() => value);
const amounts = (length) => Object.fromEntries(list((index) => [`item${index}`, 1])(length));
const names = list((index) => `name${index}`);
const options = list((index) => ({ key: `option${index}`, name: "A" }));

/** For each row: the places that it bounds, as `file:dotted.path`, with what makes a value of a given size. */
// prettier-ignore
const VALUES = {
  "A name in a key": { "items:pick.tool": text },
  "`name`, `title`": { "items:ore.name": text, "pack:title": text },
  "`description`": { "items:ore.description": text },
  "`lines`": { "npcs:keeper.lines": copies("Hello") },
  "`says`, `last_words`": { "monsters:hog.says": text, "monsters:hog.last_words": text, "monsters:hog.phases.0.says": text },
  "`size`, `width`, `calls`": { "skills:hail.marks.size": number, "skills:hail.marks.width": number, "monsters:hog.calls": number },
  "`warning_ms`": { "skills:hail.marks.warning_ms": number },
  "`pace`": { "monsters:hog.phases.0.pace": number },
  "`health_per_foe`": { "monsters:hog.health_per_foe": number },
  "A monster's `skills`, `phases`, `summons` and each count there": {
    "monsters:hog.skills": names, "monsters:boar.phases": copies({ below: 1 }),
    "monsters:hog.phases.0.summons.boar": number, "monsters:hog.phases.1.summons": amounts,
  },
  "`allies`, a `count` of patches": { "monsters:hog.allies": names, "skills:hail.marks.count": number },
  "`level`, `levels`": { "items:helm.level": number, "professions:smithing.levels": list(number) },
  "A level's `experience`": { "pack:levels.1.experience": number },
  "`health`, `energy`, `heal`, `cost`, `uses`, other `experience`": {
    "monsters:boar.health": number, "effects:burn.energy": number, "skills:mend.heal": range,
    "skills:mend.cost": number, "resources:lode.uses": range, "recipes:ingot.experience": number,
  },
  "`damage`": { "monsters:boar.damage": range, "effects:burn.damage": number },
  "`armour`": { "monsters:boar.armour": number },
  "`power`": { "skills:blaze.power": number },
  "`range`, `knockback`, `notice`, `keep_distance`": {
    "skills:mend.range": number, "skills:blaze.knockback": number,
    "monsters:boar.notice": number, "monsters:boar.keep_distance": number,
  },
  "`radius`": { "skills:blaze.radius": number },
  "`wander`, `leash`": { "npcs:keeper.wander": number, "monsters:boar.leash": number },
  "`step_ms`": { "monsters:boar.step_ms": number },
  "Any other time in `_ms`": { "monsters:boar.respawn_ms": number, "recipes:ingot.time_ms": number },
  "`speed`": { "effects:burn.speed": number },
  "`tool_speed`": { "items:pick.tool_speed": number },
  "`chance`, `effect_chance`, `flee_below`": {
    "monsters:boar.loot.0.chance": number, "skills:blaze.effect_chance": number, "monsters:boar.flee_below": number,
  },
  "`stack`, `count`": { "items:ore.stack": number, "recipes:ingot.count": number },
  "`value`, `gold`, a price": { "items:hide.value": number, "pack:start.gold": number, "shops:store.sells.coal": number },
  "`skills`": { "pack:start.skills": names },
  "`inputs`": { "recipes:helm.inputs": amounts },
  "`loot`, `cures`, `frames`": {
    "resources:lode.loot": copies({ item: "ore" }), "items:tea.use.cures": names, "resources:lode.frames": number,
  },
  "`sells`, `buys`, `teaches`": { "shops:store.buys": amounts, "npcs:smith.teaches": amounts },
  "`parts`, `hides`": { "items:helm.hides": names },
  "`slots`, `colours`": { "looks:parts.0.slots": copies("#010000") },
  "`options`": { "looks:parts.1.options": options },
};

/** Gives each place its value, and returns those that `tilehold check` finds too large or too small. */
function outOfBounds(values) {
  const fromTiny = (file) => JSON.parse(readFileSync(join(TINY, file), "utf8"));
  const pack = copyOf(
    WORKSHOP,
    set("pack.json", "levels", fromTiny("pack.json").levels),
    (folder) => writeFileSync(join(folder, "looks.json"), JSON.stringify(fromTiny("looks.json"))),
    ...values.map(([place, value]) => set(...place.replace(":", ".json:").split(":"), value)),
  );
  const { lines } = check(TINY, pack);
  const faulty = lines
    .map((line) => /^(\w+)\.json: (\S+): must (?:be a whole number from|have \d+ to|be 1 to)/.exec(line))
    .flatMap((match) => (match ? `${match[1]}:${match[2].replace(/\[(\d+)\]/g, ".$1")}` : []));
  return faulty.sort();
}

test("a pack's values may reach their limits, and go no further", () => {
  const bounds = Object.entries(VALUES).flatMap(([row, places]) => {
    const figures = row === "`lines`" ? [limit(row)] : limits(row);
    return Object.entries(places).map(([place, make]) => ({
      place,
      make,
      most: figures.at(-1),
      least: figures.at(-2),
    }));
  });
  bounds.push({ place: "npcs:smith.lines", make: (length) => [text(length)], most: limits("`lines`")[1] });
  const floored = bounds.filter(({ least }) => least);
  for (const [some, size, step] of [
    [bounds, "most", 1],
    [floored, "least", -1],
  ]) {
    const valuesAt = (past) => some.map((bound) => [bound.place, bound.make(bound[size] + past)]);
    assert.deepEqual(outOfBounds(valuesAt(0)), []);
    assert.deepEqual(
      outOfBounds(valuesAt(step)).map((place) => place.replace(/lines\.0$/, "lines")),
      some.map(({ place }) => place).sort(),
    );
  }
});

test("the settings may reach their limits, and go no further", () => {
  const [fileBytes, lineBytes] = limits("The settings file");
  const [count, ledgerEntries] = limits("A count in the settings");
  const files = [
    [(past) => "#\n".repeat(fileBytes / 2) + "#".repeat(past), /MiB/],
    [(past) => "#".repeat(lineBytes + past), /the line is over/],
    [(past) => `zone-players-max = ${count + past}`, /whole number/],
    [(past) => `ledger-entries-max = ${ledgerEntries + past}`, /whole number/],
  ];
  const path = join(scratchFolder(), "tilehold.ini");
  // Settings that are accepted get as far as the complaint about the operand.
  const complaintAbout = (settings) => {
    writeFileSync(path, settings);
    return runTilehold(["serve", "--config", path, "operand"]).stderr;
  };
  for (const [make, complaint] of files) {
    assert.match(complaintAbout(make(0)), /only options/);
    assert.match(complaintAbout(make(1)), complaint);
  }
});
