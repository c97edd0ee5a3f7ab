/** @file A disk that is full, or that fails at any one of its writes and syncs. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Channel, Pocket, ReceiptCause, RefusalReason } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { seedAccounts } from "../support/database.js";
import { PASSWORD, createVisitor, succeeds } from "../support/http.js";
import { seededRandom } from "../support/random.js";
import { Disk } from "./disk.js";
import { Town } from "./town.js";

/** A pause takes 2 s to come, so many daemons wait for theirs at once. */
const TOWNS = 18;

const untilEach = (bots, check) => Promise.all(bots.map((bot) => bot.until(() => check(bot))));
const isPaused = (bot) => bot.model.vitals?.paused;
/** One who is between zones has no vitals. */
const hasBeenTold = (bot) => isPaused(bot) || bot.refusals.some(({ reason }) => reason === RefusalReason.PAUSED);
const countOf = (bot, cause) => bot.receipts.filter((receipt) => receipt.cause === cause).length;
const errorsOf = ({ daemon }) => daemon.output().match(/error: .*/g) ?? [];

/** Gives a command, again if a pause gets in its way, and resolves when each of `parties` has its receipt. */
async function achieve(bot, command, cause, parties = [bot]) {
  const before = new Map(parties.map((party) => [party, countOf(party, cause)]));
  for (let refusal; (refusal = await bot.do(command)); await bot.until(() => !isPaused(bot))) {
    assert.equal(refusal, "PAUSED");
  }
  await untilEach(parties, (party) => countOf(party, cause) > before.get(party));
}

async function runErrands([ada, bo]) {
  await achieve(ada, { buy: { item: ada.item("herb"), count: 2 } }, ReceiptCause.BUY);
  await achieve(ada, { invite: bo.model.you }, ReceiptCause.TRADE, [ada, bo]);
  const goods = { pocket: Pocket.BAG, item: bo.item("gold"), count: 5 };
  await achieve(bo, { move: { goods, pocket: Pocket.BANK } }, ReceiptCause.DEPOSIT);
}

/** Resolves when the errands are over or, with true, when a fault from their `nth` call on has paused them. */
async function failFrom(town, nth) {
  town.disk.fail("EIO", { nth });
  const errands = runErrands(town.bots);
  const paused = await Promise.race([errands, untilEach(town.bots, isPaused)]);
  return { errands, paused };
}

/** Runs the errands three times, with their `nth` write or sync failing. False if they make fewer. */
async function failErrandsAt(town, nth) {
  const { disk } = town;
  const [bots, failures] = [town.open(), disk.failures];
  await untilEach(bots, (bot) => bot.model.holdings);
  await Promise.all(bots.map((bot) => bot.visitFactor()));
  for (const bot of bots) town.meanwhile(bot.haggle());

  // Alone, the failure is only a delay.
  disk.fail("EIO", { nth, once: true });
  await runErrands(bots);
  disk.mend();

  // A fault that lasts pauses play, which goes on by itself afterwards.
  const lasting = await failFrom(town, nth);
  town.audit();
  disk.mend();
  await lasting.errands;
  await untilEach(bots, (bot) => !isPaused(bot));

  // And the daemon may be killed meanwhile.
  const fatal = await failFrom(town, nth);
  town.meanwhile(fatal.errands);
  if (fatal.paused) {
    assert.equal(await bots[0].do({ buy: { item: bots[0].item("herb"), count: 1 } }), "PAUSED");
    assert.deepEqual([...new Set(errorsOf(town))], ["error: database: disk I/O error: Input/output error"]);
  }
  const { books } = await town.crash();

  const causes = books.entries.map(({ cause }) => cause).filter((cause) => cause !== "start");
  const run = "buy buy trade trade deposit";
  assert.match(causes.join(" "), new RegExp(`^${run} ${run}( buy buy( trade trade( deposit)?)?)?$`));
  return disk.failures > failures;
}

describe("a faulty disk", { concurrency: true }, () => {
  test("whichever write or sync fails, each action is whole or absent, and none is confirmed early", async (t) => {
    let [tried, failed] = [0, 0];
    const tryInTurn = async () => {
      const town = await Town.found(new Disk(), 2);
      t.after(() => town.daemon.kill());
      for (let struck = true; struck; failed += struck) {
        const nth = ++tried;
        struck = await failErrandsAt(town, nth).catch((error) => {
          t.diagnostic(`failed with a fault at call ${nth}`);
          throw error;
        });
      }
    };
    await Promise.all(Array.from({ length: TOWNS }, tryInTurn));
    t.diagnostic(`the errands made ${failed} writes and syncs`);
    assert.ok(failed >= 9, "each of three commits has a sync, and at least a page and its header");
  });

  test("when it is full, players are told, the log says why, and play resumes once there is room", async (t) => {
    const town = await Town.found(new Disk(), 12);
    t.after(() => town.daemon.kill());
    const [idler, ...busy] = town.open();
    const [cookie] = seedAccounts(town.daemon, [{ name: "Newcomer" }]);
    town.setToWork(busy, seededRandom(0x2545f491));
    await untilEach(busy, (bot) => bot.receipts.length > 10);

    town.disk.fail("ENOSPC");
    const newcomer = new Bot(town.daemon, cookie);
    await idler.do({ drop: { item: idler.item("gold"), count: 1 } });
    await untilEach([newcomer, ...busy], hasBeenTold);
    await idler.until(() => isPaused(idler));
    assert.equal(await idler.do({ drop: { item: idler.item("gold"), count: 2 } }), "PAUSED");
    assert.equal(await idler.do({ say: { channel: Channel.NEARBY, text: "Is it just me?" } }), undefined);
    await idler.walkTo(2, 1);
    const register = () => createVisitor(town.daemon).post("/api/register", { name: "Latecomer", password: PASSWORD });
    assert.equal((await register()).status, 503);
    assert.equal(countOf(idler, ReceiptCause.DROP), 0);
    town.audit();

    town.disk.mend();
    const receipts = new Map(town.bots.map((bot) => [bot, bot.receipts.length]));
    await untilEach(town.bots, (bot) => !isPaused(bot) && bot.receipts.length > receipts.get(bot));
    assert.equal(idler.count("gold"), (await newcomer.until(() => newcomer.model.holdings)).gold - 1);
    assert.ok(town.disk.failures > 3);
    assert.deepEqual(errorsOf(town), ["error: database: database or disk is full"]);
    await town.crash();
    await succeeds(register());
  });
});
