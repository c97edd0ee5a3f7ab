/** @file Towns that are full of players, and wilds that have none. */

import { mapOf, writeArena } from "../../support/arena.js";
import { seededRandom } from "../../support/random.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";

/** The default of `zone-players-max`. */
const PLAYERS_IN_A_TOWN = 1000;
/** A full town then has about 30 players in each one's sight. */
const TOWN_SIDE = 160;
const WILD_SIDE = 64;
const MONSTERS_IN_A_WILD = 50;

const random = seededRandom(0x2545f491);
const anywhere = (side) => ({ x: random(side), y: random(side) });
const zoneName = (index) => (index ? `land_${index}` : "yard");
const copiesOf = (map, count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [zoneName(i), map]));
const SPAWN = { x: 0, y: 0, type: "spawn" };

function accountsOf(count, zoneOf, side) {
  return Array.from({ length: count }, (_, id) => ({
    name: `Player ${id}`,
    character: { ...veteran(id), zone: `arena:${zoneName(zoneOf(id))}`, ...anywhere(side) },
  }));
}

/** Returns `serve`'s options, and the accounts to seed. */
export const writeTowns = (players) => ({
  args: writeArena(
    copiesOf(mapOf(TOWN_SIDE, TOWN_SIDE, [SPAWN]), Math.ceil(players / PLAYERS_IN_A_TOWN)),
    VETERANS_MARKET,
  ),
  accounts: accountsOf(players, (id) => Math.floor(id / PLAYERS_IN_A_TOWN), TOWN_SIDE),
});

/** Likewise, with one visitor for each zone. The monsters wander, so a zone that ticked would have work to do. */
export function writeWilds(zones) {
  const monster = (_, i) => ({ x: 1 + i, y: random(WILD_SIDE), type: "monster", name: "packrat" });
  const map = mapOf(WILD_SIDE, WILD_SIDE, [SPAWN, ...Array.from({ length: MONSTERS_IN_A_WILD }, monster)]);
  const packrat = { ...VETERANS_MARKET["monsters.json"].packrat, wander: 3, wander_ms: 500 };
  return {
    args: writeArena(copiesOf(map, zones), { ...VETERANS_MARKET, "monsters.json": { packrat } }),
    accounts: accountsOf(zones, (id) => id, WILD_SIDE),
  };
}
