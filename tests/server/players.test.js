import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { BAG_SLOTS, BANK_SLOTS, NoticeKind, Pocket } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { query } from "../support/database.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { MARKET } from "../support/market.js";
import { act, told } from "../support/moderation.js";
import { castOfRoles, seedVisitors } from "../support/staff.js";

const args = drawArena({ yard: ["C@.f", "...."], cave: ["Y.@."] }, MARKET);
const MARKUP = `<b onclick="alert('1')">rude</b>`;

const bows = (length) => Array.from({ length }, (_, i) => ({ slot: i + 1, item: "arena:bow", count: 1 }));

describe("looking after players", () => {
  let daemon, moderator, admin;
  const seed = (name, saved) =>
    seedVisitors(daemon, [{ name, character: { zone: "arena:yard", x: 2, y: 0, ...saved } }])[0];
  const enter = (visitor) => Bot.enter(daemon, visitor.cookieHeader());
  const inspect = ({ id }, staff = admin) => succeeds(staff.get(`/api/admin/player?id=${id}`));
  const grant = (player, item, count) => act(admin, "grant", player, { item, count });
  const ledgerOf = async ({ id }) =>
    (await succeeds(moderator.get(`/api/admin/ledger?player=${id}`))).items.map(
      ({ cause, count, item }) => `${cause} ${count} ${item}`,
    );
  const lastAudited = async () => (await succeeds(moderator.get("/api/admin/audit"))).items[0];

  before(async () => {
    daemon = await startDaemon({ args });
    ({ moderator, admin } = castOfRoles(daemon));
  });
  after(() => daemon.stop());

  test("staff see a character as it was last saved", async () => {
    const [bag, bank] = [bows(2), [{ slot: 7, item: "arena:herb", count: 900 }]];
    const saved = { zone: "arena:cave", x: 3, y: 0, experience: 5, gold: 12, bank_gold: 34, bag, worn: bows(1), bank };
    const shown = await inspect(seed("Ada", saved), moderator);
    assert.deepEqual(shown.character, { ...saved, level: 2 });
    assert.deepEqual([shown.online, shown.zone, shown.deleted_ms], [false, "arena:cave", null]);

    const [above, self] = [await inspect(admin, moderator), await inspect(moderator, moderator)];
    assert.deepEqual([above.outranks_you, above.is_you, above.character], [true, false, null]);
    assert.deepEqual([self.outranks_you, self.is_you], [false, true]);
    await refused(moderator.get("/api/admin/player?id=9999"), "no_such_player");
  });

  test("a new name shows to a neighbour at once", async () => {
    const bo = seed("Bo");
    const [renamed, neighbour] = [await enter(bo), await enter(seed("Cy"))];
    await neighbour.until(() => neighbour.sees("Bo"));
    const answer = await succeeds(act(moderator, "rename", bo, { name: " Bo  Peep ", reason: MARKUP }));
    assert.deepEqual(answer, { player: bo.id, player_name: "Bo Peep", name: "Bo Peep" });
    await neighbour.until(() => neighbour.sees("Bo Peep"));
    const { subject, reason } = await told(renamed, NoticeKind.RENAMED);
    assert.deepEqual([subject, reason], ["Bo Peep", MARKUP]);
    assert.deepEqual((await lastAudited()).detail, { from: "Bo", to: "Bo Peep", reason: MARKUP });
  });

  test("a new name follows the rules of sign-up, though it may differ from the old only by case", async () => {
    const di = seed("Di");
    await succeeds(act(admin, "rename", admin, { name: "Alice" }));
    for (const [name, code] of [
      ["AIice", "name_taken"],
      ["D", "name_length"],
      ["<b>Di</b>", "name_characters"],
      ["Di", "already_decided"],
    ])
      await refused(act(moderator, "rename", di, { name }), code);
    await succeeds(act(admin, "rename", admin, { name: "ALICE" }));
  });

  test("a grant arrives once, whether the player is there or away", async () => {
    const eve = seed("Eve");
    assert.equal((await succeeds(grant(eve, "herb", 60))).item, "arena:herb");
    assert.deepEqual((await inspect(eve)).grants, [{ item: "arena:herb", count: 60 }]);
    let bot = await enter(eve);
    await bot.until(() => bot.count("herb"));
    await succeeds(grant(eve, "gold", 25));
    await bot.until(() => bot.count("gold"));

    await daemon.kill();
    daemon = await daemon.startAgain();
    bot = await enter(eve);
    await succeeds(grant(eve, "arena:seal", 1));
    await bot.until(() => bot.count("seal"));
    assert.deepEqual([bot.count("herb"), bot.count("gold")], [60, 25]);
    assert.deepEqual(await ledgerOf(eve), ["grant 1 arena:seal", "grant 25 gold", "grant 60 arena:herb"]);
    assert.deepEqual((await lastAudited()).detail, { item: "arena:seal", count: 1 });
  });

  test("a grant that the bag cannot take goes to the bank, or else waits for room", async () => {
    const flo = seed("Flo", { bag: bows(BAG_SLOTS), bank: bows(BANK_SLOTS - 1) });
    const bot = await enter(flo);
    await succeeds(grant(flo, "herb", 1000000));
    await succeeds(grant(flo, "pebble", 3));
    await told(bot, NoticeKind.GRANTED);
    const { character, grants } = await inspect(flo);
    assert.deepEqual(character.bank.at(-1), { slot: BANK_SLOTS, item: "arena:herb", count: 1000000 });
    assert.deepEqual(grants, [{ item: "arena:pebble", count: 3 }]);

    await bot.confirm({ drop: { pocket: Pocket.BAG, item: bot.item("bow"), count: 1 } });
    await bot.until(() => bot.count("pebble"));
    assert.deepEqual(await ledgerOf(flo), ["grant 3 arena:pebble", "drop 1 arena:bow", "grant 1000000 arena:herb"]);
    assert.deepEqual((await inspect(flo)).grants, []);
  });

  test("gold earned while an admin has the player open is kept", async () => {
    const gus = seed("Gus", { bag: [{ slot: 1, item: "arena:potion", count: 10 }] });
    const bot = await enter(gus);
    assert.equal((await inspect(gus)).character.gold, 0);
    await bot.do({ interact: bot.sees("factor").id });
    await bot.confirm({ sell: { pocket: Pocket.BAG, item: bot.item("potion"), count: 10 } });
    await succeeds(grant(gus, "gold", 100));
    await told(bot, NoticeKind.GRANTED);
    assert.equal((await inspect(gus)).character.gold, 120);
  });

  test("a grant is of something that exists and could fit, and only so many may wait", async () => {
    const hal = seed("Hal");
    for (const item of ["unicorn", "other:herb", ":herb", ""]) await refused(grant(hal, item, 1), "no_such_item");
    for (const [item, count] of [
      ["herb", 0],
      ["herb", 1000001],
      ["gold", 1000000001],
      ["gold", undefined],
    ])
      assert.equal((await refused(grant(hal, item, count), "bad_request")).json.error.field, "count");
    const most = limit("Grants that wait for a player");
    await Promise.all(Array.from({ length: most }, () => succeeds(grant(hal, "gold", 1000000000))));
    assert.equal((await refused(grant(hal, "gold", 1), "limit_reached")).json.error.limit, most);
  });

  test("a rescue moves a player to safety, now or once at their next login", async () => {
    const ivy = seed("Ivy", { zone: "arena:cave" });
    await succeeds(act(moderator, "rescue", ivy));
    await succeeds(act(moderator, "rescue", ivy));
    assert.equal(query(daemon, `SELECT id FROM pending WHERE account = ${ivy.id}`).length, 1);
    const bot = await enter(ivy);
    const isSafe = () => bot.zone === "arena:yard";
    await bot.until(isSafe);
    await bot.takePortal(0, 0);
    await succeeds(act(moderator, "rescue", ivy));
    await bot.until(isSafe);
    assert.equal((await inspect(ivy)).zone, "arena:yard");
  });

  test("a reset link lets its holder set the password, and the audit log does not hold it", async () => {
    const jo = seed("Jo");
    const { link } = await succeeds(act(admin, "reset-link", jo));
    const { action, player, detail } = await lastAudited();
    assert.deepEqual([action, player, detail], ["reset_link", jo.id, {}]);
    const fields = { token: link.split("/reset#")[1], new_password: "quiet harbour lamp" };
    assert.equal((await succeeds(createVisitor(daemon).post("/api/reset", fields))).name, "Jo");
  });

  test("a role takes effect at once, and the last admin cannot give theirs up", async () => {
    const kim = seed("Kim");
    await refused(act(admin, "role", admin, { role: "moderator" }), "last_admin");
    await refused(act(admin, "role", kim, { role: "emperor" }), "bad_request");
    await refused(act(admin, "role", kim, { role: "player" }), "already_decided");
    await succeeds(act(admin, "role", kim, { role: "admin" }));
    assert.deepEqual((await lastAudited()).detail, { from: "player", to: "admin" });
    await succeeds(act(kim, "role", kim, { role: "builder" }));
    await refused(kim.get("/api/admin/players"), "forbidden");
  });
});
