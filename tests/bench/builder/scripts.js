/** @file A zone of NPCs whose scripts walk, talk and keep count, with players among them. */

import { setTimeout as sleep } from "node:timers/promises";
import { mapOf, readFixture, writeArena } from "../../support/arena.js";
import { Bot } from "../../support/bot.js";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { SERVER_CPU, round, stopAndReadTicks } from "../driving.js";

const PLAYERS = 10;
const SECONDS = 10;
const APART = 4;

const STROLLER = `
function on_start(self)
  local x, y = self.x, self.y
  self.walks = 0
  self:timer(1000)
  while true do
    wait(math.random(1000))
    self:walk({x = x + math.random(0, 3), y = y + math.random(0, 3)})
    self.walks = self.walks + 1
    if math.random(10) == 1 then self:say(text("That makes {count}.", {count = self.walks})) end
  end
end

function on_timer(self)
  self.company = #self:players(5)
end`;

/** Each also wakes in every tick, and looks about. */
const RESTLESS = STROLLER.replace("self:timer(1000)", "self:timer(50)");

const CASES = {
  strolling: { count: 1000, script: STROLLER },
  restless: { count: 1000, script: RESTLESS },
  most: { count: 5000, script: STROLLER },
};

export async function measure(name) {
  const { count, script } = CASES[name];
  const inRow = Math.ceil(Math.sqrt(count));
  const side = inRow * APART;
  const placed = Array.from({ length: count }, (_, n) => ({
    x: (n % inRow) * APART,
    y: Math.floor(n / inRow) * APART,
    type: "npc",
    name: "elder",
  }));
  const npcs = readFixture("npcs.json");
  npcs.elder.script = "elder.lua";
  const yard = mapOf(side, side, [{ x: 1, y: 1, type: "spawn" }, ...placed]);
  const args = writeArena({ yard }, { "npcs.json": npcs, "elder.lua": Buffer.from(script) });
  const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
  const zone = `${readFixture("pack.json").name}:yard`;
  const accounts = Array.from({ length: PLAYERS }, (_, n) => ({
    name: `Watcher ${n}`,
    character: { zone, x: side / 2, y: Math.floor((side * n) / PLAYERS) },
  }));
  const bots = await Promise.all(seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)));
  await sleep(SECONDS * 1000);

  const watcher = bots[PLAYERS / 2];
  const inView = [...watcher.model.entities.values()].filter(({ npc }) => npc).length;
  const steps = watcher.updates.flatMap(({ moments }) => moments.flatMap((moment) => moment.steps)).length;
  const stepsEachSecond = round(steps / inView / SECONDS, 2);
  const ticks = { npcs: count, stepsEachSecond, ...(await stopAndReadTicks(daemon, bots)) };
  const fault = /^.* is stopped$/m.exec(daemon.output())?.[0] ?? (stepsEachSecond < 1 && "the NPCs hardly walked");
  return { ticks, fault };
}
