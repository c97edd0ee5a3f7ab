import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { setRole, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { tokenOf } from "../support/smtp.js";
import { accountCommand, auditOf, seedVisitors } from "../support/staff.js";

const STEP_S = limit("A second factor's code") / 1000;
const daemon = await startDaemon();
after(() => daemon.stop());

const currentStep = () => Math.floor(Date.now() / 1000 / STEP_S);
const codeOf = (secret, step = currentStep()) =>
  execFileSync("oathtool", ["--totp", "--base32", "--now", `@${step * STEP_S}`, secret], { encoding: "utf8" }).trim();
const wrongCodeOf = (secret) => codeOf(secret, 1);
/** In place of waiting for the next code. */
const forgetSpentCodes = () => sql(daemon, "UPDATE second_factor SET used_step = 0");

const post = (path, fields) => createVisitor(daemon).post(path, fields);
const logIn = (name, code) => post("/api/login", { name, password: PASSWORD, code });
const change = (who, action, fields) =>
  who.post(`/api/account/second-factor/${action}`, { password: PASSWORD, ...fields });

async function moderator(name) {
  const visitor = await signUp(daemon, name);
  setRole(daemon, name, "moderator");
  return visitor;
}

async function guardedModerator(name) {
  const visitor = await moderator(name);
  const { secret } = await succeeds(change(visitor, "begin"));
  await succeeds(change(visitor, "confirm", { code: codeOf(secret) }));
  forgetSpentCodes();
  return { ...visitor, secret };
}

test("a second factor counts only once a code has confirmed it, which ends other sessions", async () => {
  const home = await moderator("Zoë Roux");
  await refused(change(home, "begin", { password: "a guess" }), "wrong_password");
  const abandoned = await succeeds(change(home, "begin"));
  const { secret, uri } = await succeeds(change(home, "begin"));
  const issuer = encodeURIComponent((await succeeds(home.get("/api/info"))).title);
  assert.match(secret, /^[A-Z2-7]{32}$/);
  assert.equal(uri, `otpauth://totp/${issuer}:Zo%C3%AB%20Roux?secret=${secret}&issuer=${issuer}`);
  const away = createVisitor(daemon);
  assert.equal((await succeeds(away.logIn("Zoë Roux"))).second_factor, false);

  await refused(change(home, "confirm", { code: codeOf(abandoned.secret) }), "wrong_code");
  assert.equal((await succeeds(change(home, "confirm", { code: codeOf(secret) }))).second_factor, true);
  assert.deepEqual([await home.whoAmI(), await away.whoAmI()], ["Zoë Roux", undefined]);
  await refused(change(home, "begin"), "already_decided");
  await refused(change(home, "confirm", { code: codeOf(secret) }), "already_decided");
});

test("logging in asks for a code only after the right password, and each works once", async () => {
  const { secret } = await guardedModerator("Once");
  const code = codeOf(secret);
  await refused(post("/api/login", { name: "Once", password: "a guess", code }), "wrong_login");
  assert.equal((await refused(logIn("Once"), "code_needed")).headers["set-cookie"], undefined);

  const typed = ` ${code.slice(0, 3)} ${code.slice(3)} `;
  const answers = await Promise.all([logIn("Once", typed), logIn("Once", typed)]);
  assert.deepEqual(answers.map((answer) => answer.code).sort(), ["wrong_code", undefined]);
});

test("an app's clock may be one step out either way, and a late code does not work twice", async () => {
  for (let attempt = 0; ; attempt++) {
    const name = `Drifter ${attempt}`;
    const { secret } = await guardedModerator(name);
    const step = currentStep();
    const outcomes = [];
    for (const drift of [-2, 2, -1, -1, 1, 0]) outcomes.push((await logIn(name, codeOf(secret, step + drift))).status);
    // If the clock moved on meanwhile, so did what is right.
    if (currentStep() === step) return assert.deepEqual(outcomes, [403, 403, 200, 403, 200, 403]);
  }
});

test("after ten wrong codes, even the right one must wait", async () => {
  const [guesser] = seedVisitors(daemon, [{ name: "Guesser", role: "builder" }]);
  sql(daemon, `INSERT INTO second_factor (account, secret) VALUES (${guesser.id}, zeroblob(20))`);
  const right = codeOf("A".repeat(32));
  const wrong = [right.slice(1), `${right}0`, "abcdef", " ", "１２３４５６", ...Array(5).fill("123456")];
  for (const code of wrong) await refused(change(guesser, "confirm", { code }), "wrong_code");
  await refused(change(guesser, "confirm", { code: right }), "too_many");
});

test("a reset link or a recovery code needs the code too, and is not spent for the want of it", async () => {
  const owner = await guardedModerator("Forgetful");
  const token = tokenOf(accountCommand(daemon, "reset-link", "Forgetful").stdout);
  await refused(post("/api/reset", { token: "a guess", new_password: PASSWORD }), "bad_token");
  await refused(
    post("/api/recover", { name: "Forgetful", recovery_code: "", new_password: PASSWORD }),
    "wrong_recovery_code",
  );

  for (const [path, proof] of [
    ["/api/reset", { token }],
    ["/api/recover", { name: "Forgetful", recovery_code: owner.account.recovery_code }],
  ]) {
    const attempt = (code) => post(path, { ...proof, new_password: "quiet harbour evening", code });
    await refused(attempt(), "code_needed");
    await refused(attempt(wrongCodeOf(owner.secret)), "wrong_code");
    assert.equal((await succeeds(attempt(codeOf(owner.secret)))).second_factor, true);
    forgetSpentCodes();
  }
});

test("a ban is told, and its account deleted, only with the code", async () => {
  const { secret } = await guardedModerator("Rogue");
  const [admin] = seedVisitors(daemon, [{ name: "Chief", role: "admin" }]);
  await succeeds(admin.post("/api/admin/ban", { player: "Rogue", reason: "abuse" }));
  const leave = (code) => post("/api/delete-banned", { name: "Rogue", password: PASSWORD, code });
  const code = codeOf(secret);
  await refused(logIn("Rogue"), "code_needed");
  await refused(logIn("Rogue", code), "banned");
  await refused(leave(), "code_needed");
  await succeeds(leave(code));
});

test("one who is no longer staff can still remove theirs, with a code", async () => {
  const retired = await guardedModerator("Retired");
  setRole(daemon, "Retired", "player");
  await refused(change(retired, "remove"), "code_needed");
  await refused(change(retired, "remove", { code: wrongCodeOf(retired.secret) }), "wrong_code");
  await succeeds(change(retired, "remove", { code: codeOf(retired.secret) }));
  await refused(change(retired, "remove"), "already_decided");
  assert.deepEqual(auditOf(daemon, "Retired"), [
    { action: "second_factor_on", staff: "Retired", detail: {} },
    { action: "second_factor_off", staff: "Retired", detail: {} },
  ]);
});

test("the operator can clear a lost one, and that is on record as a reset link is", async () => {
  await guardedModerator("Phoneless");
  const clear = () => accountCommand(daemon, "clear-second-factor", "phoneless").stdout;
  assert.equal(clear(), "Phoneless no longer has a second factor.\n");
  assert.equal(clear(), "Phoneless did not have a second factor.\n");
  await succeeds(logIn("Phoneless"));
  accountCommand(daemon, "reset-link", "Phoneless");
  assert.deepEqual(auditOf(daemon, "Phoneless").slice(1), [
    { action: "second_factor_off", staff: null, detail: {} },
    { action: "reset_link", staff: null, detail: {} },
  ]);
});
