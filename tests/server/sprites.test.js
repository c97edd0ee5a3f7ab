/** @file A sprite's life: uploaded, decided on, worn, and taken away. */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { NoticeKind } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { decideSprite, drawPixels, drawSheet, encode, sendSheet, uploadSprite } from "../support/sheets.js";
import { auditOf, castOfRoles, seedVisitors } from "../support/staff.js";

let daemon, builder, moderator, admin, players;
before(async () => {
  daemon = await startDaemon();
  ({ builder, moderator, admin } = castOfRoles(daemon));
  const accounts = Array.from({ length: 20 }, (_, index) => ({ name: `Artist ${index}` }));
  players = seedVisitors(daemon, accounts);
});
after(() => daemon.stop());

const mine = (player) => succeeds(player.get("/api/sprites/mine"));
const wear = (player, id) => player.post("/api/sprites/wear", { id });
const remove = (player, { id }) => player.post("/api/sprites/delete", { id });
const list = (fields) => succeeds(moderator.get(`/api/admin/sprites?${new URLSearchParams(fields)}`));
const batch = (staff, route, sprites, fields) =>
  staff.post(`/api/admin/sprites/${route}`, {
    sprites: sprites.map(({ id, version }) => ({ id, version })),
    ...fields,
  });
const undo = async (sprite) => (await succeeds(batch(moderator, "undo", [sprite]))).decided[0];
const approve = (sprite) => decideSprite(moderator, sprite);
const reject = (sprite) => decideSprite(moderator, sprite, "rejected", "Too rude");
const revoke = (sprite) => decideSprite(moderator, sprite, "revoked", "Stolen");
const enter = (player) => Bot.enter(daemon, player.cookieHeader());
const heard = (bot) => bot.notices.map(({ kind, subject, reason, number }) => [kind, subject, reason, number]);

test("a sheet is for its owner and reviewers until it is approved, and again once revoked", async () => {
  const [owner, stranger] = players.splice(0, 2);
  const sprite = await uploadSprite(owner, { seed: 10 });
  const viewers = [owner, moderator, stranger, builder, createVisitor(daemon)];
  const statuses = () =>
    Promise.all(viewers.map(async (each) => (await each.get(`/api/sprites/sheet?id=${sprite.id}`)).status));
  assert.deepEqual(await statuses(), [200, 200, 404, 404, 401]);
  await refused(wear(owner, sprite.id), "not_approved");

  const approved = await approve(sprite);
  assert.deepEqual(await statuses(), [200, 200, 200, 200, 401]);
  await refused(wear(stranger, sprite.id), "not_found");
  await refused(remove(stranger, sprite), "not_found");

  await revoke(approved);
  assert.deepEqual(await statuses(), [200, 200, 404, 404, 401]);
  await succeeds(remove(owner, sprite));
  assert.deepEqual(await statuses(), [404, 200, 404, 404, 401]);
});

test("a title is one line of text, or else a default", async () => {
  const owner = players.shift();
  const title = `<img src=x> "é" & ';--`;
  assert.equal((await uploadSprite(owner, { title })).title, title);
  assert.equal((await uploadSprite(owner, { title: " " })).title, "Untitled");
  const most = limit("A sprite's title");
  for (const bad of ["two\nlines", "x".repeat(most + 1)])
    await refused(sendSheet(owner, "upload", drawSheet(), { title: bad }), "bad_text");
  assert.equal((await uploadSprite(owner, { title: "🐉".repeat(most) })).title, "🐉".repeat(most));
});

test("three may be pending, even if sent at once, and twenty kept", async () => {
  const owner = players.shift();
  const send = () => sendSheet(owner, "upload", drawSheet());
  const [kept, pending] = limits("A player's sprites");
  const answers = await Promise.all(Array.from({ length: pending + 2 }, send));
  assert.deepEqual(answers.map(({ json }) => json.error?.limit).sort(), [pending, pending, ...Array(pending).fill()]);

  sql(
    daemon,
    `UPDATE sprite SET status = 'approved' WHERE account = ${owner.id};
     INSERT INTO sprite (account, title, layout, created_ms, status)
     SELECT ${owner.id}, value, 'vx', 0, 'approved' FROM generate_series(1, ${kept - pending - 1})`,
  );
  const last = await succeeds(send());
  assert.equal((await refused(send(), "limit_reached")).json.error.limit, kept);
  await succeeds(remove(owner, last));
  await succeeds(send());
});

test("everyone nearby sees a sprite put on, revoked, restored and deleted", async () => {
  const [owner, neighbour] = players.splice(0, 2);
  const [wearer, watcher] = await Promise.all([owner, neighbour].map(enter));
  const { id } = await watcher.until(() => watcher.sees(owner.name));
  const shown = (expected) => watcher.until(() => watcher.model.profiles.get(id).sprite === expected);
  const sprite = await approve(await uploadSprite(owner, { seed: 20, title: "Knight" }));
  await succeeds(wear(owner, sprite.id));
  await shown(sprite.id);

  const revoked = await revoke(sprite);
  assert.equal((await mine(owner)).worn, null);
  await shown(0);
  await wearer.until(() => wearer.notices.length === 2);
  assert.deepEqual(heard(wearer), [
    [NoticeKind.SPRITE_APPROVED, "Knight", "", sprite.id],
    [NoticeKind.SPRITE_REVOKED, "Knight", "Stolen", sprite.id],
  ]);

  await undo(revoked);
  await shown(sprite.id);
  await succeeds(wear(owner, null));
  await shown(0);
  await succeeds(wear(owner, sprite.id));
  await shown(sprite.id);
  await succeeds(remove(owner, sprite));
  await shown(0);
  for (const bot of [wearer, watcher]) bot.leave();
});

test("a player who was away hears of what stands, and later of its undoing", async () => {
  const owner = players.shift();
  const reopened = await undo(await approve(await uploadSprite(owner, { seed: 30 })));
  assert.deepEqual([reopened.status, reopened.staff_name, reopened.can_undo], ["pending", null, false]);
  const rejected = await reject(reopened);

  const bot = await enter(owner);
  await bot.until(() => bot.notices.length);
  while (query(daemon, `SELECT 1 FROM pending WHERE account = ${owner.id}`).length) await setTimeout(10);
  await undo(rejected);
  await bot.until(() => bot.notices.length === 2);
  assert.deepEqual(heard(bot), [
    [NoticeKind.SPRITE_REJECTED, "Hero", "Too rude", rejected.id],
    [NoticeKind.SPRITE_REOPENED, "Hero", "", rejected.id],
  ]);
  assert.deepEqual(
    auditOf(daemon, owner.name).map(({ action, staff }) => [action, staff]),
    ["approve", "undo", "reject", "undo"].map((action) => [action, moderator.name]),
  );
  bot.leave();
});

test("two decisions at once get one outcome", async () => {
  const owner = players.shift();
  const sprite = await uploadSprite(owner, { seed: 40 });
  const outcomes = await Promise.all([
    succeeds(batch(moderator, "decide", [sprite], { status: "approved" })),
    succeeds(batch(admin, "decide", [sprite], { status: "rejected", reason: "No" })),
  ]);
  const [decided, conflicts] = ["decided", "conflicts"].map((key) => outcomes.flatMap((outcome) => outcome[key]));
  assert.deepEqual(conflicts, [{ id: sprite.id, cause: "changed", sprite: decided[0] }]);
  assert.equal(auditOf(daemon, owner.name).length, 1);
});

test("a batch does what it can, and says why it left the rest", async () => {
  const owner = players.shift();
  const [worn, waiting] = [await approve(await uploadSprite(owner, { seed: 50 })), await uploadSprite(owner)];
  const superiors = await approve(await uploadSprite(admin, { seed: 51 }));
  const sprites = [worn, waiting, superiors, { id: 1e9, version: 1 }];
  await refused(batch(moderator, "decide", sprites, { status: "revoked" }), "bad_text");
  await refused(batch(moderator, "decide", sprites, { status: "pending" }), "bad_request");
  const most = limit("Sprites in one decision");
  await succeeds(batch(moderator, "undo", Array(most).fill(waiting)));
  for (const bad of [[], [{ id: worn.id }], Array(most + 1).fill(worn)])
    await refused(batch(moderator, "undo", bad), "bad_request");

  const outcome = await succeeds(batch(moderator, "decide", sprites, { status: "revoked", reason: "Stolen" }));
  const causes = ({ conflicts }) => conflicts.map(({ cause }) => cause);
  assert.deepEqual([outcome.decided[0].id, ...causes(outcome)], [worn.id, "changed", "outranked", "gone"]);
  assert.deepEqual(causes(await succeeds(batch(moderator, "undo", [waiting, superiors]))), ["changed", "outranked"]);
});

test("a moderator can neither approve their own sprite nor overturn its refusal", async () => {
  const cause = async (route, sprite) =>
    (await succeeds(batch(moderator, route, [sprite], { status: "approved" }))).conflicts[0]?.cause;
  const own = await uploadSprite(moderator, { seed: 52 });
  assert.equal(await cause("decide", own), "yours");
  const revoked = await decideSprite(admin, await decideSprite(admin, own), "revoked", "Rude");
  assert.deepEqual([await cause("decide", revoked), await cause("undo", revoked)], ["yours", "yours"]);
  await decideSprite(admin, await uploadSprite(admin, { seed: 53 }));
});

test("copies of refused art are flagged, whoever deletes what, until the refusal is undone", async () => {
  const [first, second] = players.splice(0, 2);
  const touchedUp = drawPixels({ seed: 60 });
  touchedUp.data.fill(255, 0, 12);
  const original = await uploadSprite(first, { seed: 60 });
  await uploadSprite(second, { seed: 60, layout: "rm2000", background: "#ff00ff" });
  await succeeds(sendSheet(second, "upload", encode(touchedUp)));
  await uploadSprite(second, { seed: 61 });
  const flags = async () => (await list({ player: second.id })).items.map(({ resembles }) => resembles).reverse();

  const rejected = await reject(original);
  const flag = { id: original.id, reason: "Too rude", player_name: first.name };
  assert.deepEqual(await flags(), [{ ...flag, exact: true }, { ...flag, exact: false }, null]);
  const reopened = await undo(rejected);
  assert.deepEqual(await flags(), [null, null, null]);

  await succeeds(remove(first, await reject(reopened)));
  assert.deepEqual((await mine(first)).items, []);
  assert.equal((await list({ player: first.id })).items[0].history.rejected, 1);
  sql(daemon, `PRAGMA foreign_keys = ON; DELETE FROM account WHERE id = ${first.id}`);
  assert.deepEqual(
    (await flags()).map((each) => each?.id),
    [original.id, original.id, undefined],
  );
});

test("the queue pages oldest first, and what is decided by the latest decision", async () => {
  const owner = players.shift();
  sql(
    daemon,
    `INSERT INTO sprite (account, title, layout, created_ms)
     SELECT ${owner.id}, value, 'vx', 0 FROM generate_series(1, 70)`,
  );
  async function all(fields) {
    const { items, next } = await list(fields);
    const theirs = items.filter(({ player }) => player === owner.id);
    return next ? [...theirs, ...(await all({ ...fields, after: next }))] : theirs;
  }
  const titles = (sprites) => sprites.map(({ title }) => Number(title));
  const oldestFirst = Array.from({ length: 70 }, (_, index) => index + 1);
  const queue = await all({});
  assert.deepEqual(titles(queue), oldestFirst);

  const { waiting } = await list({});
  await succeeds(batch(admin, "decide", queue.reverse(), { status: "approved" }));
  assert.equal((await list({})).waiting, waiting - 70);
  assert.deepEqual(titles(await all({ status: "approved" })), oldestFirst);
  assert.deepEqual(titles(await all({ player: owner.id })), titles(queue));
});

const [REFUSED_KEPT_MS, REFUSED_MAX] = limits("Rejected and revoked sprites");

test("refused art is forgotten in time", async () => {
  const owner = players.shift();
  const [old, recent] = [await uploadSprite(owner, { seed: 70 }), await uploadSprite(owner, { seed: 71 })];
  for (const [sprite, days] of [
    [old, REFUSED_KEPT_MS / 86400000 + 1],
    [recent, REFUSED_KEPT_MS / 86400000 - 1],
  ]) {
    await reject(sprite);
    sql(daemon, `UPDATE refused_art SET decided_ms = decided_ms - ${days} * 86400000 WHERE sprite = ${sprite.id}`);
  }
  await daemon.stop();
  daemon = await daemon.startAgain();
  while ((await mine(owner)).items.length > 1) await setTimeout(10);
  assert.deepEqual(query(daemon, `SELECT sprite FROM refused_art WHERE account = ${owner.id}`), [
    { sprite: recent.id },
  ]);
  assert.equal((await mine(owner)).items[0].id, recent.id);
});

test("only the latest refused sprites are kept, however many more there are", async () => {
  const owner = players.shift();
  const oldest = await reject(await uploadSprite(owner, { seed: 80 }));
  sql(
    daemon,
    `INSERT INTO refused_art SELECT 1e6 + value, 0, ${oldest.decided_ms} + value, x'', ''
     FROM generate_series(1, ${REFUSED_MAX + 150})`,
  );
  await daemon.stop();
  daemon = await daemon.startAgain();
  const kept = () => query(daemon, "SELECT count(*) AS count, min(sprite) AS first FROM refused_art")[0];
  const signal = AbortSignal.timeout(20000);
  while (kept().count > REFUSED_MAX) await setTimeout(10, undefined, { signal });
  assert.deepEqual(kept(), { count: REFUSED_MAX, first: 1e6 + 151 });
  assert.deepEqual((await mine(owner)).items, []);
});
