/** @file Brings a realm's players into its world, and sets them to their pastimes. */

import { seedAccounts, sql } from "../../support/database.js";
import { seededRandom } from "../../support/random.js";
import { joinAll, takeTurns } from "../driving.js";
import { Adventurer, createTally } from "./adventurer.js";
import { seedFellows } from "./fellows.js";
import { TURN_MS, createPastimes } from "./pastimes.js";

const PARALLEL_JOINS = 25;
/** The SQL for 100,000 is longer than a string may be. */
const SEEDED_AT_ONCE = 5000;
/** As often as the browser does. */
const PING_MS = 2000;

/** Writes their accounts, guilds and friends, and returns their cookies. */
export function seedPlayers(home, accounts) {
  const cookies = [];
  while (cookies.length < accounts.length)
    cookies.push(...seedAccounts(home, accounts.slice(cookies.length, cookies.length + SEEDED_AT_ONCE)));
  // A whisper finds a name by its shape. In these names, only 0 and 1 look like something else.
  sql(home, "UPDATE account SET folded_shape = replace(replace(lower(name), '0', 'o'), '1', 'l')");
  seedFellows(home);
  return cookies;
}

/** They play until the intervals in `turns` are cleared. `Player` is a kind of `Adventurer`. */
export async function startPlaying({ home, gatewayOf }, { accounts, portals }, Player = Adventurer) {
  const tally = createTally();
  const bots = seedPlayers(home, accounts).map(
    (cookie, id) => new Player(gatewayOf(id), accounts[id].name, cookie, tally),
  );
  await joinAll(bots, PARALLEL_JOINS, (bot) => bot.logIn());

  const catalogue = await (await fetch(home.url + bots[0].welcome.catalogue_url)).json();
  const names = accounts.map(({ name }) => name);
  const { live, whisper } = createPastimes({ catalogue, portals, names, random: seededRandom(0x9e3779b9) });
  const turns = [
    takeTurns(bots.map(live), TURN_MS, (life) => life.next()),
    takeTurns(bots, PING_MS, (bot) => bot.send({ ping: 1 })),
  ];
  return { bots, tally, turns, whisper };
}
