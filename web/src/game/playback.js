// @ts-check
/** @file The jitter buffer: decides when each of the server's ticks is shown, so that they keep their spacing. */

const TICK_MS = 50;
const TICK_MODULUS = 16384;
/** How long the promptest moments wait. Those that the server holds for a tick are then still in time. */
const DELAY_MS = 80;
const DELAY_MAX_MS = 250;
/** A delay that a hiccup lengthened shrinks by this share of the time that passes. */
const RECOVERY = 0.03;
/**
 * A busy server holds moments for up to 200 ms. One that is late earns this much time to spare, and the delay
 * does not shrink for a while after one that had less.
 */
const SPARE_MS = 30;
const WARY_MS = 2000;

export class Playback {
  /** @type {{ tick: number, showMs: number } | undefined} */
  #last;
  #waryUntilMs = -Infinity;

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
      if (onBeatMs < nowMs + SPARE_MS) this.#waryUntilMs = nowMs + WARY_MS;
      const recoveryMs = nowMs < this.#waryUntilMs ? 0 : sinceMs * RECOVERY;
      const recoveredMs = Math.min(onBeatMs, Math.max(showMs, onBeatMs - recoveryMs));
      showMs = onBeatMs < nowMs ? nowMs + SPARE_MS : Math.min(recoveredMs, nowMs + DELAY_MAX_MS);
    }
    this.#last = { tick, showMs };
    return showMs;
  }
}
