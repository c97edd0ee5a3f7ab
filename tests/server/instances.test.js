import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Channel, RefusalReason } from "../../web/src/net/protocol.js";
import { mapOf, writeArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { formParty, member, players, poll, says, whispers } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { succeeds } from "../support/http.js";
import { editPack, hangUp } from "../support/reloading.js";

const DOOR = [2, 0];
const STEP = [3, 0];
const WAY_OUT = [0, 0];

function dungeon() {
  const args = writeArena({
    yard: mapOf(4, 1, [
      { x: 0, y: 0, type: "spawn", name: "start", properties: { safe: true } },
      { x: 2, y: 0, type: "portal", properties: { zone: "vault" } },
      { x: 3, y: 0, type: "spawn", name: "step" },
    ]),
    vault: mapOf(4, 1, [
      { x: 0, y: 0, type: "portal", properties: { zone: "yard" } },
      { x: 1, y: 0, type: "spawn" },
      { x: 3, y: 0, type: "monster", name: "packrat" },
    ]),
  });
  const entrance = { zone: "yard", spawn: "step" };
  editPack(args, "zones.json", (zones) => ({ ...zones, vault: { ...zones.vault, entrance } }));
  return args;
}

async function goIn(bot) {
  await bot.takePortal(...DOOR);
  assert.equal(bot.zone, "arena:vault");
  assert.ok(bot.model.welcome.instance);
}

async function loot(bot) {
  const before = bot.count("gold");
  await bot.do({ attack: bot.sees("packrat").id });
  const gold = await bot.until(() => bot.seesDrop("gold"));
  await bot.do({ interact: gold.id });
  await bot.until(() => bot.count("gold") > before);
}

const assertAtEntrance = (bot) => assert.deepEqual([bot.zone, ...bot.tile], ["arena:yard", ...STEP]);

describe("an instance", { concurrency: true }, () => {
  test("is one's own, and is new again once it has emptied", async (t) => {
    const daemon = await daemonFor(t, { args: dungeon() });
    const [{ bot: ada }, { bot: bea }] = await players(daemon, "Ada", "Bea");
    await Promise.all([goIn(ada), goIn(bea)]);
    await loot(ada);
    assert.ok(!bea.sees("Ada") && !ada.sees("Bea"));
    assert.equal(bea.sees("packrat").wounds, 0);
    const vault = ({ zones }) => zones.find(({ name }) => name === "vault");
    await poll(member(daemon, "Mod", "moderator"), "/api/admin/dashboard", (answer) => vault(answer).players === 2);

    await ada.takePortal(...WAY_OUT);
    await goIn(ada);
    assert.equal(ada.sees("packrat").wounds, 0);
  });

  test("is told from another copy by a party, and lends none of its chat to a report from there", async (t) => {
    const daemon = await daemonFor(t, { args: dungeon() });
    const [ada, bea] = await players(daemon, "Ada", "Bea");
    await Promise.all([goIn(ada.bot), goIn(bea.bot)]);
    await says(bea, Channel.NEARBY, "Between ourselves");
    const line = await says(ada, Channel.NEARBY, "Rude words");
    await formParty(ada, bea);
    assert.deepEqual(ada.bot.model.party.members.map(({ copy }) => copy).sort(), [1, 2]);
    await whispers(ada, "That is all", ada);

    await succeeds(bea.post("/api/report", { line: line.id }));
    const moderator = member(daemon, "Mod", "moderator");
    const { items } = await succeeds(moderator.get("/api/admin/reports"));
    const { context } = await succeeds(moderator.get(`/api/admin/report?id=${items[0].id}`));
    assert.deepEqual(
      context.map(({ text }) => text),
      ["Rude words"],
    );
  });

  test("is shared by a party, even one formed later, and lasts while any of them is in it", async (t) => {
    const daemon = await daemonFor(t, { args: dungeon() });
    const [ada, bea] = await players(daemon, "Ada", "Bea");
    await goIn(ada.bot);
    await loot(ada.bot);
    await formParty(bea, ada);
    await goIn(bea.bot);
    assert.ok(bea.bot.sees("Ada"));

    await ada.bot.takePortal(...WAY_OUT);
    await goIn(ada.bot);
    assert.ok(ada.bot.sees("Bea"));
    assert.ok(!ada.bot.sees("packrat") || ada.bot.sees("packrat").wounds);
  });

  test("keeps a player whose socket is replaced, and returns one who logs out to its entrance", async (t) => {
    const daemon = await daemonFor(t, { args: dungeon() });
    const [ada] = await players(daemon, "Ada");
    await goIn(ada.bot);
    const again = await Bot.enter(daemon, ada.cookieHeader());
    assert.equal(again.zone, "arena:vault");

    again.leave();
    await poll(member(daemon, "Mod", "moderator"), "/api/admin/players?only=online", ({ items }) => !items.length);
    assertAtEntrance(await Bot.enter(daemon, ada.cookieHeader()));
  });

  test("outlasts a reload; after a crash its players are at the entrance, with what they won", async (t) => {
    const crashing = await startDaemon({ args: dungeon() });
    const [ada] = await players(crashing, "Ada");
    await goIn(ada.bot);
    await loot(ada.bot);
    await hangUp(crashing, ada.bot);
    assert.equal(ada.bot.zone, "arena:vault");
    assert.equal(ada.bot.sees("packrat"), undefined);

    await crashing.kill();
    const daemon = await crashing.startAgain();
    t.after(() => daemon.stop());
    const back = await Bot.enter(daemon, ada.cookieHeader());
    assertAtEntrance(back);
    assert.equal(back.count("gold"), ada.bot.count("gold"));
  });

  test("past the limit is refused at the entrance, until another has ended", async (t) => {
    // The limit "Instances running".
    const daemon = await daemonFor(t, { args: [...dungeon(), "--instances-max", "1"] });
    const [{ bot: ada }, { bot: bea }] = await players(daemon, "Ada", "Bea");
    await goIn(ada);
    await bea.takePortal(...DOOR);
    assertAtEntrance(bea);
    await bea.until(() => bea.refusals.some(({ reason }) => reason === RefusalReason.NO_INSTANCE));

    await ada.takePortal(...WAY_OUT);
    await goIn(bea);
  });
});
