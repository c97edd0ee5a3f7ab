/** @file `kill -9` at random moments. CRASH_KILLS says how many times, and CRASH_SEED repeats a run's choices. */

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ReceiptCause } from "../../web/src/net/protocol.js";
import { LOOT } from "../support/market.js";
import { seededRandom } from "../support/random.js";
import { Disk } from "./disk.js";
import { Town } from "./town.js";

const EXTRA_KILLS_MAX = 50;
const PLAYERS = 24;
const CONFIRMATIONS_MAX = 200;
const TICK_MS = 50;

function setting(name, fallback) {
  const value = Number(process.env[name] ?? fallback);
  assert.ok(Number.isInteger(value) && value > 0 && value < 2 ** 31, `${name} should be from 1 to 2147483647`);
  return value;
}

const holdingsOf = (bot) => bot.updates.flatMap(({ holdings }) => holdings ?? []);
const experiencesOf = (bot) => holdingsOf(bot).map(({ experience }) => experience);

/** The moment follows from how much has happened, and not from the time, so a slow machine tests as much. */
async function randomMoment(bots, random) {
  const [confirmations, moreMs] = [random(CONFIRMATIONS_MAX), random(TICK_MS)];
  const isDue = () => bots.flatMap(holdingsOf).length >= confirmations;
  await Promise.race(bots.map((bot) => bot.until(isDue)));
  await sleep(moreMs);
}

/** Whether it had bought something, by the server's `ack`, or the like, and was waiting for that to be saved. */
function wasWaiting({ sent, model, refusals }) {
  const isWaiting = ({ sequence }) =>
    sequence > model.holdings.ack && sequence <= model.ack && !refusals.some((each) => each.sequence === sequence);
  return sent.some((command) => (command.buy || command.sell || command.drop) && isWaiting(command));
}

/** How many of each kind of thing happened in one daemon's life. */
function countEvents(bots, { books, untold }) {
  const isTold = (entry) => ![...untold.values()].some((entries) => entries.includes(entry));
  const confirmed = books.entries.filter(isTold);
  const causes = Object.keys(ReceiptCause).map((name) => name.toLowerCase());
  const changesOf = (values) => values.filter((value, i) => i && value !== values[i - 1]).length;
  const total = (count) => bots.reduce((sum, bot) => sum + count(bot), 0);
  return {
    ...Object.fromEntries(causes.map((name) => [name, confirmed.filter(({ cause }) => cause === name).length])),
    loot: confirmed.filter(({ cause, about }) => cause === "pick_up" && about).length,
    experience: total((bot) => changesOf(experiencesOf(bot))),
    "shared experience": total((bot) => Number(changesOf(experiencesOf(bot)) > bot.attacks)),
    "shared gold": confirmed.filter(
      ({ cause, about, item, count }) => cause === "pick_up" && about && item === "gold" && count < LOOT.gold,
    ).length,
    guild: books.guilds.length,
    bar: total((bot) => changesOf(holdingsOf(bot).map(({ bar }) => JSON.stringify(bar)))),
    portal: total((bot) => changesOf(bot.updates.flatMap(({ welcome }) => welcome?.zone ?? []))),
    "kills with a party in its instance": Number(
      bots.some((bot) => bot.model.welcome?.instance && bot.mate && bot.sees(bot.mate.name)),
    ),
    "kills between a commit and its confirmation": Number(confirmed.length < books.entries.length),
    "kills between an action and its commit": Number(bots.some((bot) => wasWaiting(bot) && !untold.get(bot).length)),
  };
}

test("kill -9 loses nothing that a player was told, and doubles nothing", async (t) => {
  const kills = setting("CRASH_KILLS", 25);
  const seed = setting("CRASH_SEED", randomInt(1, 2 ** 31));
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  // On a quick disk hardly any kill would land within a commit.
  const town = await Town.found(new Disk({ writeDelayMs: 0.5, syncDelayMs: 10 }), PLAYERS);
  t.after(() => town.daemon.kill());

  const totals = {};
  const missing = () => Object.keys(totals).filter((name) => !totals[name]);
  let done = 0;
  try {
    // A run that chance has left without some kind of event goes on until it has one.
    for (; done < kills || (missing().length && done < kills + EXTRA_KILLS_MAX); done++) {
      const bots = town.open();
      town.formParties(bots);
      town.meanwhile(town.foundGuild());
      town.setToWork(bots, random);
      town.meanwhile(town.grantToEach(seededRandom(1 + random(2 ** 31))));
      await randomMoment(bots, random);
      const events = countEvents(bots, await town.crash());
      for (const [name, count] of Object.entries(events)) totals[name] = (totals[name] ?? 0) + count;
    }
  } catch (error) {
    t.diagnostic(`failed at kill ${done + 1} with CRASH_SEED=${seed}`);
    throw error;
  }
  t.diagnostic(`${done} kills with CRASH_SEED=${seed}: ${JSON.stringify(totals)}`);
  assert.deepEqual(missing(), [], "the run never saw these, so it proves too little");
});
