import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { isPlayer } from "../../web/src/net/model.js";
import { Channel, Close } from "../../web/src/net/protocol.js";
import { drawArena, mapOf } from "../support/arena.js";
import { Bot, daemonFor, openSocket } from "../support/bot.js";
import { formParty, hears, member, player, says, whispers } from "../support/company.js";
import { query, setRole } from "../support/database.js";
import { refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { joinPlaytest, playtestAt, startPlaytest } from "../support/playtests.js";

const MILL = { zone: "built:mill", x: 2, y: 0 };
const WAY_OUT = [0, 0];

/** A world of one yard, and a draft that adds a mill with a rat in it. */
async function withDraft(t, { monster = "arena:packrat", ...zone } = {}) {
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["@..."] }) });
  const ada = member(daemon, "Ada", "builder");
  const map = mapOf(8, 1, [
    { x: 0, y: 0, type: "portal", properties: { zone: "arena:yard" } },
    { x: 1, y: 0, type: "spawn" },
    { x: 7, y: 0, type: "monster", name: monster },
  ]);
  const changes = [
    { name: "zones/built:mill", revision: "", value: { name: "The Mill", ...zone } },
    { name: "maps/built:mill", revision: "", value: map },
  ];
  await succeeds(ada.post("/api/build/save", { changes }));
  return { daemon, ada };
}

const playersSeenBy = ({ bot }) => [...bot.model.entities.values()].filter(isPlayer);
const turnedAway = async (daemon, visitor, playtest) =>
  assert.equal(await new Bot(daemon, visitor.cookieHeader(), { playtest }).closed(), Close.CLOSE_PLAYTEST_OVER);

describe("a play-test", { concurrency: true }, () => {
  test("has the draft and a copy of the character, and nothing of value leaves it", async (t) => {
    const { daemon, ada } = await withDraft(t);
    const bea = await player(daemon, "Bea");
    const real = await Bot.enter(daemon, ada.cookieHeader());
    await bea.bot.until(() => bea.bot.sees("Ada"));
    const wealthOf = ({ model: { holdings } }) => [holdings.gold, holdings.experience, holdings.stacks];
    const ledger = query(daemon, "SELECT * FROM ledger");

    const { bot } = await playtestAt(daemon, ada, MILL);
    assert.equal(await real.closed(), Close.CLOSE_REPLACED);
    await bea.bot.until(() => !bea.bot.sees("Ada"));
    assert.deepEqual([bot.zone, ...bot.tile], Object.values(MILL));
    assert.deepEqual(wealthOf(bot), wealthOf(real));
    assert.equal((await ada.get(bot.model.welcome.map_url)).status, 200);

    await bot.do({ attack: bot.sees("packrat").id });
    await bot.do({ interact: (await bot.until(() => bot.seesDrop("gold"))).id });
    await bot.until(() => bot.count("gold") > real.count("gold"));
    const looted = bot.model.holdings;
    await bot.takePortal(...WAY_OUT);
    await bot.until(() => bot.model.holdings !== looted);
    assert.deepEqual([bot.zone, bot.count("gold"), bot.sees("Bea")], ["arena:yard", looted.gold, undefined]);

    const back = await Bot.enter(daemon, ada.cookieHeader());
    assert.deepEqual(wealthOf(back), wealthOf(real));
    await bea.bot.until(() => bea.bot.sees("Ada"));
    assert.deepEqual(query(daemon, "SELECT * FROM ledger"), ledger);
    assert.deepEqual(query(daemon, "SELECT key FROM zone"), [{ key: "arena:yard" }]);
  });

  test("admits other builders, into the same instance, and nobody who may not build", async (t) => {
    const { daemon, ada } = await withDraft(t, { entrance: { zone: "arena:yard" } });
    const host = await playtestAt(daemon, ada, MILL);
    const guest = await joinPlaytest(daemon, member(daemon, "Cyd", "builder"), host.playtest);
    await host.bot.until(() => host.bot.sees("Cyd"));
    await turnedAway(daemon, member(daemon, "Bea"), host.playtest);
    await turnedAway(daemon, member(daemon, "Dov", "builder"), (host.playtest % 1000) + 1001);

    setRole(daemon, "Cyd", "player");
    assert.equal(await guest.bot.closed(), Close.CLOSE_PLAYTEST_OVER);
    await host.bot.until(() => !host.bot.sees("Cyd"));
    await turnedAway(daemon, guest, host.playtest);

    const [error] = await once(openSocket(daemon, ada.cookieHeader(), { playtest: "mill" }), "error");
    assert.match(error.message, /400/);
  });

  test("keeps its builder in touch with the world, but the draft's names to itself", async (t) => {
    const { daemon, ada } = await withDraft(t);
    const [tester, bea] = await Promise.all([playtestAt(daemon, ada, MILL), player(daemon, "Bea")]);
    await whispers(bea, "Coming out?", tester);
    await hears(tester, "Coming out?");
    await says(tester, Channel.WORLD, "In a minute");
    await hears(bea, "In a minute");
    await formParty(bea, tester);
    assert.doesNotMatch(JSON.stringify(bea.bot.updates), /mill/i);

    await succeeds(member(daemon, "Eve", "moderator").post("/api/admin/mute", { player: ada.id, reason: "spam" }));
    const say = { channel: Channel.NEARBY, text: "Hello" };
    for (let tries = 0; (await tester.bot.do({ say })) !== "MUTED"; tries++) assert.ok(tries < 600);
  });

  test("keeps what is said in it out of a report from the real zone", async (t) => {
    const { daemon, ada } = await withDraft(t);
    const tester = await playtestAt(daemon, ada, { zone: "arena:yard" });
    const [bea, cyd] = await Promise.all([player(daemon, "Bea"), player(daemon, "Cyd")]);
    await says(tester, Channel.ZONE, "The mill is a secret");
    await says(tester, Channel.WORLD, "Back soon");
    await hears(bea, "Back soon");
    const line = await says(cyd, Channel.ZONE, "Fool");
    await succeeds(bea.post("/api/report", { line: line.id, reason: "rude" }));
    const { context } = await succeeds(member(daemon, "Eve", "moderator").get("/api/admin/report?id=1"));
    assert.deepEqual(
      context.map(({ text }) => text),
      ["Fool"],
    );
  });

  test("lets doubles stand where they are left, and the oldest makes way", async (t) => {
    const { daemon, ada } = await withDraft(t, { entrance: { zone: "arena:yard" } });
    await Bot.enter(daemon, ada.cookieHeader());
    const tester = await playtestAt(daemon, ada, { ...MILL, x: 1 });
    const { bot, playtest } = tester;
    const most = limit("Doubles in a play-test");
    for (let x = 2; x <= most + 2; x++) {
      await succeeds(ada.post("/api/build/doubles", { playtest, x, y: 0 }));
      await bot.until(() => playersSeenBy(tester).some((each) => each.x === x));
    }
    await bot.until(() => playersSeenBy(tester).length === most + 1);
    assert.ok(!playersSeenBy(tester).some(({ x }) => x === 2));

    await succeeds(ada.post("/api/build/doubles", { playtest }));
    await bot.until(() => playersSeenBy(tester).length === 1);
  });

  test("takes the place of its builder's last, and only so many run", async (t) => {
    const { daemon, ada } = await withDraft(t);
    const first = await playtestAt(daemon, ada, MILL);
    const most = limit("Play-tests running");
    for (let i = 1; i < most; i++) await startPlaytest(member(daemon, `Builder${i}`, "builder"), MILL);
    await refused(member(daemon, "Late", "builder").post("/api/build/playtest", MILL), "limit_reached");

    const second = await startPlaytest(ada, { zone: MILL.zone });
    assert.equal(await first.bot.closed(), Close.CLOSE_PLAYTEST_OVER);
    assert.deepEqual((await joinPlaytest(daemon, ada, second)).bot.tile, [1, 0]);
    await refused(ada.post("/api/build/doubles", { playtest: first.playtest }), "not_found");
    await refused(ada.post("/api/build/playtest", { zone: "built:nowhere" }), "not_found");
  });

  test("is refused, with the faults, for a draft that has any", async (t) => {
    const { ada } = await withDraft(t, { monster: "dragon" });
    const { json } = await refused(ada.post("/api/build/playtest", MILL), "faulty_content");
    assert.match(json.error.faults[0].cause, /dragon/);
  });
});
