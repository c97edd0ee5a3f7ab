/** @file Players who run round a field's track, and what their leader sees the monsters do. */

import { Direction, EventKind, stepperOf } from "../../../web/src/net/protocol.js";
import { Bot } from "../../support/bot.js";
import { MONSTERS, RUNNERS_IN_A_PARTY, TRACK_TILES, moved, trackTile } from "./fields.js";

/** A runner turns round once in so many steps, on average. */
const STEPS_TO_A_TURN = 15;

function directionBetween(from, to) {
  if (from.x !== to.x) return to.x > from.x ? Direction.RIGHT : Direction.LEFT;
  return to.y > from.y ? Direction.DOWN : Direction.UP;
}

class Runner {
  #heading = 1;

  constructor(corner, place) {
    this.place = place;
    this.character = { zone: "arena:yard", ...moved(trackTile(place), corner) };
  }

  step(random) {
    if (!random(STEPS_TO_A_TURN)) this.#heading = -this.#heading;
    const from = trackTile(this.place);
    this.place = (this.place + this.#heading + TRACK_TILES) % TRACK_TILES;
    this.bot.connection.send({ step: directionBetween(from, trackTile(this.place)) });
  }
}

export class Party {
  /** Running totals. The numbers of monsters add up what each look has found. */
  counts = {
    looks: 0,
    hounds: 0,
    houndsNear: 0,
    chasers: 0,
    strollers: 0,
    houndSteps: 0,
    strollerSteps: 0,
    bites: 0,
    setbacks: 0,
  };
  #chasers = new Set();

  constructor(corner) {
    const spacing = TRACK_TILES / RUNNERS_IN_A_PARTY;
    this.runners = Array.from({ length: RUNNERS_IN_A_PARTY }, (_, index) => new Runner(corner, index * spacing));
  }

  /** The leader goes first, so as to miss nothing. */
  async enter(daemon) {
    for (const runner of this.runners) runner.bot = await Bot.enter(daemon, runner.cookie);
  }

  look() {
    const { counts } = this;
    const bots = this.runners.map(({ bot }) => bot);
    const [leader] = bots;
    const inView = (name) => {
      const npc = leader.number("npcs", name) + 1;
      return new Map([...leader.model.entities].filter(([, entity]) => entity.npc === npc));
    };
    const [hounds, strollers] = [inView("hound"), inView("stroller")];

    for (const { steps, events } of leader.updates.flatMap(({ moments }) => moments)) {
      counts.houndSteps += steps.filter((step) => hounds.has(stepperOf(step))).length;
      counts.strollerSteps += steps.filter((step) => strollers.has(stepperOf(step))).length;
      for (const { kind, actor } of events) {
        if (kind === EventKind.NOTICED) this.#chasers.add(actor);
        if (kind === EventKind.GAVE_UP) this.#chasers.delete(actor);
        if (kind === EventKind.HIT) counts.bites++;
      }
    }
    const isNear = ({ x, y }) =>
      bots.some(({ self }) => Math.abs(self.x - x) + Math.abs(self.y - y) <= MONSTERS.hound.notice);
    counts.looks++;
    counts.hounds += hounds.size;
    counts.houndsNear += [...hounds.values()].filter(isNear).length;
    counts.chasers += this.#chasers.size;
    counts.strollers += strollers.size;
    for (const bot of bots) {
      counts.setbacks += bot.refusals.length + (bot.closedWith !== undefined) + (bot.self.health === 0);
      bot.updates.length = 0;
    }
  }
}
