import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { databaseAt } from "../support/formats.js";
import { succeeds } from "../support/http.js";
import { castOfRoles } from "../support/staff.js";

const entries = (...parties) =>
  `INSERT INTO ledger (time_ms, zone, cause, item, count, giver, taker)
   VALUES ${parties.map(([giver, taker]) => `(${Date.now()}, 'yard', 'trade', 'gold', 1, ${giver}, ${taker})`)}`;

test("a search finds part of any name, whether it is older than the index of names, or newer", async (t) => {
  const state = databaseAt(
    3,
    `INSERT INTO account (name, folded_shape, look)
     SELECT 'Old ' || value, 'old ' || char(97 + value / 10 % 10, 112 + value % 10, 119 + value / 100), '{}'
     FROM generate_series(1, 200)`,
  );
  const daemon = await startDaemon({ state });
  t.after(() => daemon.stop());
  const { moderator } = castOfRoles(daemon);
  const found = async (search) =>
    (await succeeds(moderator.get(`/api/admin/players?search=${search}`))).items.map(({ id }) => id);

  for (const [search, ids] of Object.entries({ gs: [163, 63], gt: [164, 64], apy: [200] }))
    assert.deepEqual(await found(search), ids);
  for (const wildcard of ["g*", "g%3F", "[g]"]) assert.deepEqual(await found(wildcard), []);
  await succeeds(moderator.post("/api/admin/rename", { player: 64, name: "Quokka" }));
  assert.deepEqual([await found("gt"), await found("okk")], [[164], [64]]);
  sql(daemon, "DELETE FROM account WHERE id = 64");
  assert.doesNotMatch(sql(daemon, "SELECT shapes FROM name_block"), /uokka/);
});

test("players from before there were staff keep their ledgers, which go on", async (t) => {
  const state = databaseAt(
    3,
    `INSERT INTO account (name, look) VALUES ('Ada', '{}'), ('Bo', '{}');
     INSERT INTO character (account) VALUES (1), (2);
     ${entries([null, 1], [null, 2], [1, 2], [1, 1], [2, null])}`,
  );
  const daemon = await startDaemon({ state });
  t.after(() => daemon.stop());
  const { moderator } = castOfRoles(daemon);
  const get = (path) => succeeds(moderator.get(`/api/admin/${path}`));
  const ledgerOf = async (player) => (await get(`ledger?player=${player}`)).items.map(({ id }) => id);

  sql(daemon, entries([2, 1]));
  assert.deepEqual(await ledgerOf(1), [6, 4, 3, 1]);
  assert.deepEqual(await ledgerOf(2), [6, 5, 3, 2]);
  const { name, role } = await get("player?id=1");
  assert.deepEqual([name, role], ["Ada", "player"]);
});
