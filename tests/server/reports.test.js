import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Channel, NoticeKind } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { hears, member, player, players, poll, says, whispers } from "../support/company.js";
import { query, sql } from "../support/database.js";
import { startDaemon } from "../support/daemon.js";
import { PASSWORD, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { decideSprite, uploadSprite } from "../support/sheets.js";

const DAY_MS = 86400000;
let daemon, moderator, admin;

before(async () => {
  daemon = await startDaemon({ args: drawArena({ yard: ["F@.."], forest: ["@."] }) });
  moderator = member(daemon, "Mod", "moderator");
  admin = member(daemon, "Boss", "admin");
});
after(() => daemon.stop());

const list = (staff, search) => succeeds(staff.get(`/api/admin/reports?${search}`));
const show = (id) => succeeds(moderator.get(`/api/admin/report?id=${id}`));
const close = (staff, id, outcome = "dismissed", note) => staff.post("/api/admin/report/close", { id, outcome, note });
const reopen = (staff, id) => staff.post("/api/admin/report/reopen", { id });
const newestReport = () => Number(sql(daemon, "SELECT max(id) FROM report"));
const texts = ({ context }) => context.map(({ text, reported }) => (reported ? `*${text}` : text));

/** Resolves with the report as staff see it. */
async function report(reporter, fields) {
  await succeeds(reporter.post("/api/report", fields));
  return show(newestReport());
}

/** Adds open reports without their evidence, and returns the last one's id. */
const seedReports = (reporter, accused, count = 1) =>
  Number(
    sql(
      daemon,
      `INSERT INTO report (created_ms, reporter, account, text, reason)
       SELECT 1, ${reporter.id}, ${accused.id}, 'seeded', '' FROM generate_series(1, ${count});
       SELECT max(id) FROM report`,
    ),
  );

/** Resolves with the id of a sprite that has been uploaded and approved. */
const approvedSprite = async (owner) => (await decideSprite(admin, await uploadSprite(owner))).id;

test("a report has the chat as the server heard it, with markup as text and no whisper", async () => {
  const [rude, ada, abroad] = await players(daemon, "Rude", "Ada", "Abroad");
  await abroad.bot.takePortal(0, 0);
  const insult = `<img src=x onerror="alert(1)">'); DROP TABLE report; -- 🐗`;
  await says(ada, Channel.ZONE, "good morning");
  await says(abroad, Channel.ZONE, "far away");
  await says(abroad, Channel.WORLD, "selling logs");
  await whispers(rude, "an unreported secret", ada);
  const line = await says(rude, Channel.NEARBY, insult);
  await says(ada, Channel.NEARBY, "how rude");
  await whispers(ada, "another unreported secret", abroad);

  const seen = await report(ada, { line: line.id, reason: " <b>nasty</b> ", text: "forged", player: abroad.id });
  assert.deepEqual(texts(seen), ["good morning", `*${insult}`, "how rude"]);
  const { context, ...summary } = seen;
  assert.deepEqual(summary, {
    id: seen.id,
    kind: "message",
    created_ms: seen.created_ms,
    reason: "<b>nasty</b>",
    text: insult,
    reporter: ada.id,
    reporter_name: "Ada",
    player: rude.id,
    player_name: "Rude",
    sprite: null,
    sprite_version: null,
    guild: null,
    guild_name: null,
    outcome: null,
    note: "",
    staff: null,
    staff_name: null,
    closed_ms: null,
  });
  assert.deepEqual(context[1], {
    time_ms: context[1].time_ms,
    channel: "nearby",
    zone: rude.bot.zone,
    player: rude.id,
    player_name: "Rude",
    to: null,
    text: insult,
    reported: true,
  });
  await succeeds(ada.post("/api/report", { line: line.id, reason: "again" }));
  assert.deepEqual(await list(moderator, ""), { items: [summary], next: null, waiting: 1 });
  await refused(moderator.get(`/api/admin/report/sheet?id=${seen.id}`), "not_found");

  // Staff read chat only from the database, so what never reaches the disk is in none of their answers.
  const files = readdirSync(daemon.state).filter((name) => name.startsWith("tilehold.db"));
  const stored = files.map((name) => readFileSync(join(daemon.state, name), "latin1")).join() + daemon.output();
  assert.match(stored, /how rude/);
  assert.doesNotMatch(stored, /unreported secret|far away|selling logs/);
});

test("only its hearer reports a whisper, which shows what those two whispered and no more", async () => {
  const [bully, bea, cyd] = await players(daemon, "Bully", "Bea", "Cyd");
  const absent = member(daemon, "Absent");
  await whispers(bea, "leave me be", bully);
  await whispers(bully, "gossip", cyd);
  await whispers(cyd, "advice", bea);
  await says(bully, Channel.NEARBY, "aloud");
  const sequence = bully.bot.connection.send({ say: { channel: Channel.WHISPER, text: "unheard", to: absent.name } });
  await bully.bot.until(() => bully.bot.refusals.some((refusal) => refusal.sequence === sequence));
  absent.bot = await Bot.enter(daemon, absent.cookieHeader());
  await whispers(absent, "back", bully);
  await whispers(bully, "pay up", bea);
  const { id: line } = await hears(bea, "pay up");

  for (const outsider of [cyd, admin]) await refused(outsider.post("/api/report", { line }), "line_forgotten");
  await refused(bully.post("/api/report", { line }), "not_yourself");
  const seen = await report(bea, { line });
  assert.deepEqual(texts(seen), ["leave me be", "*pay up"]);
  assert.deepEqual([seen.context[1].channel, seen.context[1].to], ["whisper", "Bea"]);
  assert.deepEqual(texts(await report(bully, { line: (await hears(bully, "back")).id })), ["*back"]);
});

test("a sprite's report keeps the picture and its wearer's public words", async () => {
  const wearer = await player(daemon, "Wearer");
  const dov = member(daemon, "Dov");
  const sprite = await approvedSprite(wearer);
  const { id: pending } = await uploadSprite(wearer, { seed: 2 });
  const worn = await dov.get(`/api/sprites/sheet?id=${sprite}`);
  await says(wearer, Channel.NEARBY, "look at me");
  await whispers(wearer, "a private note", wearer);

  await refused(dov.post("/api/report", { sprite: pending }), "not_found");
  await refused(wearer.post("/api/report", { sprite }), "not_yourself");
  const seen = await report(dov, { sprite });
  assert.deepEqual([seen.kind, seen.player, seen.sprite, seen.sprite_version], ["sprite", wearer.id, sprite, 2]);
  assert.equal(texts(seen).at(-1), "look at me");
  assert.equal((await report(dov, { sprite })).id, seen.id);

  await succeeds(wearer.post("/api/sprites/delete", { id: sprite }));
  assert.equal((await show(seen.id)).sprite_version, null);
  const sheet = await moderator.get(`/api/admin/report/sheet?id=${seen.id}`);
  assert.deepEqual([sheet.headers["content-type"], sheet.bytes], ["image/png", worn.bytes]);
});

test("staff on duty hear of a report; two closings get one outcome, and the reporter is thanked", async () => {
  const [guard, troll, eve] = await Promise.all([
    player(daemon, "Guard", "moderator"),
    player(daemon, "Troll"),
    player(daemon, "Eve"),
  ]);
  const { waiting } = await list(guard, "");
  const onDuty = (count) => guard.bot.until(() => guard.bot.model.duty?.reports === count);
  const { id } = await report(eve, { line: (await says(troll, Channel.WORLD, "boo")).id });
  await onDuty(waiting + 1);

  const answers = await Promise.all([close(guard, id, "dismissed"), close(moderator, id, "dismissed")]);
  assert.deepEqual(answers.map(({ code }) => code).sort(), ["already_decided", undefined]);
  await onDuty(waiting);
  const reopened = await succeeds(reopen(guard, id));
  assert.deepEqual([reopened.outcome, reopened.staff, reopened.closed_ms], [null, null, null]);
  await refused(reopen(guard, id), "already_decided");

  const closed = await succeeds(close(guard, id, "upheld", "warned"));
  assert.deepEqual([closed.outcome, closed.note, closed.staff_name], ["upheld", "warned", "Guard"]);
  assert.equal((await list(guard, "status=closed")).items[0].id, id);
  await eve.bot.until(() => eve.bot.notices.length);
  assert.deepEqual(
    eve.bot.notices.map(({ kind, subject }) => [kind, subject]),
    [[NoticeKind.REPORT_UPHELD, "Troll"]],
  );
  assert.deepEqual(
    query(daemon, `SELECT action, detail FROM audit WHERE account = ${troll.id}`).map(({ action, detail }) => [
      action,
      JSON.parse(detail),
    ]),
    [
      ["close_report", { report: id, outcome: "dismissed", note: "" }],
      ["reopen_report", { report: id }],
      ["close_report", { report: id, outcome: "upheld", note: "warned" }],
    ],
  );
});

test("reopening takes back thanks that have not yet been heard", async () => {
  const fay = member(daemon, "Fay");
  const id = seedReports(fay, member(daemon, "Gus"));
  const thanks = () => sql(daemon, `SELECT count(*) FROM pending WHERE account = ${fay.id}`);
  await succeeds(close(moderator, id, "upheld"));
  assert.equal(thanks(), "1");
  await succeeds(reopen(moderator, id));
  assert.equal(thanks(), "0");
});

test("a moderator neither sees reports against themselves nor decides those against an admin", async () => {
  const hal = member(daemon, "Hal");
  const [own, above] = [moderator, admin].map((accused) => seedReports(hal, accused));
  await succeeds(hal.post("/api/report", { sprite: await approvedSprite(moderator) }));
  const sheet = newestReport();
  const sees = async (staff, search) => (await list(staff, search)).items.some(({ id }) => id === own);

  for (const search of ["status=open", `player=${moderator.id}`]) {
    assert.deepEqual([await sees(moderator, search), await sees(admin, search)], [false, true]);
  }
  assert.equal((await list(admin, "")).waiting - (await list(moderator, "")).waiting, 2);
  await refused(moderator.get(`/api/admin/report?id=${own}`), "not_found");
  await refused(moderator.get(`/api/admin/report/sheet?id=${sheet}`), "not_found");
  await refused(close(moderator, own), "not_found");
  await refused(close(moderator, above), "outranked");

  for (const id of [own, above]) await succeeds(close(admin, id));
  assert.equal(await sees(moderator, "status=closed"), false);
  await refused(reopen(moderator, own), "not_found");
  await refused(reopen(moderator, above), "outranked");
});

test("nor does a moderator learn of such a report from the audit log or from anyone's counts", async () => {
  const [witness, accused] = [member(daemon, "Witness"), member(daemon, "Accused", "moderator")];
  const id = seedReports(witness, accused);
  await succeeds(close(admin, id, "dismissed", "Witness misheard"));
  await succeeds(reopen(admin, id));

  async function traces(staff) {
    const get = (path) => succeeds(staff.get(`/api/admin/${path}`));
    const logs = ["", `player=${accused.id}`, `staff=${admin.id}`, "action=close_report"].map(
      async (search) => (await get(`audit?${search}`)).items.filter(({ detail }) => detail.report === id).length,
    );
    return [
      ...(await Promise.all(logs)),
      (await get(`player?id=${accused.id}`)).reports_against,
      (await get(`player?id=${witness.id}`)).reports_made,
    ];
  }
  assert.deepEqual(await traces(moderator), [2, 2, 2, 1, 1, 1]);
  assert.deepEqual(await traces(accused), [0, 0, 0, 0, 0, 0]);
});

test("nor from their badge in the game", async () => {
  const { bot, ...accused } = await player(daemon, "Watchman", "moderator");
  const { reports } = await bot.until(() => bot.model.duty);
  const badges = () => bot.updates.filter(({ duty }) => duty).length;
  const earlier = badges();
  seedReports(admin, accused);
  // The new name shows that the zone has heard from the store since.
  sql(daemon, `UPDATE account SET name = 'Sentry' WHERE id = ${accused.id}`);
  await bot.until(() => bot.sees("Sentry"));
  seedReports(accused, admin);
  await bot.until(() => bot.model.duty.reports === reports + 1);
  assert.equal(badges(), earlier + 1);
  bot.leave();
});

test("reports outlast both accounts, and deleting one first is no escape", async () => {
  const enrol = async (name) => {
    const visitor = await signUp(daemon, name);
    return { ...visitor, bot: await Bot.enter(daemon, visitor.cookieHeader()) };
  };
  const leave = (visitor) => succeeds(visitor.post("/api/account/delete", { password: PASSWORD }));
  const [slow, quick, ivy] = await Promise.all(["Slow", "Quick", "Ivy"].map(enrol));
  const [first, second] = [await says(slow, Channel.WORLD, "first"), await says(quick, Channel.WORLD, "second")];

  const earlier = await report(ivy, { line: first.id });
  await Promise.all([leave(slow), leave(quick)]);
  const later = await report(ivy, { line: second.id });
  await leave(ivy);
  assert.deepEqual([earlier.player_name, later.player_name, later.reporter_name], ["Slow", "Quick", "Ivy"]);
  assert.deepEqual([await show(earlier.id), await show(later.id)], [earlier, later]);
  await succeeds(close(moderator, later.id, "upheld"));
});

test("bad requests name their fault, and a reporter is held to limits", async () => {
  const [jo, artist] = ["Jo", "Artist"].map((name) => member(daemon, name));
  const sprite = await approvedSprite(artist);
  for (const [request, code, field] of [
    [jo.post("/api/report", {}), "bad_request", "line"],
    [jo.post("/api/report", { line: 1, sprite }), "bad_request", "sprite"],
    [jo.post("/api/report", { sprite, reason: "two\nlines" }), "bad_text", "reason"],
    [moderator.get("/api/admin/reports?status=odd"), "bad_request", "status"],
    [close(moderator, 1, "ignored"), "bad_request", "outcome"],
    [close(moderator, 1, "upheld", "x".repeat(401)), "bad_text", "note"],
    [close(moderator, 99999), "not_found", undefined],
  ]) {
    assert.equal((await refused(request, code)).json.error.field, field);
  }

  const most = limit("A player's open reports");
  const last = seedReports(jo, artist, most);
  assert.equal((await refused(jo.post("/api/report", { sprite }), "limit_reached")).json.error.limit, most);
  await succeeds(close(moderator, last));
  for (let count = 1; count < 10; count++) await succeeds(jo.post("/api/report", { sprite }));
  await refused(jo.post("/api/report", { sprite }), "too_many");
});

test("lists page, the open oldest first and the rest newest first", async () => {
  const [kim, lee] = ["Kim", "Lee"].map((name) => member(daemon, name));
  const last = seedReports(kim, lee, 120);
  sql(daemon, `UPDATE report SET outcome = 'dismissed', closed_ms = ${Date.now()} WHERE id > ${last - 60}`);
  for (const [search, condition] of [
    ["status=open", "outcome IS NULL ORDER BY id"],
    ["status=closed", "outcome IS NOT NULL ORDER BY id DESC"],
    [`player=${lee.id}`, `account = ${lee.id} ORDER BY id DESC`],
  ]) {
    const ids = [];
    for (let page = await list(admin, search); ; page = await list(admin, `${search}&after=${page.next}`)) {
      assert.ok(page.items.length <= 50);
      ids.push(...page.items.map(({ id }) => ({ id })));
      if (!page.next) break;
    }
    assert.deepEqual(ids, query(daemon, `SELECT id FROM report WHERE ${condition}`));
  }
});

test("a report that was closed long ago is swept, with its evidence", async () => {
  const [old, recent] = query(daemon, "SELECT report FROM report_evidence LIMIT 2").map((row) => row.report);
  const closeAgo = (id, days) =>
    sql(daemon, `UPDATE report SET outcome = 'upheld', closed_ms = ${Date.now() - days * DAY_MS} WHERE id = ${id}`);
  closeAgo(old, limit("A closed report") / DAY_MS + 1);
  closeAgo(recent, limit("A closed report") / DAY_MS - 1);
  await daemon.stop();
  daemon = await daemon.startAgain();

  await poll(admin, `/api/admin/report?id=${old}`, ({ error }) => error?.code === "not_found");
  assert.equal(sql(daemon, `SELECT report FROM report_evidence WHERE report IN (${old}, ${recent})`), `${recent}`);
});
