import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { castOfRoles, seedVisitors } from "../support/staff.js";

const NAMES = ["Lis", "ALICE", "Mel1ssa", "O'Lis_", "Ärger", "李明"];
const CROWD = 110;
const ADDRESS = "127.0.0.9";

const counting = (count) => `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;
const idsOf = (rows) => rows.map(({ id }) => id);

describe("staff's lists", () => {
  let daemon, moderator, admin, crowd;
  const get = (staff, list, fields) => staff.get(`/api/admin/${list}?${new URLSearchParams(fields)}`);
  const found = async (fields, staff = moderator) =>
    (await succeeds(get(staff, "players", fields))).items.map(({ name }) => name);

  /** The items of each page in turn. */
  async function pagesOf(list, fields = {}) {
    const { items, next } = await succeeds(get(moderator, list, fields));
    return [items, ...(next ? await pagesOf(list, { ...fields, after: next }) : [])];
  }
  const listedIds = async (list, fields) => idsOf((await pagesOf(list, fields)).flat());
  const storedIds = (rows) => idsOf(query(daemon, `SELECT id FROM ${rows} ORDER BY id DESC`));

  before(async () => {
    daemon = await startDaemon({ args: drawArena({ yard: ["@."] }) });
    ({ moderator, admin } = castOfRoles(daemon));
    const names = [...NAMES, "Twin", ...Array.from({ length: CROWD }, (_, i) => `Twin ${i}`)];
    const character = { zone: "arena:yard" };
    crowd = seedVisitors(
      daemon,
      names.map((_, i) => ({ name: `Unnamed ${i}`, character })),
    );
    // Renaming gives a seeded account the shapes by which it is found.
    await Promise.all(
      crowd.map(({ id }, i) => succeeds(admin.post("/api/admin/rename", { player: id, name: names[i] }))),
    );
  });
  after(() => daemon.stop());

  test("a search finds part of a name, in any case or in letters that look alike, and a whole name first", async () => {
    for (const [search, names] of [
      ["lis", ["Lis", "O'Lis_"]],
      ["lic", ["ALICE"]],
      ["AIi", ["ALICE"]],
      ["аlі", ["ALICE"]], // Cyrillic, but for the l
      ["ell", ["Mel1ssa"]],
      ["a\u0308R", ["Ärger"]],
      ["明", ["李明"]],
      ["'", ["O'Lis_"]],
      ["_", ["O'Lis_"]],
      ...["%", "l_s", '"', "' OR 1 --", "\\", "x".repeat(254)].map((text) => [text, []]),
    ])
      assert.deepEqual(await found({ search }), names, search);
  });

  test("pages hold every player once, the newest first", async () => {
    assert.deepEqual(await listedIds("players"), storedIds("account"));
    const pages = await pagesOf("players", { search: "twin" });
    assert.deepEqual(
      pages.map(({ length }) => length),
      [limit("A page of a list"), limit("A page of a list"), 11],
    );
    const [whole, ...rest] = idsOf(crowd.slice(NAMES.length));
    assert.deepEqual(idsOf(pages.flat()), [whole, ...rest.reverse()]);
  });

  test("the list narrows to those online, staff, muted or banned", async () => {
    await Bot.enter(daemon, crowd[1].cookieHeader());
    for (const [action, player] of [
      ["mute", "Lis"],
      ["mute", "Lis"],
      ["mute", "O'Lis_"],
      ["ban", "Ärger"],
      ["ban", "Lis"],
      ["unban", "Lis"],
    ])
      await succeeds(moderator.post(`/api/admin/${action}`, { player, reason: "Testing" }));
    assert.deepEqual(await found({ only: "online" }), ["ALICE"]);
    assert.deepEqual(await found({ only: "staff" }), ["The admin", "The moderator", "The builder"]);
    assert.deepEqual(await found({ only: "muted" }), ["O'Lis_", "Lis"]);
    assert.deepEqual(await found({ only: "muted", search: "LIS" }), ["Lis", "O'Lis_"]);
    assert.deepEqual(await found({ only: "banned" }), ["Ärger"]);
    assert.deepEqual(await found({ only: "banned", search: "Lis" }), []);
  });

  test("only an admin sees emails and addresses, or can search by them", async () => {
    await signUp(daemon, "Shy", { email: "shy@example.org" }, { from: ADDRESS });
    const { player: id } = await succeeds(moderator.post("/api/admin/mute", { player: "Shy", reason: "Testing" }));
    for (const search of ["SHY@example.org", ADDRESS, `::ffff:${ADDRESS}`])
      for (const only of ["", "muted"]) {
        assert.deepEqual(await found({ search, only }, admin), ["Shy"]);
        assert.deepEqual(await found({ search, only }), []);
      }
    assert.deepEqual(await found({ search: "nobody@example.org", only: "muted" }, admin), []);

    const { email, email_confirmed, address, second_factor, ...rest } = await succeeds(get(admin, "player", { id }));
    assert.deepEqual([email, email_confirmed, address, second_factor], ["shy@example.org", false, ADDRESS, false]);
    assert.deepEqual(await succeeds(get(moderator, "player", { id })), rest);
    assert.doesNotMatch(JSON.stringify(rest), /example\.org|127\.0/);
  });

  test("a player's ledger has what they gave and took, down to the oldest entry that is kept", async () => {
    const [ada, bo] = idsOf(crowd.slice(-2));
    const party = (turn) => `CASE ${turn} % 3 WHEN 0 THEN ${ada} WHEN 1 THEN ${bo} END`;
    sql(
      daemon,
      `${counting(4500)} INSERT INTO ledger (time_ms, zone, cause, item, count, giver, taker)
       SELECT ${Date.now()}, 'a:yard', 'trade', iif(i IN (30, 4200), 'a:ore', 'a:iron_ore'), i, ${party("i")}, ${party("i / 3")} FROM n;
       DELETE FROM ledger WHERE id < 20`,
    );
    assert.deepEqual(await listedIds("ledger", { player: bo }), storedIds(`ledger WHERE ${bo} IN (giver, taker)`));

    // One request looks only so far back.
    const pages = await pagesOf("ledger", { player: ada, item: "ore" });
    assert.deepEqual(
      pages.map((items) => items.map(({ count }) => count)),
      [[4200], [30]],
    );
    const { giver, giver_name, taker, taker_name } = pages[1][0];
    assert.deepEqual([giver, giver_name, taker, taker_name], [ada, "Twin 108", bo, "Twin 109"]);
    assert.deepEqual(await pagesOf("ledger", { player: admin.id }), [[]]);
  });

  test("the audit log pages, and narrows to one of staff, player and action", async () => {
    const [{ id }] = crowd;
    assert.deepEqual(await listedIds("audit"), storedIds("audit"));
    assert.deepEqual(await listedIds("audit", { staff: admin.id }), storedIds(`audit WHERE staff = ${admin.id}`));
    assert.deepEqual(await listedIds("audit", { action: "mute" }), storedIds("audit WHERE action = 'mute'"));
    const { staff_name, action, player_name, detail } = (await pagesOf("audit", { player: id }))[0].at(-1);
    assert.deepEqual([staff_name, action, player_name, detail.from], [admin.name, "rename", "Lis", "Unnamed 0"]);
  });

  test("a refusal names the field at fault", async () => {
    for (const [list, fields, field, code = "bad_request"] of [
      ["players", { only: "rich" }, "only"],
      ["players", { after: "end" }, "after"],
      ["players", { search: "x".repeat(255) }, "search", "bad_text"],
      ["player", {}, "id"],
      ["ledger", { player: "Lis" }, "player"],
      ["audit", { staff: -1 }, "staff"],
      ["audit", { staff: 1, action: "ban" }, "action"],
    ])
      assert.equal((await refused(get(moderator, list, fields), code)).json.error.field, field);
  });

  test("the audit log forgets what is over two years old", async () => {
    const [kept, dropped] = storedIds("audit").slice(-2);
    const age = (id, days) => `UPDATE audit SET time_ms = time_ms - ${days} * 86400000 WHERE id = ${id};`;
    const keptDays = limit("An entry of the audit log") / 86400000;
    sql(daemon, age(kept, keptDays - 1) + age(dropped, keptDays + 1));
    await daemon.stop();
    daemon = await daemon.startAgain();
    while ((await listedIds("audit")).includes(dropped));
    assert.equal(storedIds("audit").at(-1), kept);
  });
});
