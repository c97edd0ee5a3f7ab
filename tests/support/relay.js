/** @file The network between two programs on loopback, in a test's hands. */

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  #server = createServer((near) => this.#join(near));
  #sockets = new Set();
  #target;
  #filter;
  #isCut = false;

  /** `filter` makes, for each connection, a stream that what goes to `target` passes through. */
  static async open(target, filter) {
    const relay = new Relay();
    [relay.#target, relay.#filter] = [target, filter];
    await once(relay.#server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get port() {
    return this.#server.address().port;
  }

  #keep(socket, other) {
    this.#sockets.add(socket.setNoDelay());
    socket.on("error", () => {});
    socket.on("close", () => this.#isCut || (this.#sockets.delete(socket), other?.destroy()));
  }

  #join(near) {
    if (this.#isCut) return this.#keep(near);
    const far = connect(this.#target, "127.0.0.1");
    this.#keep(near, far);
    this.#keep(far, near);
    (this.#filter ? near.pipe(this.#filter()) : near).pipe(far);
    far.pipe(near);
  }

  /** As with a pulled cable, nothing arrives, and neither end is told. */
  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.unpipe();
  }

  /** What was on its way is lost, with the connections that carried it. */
  mend() {
    this.#isCut = false;
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  close() {
    this.#server.close();
    this.mend();
  }
}
