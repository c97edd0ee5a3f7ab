/** @file Mail through a server that is down, slow or unwilling. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { PASSWORD, createVisitor, signUp, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { startSmtp, tokenOf } from "../support/smtp.js";

const OUTBOX_MAX = limit("Mails that wait");
const PAUSES_MS = limits("Pauses between tries of a mail");
const at = (name) => `${name}@tilehold.test`;
const count = (daemon, rows) => Number(sql(daemon, `SELECT count(*) FROM ${rows}`));
const post = (daemon, path, fields) => succeeds(createVisitor(daemon).post(path, fields));
const mailedToken = async (smtp, name) => tokenOf((await smtp.nextMail(at(name))).links[0]);

/** Asks for a reset link for each name, having made an account with that confirmed address. */
async function forget(daemon, ...names) {
  const rows = names.map((name) => `('${name}', '{}', '${at(name)}', TRUE)`);
  sql(daemon, `INSERT INTO account (name, look, email, email_confirmed) VALUES ${rows}`);
  for (const name of names) await post(daemon, "/api/forgot", { email: at(name) });
}

/** A daemon and its mail server. Whichever are in the result when the test ends are stopped. */
async function postOffice(t, scripts, env) {
  const smtp = await startSmtp({ scripts });
  const office = { smtp, daemon: await startDaemon({ env: { ...smtp.env, ...env } }) };
  t.after(() => office.daemon.stop().finally(office.smtp.stop));
  return office;
}

// They spend their time waiting for pauses to end.
describe("mail", { concurrency: true }, () => {
  test("waits out a server that is down and a crash, with no token stored, unless it is outdated", async (t) => {
    const office = await postOffice(t);
    const { daemon, smtp } = office;
    await smtp.stop();
    const mover = await signUp(daemon, "Mover", { email: at("old") });
    await succeeds(mover.post("/api/account/email", { password: PASSWORD, email: at("new") }));
    await forget(daemon, "patient", "late");
    await eventually(() => count(daemon, "outbox WHERE failures") === 3 && count(daemon, "token") === 0);
    await logged(daemon, /cannot send mail.*connect.*will be tried again/);
    await daemon.kill();
    const stored = ["tilehold.db", "tilehold.db-wal"].map((name) => readFileSync(join(daemon.state, name)));

    sql(daemon, `UPDATE outbox SET due_ms = NULL; UPDATE outbox SET expires_ms = ${Date.now()} WHERE account = 3`);
    office.smtp = await startSmtp({ port: smtp.port });
    office.daemon = await daemon.startAgain();
    const tokens = [await mailedToken(office.smtp, "new"), await mailedToken(office.smtp, "patient")];
    await post(office.daemon, "/api/confirm-email", { token: tokens[0] });
    assert.equal((await post(office.daemon, "/api/reset/name", { token: tokens[1] })).name, "patient");
    assert.ok(!tokens.some((token) => stored.some((file) => file.includes(token))));
    await logged(office.daemon, /gave up mailing account 3/);
    await eventually(() => count(daemon, "outbox") === 0);
    assert.deepEqual(office.smtp.unread, []);
  });

  test("is tried again, ever later, after a temporary refusal, but not after a permanent one", async (t) => {
    const { daemon, smtp } = await postOffice(t, {
      [at("grey")]: { RCPT: ["451 4.7.1 Later"] },
      [at("full")]: { RCPT: Array(20).fill("452 4.2.2 Full") },
      [at("gone")]: { RCPT: [`550 5.1.1 No ${at("gone")} here`] },
      [at("spam")]: { DATA: ["554 5.7.1 Unwanted"] },
    });
    await forget(daemon, "grey", "full", "gone", "spam", "plain");
    await smtp.nextMail(at("plain"));
    await post(daemon, "/api/reset/name", { token: await mailedToken(smtp, "grey") });
    const accountsIn = (rows) => query(daemon, `SELECT account FROM ${rows} ORDER BY 1`).map(({ account }) => account);
    await eventually(() => `${accountsIn("outbox")} ${accountsIn("outbox WHERE failures > 1")}` === "2 2");
    await eventually(() => `${accountsIn("token")}` === "1,5");
    assert.deepEqual(
      ["grey", "gone", "spam"].map((name) => smtp.count("RCPT", at(name))),
      [2, 1, 1],
    );
    await logged(daemon, /account 3 .*550 5\.1\.1\); it will not be tried again/);
    assert.doesNotMatch(daemon.output(), /@tilehold\.test/);

    // A mail with each count of failures, due so far off that the clock must have been put back.
    const beforeMs = Date.now();
    sql(
      daemon,
      `DELETE FROM outbox; INSERT INTO outbox (id, failures, account, purpose, due_ms, expires_ms)
       SELECT 100 + value, value, 2, 'reset', ${beforeMs + 1e9}, ${beforeMs + 1e9} FROM generate_series(2, 6)`,
    );
    await forget(daemon, "another");
    await eventually(() => count(daemon, "outbox WHERE failures = id - 99") === 5);
    for (const { failures, due_ms } of query(daemon, "SELECT failures, due_ms FROM outbox WHERE account = 2")) {
      const failedMs = due_ms - (PAUSES_MS[failures - 1] ?? PAUSES_MS.at(-1));
      assert.ok(failedMs >= beforeMs && failedMs <= Date.now(), `after ${failures}`);
    }
  });

  test("passes a recipient at whom the server stalls, and no stall holds up a shutdown", async (t) => {
    const office = await postOffice(t, {
      [at("tar")]: { RCPT: Array(3).fill("stall") },
      [at("mute")]: { DATA: ["stall"] },
      [at("rude")]: { QUIT: ["stall"] },
    });
    const { daemon, smtp } = office;
    await forget(daemon, "tar", "mute", "rude");
    for (let i = 0; i < 2; i++) await post(daemon, "/api/forgot", { email: at("tar") });
    await Promise.all([smtp.reaches("RCPT", at("tar")), smtp.reaches("QUIT", at("rude"))]);
    const unanswered = await mailedToken(smtp, "mute");
    await forget(daemon, "plain");
    await smtp.reaches("QUIT", at("plain"));
    assert.equal(smtp.count("RCPT", at("tar")), 1);

    await daemon.stop();
    assert.equal(daemon.output().match(/cannot send mail.*abort/gi).length, 2);
    assert.equal(sql(daemon, "SELECT group_concat(account) FROM (SELECT account FROM outbox ORDER BY 1)"), "1,1,1,2");
    office.daemon = await startDaemon({ state: daemon.state });
    await post(office.daemon, "/api/reset/name", { token: unanswered });
  });

  test("that has failed most makes way in a full outbox, and no proxy is used", async (t) => {
    const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    t.after(() => proxy.close());
    const env = { all_proxy: `socks5://127.0.0.1:${proxy.address().port}`, no_proxy: "", NO_PROXY: "" };
    const { daemon, smtp } = await postOffice(t, {}, env);
    const laterMs = Date.now() + 500_000;
    sql(
      daemon,
      `INSERT INTO account (name, look, email) VALUES ('Stuck', '{}', '${at("stuck")}');
       INSERT INTO outbox (account, purpose, expires_ms, due_ms, failures)
       SELECT 1, 'confirm', ${laterMs}, ${laterMs}, iif(value = 7, 9, 8) FROM generate_series(1, ${OUTBOX_MAX})`,
    );
    await forget(daemon, "plain");
    await smtp.nextMail(at("plain"));
    await logged(daemon, /a mail was dropped/);
    assert.deepEqual(
      [count(daemon, "outbox WHERE failures = 8"), count(daemon, "outbox WHERE id = 7")],
      [OUTBOX_MAX - 1, 0],
    );
  });
});
