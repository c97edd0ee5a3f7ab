/** @file A builder repaints and publishes a large zone, while players with full bags and banks walk about in it. */

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { mapOf, readFixture, writeArena } from "../../support/arena.js";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { draftOf } from "../../support/drafts.js";
import { succeeds } from "../../support/http.js";
import { limit } from "../../support/limits.js";
import { seededRandom } from "../../support/random.js";
import { castOfRoles } from "../../support/staff.js";
import { SERVER_CPU, round } from "../driving.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";
import { addressOf } from "../members.js";
import { median, timeOnce } from "../rest/timing.js";
import { startWalking } from "../storm/walkers.js";

const SIDE = 512;
const PLAYERS = 500;
const PLACED = 2000;
const PILLAR_PERCENT = 40;
const ROUNDS = 5;
/** Time for every player's fresh view and save, and for the dashboard's sample of them. */
const SETTLE_MS = 2000;
/** Between players' homes, in tiles. Crowded, each sees about half of the others. */
const APART = { spread: 22, crowded: 1 };
const IN_A_ROW = Math.ceil(Math.sqrt(PLAYERS));
const MARGIN = 4;

const { dummy } = readFixture("monsters.json");
const random = seededRandom(0x51ed270b);
const cellOf = ({ x, y }) => y * SIDE + x;
/** No two touch, so they shut nothing in. */
const mayBePillar = (cell) => cell % 2 && Math.floor(cell / SIDE) % 2;

function tileLayer(name, tileAt) {
  const tiles = Uint32Array.from({ length: SIDE * SIDE }, (_, cell) => tileAt(cell));
  const data = deflateSync(tiles).toString("base64");
  return { type: "tilelayer", name, width: SIDE, height: SIDE, encoding: "base64", compression: "zlib", data };
}

/** Three layers drawn by lot, whose walls keep off the `clear` cells. */
const paint = (clear) => [
  tileLayer("ground", () => 1 + random(2)),
  tileLayer("details", () => Number(random(100) < 30)),
  tileLayer("collision", (cell) => Number(!clear.has(cell) && mayBePillar(cell) && random(100) < PILLAR_PERCENT)),
];

function drawZone(homes) {
  const spawn = { x: 0, y: 0, type: "spawn" };
  const walked = homes.flatMap((home) => [0, 1, SIDE, SIDE + 1].map((offset) => cellOf(home) + offset));
  const clear = new Set([cellOf(spawn), ...walked]);
  const kinds = [
    { type: "monster", name: "dummy" },
    { type: "npc", name: "factor" },
    { type: "resource", name: "herbs" },
  ];
  const objects = [spawn];
  while (objects.length <= PLACED) {
    const tile = { x: random(SIDE), y: random(SIDE) };
    if (!clear.has(cellOf(tile))) objects.push({ ...tile, ...kinds[objects.length % kinds.length] });
    clear.add(cellOf(tile));
  }
  const map = mapOf(SIDE, SIDE, objects);
  const tile = { tilewidth: map.tilewidth, tileheight: map.tileheight, tilecount: 2, columns: 2 };
  map.tilesets.push({ firstgid: 1, name: "tiles", image: dummy.sheet, ...tile });
  map.layers.unshift(...paint(clear));
  return { map, clear };
}

export async function measure(name) {
  const along = (count) => MARGIN + count * APART[name];
  const homes = Array.from({ length: PLAYERS }, (_, i) => ({ x: along(i % IN_A_ROW), y: along((i / IN_A_ROW) | 0) }));
  const { map, clear } = drawZone(homes);
  const args = writeArena({ yard: map }, { ...VETERANS_MARKET, "monsters.json": { dummy } });
  const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
  const { admin } = castOfRoles(daemon);
  const draft = draftOf(admin);
  const accounts = homes.map((home, i) => ({ name: `Walker ${i}`, character: { ...veteran(i), ...home } }));
  const people = seedAccounts(daemon, accounts).map((cookie, i) => ({ cookie, home: homes[i], from: addressOf(i) }));
  // Made beforehand, since this process also times the players' steps.
  const paintings = Array.from({ length: ROUNDS }, () => paint(clear));
  const files = Array.from({ length: ROUNDS }, () => randomBytes(limit("A builder's save or upload")));
  const { probes, stop } = await startWalking(daemon, people);
  await sleep(SETTLE_MS);

  /** The worst that players met while `act` was done again and again, and how long that took. */
  async function watch(act) {
    const [sinceMs, began] = [Date.now(), performance.now()];
    const times = [];
    for (let turn = 0; turn < ROUNDS; turn++) {
      times.push(await act(turn));
      await sleep(SETTLE_MS);
    }
    const { samples } = await succeeds(admin.get(`/api/admin/dashboard?since_ms=${sinceMs}`));
    const echoes = probes.flatMap((probe) => probe.echoes).filter(({ sentAt, ms }) => sentAt >= began && isFinite(ms));
    const worst = (list, key) => Math.max(...list.map((each) => each[key]));
    return {
      requestMs: median(times),
      longestTickMs: round(worst(samples, "tick_max_us") / 1000),
      longestEchoMs: round(worst(echoes, "ms")),
      longestCommitWaitMs: worst(samples, "store_ms"),
    };
  }

  const quiet = await watch(() => 0);
  const publishing = await watch(async (turn) => {
    await draft.write({ "maps/arena:yard": (old) => ({ ...old, layers: [...paintings[turn], old.layers.at(-1)] }) });
    const seen = { draft: (await draft.index()).draft };
    return timeOnce(() => succeeds(draft.post("publish", seen)));
  });
  let revision = "";
  const saving = await watch((turn) =>
    timeOnce(async () => ({ revision } = await succeeds(draft.upload("files/large", revision, files[turn])))),
  );
  stop();
  await sleep(SETTLE_MS);

  const isAmiss = (probe) => probe.model.welcome.edition !== 1 + ROUNDS || probe.model.ack !== probe.steps;
  const fault = probes.some(isAmiss) && "a player missed a version, or had a step go unanswered";
  return { quiet, publishing, saving, fault };
}
