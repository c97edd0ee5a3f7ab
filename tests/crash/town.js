/** @file A daemon on a faulty disk, with its players, that can be killed, started again and audited. */

import assert from "node:assert/strict";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { seedAccounts, sql } from "../support/database.js";
import { createVisitor, succeeds } from "../support/http.js";
import { MARKET } from "../support/market.js";
import { seededRandom } from "../support/random.js";
import { editPack } from "../support/reloading.js";
import { seedVisitors } from "../support/staff.js";
import { audit } from "./audit.js";
import { readBooks } from "./books.js";
import { STORY } from "./story.js";
import { Trader } from "./trader.js";

const square = (portal, corner = "V") => ["pnfpp", "pp@hp", `pp${portal}p${corner}`];
export const WORLD = drawArena(
  { yard: square("C"), cave: square("Y"), vault: square("Y", "p") },
  { ...MARKET, ...STORY },
);
editPack(WORLD, "zones.json", (zones) => ({ ...zones, vault: { ...zones.vault, entrance: { zone: "yard" } } }));
// The ledger is small, so that pruning is under way when a fault strikes. A backup would draw the faults meant for commits.
const USUAL_SETTINGS = ["--ledger-entries-max=2000", "--backup-every=off"];

export class Town {
  /** Those who have come since the daemon started. */
  bots = [];
  accounts;
  catalogue;
  #admin;
  #activities = [];
  #isDying = false;
  #guilds = [];
  /** As they were when the daemon started. */
  #books;

  static async found(disk, players, settings = USUAL_SETTINGS) {
    const args = [...WORLD, ...settings];
    const town = Object.assign(new Town(), { disk, args, daemon: await startDaemon({ args, env: disk.env }) });
    await town.settle(players);
    return town;
  }

  /** Makes the accounts, once `daemon` is set. */
  async settle(players) {
    const names = Array.from({ length: players }, (_, i) => ({ name: `Bot${i}` }));
    this.accounts = seedVisitors(this.daemon, names).map(({ id, name, cookieHeader }) => ({
      id,
      name,
      cookie: cookieHeader(),
    }));
    // An invitation finds a name by its shape. In these names, only 0 and 1 look like something else.
    sql(this.daemon, "UPDATE account SET folded_shape = replace(replace(lower(name), '0', 'o'), '1', 'l')");
    [this.#admin] = seedVisitors(this.daemon, [{ name: "Admin", role: "admin" }]);
    // A later bot may be cut off before it could fetch this.
    const scout = await Bot.enter(this.daemon, seedAccounts(this.daemon, [{ name: "Scout" }])[0]);
    this.catalogue = scout.catalogue;
    scout.leave();
    this.#books = readBooks(this.daemon);
  }

  /** Connects everyone, without waiting for them to enter. */
  open() {
    return (this.bots = this.accounts.map((account) => new Trader(this.daemon, account, this.catalogue)));
  }

  /** Lets something go on until the next crash cuts it short. If it fails sooner, so does `crash`. */
  meanwhile(activity) {
    this.#activities.push(
      activity.then(
        () => undefined,
        (error) => (this.#isDying ? undefined : error),
      ),
    );
  }

  /** Has each of these bots do chores, and agree to trades, until the next crash. */
  setToWork(bots, random) {
    for (const bot of bots) {
      this.meanwhile(bot.work(seededRandom(1 + random(2 ** 31))));
      this.meanwhile(bot.haggle());
    }
  }

  /** Has half of these bots form parties of two, and half of those make for the vault, an instance. */
  formParties(bots) {
    for (let i = 1; i < bots.length / 2; i += 2) this.meanwhile(bots[i - 1].team(bots[i], i % 4 === 1));
  }

  /** Has a player who has none found a guild, which the books must have from when that is confirmed. */
  async foundGuild() {
    const founder = this.accounts.find(({ name }) => ![...this.#books.guilds, ...this.#guilds].includes(name));
    if (!founder) return;
    const visitor = createVisitor(this.daemon, { headers: { cookie: founder.cookie } });
    this.#guilds.push((await succeeds(visitor.post("/api/guild/found", { name: founder.name }))).name);
  }

  /** Has an admin grant some gold to each player in turn, until the next crash. */
  async grantToEach(random) {
    const admin = createVisitor(this.daemon, { headers: { cookie: this.#admin.cookieHeader() } });
    for (const { id } of this.accounts)
      await succeeds(admin.post("/api/admin/grant", { player: id, item: "gold", count: 1 + random(100) }));
  }

  /** Audits the running daemon. See `audit`. */
  audit() {
    const books = readBooks(this.daemon, this.#books);
    for (const name of this.#guilds) assert.ok(books.guilds.includes(name), `the guild ${name} was lost`);
    return { books, untold: audit(this.bots, this.#books, books) };
  }

  /** Kills the daemon, mends the disk, and audits what the next daemon recovers. */
  async crash() {
    this.#isDying = true;
    await this.daemon.kill();
    await Promise.all(this.bots.map((bot) => bot.closed()));
    assert.doesNotMatch(this.daemon.output(), /Sanitizer|runtime error|Assertion/);
    for (const failure of await Promise.all(this.#activities.splice(0))) assert.ifError(failure);
    this.#isDying = false;
    this.disk.mend();
    this.daemon = await startDaemon({ args: this.args, env: this.disk.env, state: this.daemon.state });
    const result = this.audit();
    this.#books = result.books;
    return result;
  }
}
