import assert from "node:assert/strict";
import { test } from "node:test";
import { NoticeKind } from "../../web/src/net/protocol.js";
import { Bot, daemonFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { setRole, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { accountCommand, auditOf, seedVisitors, setupToken } from "../support/staff.js";

const claim = (visitor, token) => visitor.post("/api/admin/setup", { token });

test("each start prints a link until there is an admin, and the latest makes one, once", async () => {
  let daemon = await startDaemon();
  const stale = setupToken(daemon);
  assert.ok(daemon.output().includes(`${daemon.url}/admin#setup=${stale}\n`));
  assert.equal(sql(daemon, "SELECT count(*) FROM account"), "0");
  await daemon.stop();

  daemon = await daemon.startAgain();
  const token = setupToken(daemon);
  assert.ok(!sql(daemon, ".dump").includes(token));
  const rivals = seedVisitors(daemon, [{ name: "Ada" }, { name: "Bo" }]);
  await refused(claim(createVisitor(daemon), token), "no_session");
  for (const wrong of [stale, ""]) await refused(claim(rivals[0], wrong), "bad_token");

  const answers = await Promise.all(rivals.map((rival) => claim(rival, token)));
  assert.deepEqual(answers.map(({ code }) => code).sort(), ["bad_token", undefined]);
  const { name, role, permissions } = answers.find(({ code }) => !code).json;
  assert.deepEqual([role, permissions.includes("appoint")], ["admin", true]);
  assert.deepEqual(auditOf(daemon, name), [{ action: "setup", staff: name, detail: {} }]);

  setRole(daemon, name, "player");
  await refused(claim(rivals[0], token), "bad_token");
  setRole(daemon, name, "admin");
  await daemon.stop();
  daemon = await daemon.startAgain();
  await daemon.stop();
  assert.equal(setupToken(daemon), undefined);
});

test("the operator grants roles beside the daemon, which voids the link, and an admin always remains", async (t) => {
  const daemon = await daemonFor(t);
  const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => signUp(daemon, name)));
  const bot = await Bot.enter(daemon, ada.cookieHeader());
  const grant = (name, role) => accountCommand(daemon, "grant", name, role);
  const leave = () => ada.post("/api/account/delete", { password: PASSWORD });

  assert.equal(grant("aDA", "Admin").stdout, "Ada's role is now admin.\n");
  const notice = await bot.until(() => bot.notices[0]);
  assert.deepEqual([notice.kind, notice.subject], [NoticeKind.APPOINTED, "admin"]);
  await succeeds(ada.get("/api/admin/policy"));
  await refused(claim(bo, setupToken(daemon)), "bad_token");

  for (const [name, role, status, words] of [
    ["Ada", "admin", 0, /already admin/],
    ["Ada", "moderator", 1, /Ada is the last admin/],
    ["Ada", "king", 2, /no role "king"; choose from player, builder, moderator, admin/],
    ["Nobody", "admin", 1, /no account named "Nobody"/],
  ]) {
    const outcome = grant(name, role);
    assert.equal(outcome.status, status);
    assert.match(outcome.stdout + outcome.stderr, words);
  }
  assert.deepEqual(auditOf(daemon, "Ada"), [{ action: "role", staff: null, detail: { from: "player", to: "admin" } }]);

  await refused(leave(), "last_admin");
  grant("Bo", "admin");
  await succeeds(leave());
});
