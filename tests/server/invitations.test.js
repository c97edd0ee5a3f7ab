/** @file Registration by invitation. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { runTilehold, startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { tokenOf } from "../support/smtp.js";
import { seedVisitors, setupToken } from "../support/staff.js";

const DAY_MS = 24 * 3600_000;
const [USES_MAX, LIFETIME_MAX_MS] = limits("An invitation");
const DAYS_MAX = LIFETIME_MAX_MS / DAY_MS;
const daemon = await startDaemon();
after(() => daemon.stop());
let admin;

const tool = (...args) => runTilehold([...args, "--state", daemon.state]);
const post = (path, fields) => createVisitor(daemon).post(path, fields);
const register = (name, invitation, more) => post("/api/register", { name, password: PASSWORD, invitation, ...more });
const check = (invitation) => post("/api/register/check", { invitation });
const setMode = (registration) => succeeds(admin.post("/api/admin/policy/set", { registration }));
const listed = async () => (await succeeds(admin.get("/api/admin/invitations"))).items;
const usedOf = async ({ id }) => (await listed()).find((each) => each.id === id)?.used;
const audited = () => query(daemon, "SELECT staff, action, detail FROM audit ORDER BY id DESC LIMIT 1")[0];

async function invite(fields, maker = admin) {
  const invitation = await succeeds(maker.post("/api/admin/invitations/create", fields));
  return { ...invitation, token: tokenOf(invitation.link) };
}

test("the operator sets the mode, and the first admin's link signs up in any, until it is claimed", async () => {
  const token = setupToken(daemon);
  assert.equal(tool("registration").stdout, "open\n");
  for (const [mode, code] of [
    ["invitation", "invitation_needed"],
    ["closed", "registration_closed"],
  ]) {
    assert.equal(tool("registration", mode).stdout, `${mode}\n`);
    assert.equal((await succeeds(createVisitor(daemon).get("/api/info"))).registration, mode);
    await refused(register("Stranger"), code);
    await succeeds(check(token));
  }
  assert.deepEqual(audited(), { staff: null, action: "policy", detail: '{"registration":"closed","quiet_minutes":0}' });

  admin = await signUp(daemon, "Ada", { invitation: token });
  await succeeds(admin.post("/api/admin/setup", { token }));
  await refused(register("Stranger", token), "registration_closed");
});

test("an invitation is listed and audited, and only its hash is kept", async () => {
  const { link, token, ...shown } = await invite({ uses: 3, minutes: 90, note: " Class 4 " });
  assert.equal(link, `${daemon.url}/invite#${token}`);
  assert.match(String((await admin.get("/invite")).bytes), /<script/);
  assert.deepEqual(await listed(), [shown]);
  const { id, created_ms, expires_ms } = shown;
  assert.deepEqual([shown.staff_name, expires_ms - created_ms], ["Ada", 90 * 60_000]);
  assert.deepEqual(JSON.parse(audited().detail), { invitation: id, note: "Class 4", uses: 3, used: 0, expires_ms });
  assert.ok(!(sql(daemon, ".dump") + daemon.output()).includes(token));
});

test("only a sign-up that succeeds, and that needed it, takes a use, even in a race", async () => {
  const invitation = await invite({ uses: 2 });
  await setMode("closed");
  await refused(register("Early", invitation.token), "registration_closed");
  await setMode("open");
  await succeeds(register("Free", invitation.token));
  await setMode("invitation");
  await succeeds(check(invitation.token));
  await refused(register("Ada", invitation.token), "name_taken");
  await refused(register("Weak", invitation.token, { password: "short" }), "password_short");
  await refused(register("Ada", "guess"), "bad_token");
  assert.equal(await usedOf(invitation), 0);

  const race = async (...names) =>
    (await Promise.all(names.map((name) => register(name, invitation.token)))).map(({ code }) => code).sort();
  assert.deepEqual(await race("Twin", "Twin"), ["name_taken", undefined]);
  assert.deepEqual(await race("One", "Two", "Three"), ["bad_token", "bad_token", undefined]);
  assert.equal(await usedOf(invitation), 2);
});

test("an invitation ends when it expires or is revoked, or its maker is demoted or banned", async () => {
  const makers = seedVisitors(daemon, Array(2).fill({ name: "Maker", role: "admin" }));
  const all = await Promise.all([admin, admin, ...makers].map((maker) => invite({}, maker)));
  const [expired, revoked] = all;
  for (const { token } of all) await succeeds(check(token));

  sql(daemon, `UPDATE invitation SET expires_ms = ${Date.now()} WHERE id = ${expired.id}`);
  await succeeds(admin.post("/api/admin/invitations/revoke", { id: revoked.id }));
  await refused(admin.post("/api/admin/invitations/revoke", { id: revoked.id }), "not_found");
  assert.equal(audited().action, "revoke_invitation");
  await succeeds(admin.post("/api/admin/role", { player: makers[0].id, role: "moderator" }));
  await succeeds(admin.post("/api/admin/ban", { player: makers[1].id, reason: "abuse" }));
  for (const invitation of all) {
    await refused(check(invitation.token), "bad_token");
    assert.equal(await usedOf(invitation), undefined);
  }
});

test("the operator prints a link, with the panel's defaults", async () => {
  const terms = ({ note, uses, created_ms, expires_ms }) => [note, uses, (expires_ms - created_ms) / DAY_MS];
  assert.deepEqual(terms(await invite()), ["", 1, 7]);
  await succeeds(check(tokenOf(tool("invite").stdout)));
  assert.deepEqual(terms((await listed())[0]), ["", 1, 7]);
  await setMode("closed");
  assert.match(
    tool("invite", "--uses", USES_MAX, "--days", DAYS_MAX, "--note", "Fair").stderr,
    /Registration is closed/,
  );
  assert.deepEqual(terms((await listed())[0]), ["Fair", USES_MAX, DAYS_MAX]);
  assert.deepEqual([audited().staff, audited().action], [null, "invite"]);
});

test("what is past a limit is refused by name", async () => {
  const create = (fields) => admin.post("/api/admin/invitations/create", fields);
  for (const fields of [{ uses: 0 }, { uses: USES_MAX + 1 }, { minutes: 0 }, { minutes: LIFETIME_MAX_MS / 60_000 + 1 }])
    assert.equal((await refused(create(fields), "bad_request")).json.error.field, Object.keys(fields)[0]);
  const note = "n".repeat(limit("An invitation's note"));
  await invite({ note, uses: USES_MAX, minutes: LIFETIME_MAX_MS / 60_000 });
  await refused(create({ note: `${note}n` }), "bad_text");
  for (const [words, ...args] of [
    [/--uses is at most/, "invite", "--uses", USES_MAX + 1],
    [/--days is at most/, "invite", "--days", DAYS_MAX + 1],
    [/--note is one line/, "invite", "--note", "two\nlines"],
    [/open\|invitation\|closed/, "registration", "ajar"],
  ]) {
    const { status, stderr } = tool(...args);
    assert.deepEqual([status, words.test(stderr)], [2, true], stderr);
  }

  const most = limit("Usable invitations");
  sql(
    daemon,
    `DELETE FROM invitation; INSERT INTO invitation (hash, note, created_ms, expires_ms, uses)
     SELECT randomblob(32), '', 0, ${Date.now() + DAY_MS}, 1 FROM generate_series(1, ${most - 1})`,
  );
  await invite();
  assert.equal((await refused(create(), "limit_reached")).json.error.limit, most);
  assert.match(tool("invite").stderr, /may be usable at once/);
});
