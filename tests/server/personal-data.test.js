/** @file What a player can download, and what deleting their account removes, table by table. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { decodeCharacter, encodeCharacter, holdSnapshot, query, sql } from "../support/database.js";
import { eventually } from "../support/eventually.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { decideSprite, uploadSprite } from "../support/sheets.js";
import { castOfRoles } from "../support/staff.js";
import { codeAt } from "../support/totp.js";

const NOBODYS = {};
/**
 * Every table. `theirs` picks the rows about the account `:id`. Those are under `key` in the download, or are
 * `withheld` for that reason. They go with the account, unless docs/operating.md says that they are `kept`.
 */
const TABLES = {
  account: { theirs: "id = :id", key: "account" },
  character: { theirs: "account = :id", key: "character" },
  session: { theirs: "account = :id", key: "sessions" },
  pending: { theirs: "account = :id", key: "notices" },
  ignoring: { theirs: ":id IN (account, ignored)", key: "ignored" },
  friend: { theirs: ":id IN (account, friend)", key: "friends" },
  friend_request: { theirs: ":id IN (account, sender)", key: "friend_requests" },
  guild: { theirs: "folded_shape LIKE :shape || '%'", key: "guild" },
  guild_member: { theirs: "account = :id", key: "guild" },
  guild_invitation: { theirs: ":id IN (account, sender)", key: "guild_invitations" },
  guild_message: { theirs: "author = :id", key: "guild_messages" },
  sprite: { theirs: "account = :id", key: "sprites" },
  sprite_sheet: { theirs: "sprite IN (:sprites)", key: "sprites" },
  // What they built stays, but no longer as theirs.
  draft: { theirs: "author = :id", key: "edits" },
  published: { theirs: "author = :id", key: "edits" },
  version: { theirs: "author = :id", key: "versions" },
  token: { theirs: ":id IN (account, issuer)", withheld: "a secret" },
  second_factor: { theirs: "account = :id", withheld: "a secret" },
  outbox: { theirs: "account = :id", withheld: "only a note that a link is owed" },
  invitation: { theirs: "staff = :id", withheld: "staff's record" },
  name_block: { theirs: "shapes LIKE '%' || :shape || '%'", withheld: "an index of names" },
  ledger: { theirs: ":id IN (giver, taker)", key: "ledger", kept: true },
  sanction: { theirs: "account = :id", key: "sanctions", kept: true },
  report: { theirs: ":id IN (account, reporter)", key: "reports", kept: true },
  report_evidence: {
    theirs: "report IN (SELECT id FROM report WHERE account = :id)",
    withheld: "others' words",
    kept: true,
  },
  refused_art: { theirs: "account = :id", withheld: "a fingerprint of a sprite that is given", kept: true },
  audit: { theirs: ":id IN (account, staff)", withheld: "staff's record", kept: true },
  departed: NOBODYS, // who still has an account: departed.test.js covers it
  party_member: NOBODYS, // while the daemon runs
  content: NOBODYS,
  loose_content: NOBODYS,
  changed: NOBODYS,
  zone: NOBODYS,
  zone_state: NOBODYS,
  policy: NOBODYS,
  setup: NOBODYS,
  calendar: NOBODYS,
};
const PERSONAL = Object.entries(TABLES).filter(([, { theirs }]) => theirs);

const CHARACTER = {
  zone: "mine:yard",
  gold: 12,
  arriving: true,
  bag: [{ slot: 1, item: "mine:ore", count: 3 }],
  worn: [{ slot: 1, item: "mine:pick", count: 1 }],
  bank: [{ slot: 9, item: "mine:heirloom", count: 1 }],
  cooldowns: [{ skill: "mine:swing", remaining_ms: 5 }],
  effects: [{ effect: "mine:dust", remaining_ms: 5, pulse_ms: 1 }],
  recipes: ["mine:ingot", "mine:nail"],
  professions: [{ profession: "mine:mining", experience: 40 }],
  bar: [{ slot: 2, item: "mine:ore" }],
};

const daemon = await startDaemon();
after(() => daemon.stop());
const { admin, player: other, builder: friend } = castOfRoles(daemon, "Neighbour");
const password = PASSWORD;
const laterMs = Date.now() + 3600_000;

/** An account with rows in every table that goes with it, each holding text that nothing else does. */
async function settle(name, from, seed) {
  const email = `${name}@private.test`;
  const visitor = await signUp(daemon, name, { email }, { from });
  const [{ id, shape, hash }] = query(
    daemon,
    `SELECT id, folded_shape AS shape, password_hash AS hash FROM account WHERE name = '${name}'`,
  );
  const sprite = await uploadSprite(visitor, { title: `Portrait of ${name}`, seed });
  const png = (await visitor.get(`/api/sprites/sheet?id=${sprite.id}`)).bytes;
  await succeeds(visitor.post("/api/ignore", { player: other.id }));
  await succeeds(other.post("/api/ignore", { player: id }));
  await succeeds(visitor.post("/api/friends/add", { player: friend.id }));
  await succeeds(friend.post("/api/friends/add", { player: id }));
  await succeeds(visitor.post("/api/friends/add", { player: other.id }));
  await succeeds(visitor.post("/api/guild/found", { name: `${name} Club` }));
  await succeeds(visitor.post("/api/guild/invite", { player: other.id }));
  await succeeds(visitor.post("/api/guild/message", { text: `Welcome, from ${name}` }));
  const state = encodeCharacter({ ...CHARACTER, safe_zone: `home of ${name}` });
  sql(
    daemon,
    `BEGIN IMMEDIATE;
     INSERT INTO character (account, state) VALUES (${id}, x'${state}');
     INSERT INTO ledger (time_ms, zone, cause, item, count, giver, taker)
     VALUES (${Date.now()}, 'mine:yard', 'trade', 'gold', 5, ${other.id}, ${id}),
            (${Date.now()}, 'mine:yard', 'gather', 'mine:ore', 77, NULL, ${other.id});
     INSERT INTO pending (account, kind, subject, reason, number) VALUES (${id}, 'GRANTED', 'gift for ${name}', '', 1);
     INSERT INTO token VALUES (randomblob(32), ${id}, 'confirm', ${laterMs}, NULL);
     INSERT INTO second_factor (account, secret) VALUES (${id}, CAST('secret of ${name}' AS BLOB));
     INSERT INTO outbox (account, purpose, expires_ms) VALUES (${id}, 'confirm', ${laterMs});
     INSERT INTO invitation (hash, note, staff, created_ms, expires_ms, uses)
     VALUES (randomblob(32), 'friend of ${name}', ${id}, 0, ${laterMs}, 1);
     INSERT INTO version (author, time_ms, note) VALUES (${id}, 1, '');
     INSERT INTO published VALUES ('files/${seed}.txt', last_insert_rowid(), NULL, '', '', 0, '{}', ${id}, 1);
     INSERT INTO draft VALUES ('files/${seed}.txt', NULL, '', 0, '{}', ${id}, 2);
     COMMIT`,
  );
  return { ...visitor, id, name, email, from, shape, hash, sprite, png, state };
}

/** The tables that have rows about them. */
function tablesWith({ id, shape, sprite }) {
  const selects = PERSONAL.map(([table, { theirs }]) => `SELECT DISTINCT '${table}' FROM ${table} WHERE ${theirs};`);
  const values = { ":id": id, ":shape": `'${shape}'`, ":sprites": sprite.id };
  return sql(
    daemon,
    selects.join("\n").replace(/:\w+/g, (name) => values[name]),
  ).split("\n");
}

const stateHolds = (text) =>
  readdirSync(daemon.state)
    .filter((name) => name.startsWith("tilehold.db"))
    .some((name) => readFileSync(join(daemon.state, name)).includes(text));

test("every table has been classified", () => {
  const tables = sql(daemon, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'");
  assert.deepEqual(tables.split("\n").sort(), Object.keys(TABLES).sort());
  for (const [table, { key, withheld }] of PERSONAL) assert.ok(key ?? withheld, table);
});

test("a download has what is theirs and no more, even under a ban, and deleting leaves only what is kept", async () => {
  const wren = await settle("Wren", "127.0.0.21", 1);
  await decideSprite(admin, wren.sprite, "rejected", "too plain");
  await succeeds(admin.post("/api/admin/mute", { player: wren.id, reason: "shouting" }));
  sql(
    daemon,
    `INSERT INTO guild_message SELECT guild, account, 'Hush' FROM guild_member WHERE account = ${wren.id};
     UPDATE account SET email = 'neighbour@private.test' WHERE id = ${other.id};
     INSERT INTO report (created_ms, reporter, account, line, text, reason, outcome, note, staff, closed_ms)
     VALUES (1, ${wren.id}, ${other.id}, 1, 'confidential', 'rude', 'upheld', 'confidential', ${admin.id}, ${laterMs}),
            (2, ${other.id}, ${wren.id}, 2, 'confidential', 'confidential', NULL, '', NULL, NULL);
     INSERT INTO report_evidence (report, context) SELECT id, '["confidential"]' FROM report`,
  );
  assert.deepEqual(
    tablesWith(wren),
    PERSONAL.map(([table]) => table),
  );

  const asBanned = (route, more) => createVisitor(daemon).post(`/api/${route}`, { name: "Wren", password, ...more });
  await refused(wren.post("/api/account/export", { password: "a guess" }), "wrong_password");
  await refused(asBanned("export-banned"), "forbidden");
  const data = await succeeds(wren.post("/api/account/export", { password }));
  for (const [table, { key }] of PERSONAL) if (key) assert.ok(Object.keys(data[key]).length, table);
  assert.deepEqual([data.account.email, data.account.address, data.truncated], [wren.email, wren.from, []]);
  assert.deepEqual(data.character, { ...decodeCharacter(wren.state), bar: CHARACTER.bar });
  assert.deepEqual(
    data.ledger.map(({ count, giver_name, taker_name }) => [count, giver_name, taker_name]),
    [[5, other.name, "Wren"]],
  );
  assert.deepEqual([data.sprites[0].reason, data.sprites[0].png], ["too plain", wren.png.toString("base64")]);
  assert.deepEqual(data.reports, [
    { kind: "message", created_ms: 1, player_name: other.name, reason: "rude", upheld: true },
  ]);
  assert.doesNotMatch(JSON.stringify(data), /confidential|neighbour@|Neighbour admin|argon2|secret|_hash/);

  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8").split("## A player's data")[1];
  const rows = [...manual.split("\n## ")[0].matchAll(/^\| `(\w+)` \|(.*)/gm)];
  assert.deepEqual(rows.map(([, key]) => key).sort(), Object.keys(data).sort());
  for (const [, key, words] of rows.filter(([, key]) => key !== "character"))
    for (const field of Object.keys(data[key][0] ?? data[key])) assert.match(words, new RegExp(`\\b${field}\\b`));

  await succeeds(admin.post("/api/admin/ban", { player: wren.id, reason: "cheating" }));
  sql(daemon, `UPDATE second_factor SET confirmed = TRUE, secret = zeroblob(20) WHERE account = ${wren.id}`);
  await refused(asBanned("export-banned"), "code_needed");
  const banned = await succeeds(asBanned("export-banned", { code: codeAt("A".repeat(32)) }));
  assert.deepEqual(
    banned.sanctions.map(({ reason }) => reason),
    ["cheating", "shouting"],
  );
  sql(daemon, `UPDATE second_factor SET confirmed = FALSE WHERE account = ${wren.id}`);
  await succeeds(asBanned("delete-banned"));
  assert.deepEqual(
    tablesWith(wren),
    PERSONAL.filter(([, { kept }]) => kept).map(([table]) => table),
  );
});

test("a deleted account's text leaves the database's files, once nobody is reading them", async () => {
  const quill = await settle("Quillfeather", "127.0.0.22", 2);
  const traces = [quill.name, quill.shape, quill.email, quill.from, quill.hash, quill.png.subarray(-64, -16)];
  assert.ok(traces.every(stateHolds));
  assert.deepEqual(
    tablesWith(quill).filter((table) => !TABLES[table].kept),
    PERSONAL.filter(([, { kept }]) => !kept).map(([table]) => table),
  );

  const release = await holdSnapshot(daemon);
  await succeeds(quill.post("/api/account/delete", { password }));
  await succeeds(other.post("/api/ignore", { player: admin.id }));
  assert.deepEqual(tablesWith(quill), ["ledger"]);
  await release();
  await eventually(() => !traces.some(stateHolds));
});

test("a download is bounded and throttled", async () => {
  const [hoarder, second] = await Promise.all([signUp(daemon, "Hoarder"), signUp(daemon, "Second")]);
  const download = (visitor) => visitor.post("/api/account/export", { password });
  const [burst, everyMs] = limits("Downloads of data, by account");
  for (let i = 0; i < burst; i++) await succeeds(download(second));
  assert.ok((await refused(download(second), "too_many")).json.error.retry_after_s > (0.9 * everyMs) / 1000);

  const [entries, listed, pictures] = limits("A download of data");
  const id = sql(daemon, "SELECT id FROM account WHERE name = 'Hoarder'");
  sql(
    daemon,
    `BEGIN IMMEDIATE;
     INSERT INTO character (account) VALUES (${id});
     INSERT INTO ledger (time_ms, zone, cause, item, count, taker)
     SELECT ${Date.now()}, 'mine:yard', 'gather', 'gold', value, ${id} FROM generate_series(1, ${entries + 1});
     INSERT INTO sprite (account, title, layout, created_ms, status, hidden)
     SELECT ${id}, '', 'vx', 0, 'rejected', value > ${pictures} FROM generate_series(1, ${listed + 1});
     INSERT INTO sprite_sheet (sprite, png)
     SELECT id, zeroblob(iif(hidden, 9, ${limit("A stored sheet")})) FROM sprite WHERE account = ${id};
     COMMIT`,
  );
  const { ledger, sprites, truncated } = await succeeds(download(hoarder));
  assert.deepEqual([ledger.length, ledger[0].count, sprites.length], [entries, entries + 1, listed]);
  assert.deepEqual(truncated, ["sprites", "ledger"]);
  assert.ok(sprites.every(({ deleted, png }) => deleted === !png));
});
