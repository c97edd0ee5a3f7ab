/** @file Keeps the manual, the config file and the man page true to the table of settings, which --help prints. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { createVisitor, succeeds } from "../support/http.js";
import { BUILD_FOLDER } from "./build.js";

const generated = (name) => readFileSync(join(BUILD_FOLDER, "reference", name), "utf8");
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, captured]) => captured);

const HELP = runTilehold(["serve", "--help"]).stdout;
const NAMES = captures(HELP, /^ {2}--(\S+)/gm);
const DEFAULTS = Array.from(HELP.matchAll(/^ {2}--(\S+).* \[(\S+)\]$/gm), ([, name, value]) => ({ name, value }));

test("the manual lists every setting, with its default", () => {
  const manual = readFileSync(new URL("../../docs/operating.md", import.meta.url), "utf8").replaceAll("`", "");
  const section = manual.split(/^## /m).find((each) => each.startsWith("Settings\n"));
  assert.deepEqual(captures(section, /^\| ([a-z][a-z-]*) \|/gm), NAMES);
  assert.ok(DEFAULTS.some(({ name }) => name === "listen"));
  for (const { name, value } of DEFAULTS) assert.ok(section.includes(`| ${name} | ${value} |`), `${name} is ${value}`);
});

test("the config file has every setting, and works with each line switched on", async (t) => {
  const shipped = generated("tilehold.ini");
  const text = shipped.replace(/^#(?=[a-z])/gm, "");
  assert.deepEqual(["config", ...captures(text, /^(\S+) =/gm)], NAMES);
  for (const { name, value } of DEFAULTS)
    assert.ok(shipped.includes(`\n#${name} = ${value}\n`) || shipped.includes(`\n${name} = `), `${name} is ${value}`);

  const config = join(scratchFolder(), "tilehold.ini");
  writeFileSync(config, text);
  await succeeds(createVisitor(await daemonFor(t, { args: ["--config", config] })).get("/healthz"));
});

test("the man page has every setting and command", () => {
  const page = generated("tilehold.1").replaceAll("\\-", "-");
  assert.deepEqual(captures(page, /^\\fB--([a-z-]+)/gm), NAMES);
  const commands = captures(runTilehold(["--help"]).stdout, /^ {2}([a-z]\S*)/gm);
  assert.deepEqual([...new Set(captures(page, /^\\fB([a-z][a-z-]*)/gm)), "help"], commands);
});
