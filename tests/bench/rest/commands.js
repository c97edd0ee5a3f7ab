/**
 * @file What each WebSocket command costs the daemon, on all its threads: reading it, running it, saving it, and
 * telling everyone. Many players send it at once, and the CPU time that an idle daemon takes is subtracted.
 */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Channel, Direction, GOLD, PartyRequestAction, Pocket, TradeStage } from "../../../web/src/net/protocol.js";
import { Bot } from "../../support/bot.js";
import { sql } from "../../support/database.js";
import { round, sum } from "../driving.js";
import { median } from "./timing.js";
import { BLOW_MS, seedVeterans, veteranName } from "./world.js";

const ROUNDS = 3;
/** Time for a command to run, be saved, and be seen by others. */
const WINDOW_MS = 200;
/** Few enough for the limits on everyone's chat. */
const SPEAKERS = 3;

const one = (bot, name) => ({ pocket: Pocket.BAG, item: bot.item(name), count: 1 });
const visit = (bot) => bot.do({ interact: bot.sees("factor").id });
const hail = (bot) => bot.talkTo("herald");
const firstChoice = ({ model }) => ({ choose: { turn: model.conversation.turn } });
const rest = (bot) => bot.do({ stop: {} }).then(() => sleep(BLOW_MS));
const isTrading = (bot) => bot.model.trade?.stage === TradeStage.OPEN;
const leaders = (bots) => bots.filter((_, i) => i % 2 === 0);
const offer = (count) => ({ offer: { amounts: [{ item: GOLD, count }] } });

async function openTrade(bot) {
  if (isTrading(bot)) return;
  while ((await bot.do({ invite: bot.partner.model.you })) === "NOT_READY") await sleep(WINDOW_MS);
  await bot.partner.do({ invite: bot.model.you });
  await bot.until(() => isTrading(bot));
}

async function agreeTrade(bot) {
  await openTrade(bot);
  await bot.do(offer(1));
  await bot.partner.do(offer(2));
  await bot.partner.do({ accept: bot.partner.model.trade.version });
}

async function answerInvitation({ partner }) {
  const name = partner.model.invitation?.inviter;
  if (name) await partner.do({ party: { action: PartyRequestAction.DECLINE, name } });
}

async function die(bot) {
  await bot.do({ use: one(bot, "hemlock") });
  await bot.until(() => bot.model.vitals.health === 0);
}

const saying = (channel) => ({
  who: (bots, turn) => bots.slice((channel * ROUNDS + turn) * SPEAKERS).slice(0, SPEAKERS),
  command: (bot, _, random) => ({ say: { channel, text: `Ore at ${random(1e3)} gold`, to: bot.partner.name } }),
});

/** `who` sends it, by default everyone, once each has done what comes `before`. The order matters. */
const CASES = {
  ping: { command: () => ({ ping: 1 }) },
  stop: { command: () => ({ stop: {} }) },
  step: { command: (_, turn) => ({ step: turn % 2 ? Direction.LEFT : Direction.RIGHT }) },
  walk_to: { command: ({ self: { x, y } }, turn) => ({ walk_to: { x: turn % 2 ? x + 1 : x - 1, y } }) },
  "say nearby": saying(Channel.NEARBY),
  "say to the zone": saying(Channel.ZONE),
  "say to the world": saying(Channel.WORLD),
  "say in a whisper": saying(Channel.WHISPER),
  set_bar: { command: (bot, turn) => ({ set_bar: { shortcuts: bot.bar.slice(turn + 1) } }) },
  move: { command: (bot, turn) => ({ move: { goods: one(bot, "seal"), pocket: Pocket.BAG, slot: 22 + turn } }) },
  use: { command: (bot) => ({ use: one(bot, "tonic") }) },
  interact: { command: (bot) => ({ interact: bot.sees("factor").id }) },
  buy: { command: (bot) => ({ buy: one(bot, "herb") }) },
  sell: { command: (bot) => ({ sell: one(bot, "pebble") }) },
  learn: { command: (bot, turn) => ({ learn: bot.recipe(`lesson_${100 + turn}`) }) },
  end_visit: { before: visit, command: () => ({ end_visit: {} }) },
  end_conversation: { before: hail, command: () => ({ end_conversation: {} }) },
  choose: { before: (bot) => hail(bot).then(() => bot.do(firstChoice(bot))), command: firstChoice },
  abandon: { command: (_, turn) => ({ abandon: turn }) },
  craft: { before: rest, command: (bot) => ({ craft: { recipe: bot.recipe("potion"), count: 1 } }) },
  invite: {
    who: leaders,
    before: (bot) => bot.do({ end_trade: {} }),
    command: ({ partner }) => ({ invite: partner.model.you }),
  },
  offer: { who: leaders, before: openTrade, command: (_, turn) => offer(turn + 1) },
  end_trade: { who: leaders, before: openTrade, command: () => ({ end_trade: {} }) },
  accept: { who: leaders, before: agreeTrade, command: ({ model }) => ({ accept: model.trade.version }) },
  party: {
    who: leaders,
    before: answerInvitation,
    command: ({ partner }) => ({ party: { action: PartyRequestAction.INVITE, name: partner.name } }),
  },
  drop: { command: (bot) => ({ drop: one(bot, "pebble") }) },
  attack: { before: rest, command: (bot) => ({ attack: bot.sees("dummy").id }) },
  use_skill: {
    before: rest,
    command: (bot) => ({ use_skill: { skill: bot.number("skills", "shoot"), target: bot.sees("dummy").id } }),
  },
  respawn: { before: die, command: () => ({ respawn: {} }) },
};

const cpuMs = ({ pid }) =>
  sum(
    readdirSync(`/proc/${pid}/task`),
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[0] / 1e6,
  );

/** Resolves to the CPU time that the daemon takes in the window that follows. */
async function cpuMsAfter(daemon, act) {
  const before = cpuMs(daemon);
  act();
  await sleep(WINDOW_MS);
  return cpuMs(daemon) - before;
}

async function enter(daemon, count) {
  const cookies = seedVeterans(daemon, 0, count);
  sql(daemon, "UPDATE account SET folded_shape = name");
  const bots = await Promise.all(cookies.map((cookie) => Bot.enter(daemon, cookie)));
  const acquaint = (bot, i) =>
    Object.assign(bot, { name: veteranName(i), partner: bots[i ^ 1], bar: bot.model.holdings.bar.shortcuts });
  return bots.map(acquaint);
}

/** Resolves to the median milliseconds of CPU for one of each command. */
export async function timeCommands(daemon, players, random) {
  const everyone = await enter(daemon, players);
  const idle = [];
  while (idle.length < 2 * ROUNDS) idle.push(await cpuMsAfter(daemon, () => {}));

  async function timeRound(title, { who = (bots) => bots, before, command }, turn) {
    const bots = who(everyone, turn);
    if (before) await Promise.all(bots.map(before)).then(() => sleep(WINDOW_MS));
    const commands = bots.map((bot) => command(bot, turn, random));
    let sequences;
    const ms = await cpuMsAfter(daemon, () => (sequences = bots.map((bot, i) => bot.connection.send(commands[i]))));
    for (const [i, bot] of bots.entries()) {
      const refusal = !commands[i].ping && (await bot.answerTo(sequences[i]));
      assert.ok(!refusal, `${title} was refused: ${refusal}`);
    }
    return (ms - median(idle)) / bots.length;
  }

  const ms = {};
  for (const [title, each] of Object.entries(CASES)) {
    const costs = [];
    while (costs.length < ROUNDS) costs.push(await timeRound(title, each, costs.length));
    ms[title] = round(median(costs), 3);
  }
  return ms;
}
