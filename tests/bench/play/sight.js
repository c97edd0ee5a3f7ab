/** @file What a bot needs of its view. The client's whole model would take most of the driver's core. */

import { distance, neighbour } from "../../../web/src/net/grid.js";
import { isDeath, isPlayer } from "../../../web/src/net/model.js";
import { directionOf, stepperOf } from "../../../web/src/net/protocol.js";

/** The bot itself, and all but the other players. */
export class Sight {
  #things = new Map();

  constructor(you) {
    this.you = you;
  }

  /** `{ id, x, y, npc, spot, isLoot, isFresh, isDead }`, if it is in view. */
  get(id) {
    return this.#things.get(id);
  }

  nearest(isWanted, places = this.#things.values()) {
    const self = this.get(this.you);
    let nearest;
    for (const place of places)
      if (isWanted(place) && (!nearest || distance(self, place) < distance(self, nearest))) nearest = place;
    return nearest;
  }

  apply({ departures, arrivals, steps, events }) {
    for (const id of departures) this.#things.delete(id);
    for (const arrival of arrivals) {
      if (isPlayer(arrival) && arrival.id !== this.you) continue;
      const { id, x, y, npc, spot, drop, wounds } = arrival;
      this.#things.set(id, { id, x, y, npc, spot, isLoot: drop?.barred_ms === 0, isFresh: !wounds, isDead: false });
    }
    for (const step of steps) {
      const thing = this.get(stepperOf(step));
      if (thing) ({ x: thing.x, y: thing.y } = neighbour(thing, directionOf(step)));
    }
    for (const event of events) {
      const thing = isDeath(event) && this.get(event.target);
      if (thing) thing.isDead = true;
    }
  }
}
