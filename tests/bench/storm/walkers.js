/** @file Those who are already playing. Each walks round a small square, and the probes time their echo. */

import { once } from "node:events";
import { applyUpdate, createModel, ownEntity } from "../../../web/src/net/model.js";
import { Direction, decodeUpdate, encodeCommand } from "../../../web/src/net/protocol.js";
import { openSocket } from "../../support/bot.js";
import { fail, joinAll, takeTurns } from "../driving.js";

/** A prime, so that every zone has some. */
const WALKERS_A_PROBE = 17;
const PARALLEL_JOINS = 50;
const STEP_MS = 200;
const TICK_MS = 50;
/** Each step, and how far from home it starts. */
const ROUND = [
  { step: Direction.RIGHT, dx: 0, dy: 0 },
  { step: Direction.DOWN, dx: 1, dy: 0 },
  { step: Direction.LEFT, dx: 1, dy: 1 },
  { step: Direction.UP, dx: 0, dy: 1 },
];

class Walker {
  steps = 0;

  constructor(person) {
    this.person = person;
  }

  async enter(daemon) {
    this.socket = openSocket(daemon, this.person.cookie, { localAddress: this.person.from });
    this.socket.on("close", (code) => fail(`a walker's socket closed with ${code}`));
    this.socket.on("message", (bytes) => this.hear?.(bytes));
    await once(this.socket, "message");
  }

  takeTurn() {
    const { step } = ROUND[this.steps % ROUND.length];
    this.socket.send(encodeCommand({ sequence: ++this.steps, step }));
  }
}

class Probe extends Walker {
  model = createModel();
  /** `{ sentAt, ms }` for each step. The second is infinite until it is answered. */
  echoes = [];

  hear(bytes) {
    const answered = this.model.ack;
    applyUpdate(this.model, decodeUpdate(bytes));
    for (const echo of this.echoes.slice(answered, this.model.ack)) echo.ms = performance.now() - echo.sentAt;
  }

  /** With jitter, so as not to lock to the tick. */
  takeTurn() {
    setTimeout(() => {
      this.echoes.push({ sentAt: performance.now(), ms: Infinity });
      super.takeTurn();
    }, Math.random() * TICK_MS);
  }

  get hasStrayed() {
    const [{ x, y }, { home }] = [ownEntity(this.model), this.person];
    const { dx, dy } = ROUND[this.steps % ROUND.length];
    return x !== home.x + dx || y !== home.y + dy;
  }
}

/** Resolves once they are all walking. */
export async function startWalking(daemon, people) {
  const walkers = people.map((person, i) => (i % WALKERS_A_PROBE ? new Walker(person) : new Probe(person)));
  await joinAll(walkers, PARALLEL_JOINS, (walker) => walker.enter(daemon));
  const turns = takeTurns(walkers, STEP_MS, (walker) => walker.takeTurn());
  return { probes: walkers.filter((walker) => walker instanceof Probe), stop: () => clearInterval(turns) };
}
