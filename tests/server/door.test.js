/** @file Who is let in: bans at each way of logging in, and the policy for newcomers. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { blockWrites, query, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { tokenOf } from "../support/smtp.js";
import { accountCommand, castOfRoles } from "../support/staff.js";

const daemon = await startDaemon({ args: ["--trusted-proxy", "127.0.0.1"] });
after(() => daemon.stop());
const { admin } = castOfRoles(daemon);

const post = (path, fields, headers) => createVisitor(daemon).post(path, fields, headers);
const setPolicy = (fields) => admin.post("/api/admin/policy/set", fields);

test("a ban shuts every way in until it expires, and only the right secret learns why", async () => {
  const name = "Outlaw";
  const { recovery_code } = (await signUp(daemon, name)).account;
  const reason = "<b>cheating</b>";
  const { expires_ms } = await succeeds(admin.post("/api/admin/ban", { player: name, reason, minutes: 60 }));
  const token = tokenOf(accountCommand(daemon, "reset-link", name).stdout);
  const ways = [
    ["/api/login", { password: PASSWORD }, { password: "a guess" }, "wrong_login"],
    ["/api/reset", { token }, { token: "a guess" }, "bad_token"],
    ["/api/recover", { recovery_code }, { recovery_code: "a guess" }, "wrong_recovery_code"],
  ];
  const enter = (path, secret) => post(path, { name, new_password: "quiet harbour evening", ...secret });
  for (const [path, right, wrong, code] of ways) {
    assert.equal((await refused(enter(path, wrong), code)).json.error.reason, undefined);
    const { json, headers } = await refused(enter(path, right), "banned");
    assert.deepEqual(
      [json.error.reason, json.error.expires_ms, headers["set-cookie"]],
      [reason, expires_ms, undefined],
    );
  }

  sql(daemon, `UPDATE sanction SET expires_ms = ${Date.now()}`);
  for (const [path, right] of ways) await succeeds(enter(path, right));
});

test("no login outlives a ban that it races", async () => {
  await signUp(daemon, "Racer");
  const racers = Array.from({ length: 3 }, () => createVisitor(daemon));
  const logins = racers.map((racer) => racer.logIn("Racer"));
  await Promise.race(logins);
  await succeeds(admin.post("/api/admin/ban", { player: "Racer", reason: "spam" }));
  await Promise.all(logins);
  for (const racer of racers) assert.equal(await racer.whoAmI(), undefined);
});

test("only a banned account can be deleted without logging in", async () => {
  await signUp(daemon, "Leaver");
  const leave = (password = PASSWORD) => post("/api/delete-banned", { name: "leaver", password });
  await refused(leave(), "forbidden");
  await succeeds(admin.post("/api/admin/ban", { player: "Leaver", reason: "spam" }));
  assert.equal((await refused(createVisitor(daemon).logIn("Leaver"), "banned")).json.error.expires_ms, null);
  await refused(leave("a guess"), "wrong_login");
  await succeeds(leave());
  await refused(leave(), "wrong_login");
});

test("an account remembers the address of its last login", async () => {
  const address = () => sql(daemon, "SELECT address FROM account WHERE name = 'Roamer'");
  await signUp(daemon, "Roamer", {}, { from: "127.0.0.7" });
  assert.equal(address(), "127.0.0.7");
  await succeeds(post("/api/login", { name: "Roamer", password: PASSWORD }, { "x-forwarded-for": "2001:DB8:0::1" }));
  assert.equal(address(), "2001:db8::1");
});

test("the policy changes a part at a time, within bounds, and on record", async () => {
  assert.deepEqual(await succeeds(admin.get("/api/admin/policy")), { registration: "open", quiet_minutes: 0 });
  for (const [field, value] of [
    ...[-1, 10081, 1.5, "soon"].map((value) => ["quiet_minutes", value]),
    ...["ajar", "", true].map((value) => ["registration", value]),
  ]) {
    const { json } = await refused(setPolicy({ registration: "closed", [field]: value }), "bad_request");
    assert.equal(json.error.field, field);
    if (field === "quiet_minutes") assert.equal(json.error.limit, 10080);
  }
  await refused(setPolicy({}), "bad_request");

  const policy = { registration: "open", quiet_minutes: 10080 };
  assert.deepEqual(await succeeds(setPolicy({ quiet_minutes: 10080 })), policy);
  assert.deepEqual(await succeeds(setPolicy({ registration: "open" })), policy);
  const [{ detail }] = query(daemon, "SELECT detail FROM audit WHERE action = 'policy'");
  assert.deepEqual(JSON.parse(detail), policy);
});

test("closing registration stops sign-ups at once, even one under way, and no logins", async () => {
  await signUp(daemon, "Early");
  const register = (password = PASSWORD) => post("/api/register", { name: "Late", password });
  const registration = async () => (await succeeds(admin.get("/api/info"))).registration;
  assert.equal(await registration(), "open");

  // Both wait for the lock, the sign-up having found registration open.
  const release = await blockWrites(daemon);
  const closing = setPolicy({ registration: "closed" });
  await registration();
  const underWay = register();
  await registration();
  await release();
  await succeeds(closing);
  await refused(underWay, "registration_closed");

  assert.equal(await registration(), "closed");
  await refused(register("short"), "registration_closed");
  await succeeds(createVisitor(daemon).logIn("Early"));
  await succeeds(setPolicy({ registration: "open" }));
  await succeeds(register());
});
