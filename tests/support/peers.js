/** @file Peers that speak to the daemon in bytes, at any pace; and a player who must not notice them. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Channel, Pocket, RefusalReason } from "../../web/src/net/protocol.js";
import { drawArena, readFixture } from "./arena.js";
import { Bot } from "./bot.js";
import { assertPeakMemory, capped } from "./caps.js";
import { startDaemon } from "./daemon.js";
import { seedAccounts } from "./database.js";

export const requestFor = (path, ...headers) => [`GET ${path} HTTP/1.1`, "Host: here", ...headers, "", ""].join("\r\n");

export const upgradeFor = (cookie, connection = "Connection: Upgrade") =>
  requestFor(
    "/ws",
    `Cookie: ${cookie}`,
    connection,
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
  );

/** A connection from that loopback address, which reads only when it is told to. */
export async function openPeer(daemon, from) {
  const socket = connect({ host: "127.0.0.1", port: daemon.port, localAddress: from }).on("error", () => {});
  const ended = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "connect");
  const openedAt = performance.now();
  return {
    socket,
    /** Resolves to how long it lasted. Behind bytes that it has not read, it does not see the end. */
    closed: ended.then(() => performance.now() - openedAt),
    /** Resolves to the status of the answer, or to undefined if there is none, and reads no further. */
    ask(request) {
      socket.write(request);
      return new Promise((resolve) => {
        ended.then(() => resolve(undefined));
        socket.once("data", (bytes) => {
          socket.pause().unshift(bytes);
          resolve(Number(bytes.toString("latin1", 9, 12)));
        });
        socket.resume();
      });
    },
    /** Resolves to all that is left to read. */
    async readRest() {
      let text = "";
      socket.on("data", (bytes) => (text += bytes.toString("latin1"))).resume();
      await ended;
      return text;
    },
  };
}

/** An `items.json` that makes the catalogue about a megabyte for each 1,500. */
export function manyItems(count) {
  const junk = Array.from({ length: count }, (_, i) => [`junk${i}`, { name: "Junk", description: "x".repeat(400) }]);
  return { "items.json": { ...readFixture("items.json"), ...Object.fromEntries(junk) } };
}

/** Does what needs the zone, the store's writer and its readers. */
async function playsATurn(bot) {
  await bot.confirm({ move: { goods: { item: bot.item("bow"), count: 1 }, pocket: Pocket.BAG } });
  const refusals = bot.refusals.length;
  bot.connection.send({ say: { channel: Channel.WHISPER, to: "Nobody", text: "hello" } });
  await bot.until(() => bot.refusals.length > refusals);
  assert.equal(bot.refusals.at(-1).reason, RefusalReason.NO_SUCH_PLAYER);
}

/**
 * Starts a daemon under `caps`, where a `bystander` takes a turn every second. Its `stop` fails if any of those did.
 * The rest is as for `drawArena` and `startDaemon`.
 */
export async function startWithBystander({ zones = { yard: ["@..."] }, files, args = [], caps } = {}) {
  const daemon = await startDaemon({ ...capped(caps), args: [...drawArena(zones, files), ...args] });
  const bystander = await Bot.enter(daemon, ...seedAccounts(daemon, [{ name: "Bystander" }]));
  const stopping = new AbortController();
  const playing = (async () => {
    while (!stopping.signal.aborted) {
      await playsATurn(bystander);
      await setTimeout(1000, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();
  return {
    ...daemon,
    bystander,
    async stop() {
      stopping.abort();
      try {
        await playing;
        assertPeakMemory(daemon, caps?.memoryMib);
      } finally {
        await daemon.stop();
      }
    },
  };
}
