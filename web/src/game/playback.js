// @ts-check
/** @file The jitter buffer: decides when each of the server's ticks is shown, so that they keep their spacing. */

const TICK_MS = 50;
const TICK_MODULUS = 16384;
/** How long the promptest moments wait. Those that the server holds for a tick are then still in time. */
const DELAY_MS = 80;
const DELAY_MAX_MS = 250;
/** A delay that a hiccup lengthened shrinks by this share of the time that passes. */
const RECOVERY = 0.03;

export class Playback {
  /** @type {{ tick: number, showMs: number } | undefined} */
  #last;

  /**
   * @param {number} tick
   * @param {number} nowMs When it arrived.
   * @returns {number} When to show it: not in the past, not far ahead, and not before the tick before.
   */
  schedule(tick, nowMs) {
    let showMs = nowMs + DELAY_MS;
    if (this.#last) {
      const sinceMs = ((tick - this.#last.tick + TICK_MODULUS) % TICK_MODULUS) * TICK_MS;
      const onBeatMs = this.#last.showMs + sinceMs;
      const recoveredMs = Math.min(onBeatMs, Math.max(showMs, onBeatMs - sinceMs * RECOVERY));
      showMs = Math.min(Math.max(recoveredMs, nowMs), nowMs + DELAY_MAX_MS);
    }
    this.#last = { tick, showMs };
    return showMs;
  }
}
