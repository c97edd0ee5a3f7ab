/** @file A player who does nothing but ping. It keeps no model, so that one driver can hold 15,000. */

import { isPlayer } from "../../../web/src/net/model.js";
import { enterWorld } from "../entering.js";

export class Idler {
  /** The other players who have come into sight. */
  neighbours = -1;
  pings = 0;
  pongs = 0;
  otherUpdates = 0;

  /** Resolves once it has its holdings. */
  enter(daemon, cookie) {
    return enterWorld(this, daemon, cookie, (update) => this.#hear(update));
  }

  ping() {
    if (this.connection?.send({ ping: this.pings + 1 })) this.pings++;
  }

  #hear({ welcome, moments, pong }) {
    if (pong) this.pongs++;
    else this.otherUpdates++;
    if (welcome) this.neighbours = -1;
    for (const { arrivals } of moments) this.neighbours += arrivals.filter(isPlayer).length;
  }
}
