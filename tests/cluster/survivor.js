/** @file A trader who, like a player, tries something else when the world has changed under a command. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Trader } from "../crash/trader.js";

/** These come at once, so to go straight on would be to flood the gateway. */
const DELAYS = ["BUSY", "NOT_IN_WORLD", "PAUSED"];
const HESITATION_MS = 200;
const PURSUIT_MS = 10_000;

export class Survivor extends Trader {
  /** But only just before a fresh view. */
  mayMissUpdates = true;

  constructor(cluster, gateway, account, catalogue) {
    super(cluster.through(gateway), account, catalogue);
    Object.assign(this, { gateway, account });
  }

  /** How many fresh views it has had. */
  get views() {
    return this.updates.filter(({ welcome }) => welcome).length;
  }

  #isRefused(sequence) {
    return this.refusals.some((refusal) => refusal.sequence === sequence);
  }

  /** A command that is lost is never answered, but a fresh view follows. */
  async answerTo(sequence) {
    const { welcome } = this.model;
    const isAnswered = () => this.model.ack >= sequence || this.#isRefused(sequence);
    await this.until(() => isAnswered() || this.model.welcome !== welcome);
    const reason = isAnswered() ? await super.answerTo(sequence) : undefined;
    if (DELAYS.includes(reason)) await sleep(HESITATION_MS);
    return reason;
  }

  /** It may go long without a trade, which is no fault. */
  async haggle() {
    for (;;) await super.haggle().catch((error) => assert.ok(!this.model.trade && !this.closedWith, error));
  }

  /** A pause ends an errand, and may itself be over before the bot looks. So it also tires of waiting. */
  pursue(command, isDone) {
    const { welcome } = this.model;
    const isOver = () => isDone() || this.model.welcome !== welcome || this.model.vitals.paused;
    return Promise.race([super.pursue(command, isOver), sleep(PURSUIT_MS, undefined, { ref: false })]);
  }
}
