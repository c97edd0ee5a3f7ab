// @ts-check
/** @file The panels' commands whose outcome has not been told yet, so that a second click does not repeat the first. */

/** @import { Game } from "../../game/game.js" */
/** @import { Intent, Stack } from "../../net/protocol.js" */

/** The goods that a command takes from their slot. */
const goodsOf = (/** @type {Intent} */ { move, use, drop, sell }) => move?.goods ?? use ?? drop ?? sell;

/** These change nothing that is saved, so no Holdings answers them. */
const isAnsweredByAck = (/** @type {Intent} */ command) =>
  ["invite", "offer", "accept", "end_visit", "end_trade"].some((kind) => kind in command);

export class Pending {
  /** @type {Map<number, Intent>} By sequence. */
  #commands = new Map();
  /** @type {import("../../net/protocol.js").Welcome | undefined} The view in which they were sent. */
  #welcome;
  #game;
  #onChange;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  /** @param {Intent} command */
  send(command) {
    const sequence = this.#game.send(command, (words) => {
      this.#forget(sequence);
      this.#game.warn(words);
    });
    if (sequence) this.#commands.set(sequence, command);
    this.#welcome = this.#game.model.welcome;
    this.#onChange();
  }

  /** Forgets what has been answered, and all that was sent on a socket or to a zone that may have gone. */
  settle() {
    const { model, link } = this.#game;
    const areStale = link.status !== "online" || model.welcome !== this.#welcome;
    for (const [sequence, command] of this.#commands) {
      const ack = isAnsweredByAck(command) ? model.ack : (model.holdings?.ack ?? 0);
      if (sequence <= ack || areStale) this.#forget(sequence);
    }
  }

  /** @type {<Kind extends keyof Intent>(kind: Kind) => NonNullable<Intent[Kind]>[]} Oldest first. */
  all(kind) {
    return [...this.#commands.values()]
      .map((command) => command[kind])
      .filter((part) => part !== undefined && part !== null);
  }

  /** @param {Pick<Stack, "pocket" | "slot" | "item">} stack How many of it are on their way out. */
  leaving({ pocket, slot, item }) {
    return [...this.#commands.values()]
      .map(goodsOf)
      .filter((goods) => goods?.pocket === pocket && goods.slot === slot && goods.item === item)
      .reduce((sum, goods) => sum + (goods?.count ?? 0), 0);
  }

  /** @param {number} sequence */
  #forget(sequence) {
    if (this.#commands.delete(sequence)) this.#onChange();
  }
}
