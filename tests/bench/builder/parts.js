/** @file A zone of linked parts, every one of which changes in every tick, or none of which does. */

import { setTimeout as sleep } from "node:timers/promises";
import { mapOf, readFixture, writeArena } from "../../support/arena.js";
import { Bot } from "../../support/bot.js";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { SERVER_CPU, round, stopAndReadTicks } from "../driving.js";

const SIDE = 100;
const PLAYERS = 10;
const SECONDS = 30;
const TICKS_A_SECOND = 20;
/** Each row is a chain of these, over and over. Half are seen, so their changes also go to the players. */
const CHAIN = ["not", "lamp", "or", "gate", "xor", "lamp", "and", "gate", "delay", "lamp"];
const CASES = {
  busy: { rows: 100, isBusy: true },
  idle: { rows: 100, isBusy: false },
  most: { rows: 500, isBusy: true },
};

const PARTS = Object.fromEntries(CHAIN.map((kind) => [kind, { name: kind, kind }]));
PARTS.delay.delay_ms = 1000 / TICKS_A_SECOND;

/** A row's first part is an inverter which, if it is to be busy, feeds itself. Open rows lie between. */
const drawRow = (row, isBusy) =>
  Array.from({ length: SIDE }, (_, x) => {
    const targets = [...(x + 1 < SIDE ? [x + 1] : []), ...(isBusy && !x ? [x] : [])];
    const properties = { alias: `${row}/${x}`, links: targets.map((target) => `${row}/${target}`).join() };
    return { x, y: 2 * row + 1, type: "part", name: CHAIN[x % CHAIN.length], properties };
  });

export async function measure(name) {
  const { rows, isBusy } = CASES[name];
  const parts = Array.from({ length: rows }, (_, row) => drawRow(row, isBusy)).flat();
  const yard = mapOf(SIDE, 2 * rows + 1, [{ x: 0, y: 0, type: "spawn" }, ...parts]);
  const args = writeArena({ yard }, { "parts.json": PARTS });
  const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
  const zone = `${readFixture("pack.json").name}:yard`;
  const accounts = Array.from({ length: PLAYERS }, (_, n) => ({
    name: `Watcher ${n}`,
    character: { zone, x: SIDE / 2, y: 20 * n },
  }));
  const bots = await Promise.all(seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)));
  await sleep(1000);

  const watcher = bots.at(-1);
  const inView = [...watcher.model.entities.values()].filter(({ part }) => part).length;
  const from = watcher.updates.length;
  await sleep(SECONDS * 1000);
  const changes = watcher.updates.slice(from).flatMap(({ moments }) => moments.flatMap(({ arrivals }) => arrivals));
  const changesEachTick = round(changes.length / inView / SECONDS / TICKS_A_SECOND, 2);
  const fault =
    Math.abs(changesEachTick - Number(isBusy)) > 0.1 && `a part in view changed ${changesEachTick} times a tick`;
  return { ticks: { parts: parts.length, changesEachTick, ...(await stopAndReadTicks(daemon, bots)) }, fault };
}
