/** @file A game and a scene with no server, for the client's tests to tell things to. */

import { setImmediate as settle } from "node:timers/promises";
import { PbfReader } from "pbf";
import { Game } from "../../web/src/game/game.js";
import { Scene } from "../../web/src/game/scene.js";
import { applyUpdate, createModel } from "../../web/src/net/model.js";
import { readCommand } from "../../web/src/net/protocol.js";
import { CATALOGUE, WELCOME, YOU, encodeUpdate, terrainOf, updateOf } from "./fixtures.js";

/** A game that has been welcomed, on sockets and a clock that the test works by hand. */
export async function startGame(t, { catalogue = CATALOGUE, terrain, loggedOut = false } = {}) {
  const timers = new Map();
  let [nowMs, timerCount] = [0, 0];
  t.mock.method(
    globalThis,
    "setTimeout",
    (run, ms) => (timers.set(++timerCount, { run, dueMs: nowMs + ms }), timerCount),
  );
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));

  const [sockets, sent, loads] = [[], [], []];
  const send = (bytes) => sent.push(readCommand(new PbfReader(bytes)));
  const game = new Game({
    openSocket: () => sockets[sockets.push({ OPEN: 1, readyState: 1, send, close() {} }) - 1],
    isLoggedOut: async () => loggedOut,
    loadContent: async (model) => (loads.push(model.welcome.map_url), { catalogue, map: terrainOf(terrain) }),
  });
  const world = {
    game,
    sockets,
    loads,
    takeSent: () => sent.splice(0).map((command) => [command.kind, command[command.kind]]),
    hear(update) {
      sockets.at(-1).onopen();
      sockets.at(-1).onmessage({ data: encodeUpdate(update) });
      return settle();
    },
    drop: (code) => (sockets.at(-1).onclose({ code }), settle()),
    /** Runs the next timer, and gives the time that it took to come. */
    skip() {
      const [[timer, { run, dueMs }]] = [...timers].sort((a, b) => a[1].dueMs - b[1].dueMs);
      const waitedMs = dueMs - nowMs;
      nowMs = dueMs;
      timers.delete(timer);
      run();
      return waitedMs;
    },
    isIdle: () => timers.size === 0,
  };
  game.link.open();
  await world.hear(WELCOME);
  return world;
}

/** A scene that has been welcomed, by a clock that the test gives. */
export function startScene(terrain, catalogue = CATALOGUE) {
  const model = createModel();
  applyUpdate(model, updateOf(WELCOME));
  const scene = new Scene(model, catalogue, terrainOf(terrain));
  let sequence = 0;
  return {
    model,
    scene,
    step: (direction, nowMs) => scene.prediction.step(direction, nowMs, () => ++sequence),
    hear(fields, nowMs) {
      const update = updateOf(fields);
      applyUpdate(model, update, nowMs);
      scene.hear(update, nowMs);
    },
    placeAt(nowMs, id = YOU) {
      scene.advance(nowMs);
      const { x, y } = scene.actors.get(id).place;
      return [x, y];
    },
  };
}
