/** @file Brings a driver's player into the world, for good. */

import { connect } from "../../web/src/net/connection.js";
import { openSocket } from "../support/bot.js";
import { fail } from "./driving.js";

/** Sets `player.connection`, and resolves once it has its holdings. The run fails if its socket closes. */
export function enterWorld(player, daemon, cookie, hear) {
  return new Promise((resolve) => {
    player.connection = connect({
      openSocket: () => openSocket(daemon, cookie),
      onUpdate(update, bytes) {
        hear(update, bytes);
        if (update.holdings) resolve();
      },
      onClose: (code) => fail(`a socket closed with ${code}`),
    });
  });
}
