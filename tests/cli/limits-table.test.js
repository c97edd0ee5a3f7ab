/** @file docs/limits.md stays true because each row gives a test its figures. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { LIMITS } from "../support/limits.js";
import { inRepository } from "./packs.js";

test("every limit has a name of its own, and a test that takes its figures by that name", () => {
  const sources = readdirSync(inRepository("tests"), { recursive: true })
    .filter((path) => /(\.test\.js|_test\.c)$/.test(path) && !path.includes("node_modules"))
    .map((path) => readFileSync(inRepository(`tests/${path}`), "utf8"));
  const readers = sources.filter((text) => /\blimits?\(/.test(text));
  const untested = LIMITS.filter(
    ({ name, figures }) => !(figures.length ? readers : sources).some((text) => text.includes(`"${name}"`)),
  );
  assert.deepEqual(
    untested.map(({ name }) => name),
    [],
  );
  assert.equal(new Set(LIMITS.map(({ name }) => name)).size, LIMITS.length);
});
