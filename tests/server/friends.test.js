import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { NewsKind } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { learns, member, player, players } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { befriend, withExtras } from "../support/fellows.js";
import { refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { seedVisitors } from "../support/staff.js";

const daemon = await startDaemon({ args: drawArena({ yard: ["F@"], forest: ["@."] }) });
after(() => daemon.stop());
const admin = member(daemon, "Chief", "admin");

const add = (visitor, { id }) => visitor.post("/api/friends/add", { player: id });
const tiesOf = ({ bot }, check) => bot.until(() => bot.model.ties && check(bot.model.ties) && bot.model.ties);

/** Each list, as names. */
async function listsOf(visitor) {
  const lists = Object.entries(await succeeds(visitor.get("/api/friends")));
  return Object.fromEntries(lists.map(([key, list]) => [key, list.map(({ player_name }) => player_name)]));
}
const NONE = { friends: [], received: [], sent: [] };

describe("friends", { concurrency: true }, () => {
  test("two are friends once each has asked, and until either ends it", async () => {
    const [ada, bea] = await players(daemon, "Ada", "Bea");
    const asked = await succeeds(ada.post("/api/friends/add", { player: "bea" }));
    assert.deepEqual(asked, { player_name: "Bea", friends: false });
    assert.equal((await tiesOf(bea, (ties) => ties.friend_requests.length)).friend_requests[0].name, "Ada");
    assert.deepEqual(await listsOf(ada), { ...NONE, sent: ["Bea"] });
    assert.deepEqual(await listsOf(bea), { ...NONE, received: ["Ada"] });

    assert.equal((await succeeds(add(bea, ada))).friends, true);
    await learns(ada, "FRIEND_ADDED", bea);
    await tiesOf(bea, (ties) => ties.friends === 1 && !ties.friend_requests.length);
    assert.deepEqual(await listsOf(ada), { ...NONE, friends: ["Bea"] });
    await refused(add(ada, bea), "already_decided");
    await refused(add(ada, ada), "not_yourself");

    await succeeds(ada.post("/api/friends/remove", { player: bea.id }));
    await tiesOf(bea, (ties) => !ties.friends);
    assert.deepEqual(await listsOf(bea), NONE);
  });

  test("a friend is told of a login and of a new zone, but not of a reconnection", async () => {
    const [cyd, dov] = [await player(daemon, "Cyd"), member(daemon, "Dov")];
    await befriend(dov, cyd);
    assert.equal((await succeeds(cyd.get("/api/friends"))).friends[0].zone_name, null);
    dov.bot = await Bot.enter(daemon, dov.cookieHeader());
    assert.equal((await learns(cyd, "FRIEND_CAME", dov)).zone_name, "yard");

    dov.bot.leave();
    await cyd.bot.until(() => !cyd.bot.sees("Dov"));
    dov.bot = await Bot.enter(daemon, dov.cookieHeader());
    await dov.bot.takePortal(0, 0);
    assert.equal((await learns(cyd, "FRIEND_MOVED", dov)).zone_name, "forest");
    assert.deepEqual(
      cyd.bot.news.map(({ kind }) => kind),
      [NewsKind.FRIEND_CAME, NewsKind.FRIEND_MOVED],
    );
    assert.equal((await succeeds(cyd.get("/api/friends"))).friends[0].zone_name, "forest");
    await tiesOf(dov, (ties) => ties.friends === 1);
  });

  test("ignoring ends a friendship and hides requests; a mute stops asking, and a ban withdraws it", async () => {
    const [eli, fay, pest] = ["Eli", "Fay", "Pest"].map((name) => member(daemon, name));
    await befriend(eli, pest);
    await succeeds(eli.post("/api/ignore", { player: pest.id }));
    await succeeds(add(pest, eli));
    assert.deepEqual([await listsOf(eli), await listsOf(pest)], [NONE, { ...NONE, sent: ["Eli"] }]);

    await succeeds(admin.post("/api/admin/mute", { player: pest.id, reason: "noise" }));
    await refused(add(pest, fay), "muted");
    assert.deepEqual(await listsOf(fay), NONE);
    await befriend(fay, pest);
    await succeeds(admin.post("/api/admin/ban", { player: pest.id, reason: "worse" }));
    await succeeds(eli.post("/api/unignore", { player: pest.id }));
    assert.deepEqual(await listsOf(eli), NONE);
  });

  test("a request lapses", async () => {
    const [gus, hal] = ["Gus", "Hal"].map((name) => member(daemon, name));
    await succeeds(add(gus, hal));
    const [{ expires_ms }] = (await succeeds(hal.get("/api/friends"))).received;
    assert.ok(Math.abs(expires_ms - Date.now() - limit("A friend request or an invitation to a guild")) < 60000);
    sql(daemon, `UPDATE friend_request SET expires_ms = ${Date.now()} WHERE sender = ${gus.id}`);
    assert.deepEqual([await listsOf(gus), await listsOf(hal)], [NONE, NONE]);
    assert.equal((await succeeds(add(hal, gus))).friends, false);
  });

  test("friends, requests and their rate are bounded", async () => {
    const [burst] = limits("Friend requests and invitations to a guild, by account");
    const [ida, jo, ...others] = seedVisitors(daemon, Array(burst + 3).fill({ name: "Other" }));
    withExtras(daemon, limit("Friends") - 1, `INSERT INTO friend SELECT ${ida.id}, id, 0 FROM extras`);
    await succeeds(add(ida, others[0]));
    assert.equal((await refused(add(ida, others[1]), "limit_reached")).json.error.limit, limit("Friends"));
    await succeeds(add(others[0], ida));
    await succeeds(add(others[1], ida));
    await refused(add(ida, others[1]), "limit_reached");

    const answers = await Promise.all(others.map((other) => add(jo, other)));
    assert.deepEqual(answers.map(({ code }) => code).filter(Boolean), ["too_many"]);

    const [told, listed] = limits("Requests and invitations shown");
    const star = await player(daemon, "Star");
    const laterMs = Date.now() + 60000;
    withExtras(daemon, listed + 1, `INSERT INTO friend_request SELECT id, ${star.id}, ${laterMs} FROM extras`);
    assert.equal((await listsOf(star)).received.length, listed);
    await tiesOf(star, (ties) => ties.friend_requests.length === told);
  });
});
