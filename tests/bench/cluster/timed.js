/** @file An adventurer who times its steps, and the commands that are saved at once. */

import { Adventurer } from "../play/adventurer.js";

class Stopwatch {
  /** `{ sentAt, ms }` for each command that has been acknowledged. */
  timings = [];
  /** When each of the others was sent, by sequence. */
  pending = new Map();

  acknowledge(ack) {
    for (const [sequence, sentAt] of this.pending) {
      if (sequence > ack) break;
      this.timings.push({ sentAt, ms: performance.now() - sentAt });
      this.pending.delete(sequence);
    }
  }
}

export class TimedAdventurer extends Adventurer {
  echoes = new Stopwatch();
  saves = new Stopwatch();
  savesHeardOf = 0;

  send(command) {
    const sequence = super.send(command);
    if (command.step !== undefined) this.echoes.pending.set(sequence, performance.now());
    if (command.buy || command.sell || command.use || command.move) this.saves.pending.set(sequence, performance.now());
    return sequence;
  }

  hear(update, bytes) {
    super.hear(update, bytes);
    for (const { pending } of [this.echoes, this.saves]) {
      if (update.welcome) pending.clear();
      for (const { sequence } of update.refusals) pending.delete(sequence);
    }
    this.echoes.acknowledge(update.ack);
    if (!update.holdings) return;
    this.saves.acknowledge(update.holdings.ack);
    this.savesHeardOf++;
  }
}
