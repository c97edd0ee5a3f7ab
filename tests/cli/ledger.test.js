import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { PASSWORD, signUp, succeeds } from "../support/http.js";

const NOW = new Date();
const STAMP = NOW.toISOString().replace(/\.\d+/, "");

describe("tilehold ledger, beside a running daemon", () => {
  let daemon;
  const ledger = (...args) => runTilehold(["ledger", "--state", daemon.state, ...args]);
  const lines = (...args) =>
    ledger(...args)
      .stdout.split("\n")
      .slice(0, -1);
  const ids = (...args) => lines("--json", ...args).map((line) => JSON.parse(line).id);

  before(async () => {
    daemon = await startDaemon();
    await signUp(daemon, "Ada");
    const bo = await signUp(daemon, "Bo");
    sql(
      daemon,
      `INSERT INTO character (account) VALUES (1), (2);
       INSERT INTO ledger (time_ms, zone, cause, about, item, count, giver, taker) VALUES
         (${+NOW}, 'a:yard', 'gather', 'a:lode', 'a:ore', 3, NULL, 1),
         (${+NOW}, 'a:yard', 'trade', NULL, 'a:ore', 2, 1, 2),
         (${+NOW}, 'a:yard', 'drop', NULL, 'a:iron_ore', 1, 2, NULL),
         (${+NOW}, 'a:yard', 'deposit', NULL, 'gold', 40, 1, 1)`,
    );
    await succeeds(bo.post("/api/account/delete", { password: PASSWORD }));
    await signUp(daemon, "Bo");
  });
  after(() => daemon.stop());

  test("prints who moved what, where and when", () => {
    assert.deepEqual(lines(), [
      `${STAMP}  a:yard  gather    3 a:ore to Ada (a:lode)`,
      `${STAMP}  a:yard  trade     2 a:ore from Ada to (deleted account 2)`,
      `${STAMP}  a:yard  drop      1 a:iron_ore from (deleted account 2)`,
      `${STAMP}  a:yard  deposit   40 gold by Ada`,
    ]);
    const [gathered, traded] = lines("--json").map((line) => JSON.parse(line));
    const [where, taker] = [
      { id: 1, time: STAMP, zone: "a:yard" },
      { account: 1, name: "Ada" },
    ];
    assert.deepEqual(gathered, {
      ...where,
      cause: "gather",
      about: "a:lode",
      item: "a:ore",
      count: 3,
      giver: null,
      taker,
    });
    assert.deepEqual([traded.about, traded.taker], [null, { account: 2, name: null }]);
  });

  test("picks the latest entries of a player or an item", () => {
    assert.deepEqual(ids("--name", "ADA"), [1, 2, 4]);
    assert.deepEqual(ids("--item", "a:ore"), [1, 2]);
    assert.deepEqual(ids("--item", "ore"), [1, 2]);
    assert.deepEqual(ids("--item=gold"), [4]);
    assert.deepEqual(ids("--name", "Ada", "--item", "ore", "--limit", "1"), [2]);
  });

  test("gives a deleted account's entries to no later holder of its name", () => {
    assert.deepEqual(ledger("--name", "Bo").status, 0);
    assert.deepEqual(ids("--name", "Bo"), []);
  });

  test("says what is wrong with its options", () => {
    for (const [args, status, message] of [
      [["--name", "Cy"], 1, /no account named "Cy"/],
      [["--limit", "0"], 2, /--limit is "0", but should be a whole number/],
      [["--item"], 2, /--item needs a value/],
      [["-"], 2, /there is no option -;/],
      [["Ada"], 2, /Usage/],
    ]) {
      const result = ledger(...args);
      assert.match(result.stderr, message);
      assert.equal(result.status, status);
    }
    assert.match(runTilehold(["serve", "--json"]).stderr, /there is no option --json/);
    assert.match(ledger("--help").stdout, /--limit N .*\[50\][^]*--state DIR/);
  });

  test("creates no database where there is none", () => {
    const state = scratchFolder();
    assert.match(runTilehold(["ledger", "--state", state]).stderr, /cannot find .*tilehold\.db/);
    assert.ok(!existsSync(join(state, "tilehold.db")));
  });
});
