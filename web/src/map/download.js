// @ts-check
/** @file Fetches a map's files, and tries again until they come. */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const NOT_FOUND = 404;

export class Downloader {
  /** As they were once unpacked. */
  bytesFetched = 0;

  /**
   * Rejects only if the signal aborts, or the server does not have the file.
   * @param {string} url
   * @param {AbortSignal} signal
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async fetch(url, signal) {
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(2 * waitMs, LAST_RETRY_MS)) {
      const response = await fetch(url, { signal }).catch(() => null);
      const body = response?.ok && (await response.arrayBuffer().catch(() => null));
      signal.throwIfAborted();
      if (body) {
        this.bytesFetched += body.byteLength;
        return new Uint8Array(body);
      }
      if (response?.status === NOT_FOUND) throw new Error(`the server does not have ${url}`);
      // At random, so that a restarted server does not hear from everyone at once.
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
    }
  }
}
