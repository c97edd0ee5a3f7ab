import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { drawArena } from "../support/arena.js";
import { member, players, poll } from "../support/company.js";
import { blockWrites, sql } from "../support/database.js";
import { startDaemon } from "../support/daemon.js";
import { refused, succeeds } from "../support/http.js";

let daemon, moderator;

before(async () => {
  daemon = await startDaemon({ args: drawArena({ yard: ["F@....."], forest: ["@."], unvisited: ["@"] }) });
  moderator = member(daemon, "Mod", "moderator");
});
after(() => daemon.stop());

const dashboard = (check) => poll(moderator, "/api/admin/dashboard", check);
const zoneOf = ({ zones }, name) => zones.find((zone) => zone.name === name);

test("it follows players as they come, move and go, with a sample for every second", async () => {
  const [ada, bea, cyd] = await players(daemon, "Ada", "Bea", "Cyd");
  await Promise.all([ada.bot.walkTo(6, 0), cyd.bot.takePortal(0, 0)]);
  const busy = await dashboard(
    (answer) =>
      answer.samples.at(-1)?.players === 3 && answer.samples.at(-1).zones === 2 && zoneOf(answer, "yard").players === 2,
  );
  const [yard, unvisited] = ["yard", "unvisited"].map((name) => zoneOf(busy, name));
  assert.ok(yard.tick_max_us > 0 && yard.tick_max_us >= yard.tick_p50_us);
  assert.deepEqual(unvisited, {
    key: unvisited.key,
    name: "unvisited",
    map_url: unvisited.map_url,
    paused: false,
    stuck: false,
    players: 0,
    tick_p50_us: 0,
    tick_max_us: 0,
    store_ms: 0,
  });
  await succeeds(moderator.get(yard.map_url));

  const map = await poll(moderator, `/api/admin/zone?key=${yard.key}`, (answer) =>
    answer.players.some(({ x }) => x === 6),
  );
  assert.deepEqual(
    map.players.sort((a, b) => a.id - b.id),
    [
      { id: ada.id, name: "Ada", x: 6, y: 0 },
      { id: bea.id, name: "Bea", x: bea.bot.self.x, y: 0 },
    ],
  );

  for (const { bot } of [ada, bea, cyd]) bot.leave();
  const { samples, started_ms: started, now_ms: now } = await dashboard((answer) => !answer.samples.at(-1).players);
  const seconds = Math.floor(now / 1000) - Math.floor(started / 1000);
  assert.deepEqual(
    samples.map((sample) => sample.time_ms),
    Array.from({ length: seconds }, (_, index) => (Math.floor(started / 1000) + index + 1) * 1000),
  );
  assert.deepEqual(await succeeds(moderator.get(`/api/admin/zone?key=${yard.key}`)), { players: [] });
  const since = await succeeds(moderator.get(`/api/admin/dashboard?since_ms=${samples.at(-2).time_ms}`));
  assert.deepEqual(since.samples[0], samples.at(-1));
});

test("it shows a zone that is waiting for the disk", async () => {
  const [{ bot }] = await players(daemon, "Dov");
  const unblock = await blockWrites(daemon);
  try {
    bot.connection.send({ set_bar: { shortcuts: [] } });
    await dashboard((answer) => zoneOf(answer, "yard").paused && answer.samples.at(-1).store_ms >= 1000);
  } finally {
    await unblock();
  }
});

test("it counts what waits for staff, and refuses what it cannot read", async () => {
  const { id } = member(daemon, "Eve");
  sql(
    daemon,
    `INSERT INTO sprite (account, title, layout, created_ms) VALUES (${id}, 'A', 'own', 1), (${id}, 'B', 'own', 1);
     INSERT INTO report (created_ms, reporter, account, reason) VALUES (1, 1, ${id}, ''), (1, ${id}, ${moderator.id}, '')`,
  );
  const answer = await succeeds(moderator.get("/api/admin/dashboard?since_ms=0"));
  assert.deepEqual([answer.sprites_waiting, answer.reports_waiting], [2, 1]);
  await refused(moderator.get("/api/admin/dashboard?since_ms=soon"), "bad_request");
  await refused(moderator.get("/api/admin/zone"), "bad_request");
  await refused(moderator.get("/api/admin/zone?key=nowhere"), "not_found");
});
