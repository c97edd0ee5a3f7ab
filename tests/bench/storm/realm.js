/** @file Full zones of open ground, and players with full bags who are dealt to them in turn. */

import { mapOf, writeArena } from "../../support/arena.js";
import { seedAccounts } from "../../support/database.js";
import { seededRandom } from "../../support/random.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";
import { addressOf, givePasswords, memberName } from "../members.js";

const ZONE_PLAYERS = 1000;
const SIZE = 256;
/** Room to walk about. */
const MARGIN = 8;

function zonesFor(players) {
  return Array.from({ length: Math.ceil(players / ZONE_PLAYERS) }, (_, i) => (i ? `field${i}` : "yard"));
}

/** Returns `serve`'s options. */
export function writeRealm(players) {
  const map = mapOf(SIZE, SIZE, [{ x: 0, y: 0, type: "spawn" }]);
  return writeArena(Object.fromEntries(zonesFor(players).map((zone) => [zone, map])), VETERANS_MARKET);
}

/** Resolves to a `{ name, cookie, from, home }` for each, where `from` is their address. */
export async function populate(daemon, players) {
  const zones = zonesFor(players);
  const random = seededRandom(0x51ab7e3d);
  const anywhere = () => MARGIN + random(SIZE - 2 * MARGIN);
  const people = Array.from({ length: players }, (_, i) => ({
    name: memberName(i),
    from: addressOf(i),
    home: { zone: `arena:${zones[i % zones.length]}`, x: anywhere(), y: anywhere() },
  }));
  const saved = veteran(0);
  const cookies = seedAccounts(
    daemon,
    people.map(({ name, home }) => ({ name, character: { ...saved, ...home } })),
  );
  await givePasswords(daemon);
  return people.map((person, i) => ({ ...person, cookie: cookies[i] }));
}
