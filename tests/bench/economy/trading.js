/** @file A bazaar's customers, taken as one. */

import { setTimeout as sleep } from "node:timers/promises";
import { seedAccounts } from "../../support/database.js";
import { seededRandom } from "../../support/random.js";
import { joinAll, sum, takeTurns } from "../driving.js";
import { TICK_MS } from "../movement/workload.js";
import { veteran } from "./bazaar.js";
import { Customer, createMix } from "./customer.js";

const PARALLEL_JOINS = 25;
const ACTION_MS = 1000;
const PATIENCE_MS = 15000;

/** Resolves to the customers once all are in the world. */
export async function admitCustomers(daemon, players) {
  const customers = Array.from({ length: players }, () => new Customer());
  const cookies = seedAccounts(
    daemon,
    customers.map((_, id) => ({ name: `Player ${id}`, character: veteran(id) })),
  );
  await joinAll([...customers.keys()], PARALLEL_JOINS, (id) => customers[id].enter(daemon, cookies[id]));
  return customers;
}

/** Has each save something every second, and resolves to the interval that does so. */
export async function startTrading(daemon, customers) {
  const catalogue = await (await fetch(daemon.url + customers[0].model.welcome.catalogue_url)).json();
  const random = seededRandom(0x2545f491);
  const act = createMix(catalogue, random);
  // The jitter keeps a player from locking to one phase of the tick.
  return takeTurns(customers, ACTION_MS, (customer) => setTimeout(act, random(TICK_MS), customer));
}

/** After the last turn, waits for the answers that are still owed. Resolves to how many never came. */
export async function awaitConfirmations(customers) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    await sleep(ACTION_MS);
    const owed = sum(customers, (customer) => customer.answersOwed);
    if (!owed || performance.now() > deadline) return owed;
  }
}
