/** @file A small world for trying features, whose players are on different gateways and zones on different hosts. */

import assert from "node:assert/strict";
import { mapOf, writeArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { member } from "../support/company.js";
import { query } from "../support/database.js";
import { MARKET } from "../support/market.js";
import { editPack } from "../support/reloading.js";

/** Tiles of the yard: its portals, and where those who leave the vault unwillingly wake. */
export const CAVE = [0, 0];
export const VAULT = [2, 2];
export const STEP = [4, 0];
/** Of the cave and the vault. */
export const WAY_OUT = [0, 0];

const portal = ([x, y], zone) => ({ x, y, type: "portal", properties: { zone } });

/** `serve`'s options. The vault is instanced. */
export function drawShire() {
  const room = mapOf(5, 3, [portal(WAY_OUT, "yard"), { x: 1, y: 0, type: "spawn" }]);
  const yard = mapOf(5, 3, [
    { x: 1, y: 1, type: "spawn", name: "start", properties: { safe: true } },
    { x: STEP[0], y: STEP[1], type: "spawn", name: "step" },
    portal(CAVE, "cave"),
    portal(VAULT, "vault"),
  ]);
  const args = writeArena({ yard, cave: room, vault: room }, MARKET);
  const entrance = { zone: "yard", spawn: "step" };
  editPack(args, "zones.json", (zones) => ({ ...zones, vault: { ...zones.vault, entrance } }));
  return args;
}

/** Resolves with a new bot for a visitor, through the gateway at that index. */
export const enter = (cluster, visitor, gateway, options) =>
  Bot.enter(cluster.through(cluster.gateways[gateway]), visitor.cookieHeader(), options);

/** Resolves with members whose `bot`s are in the yard, through each gateway in turn. */
export function arrive(cluster, ...names) {
  return Promise.all(
    names.map(async (name, i) => {
      const visitor = member(cluster.home, name);
      return { ...visitor, bot: await enter(cluster, visitor, i % cluster.gateways.length) };
    }),
  );
}

/** The node on which a zone, or a copy such as "vault/1", has last opened. */
export function hostOf(cluster, zone) {
  const [{ node }] = query(cluster.home, `SELECT address >> 32 AS node FROM zone WHERE key = 'arena:${zone}'`);
  return cluster.hosts.find((host) => cluster.idOf(host) === node);
}

/** Resolves with two players who share no gateway and no host: one in the yard, and one in the cave. */
export async function farApart(cluster, ...names) {
  const pair = await arrive(cluster, ...names);
  await pair[1].bot.takePortal(...CAVE);
  assert.notEqual(hostOf(cluster, "yard"), hostOf(cluster, "cave"));
  return pair;
}

export const dropHerb = (bot) => ({ drop: { item: bot.item("herb"), count: 1 } });

/** Resolves with what `cause` gives, once each bot has had a fresh view and its holdings. */
export async function refreshedBy(cause, ...bots) {
  const seen = bots.map(({ updates }) => updates.length);
  const result = await cause();
  for (const [i, bot] of bots.entries())
    await bot.until(() => {
      const welcomed = bot.updates.findIndex(({ welcome }, at) => at >= seen[i] && welcome);
      return welcomed >= 0 && bot.updates.slice(welcomed).some(({ holdings }) => holdings);
    });
  return result;
}
