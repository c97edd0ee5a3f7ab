/** @file Each subcommand, from its start to its exit. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTilehold, scratchFolder } from "../../support/daemon.js";
import { sql } from "../../support/database.js";
import { drawSheet } from "../../support/sheets.js";
import { CAST } from "../admin/history.js";
import { timeCases } from "./timing.js";
import { drawWilds } from "./world.js";

const USUAL_MAP_TILES = 128 * 128;
const QUERIES = 1000;

/** Those that use the state folder. */
export const STATE_TOOLS = ["serve", "account", "registration", "invite", "ledger", "backup", "restore", "doctor"].map(
  (name) => `tilehold ${name}`,
);

export const listSubcommands = () =>
  runTilehold(["help"])
    .stdout.match(/^ {2}\S+/gm)
    .map((line) => `tilehold ${line.trim()}`);

/** One of the history's players. */
export const anyName = (daemon, random) =>
  sql(
    daemon,
    `SELECT name FROM account WHERE role = 'player' AND id > ${CAST.dormant}
     AND id >= (SELECT max(id) FROM account WHERE folded_shape IS NOT NULL) * ${random(800)} / 1000 LIMIT 1`,
  );

export const running = (args, input) => () => {
  const { status, stderr } = runTilehold(args, { input });
  assert.equal(status, 0, stderr);
};

/** Beside the running daemon. Resolves, like the next, to the median milliseconds for each. */
export function timeStateTools(daemon, random) {
  const tool = (...args) => running([...args, "--state", daemon.state]);
  const anyone = () => anyName(daemon, random);
  function withSecondFactor(name) {
    sql(daemon, `INSERT INTO second_factor SELECT id, randomblob(20), TRUE, 0 FROM account WHERE name = '${name}'`);
    return name;
  }
  const backup = join(scratchFolder(), "backup.db");
  const restored = scratchFolder();
  return timeCases({
    "tilehold account grant": () => tool("account", "grant", anyone(), "builder"),
    "tilehold account reset-link": () => tool("account", "reset-link", anyone()),
    "tilehold account clear-second-factor": () => tool("account", "clear-second-factor", withSecondFactor(anyone())),
    "tilehold registration": () => tool("registration", "open"),
    "tilehold invite": () => tool("invite"),
    "tilehold ledger": () => tool("ledger"),
    "tilehold ledger --name": () => tool("ledger", "--name", anyone()),
    "tilehold ledger --item (no match)": () => tool("ledger", "--item", `ware${random(60)}`),
    "tilehold backup": () => tool("backup", backup, "--force"),
    "tilehold restore": () => running(["restore", backup, "--state", restored]),
    "tilehold doctor": () => tool("doctor"),
  });
}

export function timeTools(world, scale, random) {
  const side = Math.round(Math.sqrt(USUAL_MAP_TILES * scale));
  const [map, sheet] = ["lone.tmj", "lone.png"].map((name) => join(world.folder, name));
  writeFileSync(map, JSON.stringify(drawWilds(side, random)));
  writeFileSync(sheet, drawSheet({ seed: random(1e9), characters: 8, scale: Math.round(Math.sqrt(scale)) }));
  const pairs = () => Array.from({ length: QUERIES }, () => `${[0, 0, 0, 0].map(() => random(side)).join(" ")}\n`);
  const bare = (name) => [`tilehold ${name}`, () => running([name])];
  return timeCases({
    ...Object.fromEntries(["--version", "help", "--help", "routes"].map(bare)),
    "tilehold check": () => running(["check", world.folder]),
    "tilehold schema": () => running(["schema", scratchFolder()]),
    "tilehold pack new": () => running(["pack", "new", join(scratchFolder(), "mine")]),
    "tilehold map info": () => running(["map", "info", map]),
    [`tilehold map path (${QUERIES} pairs)`]: () => running(["map", "path", map], pairs().join("")),
    [`tilehold map sight (${QUERIES} pairs)`]: () => running(["map", "sight", map], pairs().join("")),
    "tilehold map import"() {
      const pack = scratchFolder();
      writeFileSync(join(pack, "pack.json"), JSON.stringify({ name: "mine", format: 1 }));
      return running(["map", "import", map, pack]);
    },
    "tilehold sprite info": () => running(["sprite", "info", sheet]),
  });
}
