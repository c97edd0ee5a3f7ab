/**
 * @file Those who come all at once, each on the page's own `Link`. It is a process of its own, at low priority,
 * so that its work does not show in the probes' times. It answers each `[order, argument]` that it is sent.
 */

import { setPriority } from "node:os";
import { Link } from "../../../web/src/net/link.js";
import { openSocket } from "../../support/bot.js";
import { createVisitor, succeeds } from "../../support/http.js";
import { applyUpdate, createModel, ownEntity } from "../../../web/src/net/model.js";
import { joinAll, sum } from "../driving.js";
import { veteran } from "../economy/bazaar.js";

const PARALLEL_JOINS = 100;
const NICENESS = 10;
const { gold } = veteran(0);

class Page {
  /** Sockets opened since `arrival` was called. */
  tries = 0;
  #model;
  #arrive;

  constructor(daemon, person) {
    const { from } = (this.person = person);
    this.visitor = createVisitor(daemon, { from });
    this.link = new Link({
      openSocket: () => {
        this.tries++;
        return (this.socket = openSocket(daemon, this.person.cookie, { localAddress: from }));
      },
      isLoggedOut: () =>
        this.visitor.get("/api/me", { cookie: this.person.cookie }).then(
          ({ code }) => code === "no_session",
          () => false,
        ),
      onUpdate: (update) => this.#hear(update),
      onStatus() {},
    });
  }

  /** Resolves to the time at which it next has a new view and its holdings. */
  arrival() {
    this.tries = 0;
    this.#model = undefined;
    return new Promise((resolve) => (this.#arrive = resolve));
  }

  #hear(update) {
    if (update.welcome) this.#model = createModel();
    if (!this.#arrive || !this.#model) return;
    applyUpdate(this.#model, update);
    if (!this.#model.holdings) return;
    this.#arrive(performance.now());
    this.#arrive = undefined;
  }

  get seesWrongly() {
    const [{ welcome, holdings }, { x, y }, { home }] = [this.#model, ownEntity(this.#model), this.person];
    return welcome.zone !== home.zone || x !== home.x || y !== home.y || holdings.gold !== gold;
  }

  /** As after an outage: the daemon never hears of the old socket again, and still holds it. */
  abandonSocket() {
    this.socket.pause();
    this.socket.close = () => {};
    this.link.open();
  }

  async logIn() {
    await succeeds(this.visitor.logIn(this.person.name));
    this.person.cookie = this.visitor.cookieHeader();
    this.link.open();
  }
}

let pages = [];

/** Does something to every page, and times their arrivals. */
async function timeArrivals(provoke) {
  const [start, arrivals] = [performance.now(), pages.map((page) => page.arrival())];
  pages.forEach(provoke);
  const times = (await Promise.all(arrivals)).sort((a, b) => a - b);
  return {
    halfBackMs: times[times.length >> 1] - start,
    allBackMs: times.at(-1) - start,
    tries: sum(pages, (page) => page.tries),
    wrongViews: sum(pages, (page) => page.seesWrongly),
  };
}

const ORDERS = {
  gather({ url, people }) {
    pages = people.map((person) => new Page({ url }, person));
  },
  enter: () => joinAll(pages, PARALLEL_JOINS, (page) => Promise.all([page.arrival(), page.link.open()])),
  drop: () => timeArrivals((page) => page.socket.terminate()),
  abandon: () => timeArrivals((page) => page.abandonSocket()),
  outlast: () => timeArrivals(() => {}),
  logIn: () => timeArrivals((page) => page.logIn()),
};

setPriority(NICENESS);
process.on("message", async ([order, argument]) => process.send({ ...(await ORDERS[order](argument)) }));
process.on("disconnect", () => process.exit());
