import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Close, Direction, EventKind, Pocket } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor, sessionFor } from "../support/bot.js";

const args = drawArena({
  yard: ["F@..................", ...Array(14).fill("....................")],
  forest: ["Y@.#...", "...#.w.", ".......", "#######", "......."],
});

describe("the world", { concurrency: true }, () => {
  test("players meet, with their looks, and each name is sent once", async (t) => {
    const daemon = await daemonFor(t, { args });
    const ada = await Bot.register(daemon, "Ada");
    const bo = await Bot.register(daemon, "Bo", { look: { body: "bat" } });
    const { id } = await ada.until(() => ada.sees("Bo"));
    assert.deepEqual(ada.model.profiles.get(id).look, [1]);
    assert.ok(bo.sees("Ada"));

    await bo.walkTo(17, 12);
    await ada.until(() => ada.sees("Bo")?.x === 17 && ada.sees("Bo").y === 12);
    for (const [out, back] of [
      [Direction.RIGHT, Direction.LEFT],
      [Direction.DOWN, Direction.UP],
    ]) {
      await bo.do({ step: out });
      assert.equal(bo.sees("Ada"), undefined);
      await ada.until(() => !ada.sees("Bo"));
      await bo.do({ step: back });
      await ada.until(() => ada.sees("Bo"));
    }
    assert.equal(ada.updates.flatMap((update) => update.profiles).filter(({ name }) => name === "Bo").length, 1);

    bo.leave();
    await ada.until(() => !ada.sees("Bo"));
  });

  test("two players take a portal in turn, and each sees both", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    await ada.takePortal(0, 0);
    await bo.until(() => !bo.sees("Ada"));
    await bo.takePortal(0, 0);
    for (const bot of [ada, bo]) {
      await bot.until(() => bot.sees("Ada") && bot.sees("Bo"));
      assert.equal(bot.zone, "arena:forest");
    }
    assert.deepEqual(
      [ada.tile, bo.tile],
      [
        [1, 0],
        [2, 0],
      ],
    );
  });

  test("a monster chases round a wall, which stops a bolt", async (t) => {
    const daemon = await daemonFor(t, { args });
    const ada = await Bot.register(daemon, "Ada");
    await ada.takePortal(0, 0);
    const wolf = ada.sees("wolf");
    const shoot = { use_skill: { skill: ada.number("skills", "shoot"), target: wolf.id } };
    assert.equal(await ada.do(shoot), "WRONG_WEAPON");
    await ada.do({ move: { goods: { item: ada.item("bow"), count: 1 }, pocket: Pocket.WORN } });
    assert.equal(await ada.do(shoot), "NO_SIGHT");

    await ada.walkTo(2, 2);
    await ada.do({ walk_to: { x: 3, y: 2 } });
    await ada.until(() => ada.events.some(({ kind }) => kind === EventKind.NOTICED));
    await ada.walkTo(2, 0);
    await ada.until(() => wolf.x < 3 && ada.model.vitals.health < 100);
    assert.equal(await ada.do(shoot), undefined);
    assert.ok(wolf.health < 1000);
  });

  test("the dead return to their safe zone", async (t) => {
    const daemon = await daemonFor(t, { args: drawArena({ yard: ["C.@"], cave: ["@o"] }) });
    const ada = await Bot.register(daemon, "Ada");
    await ada.takePortal(0, 0);
    await ada.until(() => ada.model.vitals.health === 0);
    assert.equal(await ada.do({ step: Direction.RIGHT }), "DEAD");
    await ada.do({ respawn: {} });
    await ada.until(() => ada.zone === "arena:yard");
    assert.deepEqual([ada.tile, ada.model.vitals.health], [[2, 0], 100]);
  });

  // The limit "Players in a zone".
  test("a portal to a full zone leads to safety, and a full world says so", async (t) => {
    const daemon = await daemonFor(t, { args: [...args, "--zone-players-max", "1"] });
    const ada = await Bot.register(daemon, "Ada");
    await ada.takePortal(0, 0);
    const bo = await Bot.register(daemon, "Bo");
    await bo.takePortal(0, 0);
    assert.deepEqual([bo.zone, bo.tile], ["arena:yard", [1, 0]]);
    assert.equal(await new Bot(daemon, await sessionFor(daemon, "Cy")).closed(), Close.CLOSE_FULL);
  });

  // The limit "Players online".
  test("a full server says so, but lets a player reconnect", async (t) => {
    const daemon = await daemonFor(t, { args: [...args, "--players-max", "1"] });
    const ada = await Bot.register(daemon, "Ada");
    assert.equal(await new Bot(daemon, await sessionFor(daemon, "Bo")).closed(), Close.CLOSE_FULL);
    assert.ok((await Bot.enter(daemon, ada.cookie)).self);
  });
});
