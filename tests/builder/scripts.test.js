import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { drawArena, readFixture } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { player } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { query } from "../support/database.js";
import { amended, draftOf } from "../support/drafts.js";
import { playtestAt } from "../support/playtests.js";

/** A yard with a station for each script, placed by its first letter. */
function yardOf(rows, scripts) {
  const names = Object.keys(scripts);
  const stations = Object.fromEntries(names.map((name) => [name, { name, script: `${name}.lua` }]));
  return drawArena(
    { yard: rows },
    {
      "stations.json": { ...readFixture("stations.json"), ...stations },
      ...Object.fromEntries(names.map((name) => [`${name}.lua`, Buffer.from(scripts[name])])),
    },
  );
}

const TILL = `
function on_use(self, player)
  player:give({gold = 1})
  player.saved.paid = (player.saved.paid or 0) + 1
  zone.saved.paid = (zone.saved.paid or 0) + 1
end`;
const QUERY = `
function on_use(self, player)
  self:tell(player, (player.saved.paid or 0) .. " of " .. (zone.saved.paid or 0))
end`;

const use = (bot, name) => bot.do({ interact: bot.sees(name).id });
const hearsOf = (bot, pattern) => bot.until(() => bot.chat.find(({ text }) => pattern.test(text)));
const readOut = async (bot) => (await bot.talkTo("query")).pages[0].text.split(" of ").map(Number);

describe("scripts", { concurrency: true }, () => {
  test("endless and memory-hungry ones are stopped, while the rest play on", async (t) => {
    const args = yardOf(["x@y", ".t."], {
      xendless: "function on_use()\n  while true do pcall(function() while true do end end) end\nend",
      yhungry: `local kept = {}
        function on_use()
          while true do
            kept[#kept + 1] = {table.unpack({}, 1, 100000)} wait(0)
          end
        end`,
      till: TILL,
    });
    const daemon = await daemonFor(t, { args });
    const [{ bot: ada }, { bot: bea }] = await Promise.all([player(daemon, "Ada", "builder"), player(daemon, "Bea")]);
    await use(bea, "xendless");
    assert.equal((await hearsOf(ada, /200,000 instructions/)).from, "arena/xendless.lua:2");
    await use(bea, "yhungry");
    assert.equal((await hearsOf(ada, /32 MiB/)).from, "arena/yhungry.lua:4");

    await use(bea, "till");
    await bea.until(() => bea.count("gold") === 101);
    await bea.walkTo(0, 1);
    assert.deepEqual(bea.chat, []);
    assert.match(daemon.output(), /in arena:yard, arena\/xendless\.lua:2: ran for over/);
    const { bot: late } = await player(daemon, "Cy", "builder");
    await hearsOf(late, /xendless\.lua is stopped/);
  });

  test("saved variables agree with the gold that was given for them, after kill -9", async (t) => {
    let daemon = await startDaemon({ args: yardOf(["t@q"], { till: TILL, query: QUERY }) });
    t.after(() => daemon.stop());
    let bots = (await Promise.all(["Ada", "Bea", "Cy"].map((name) => player(daemon, name)))).map(({ bot }) => bot);
    for (let round = 0; round < 2; round++) {
      const goal = bots[0].count("gold") + 5;
      const clicking = setInterval(() => {
        for (const bot of bots) bot.connection.send({ interact: bot.sees("till").id });
      }, 60);
      await bots[0].until(() => bots[0].count("gold") >= goal).finally(() => clearInterval(clicking));
      await daemon.kill();
      const told = bots.map((bot) => bot.count("gold"));
      daemon = await daemon.startAgain();
      bots = await Promise.all(bots.map(({ cookie }) => Bot.enter(daemon, cookie)));

      const [{ total }] = query(daemon, "SELECT sum(count) AS total FROM ledger WHERE cause = 'script'");
      for (const [index, bot] of bots.entries()) {
        assert.ok(bot.count("gold") >= told[index]);
        assert.deepEqual(await readOut(bot), [bot.count("gold") - 100, total]);
      }
    }
  });

  test("a play-test runs the draft's, says what they print and where they fail, and saves nothing", async (t) => {
    const daemon = await daemonFor(t, { args: yardOf(["t@q"], { till: TILL, query: QUERY }) });
    const ada = await player(daemon, "Ada", "builder");
    await draftOf(ada).write({
      "files/scripts/yard.lua": 'print("hello", 1)\nfunction on_enter(self, player)\n  player:dance()\nend',
      "zones/arena:yard": amended({ script: "scripts/yard.lua" }),
    });
    const { bot } = await playtestAt(daemon, ada, { zone: "arena:yard" });
    assert.equal((await hearsOf(bot, /^hello 1$/)).from, "built/scripts/yard.lua:1");
    assert.equal((await hearsOf(bot, /method 'dance'/)).from, "built/scripts/yard.lua:3");
    await use(bot, "till");
    await bot.until(() => bot.count("gold") === 101);
    assert.deepEqual(await readOut(bot), [1, 1]);

    assert.deepEqual(await readOut(await Bot.enter(daemon, ada.cookieHeader())), [0, 0]);
  });
});
