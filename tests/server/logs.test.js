import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { logged } from "../support/eventually.js";
import { PASSWORD, refused, signUp, succeeds } from "../support/http.js";
import { METRICS_TOKEN, scrape } from "../support/monitoring.js";
import { startSmtp, tokenOf } from "../support/smtp.js";
import { codeAt } from "../support/totp.js";

const ARENA = drawArena({ yard: ["@.."] });
const AS_JSON = ["--log-format", "json"];
const linkFileOf = (daemon) => join(daemon.state, "first-admin-link");
const filedToken = (daemon) => tokenOf(readFileSync(linkFileOf(daemon), "utf8").trim()).replace("setup=", "");

function parseLog(text) {
  const entries = text.trimEnd().split("\n").map(JSON.parse);
  for (const { time, level, message } of entries) {
    assert.ok(Date.parse(time) && ["info", "warning", "error"].includes(level) && message, text);
  }
  return entries;
}

describe("the log", { concurrency: true }, () => {
  test("an account's whole life, with its failures, leaves only JSON and no secret", async () => {
    const [email, login] = ["ada@tilehold.test", { user: "postmaster", password: "the mail's password" }];
    const [wrong, newPassword] = ["a mistyped password", "quiet harbour evening"];
    const smtp = await startSmtp({ tls: "starttls", login });
    const env = { ...smtp.env, TILEHOLD_METRICS_TOKEN: METRICS_TOKEN, TILEHOLD_MISSPELT: "a misplaced secret" };
    const daemon = await startDaemon({ args: [...ARENA, ...AS_JSON], env });
    const secrets = [PASSWORD, wrong, newPassword, login.password, METRICS_TOKEN, env.TILEHOLD_MISSPELT, email];
    const keep = (secret) => (assert.ok(secret), secrets.push(secret), secret);
    const mailedToken = async () => keep(tokenOf((await smtp.nextMail(email)).links[0]));
    try {
      const ada = await signUp(daemon, "Ada", { email });
      keep(ada.account.recovery_code);
      ada.cookies.forEach(keep);
      await Bot.enter(daemon, ada.cookieHeader());
      await succeeds(ada.post("/api/confirm-email", { token: await mailedToken() }));
      await succeeds(ada.post("/api/admin/setup", { token: keep(filedToken(daemon)) }));

      await succeeds(ada.post("/api/forgot", { email }));
      const token = await mailedToken();
      await succeeds(ada.post("/api/reset", { token, new_password: newPassword }));
      await refused(ada.post("/api/reset", { token, new_password: wrong }), "bad_token");
      await refused(ada.logIn("Ada", wrong), "wrong_login");
      await succeeds(ada.logIn("Ada", newPassword));
      ada.cookies.forEach(keep);
      const { secret } = await succeeds(ada.post("/api/account/second-factor/begin", { password: newPassword }));
      await succeeds(ada.post("/api/account/second-factor/confirm", { code: keep(codeAt(keep(secret))) }));

      await refused(ada.send("POST", "/api/login", { body: `{"password":"${wrong}` }), "bad_request");
      await refused(ada.get(`/nowhere?token=${token}`), "not_found");
      await scrape(daemon);
      await smtp.stop();
      await succeeds(ada.post("/api/forgot", { email }));
      await logged(daemon, /cannot send mail/);
      sql(daemon, "CREATE TRIGGER broken BEFORE INSERT ON token BEGIN SELECT RAISE(FAIL, 'broken'); END");
      await ada.post("/api/forgot", { email });
      await logged(daemon, /database: broken/);
    } finally {
      await Promise.all([daemon.stop(), smtp.stop()]);
    }
    assert.ok(parseLog(daemon.output()).some(({ message }) => message === "TILEHOLD_MISSPELT is not a setting"));
    for (const secret of secrets) assert.ok(!daemon.output().includes(secret), secret);
  });

  test("a pack's faults are JSON too, whatever bytes they quote, and no library speaks for itself", () => {
    const zones = { yard: { name: "Yard", map: "yard.tmx" }, ['"\\\n\u001b' + "я".repeat(2000)]: {} };
    const args = drawArena({}, { "zones.json": zones });
    writeFileSync(
      join(args.at(-1), "yard.tmx"),
      '<?xml version="1.0" encoding="EUC-JP"?><map a="\xff\xff"/>',
      "latin1",
    );
    const { status, stdout, stderr } = runTilehold(["serve", ...args, ...AS_JSON, "--state", scratchFolder()]);
    assert.deepEqual([status, stdout, stderr.includes("\ufffd")], [1, "", false]);
    const errors = parseLog(stderr).filter(({ level }) => level === "error");
    for (const part of ["yard.tmx", "яя"])
      assert.ok(
        errors.some(({ message }) => message.includes(part)),
        stderr,
      );
  });

  test("the journal gets priorities, and the first admin's link goes to a private file instead", async (t) => {
    const asJournal = 'exec 2>&1; JOURNAL_STREAM=$(stat -L -c %d:%i /proc/$$/fd/1) exec "$@"';
    const daemon = await daemonFor(t, { args: ARENA, under: ["sh", "-c", asJournal, "sh"] });
    await logged(daemon, /^<6>info: there is no admin yet.*first-admin-link$/m);
    assert.ok(!daemon.output().includes(filedToken(daemon)));
    assert.equal(statSync(linkFileOf(daemon)).mode & 0o777, 0o600);
  });
});
