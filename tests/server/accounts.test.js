import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { runTilehold, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { tokenOf } from "../support/smtp.js";

const NEW_PASSWORD = "quiet harbour evening";
const daemon = await startDaemon();
after(() => daemon.stop());

const visitor = () => createVisitor(daemon);
const register = (fields) => visitor().post("/api/register", { password: PASSWORD, ...fields });
const resetLink = (name) => runTilehold(["account", "reset-link", name, "--state", daemon.state]);
const reset = (token, new_password = NEW_PASSWORD, who = visitor()) => who.post("/api/reset", { token, new_password });

async function logInElsewhere(name) {
  const other = visitor();
  await succeeds(other.logIn(name));
  return other;
}

test("a player signs up with a look, and is logged in for 30 days", async () => {
  const ada = visitor();
  const look = { hair: "bun", skin: "tan" };
  const { json, headers } = await ada.post("/api/register", { name: "Ada", password: PASSWORD, look });
  const account = {
    name: "Ada",
    look,
    email: null,
    email_confirmed: false,
    role: "player",
    permissions: [],
    second_factor: false,
  };
  assert.deepEqual(json, { ...account, recovery_code: json.recovery_code });
  assert.match(json.recovery_code, /^(\w{4}-){4}\w{4}$/);
  assert.match(
    headers["set-cookie"][0],
    /^tilehold_session=[\w-]{43}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  assert.deepEqual(await succeeds(ada.get("/api/me")), account);
  assert.equal((await refused(visitor().get("/api/me"), "no_session")).status, 401);
});

test("a villager's name and a password of spaces are refused", async () => {
  await refused(register({ name: "smith bram" }), "name_taken");
  await refused(register({ name: "Spacey", password: " ".repeat(8) }), "password_common");
});

test("a reset link tells whose it is, and is not spent by that", async () => {
  await signUp(daemon, "Linked");
  const token = tokenOf(resetLink("linked").stdout);
  assert.deepEqual(await succeeds(visitor().post("/api/reset/name", { token })), { name: "Linked" });
  await succeeds(reset(token));
  await refused(visitor().post("/api/reset/name", { token }), "bad_token");
});

test("logging in forgives case and stray spaces in the name, and nothing in the password", async () => {
  await signUp(daemon, "Élodie Roux");
  assert.equal((await succeeds(visitor().logIn(" éLODIE  roux "))).name, "Élodie Roux");
  const wrong = await refused(visitor().logIn("Élodie Roux", `${PASSWORD} `), "wrong_login");
  const unknown = await refused(visitor().logIn("Nobody"), "wrong_login");
  assert.deepEqual([wrong.json, wrong.headers["set-cookie"]], [unknown.json, undefined]);
});

test("names that differ by case, or look alike, are one name", async () => {
  await signUp(daemon, "Alice");
  for (const name of ["alice", "ALICE", "AIice", "\u0410lice", "Alice ", "Ａｌｉｃｅ", "A1ice"])
    await refused(register({ name }), "name_taken");
});

test("of several who ask for one name at once, one gets it", async () => {
  const answers = await Promise.all(["Twin", "twin", "TWIN", "Twin "].map((name) => register({ name })));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409, 409]);
});

test("a name may be in any script, and stays text", async () => {
  for (const name of ["山田太郎", "Ольга", "محمد", "O'Brien--"]) {
    await signUp(daemon, name);
    assert.equal((await succeeds(visitor().logIn(name))).name, name);
  }
});

test("a refused sign-up names the field and the cause", async () => {
  const cases = [
    ["name", "x", "name_length"],
    ["name", "<b>Bold</b>", "name_characters"],
    ["name", 7, "bad_request"],
    ["password", undefined, "bad_request"],
    ["password", "пароль7", "password_short"],
    ["password", "x".repeat(257), "password_long"],
    ...["password", "PassWord123", "87654321", "00000000", "newcomer"].map((text) => [
      "password",
      text,
      "password_common",
    ]),
    ...["nobody", "a@", "a@b@c", "a@b.c, d@e.f", "a@b.c\r\nBcc: d@e.f"].map((text) => ["email", text, "email_invalid"]),
    ["email", 7, "bad_request"],
    ...[{ hair: "antlers" }, { tail: "long" }, { hair: 1 }, "bun", { hair: "x".repeat(2000) }].map((look) => [
      "look",
      look,
      "look_invalid",
    ]),
  ];
  for (const [field, value, code] of cases) {
    const { json } = await refused(register({ name: "Newcomer", [field]: value }), code);
    assert.equal(json.error.field, field);
  }
  await succeeds(register({ name: "Newcomer", password: "vqzkrwpx", email: null, look: null }));
});

test("a password works however a keyboard composes its accents, and at full length", async () => {
  const password = "é".repeat(256);
  await signUp(daemon, "Accent", { password });
  await succeeds(visitor().logIn("Accent", password.normalize("NFD")));
  await refused(visitor().logIn("Accent", password.slice(1)), "wrong_login");
});

test("logging out ends that session alone, and may be repeated", async () => {
  const home = await signUp(daemon, "Leaver");
  const away = await logInElsewhere("Leaver");
  const cookie = home.cookieHeader();
  await succeeds(home.send("POST", "/api/logout"));
  assert.ok(!home.cookies.has("tilehold_session"));
  await refused(visitor().get("/api/me", { cookie }), "no_session");
  await succeeds(visitor().post("/api/logout", {}, { cookie }));
  assert.equal(await away.whoAmI(), "Leaver");
});

test("every change to an account needs its session and its password", async () => {
  const owner = await signUp(daemon, "Careful");
  const fields = { new_password: NEW_PASSWORD, email: "thief@tilehold.test" };
  for (const change of ["password", "email", "recovery-code", "delete"]) {
    await refused(visitor().post(`/api/account/${change}`, { ...fields, password: PASSWORD }), "no_session");
    await refused(owner.post(`/api/account/${change}`, { ...fields, password: "a guess" }), "wrong_password");
  }
  assert.equal((await succeeds(visitor().logIn("Careful"))).email, null);
});

test("a new password ends every other session, and voids reset links", async () => {
  const home = await signUp(daemon, "Changer");
  const away = await logInElsewhere("Changer");
  const token = tokenOf(resetLink("Changer").stdout);
  const change = (new_password) => home.post("/api/account/password", { password: PASSWORD, new_password });
  assert.equal((await refused(change("iloveyou"), "password_common")).json.error.field, "new_password");
  await succeeds(change(NEW_PASSWORD));

  assert.deepEqual([await home.whoAmI(), await away.whoAmI()], ["Changer", undefined]);
  await refused(reset(token), "bad_token");
  await refused(visitor().logIn("Changer"), "wrong_login");
  await succeeds(visitor().logIn("Changer", NEW_PASSWORD));
});

test("no login with the old password outlives a reset that it races", async () => {
  await signUp(daemon, "Raced");
  const token = tokenOf(resetLink("Raced").stdout);
  const thieves = Array.from({ length: 6 }, visitor);
  const logIn = (thief) => thief.logIn("Raced");
  await Promise.all([logIn(thieves[0]), succeeds(reset(token)), ...thieves.slice(1).map(logIn)]);
  for (const thief of thieves) assert.equal(await thief.whoAmI(), undefined);
});

test("a recovery code works once, as people type it, and ends every session", async () => {
  const old = await signUp(daemon, "Forgetful");
  const fresh = visitor();
  const recover = (recovery_code, name = "forgetful") =>
    fresh.post("/api/recover", { name, recovery_code, new_password: NEW_PASSWORD });
  const code = old.account.recovery_code;
  await refused(recover(""), "wrong_recovery_code");
  await refused(recover(code, "Nobody"), "wrong_recovery_code");

  const typed = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "O").replaceAll("1", "l")}\n`;
  const { recovery_code: second } = await succeeds(recover(typed));
  assert.deepEqual([await old.whoAmI(), await fresh.whoAmI()], [undefined, "Forgetful"]);
  await refused(recover(code), "wrong_recovery_code");

  const { recovery_code: third } = await succeeds(fresh.post("/api/account/recovery-code", { password: NEW_PASSWORD }));
  await refused(recover(second), "wrong_recovery_code");
  await succeeds(recover(third));
});

test("the operator's reset link works once, beside the daemon, and a bad password does not spend it", async () => {
  const old = await signUp(daemon, "Stranded");
  const { status, stdout } = resetLink("stranded");
  assert.equal(status, 0);
  assert.ok(stdout.startsWith(`${daemon.url}/reset#`));
  const token = tokenOf(stdout);
  await refused(reset(token, "short"), "password_short");
  await refused(visitor().post("/api/confirm-email", { token }), "bad_token");

  const rivals = [visitor(), visitor()];
  const answers = await Promise.all(rivals.map((rival) => reset(token, NEW_PASSWORD, rival)));
  assert.deepEqual(answers.map(({ code }) => code).sort(), ["bad_token", undefined]);
  assert.equal(await rivals[answers.findIndex(({ code }) => !code)].whoAmI(), "Stranded");
  assert.equal(await old.whoAmI(), undefined);

  const missing = resetLink("Nobody");
  assert.deepEqual([missing.status, missing.stdout], [1, ""]);
  assert.match(missing.stderr, /no account named "Nobody"/);
});

test("with no mail server, the API says so, and an address is kept unconfirmed", async () => {
  const player = await signUp(daemon, "Unmailed", { email: " me@tilehold.test " });
  assert.deepEqual([player.account.email, player.account.email_confirmed], ["me@tilehold.test", false]);
  assert.equal((await succeeds(player.get("/api/info"))).mail, false);
  await refused(player.post("/api/forgot", { email: "me@tilehold.test" }), "no_mail");
  assert.equal((await succeeds(player.post("/api/account/email", { password: PASSWORD, email: "" }))).email, null);
});

test("deleting an account removes all of it, and frees its name", async () => {
  const home = await signUp(daemon, "Departed");
  const away = await logInElsewhere("Departed");
  resetLink("Departed");
  const id = sql(daemon, "SELECT id FROM account WHERE name = 'Departed'");
  sql(daemon, `INSERT INTO character (account) VALUES (${id})`);
  await succeeds(home.post("/api/account/delete", { password: PASSWORD }));

  assert.equal(await away.whoAmI(), undefined);
  for (const table of ["session", "token", "character"])
    assert.equal(sql(daemon, `SELECT count(*) FROM ${table} WHERE account = ${id}`), "0");
  await signUp(daemon, "departed");
  assert.notEqual(sql(daemon, "SELECT id FROM account WHERE name = 'departed'"), id);
});

test("the database and the log hold no secret, only hashes", async () => {
  const player = await signUp(daemon, "Private");
  const session = player.cookies.get("tilehold_session");
  const token = tokenOf(resetLink("Private").stdout);
  const dump = sql(daemon, ".dump");
  for (const secret of [PASSWORD, session, token, player.account.recovery_code])
    for (const form of [secret, Buffer.from(secret).toString("hex")])
      assert.ok(!(dump + daemon.output()).includes(form));
  assert.ok(dump.includes(createHash("sha256").update(session).digest("hex")));
  assert.match(dump, /'Private'.*'\$argon2id\$/);
});

test("an account's oldest session makes way for one too many", async () => {
  const first = await signUp(daemon, "Roamer");
  sql(
    daemon,
    `INSERT INTO session (account, hash, expires_ms)
     SELECT id, randomblob(32), 9e15 FROM account, generate_series(3, ${limit("Sessions of an account")}) WHERE name = 'Roamer'`,
  );
  await logInElsewhere("Roamer");
  assert.equal(await first.whoAmI(), "Roamer");
  await logInElsewhere("Roamer");
  assert.equal(await first.whoAmI(), undefined);
});

test("sessions outlive a crash; expired ones and expired links are refused, then swept", async () => {
  let own = await startDaemon();
  const [keeper, expirer] = [await signUp(own, "Keeper"), await signUp(own, "Expirer")];
  const token = tokenOf(runTilehold(["account", "reset-link", "Keeper", "--state", own.state]).stdout);
  const minutesLeft = (table) => Math.round((sql(own, `SELECT max(expires_ms) FROM ${table}`) - Date.now()) / 60_000);
  assert.deepEqual(
    [minutesLeft("session"), minutesLeft("token")],
    [limit("A session") / 60_000, limit("A reset link") / 60_000],
  );

  sql(own, `UPDATE session SET expires_ms = ${Date.now()} WHERE id = 2; UPDATE token SET expires_ms = ${Date.now()}`);
  assert.equal(await expirer.whoAmI(), undefined);
  await refused(reset(token, NEW_PASSWORD, keeper), "bad_token");

  await own.kill();
  own = await own.startAgain();
  assert.equal(await keeper.whoAmI(), "Keeper");
  await succeeds(expirer.logIn("Expirer")); // A write, which queues behind the sweep's.
  await own.stop();
  assert.equal(sql(own, "SELECT group_concat(id), (SELECT count(*) FROM token) FROM session"), "1,3|0");
});
