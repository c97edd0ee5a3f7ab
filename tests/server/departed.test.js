/** @file What outlasts a deleted account, and for how long. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { castOfRoles, seedVisitors } from "../support/staff.js";

const DAY_MS = 24 * 60 * 60 * 1000;
let daemon = await startDaemon();
after(() => daemon.stop());
const { admin, player } = castOfRoles(daemon);

const post = (path, fields) => createVisitor(daemon).post(path, { password: PASSWORD, ...fields });
const act = (action, fields) => admin.post(`/api/admin/${action}`, { reason: "spam", ...fields });
const remove = ({ id }) => sql(daemon, `PRAGMA foreign_keys = ON; DELETE FROM account WHERE id = ${id}`);
const report = (reporter, accused) =>
  Number(
    sql(
      daemon,
      `INSERT INTO report (created_ms, reporter, account, line, text, reason)
       VALUES (${Date.now()}, ${reporter.id}, ${accused.id}, 1, 'I am ${accused.name}', '');
       INSERT INTO report_evidence (report, context) VALUES (last_insert_rowid(), '["${accused.name}"]') RETURNING report`,
    ),
  );

test("an account that staff have no record of leaves no trace", async () => {
  const quiet = await signUp(daemon, "Blameless", { email: "blameless@tilehold.test" });
  await succeeds(quiet.post("/api/account/delete", { password: PASSWORD }));
  assert.doesNotMatch(sql(daemon, ".dump"), /blameless/i);
});

test("whoever is in a sanction, a report or the audit log keeps their name there, but not their email", async () => {
  const names = ["Muted", "Accused", "Reporter", "Rescued", "Retired"];
  const cast = seedVisitors(
    daemon,
    names.map((name) => ({ name, role: name === "Retired" ? "moderator" : "player" })),
  );
  const [muted, accused, reporter, rescued, retired] = cast;
  sql(daemon, `UPDATE account SET email = 'muted@tilehold.test' WHERE id = ${muted.id}`);
  await succeeds(act("mute", { player: muted.id }));
  await succeeds(retired.post("/api/admin/rescue", { player: rescued.id }));
  const id = report(reporter, accused);
  cast.forEach(remove);

  const rows = query(daemon, "SELECT name, email, deleted_ms FROM departed ORDER BY account");
  assert.deepEqual(
    rows.map(({ name, email }) => [name, email]),
    names.map((name) => [name, null]),
  );
  assert.ok(Math.abs(rows[0].deleted_ms - Date.now()) < DAY_MS / 24);
  const shown = await succeeds(admin.get(`/api/admin/report?id=${id}`));
  assert.deepEqual([shown.reporter_name, shown.player_name], ["Reporter", "Accused"]);
});

test("deleting a banned account frees neither its name nor its email until the ban ends", async () => {
  const email = "villain@tilehold.test";
  const [, bystander] = await Promise.all([signUp(daemon, "Villain", { email }), signUp(daemon, "Bystander")]);
  await succeeds(act("ban", { player: "Villain", minutes: 60 }));
  await succeeds(post("/api/delete-banned", { name: "Villain" }));

  for (const name of ["Villain", "VILLAIN", "ViIIain"]) {
    await refused(post("/api/register", { name }), "name_taken");
    await refused(act("rename", { player: "Bystander", name }), "name_taken");
  }
  await refused(post("/api/register", { name: "Reborn", email: email.toUpperCase() }), "email_barred");
  await refused(bystander.post("/api/account/email", { password: PASSWORD, email }), "email_barred");

  sql(daemon, `UPDATE sanction SET expires_ms = ${Date.now()} WHERE kind = 'ban'`);
  await succeeds(post("/api/register", { name: "Villain", email }));
});

test("in time nothing names a deleted account, though what staff did stays on record", async () => {
  const [forgotten, recent] = seedVisitors(daemon, [{ name: "Firstname" }, { name: "Recent" }]);
  await succeeds(act("rename", { player: forgotten.id, name: "Secondname" }));
  for (const accused of [forgotten, recent]) {
    await succeeds(act("report/close", { id: report(player, accused), outcome: "upheld", note: accused.name }));
    await succeeds(act("ban", { player: accused.id, reason: `${accused.name} cheats` }));
    remove(accused);
  }
  const age = ({ id }, days) =>
    sql(daemon, `UPDATE departed SET deleted_ms = ${Date.now() - days * DAY_MS} WHERE account = ${id}`);
  const count = (table, { id }) => Number(sql(daemon, `SELECT count(*) FROM ${table} WHERE account = ${id}`));
  age(forgotten, limit("Records of a deleted account") / DAY_MS);
  age(recent, limit("Records of a deleted account") / DAY_MS - 1);

  await daemon.stop();
  daemon = await daemon.startAgain();
  // The daemon sweeps as it starts.
  for (let turn = 0; turn < 500 && count("departed", forgotten); turn++) await succeeds(admin.get("/api/info"));

  const kept = (account) => ["departed", "sanction", "report", "audit"].map((table) => count(table, account));
  assert.deepEqual(
    [kept(forgotten), kept(recent)],
    [
      [0, 0, 0, 3],
      [1, 1, 1, 2],
    ],
  );
  assert.doesNotMatch(sql(daemon, ".dump"), /Firstname|Secondname/i);
  assert.equal(sql(daemon, "SELECT count(email) FROM departed"), "0", "an email goes once its ban has ended");
});
