import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Close, NoticeKind } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { PASSWORD, createVisitor, refused, signUp, succeeds } from "../support/http.js";
import { act, told } from "../support/moderation.js";
import { castOfRoles, seedVisitors } from "../support/staff.js";

const args = drawArena({ yard: ["C@.."], cave: ["Y.@."] });
const MARKUP = `<img src=x onerror="alert('1')"> %s'); DROP TABLE sanction; --`;
const MINUTE_MS = 60000;
const TEN_YEARS = 3653 * 24 * 60;

const say = (bot) => bot.do({ say: { text: "Hello" } });

describe("sanctions", () => {
  let daemon, moderator, admin;
  const seed = (name, role) => seedVisitors(daemon, [{ name, role }])[0];
  const enter = (visitor) => Bot.enter(daemon, visitor.cookieHeader());
  const inspect = ({ id }) => succeeds(moderator.get(`/api/admin/player?id=${id}`));
  const audited = async ({ id }) =>
    (await succeeds(moderator.get(`/api/admin/audit?player=${id}`))).items.map(({ action }) => action).reverse();

  before(async () => {
    daemon = await startDaemon({ args });
    ({ moderator, admin } = castOfRoles(daemon));
  });
  after(() => daemon.stop());

  test("a kick closes the socket with its reason, and the player may come back", async () => {
    const ada = seed("Ada");
    await refused(act(moderator, "kick", ada, { reason: "Early" }), "player_offline");
    const bot = await enter(ada);
    await succeeds(act(moderator, "kick", ada, { reason: MARKUP }));
    assert.equal(await bot.closed(), Close.CLOSE_KICKED);
    assert.deepEqual(bot.notices, [{ kind: NoticeKind.KICKED, subject: "", reason: MARKUP, number: 0 }]);
    assert.equal(await say(await enter(ada)), undefined);
    assert.deepEqual(await audited(ada), ["kick"]);
  });

  test("a ban closes the socket, ends every session and voids reset links, until it is lifted", async () => {
    const bo = await signUp(daemon, "Bo");
    const bot = await enter(bo);
    const { link } = await succeeds(admin.post("/api/admin/reset-link", { player: "Bo" }));
    const ban = await succeeds(moderator.post("/api/admin/ban", { player: "bo", reason: MARKUP, minutes: 90 }));
    assert.equal(ban.expires_ms, ban.created_ms + 90 * MINUTE_MS);
    assert.deepEqual([ban.reason, ban.active, ban.staff_name, ban.player_name], [MARKUP, true, moderator.name, "Bo"]);

    assert.equal(await bot.closed(), Close.CLOSE_BANNED);
    assert.deepEqual(bot.notices, [{ kind: NoticeKind.BANNED, subject: "", reason: MARKUP, number: ban.expires_ms }]);
    await refused(bo.get("/api/me"), "no_session");
    assert.equal((await refused(bo.logIn("Bo"), "banned")).json.error.reason, MARKUP);

    await succeeds(moderator.post("/api/admin/unban", { player: "Bo" }));
    await refused(moderator.post("/api/admin/unban", { player: "Bo" }), "already_decided");
    await refused(bo.post("/api/reset/name", { token: link.split("#")[1] }), "bad_token");
    await succeeds(bo.logIn("Bo"));
    assert.deepEqual(await audited({ id: ban.player }), ["reset_link", "ban", "unban"]);
  });

  test("a mute stops chat at once, and outlasts a portal, a login and a restart", async () => {
    const cy = seed("Cy");
    let bot = await enter(cy);
    await succeeds(act(moderator, "mute", cy, { reason: MARKUP }));
    assert.equal((await told(bot, NoticeKind.MUTED)).reason, MARKUP);
    assert.equal(await say(bot), "MUTED");
    await bot.takePortal(0, 0);
    assert.equal(await say(bot), "MUTED");
    bot.leave();
    assert.equal(await say(await enter(cy)), "MUTED");

    await daemon.stop();
    daemon = await daemon.startAgain();
    bot = await enter(cy);
    assert.equal(await say(bot), "MUTED");
    await succeeds(act(moderator, "unmute", cy));
    await told(bot, NoticeKind.UNMUTED);
    assert.equal(await say(bot), undefined);
    assert.equal(bot.notices.length, 1);
  });

  test("a mute ends by itself", async () => {
    const di = seed("Di");
    const { id } = await succeeds(act(moderator, "mute", di, { reason: "Shouting", minutes: 1 }));
    sql(daemon, `UPDATE sanction SET expires_ms = ${Date.now() + 700} WHERE id = ${id}`);
    const bot = await enter(di);
    while ((await say(bot)) === "MUTED");
    await bot.until(() => bot.chat.some(({ text }) => text === "Hello"));
    const { muted, sanctions } = await inspect(di);
    assert.deepEqual([muted, sanctions[0].active, sanctions[0].lifted_ms], [false, false, null]);
    await refused(act(moderator, "unmute", di), "already_decided");
  });

  test("a new mute replaces the old, and one who is away hears only of what still holds", async () => {
    const eve = seed("Eve");
    const waiting = () => query(daemon, `SELECT kind, reason FROM pending WHERE account = ${eve.id}`);
    await succeeds(act(moderator, "mute", eve, { reason: "First" }));
    await succeeds(act(admin, "mute", eve, { reason: "Second", minutes: TEN_YEARS }));
    assert.deepEqual(
      (await inspect(eve)).sanctions.map(({ reason, active }) => [reason, active]),
      [
        ["Second", true],
        ["First", false],
      ],
    );
    assert.deepEqual(waiting(), [{ kind: "MUTED", reason: "Second" }]);
    await succeeds(act(moderator, "unmute", eve));
    assert.deepEqual(waiting(), []);
  });

  test("staff may act on their equals, but not on themselves or on those above", async () => {
    const fields = { reason: "Why not", name: "Somebody" };
    for (const action of ["kick", "mute", "ban", "unmute", "unban", "rename"]) {
      await refused(act(moderator, action, moderator, fields), "not_yourself");
      await refused(act(moderator, action, admin, fields), "outranked");
    }
    await refused(act(moderator, "rescue", admin), "outranked");
    await refused(act(admin, "ban", admin, fields), "not_yourself");
    assert.deepEqual([await audited(moderator), await audited(admin)], [[], []]);
    await succeeds(act(moderator, "mute", seed("Flo", "moderator"), fields));
  });

  test("of two moderators who ban each other at once, one remains", async () => {
    const [gus, hal] = [seed("Gus", "moderator"), seed("Hal", "moderator")];
    const answers = await Promise.all([
      act(gus, "ban", hal, { reason: "Feud" }),
      act(hal, "ban", gus, { reason: "Feud" }),
    ]);
    assert.deepEqual(answers.map(({ code }) => code).sort(), ["no_session", undefined]);
  });

  test("deleting an account is no way out of a ban", async () => {
    const ivy = await signUp(daemon, "Ivy");
    const { player: id } = await succeeds(moderator.post("/api/admin/mute", { player: "Ivy", reason: "Spam" }));
    await succeeds(ivy.post("/api/account/delete", { password: PASSWORD }));

    assert.equal((await succeeds(act(moderator, "ban", { id }, { reason: "Spam" }))).player_name, "Ivy");
    const { name, deleted_ms, banned, character, sanctions } = await inspect({ id });
    assert.deepEqual([name, deleted_ms > 0, banned, character, sanctions.length], ["Ivy", true, true, null, 2]);
    await refused(createVisitor(daemon).post("/api/register", { name: "Ivy", password: PASSWORD }), "name_taken");
    await refused(act(moderator, "rescue", { id }), "no_such_player");

    await succeeds(act(moderator, "unban", { id }));
    await succeeds(act(moderator, "unmute", { id }));
    await signUp(daemon, "Ivy");
  });

  test("a refusal names the field at fault, and changes nothing", async () => {
    const jo = seed("Jo");
    for (const [fields, code, field] of [
      [{ reason: undefined }, "bad_request", "reason"],
      [{ reason: " " }, "bad_text", "reason"],
      [{ reason: "Two\nlines" }, "bad_text", "reason"],
      [{ reason: "x".repeat(401) }, "bad_text", "reason"],
      ...[0, -1, 1.5, "soon", TEN_YEARS + 1].map((minutes) => [{ minutes }, "bad_request", "minutes"]),
      [{ player: null }, "bad_request", "player"],
      [{ player: 9999 }, "no_such_player", "player"],
      [{ player: "Nobody" }, "no_such_player", "player"],
    ]) {
      const { json } = await refused(act(moderator, "ban", jo, { reason: "Cheating", ...fields }), code);
      assert.equal(json.error.field, field);
      if (field === "minutes") assert.equal(json.error.limit, TEN_YEARS);
    }
    assert.deepEqual(await audited(jo), []);
  });
});
