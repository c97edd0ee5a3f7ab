/** @file A daemon's disk, made slow or faulty from outside by faulty_disk.c. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, realpathSync, writeFileSync, openSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { BINARY, scratchFolder } from "../support/daemon.js";

/** As in faulty_disk.c, of 32 bits each. */
const FIELDS = [
  "writeDelayUs",
  "syncDelayUs",
  "error",
  "firstFailing",
  "lastFailing",
  "calls",
  "syncs",
  "failures",
  "fatalSync",
  "folderKib",
];
const NEVER = 2 ** 31 - 1;

export class Disk {
  #path = join(scratchFolder(), "control");
  #file;

  constructor({ writeDelayMs = 0, syncDelayMs = 0 } = {}) {
    writeFileSync(this.#path, new Int32Array(FIELDS.length));
    this.#file = openSync(this.#path, "r+");
    this.#set({ writeDelayUs: writeDelayMs * 1000, syncDelayUs: syncDelayMs * 1000 });
  }

  /** The variables that put a daemon on this disk. */
  get env() {
    const library = join(realpathSync(BINARY), "../../lib/libfaulty_disk.so");
    assert.ok(existsSync(library), `${library} has not been built`);
    // AddressSanitizer would rather be loaded first, but only needs to be ahead of other allocators.
    const ASAN_OPTIONS = `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`;
    return { LD_PRELOAD: library, FAULTY_DISK: this.#path, ASAN_OPTIONS };
  }

  get syncs() {
    return this.#get("syncs");
  }

  get failures() {
    return this.#get("failures");
  }

  /** Makes the `nth` write or sync from now fail with an error such as "EIO": `once`, or until mended. */
  fail(error, { nth = 1, once = false } = {}) {
    const firstFailing = this.#get("calls") + nth;
    this.#set({ error: constants.errno[error], firstFailing, lastFailing: once ? firstFailing : NEVER });
  }

  /** Kills the process that makes the `nth` sync from now, just before it. */
  killAtSync(nth) {
    this.#set({ fatalSync: this.syncs + nth });
  }

  /** Makes the disk seem full to whoever asks about a folder that holds this much. */
  limitFolders(bytes) {
    this.#set({ folderKib: Math.ceil(bytes / 1024) });
  }

  slowSyncs(delayMs) {
    this.#set({ syncDelayUs: delayMs * 1000 });
  }

  mend() {
    this.#set({ lastFailing: 0 });
  }

  #get(field) {
    return new Int32Array(Uint8Array.from(readFileSync(this.#path)).buffer)[FIELDS.indexOf(field)];
  }

  #set(values) {
    for (const [field, value] of Object.entries(values)) {
      writeSync(this.#file, Int32Array.of(value), 0, 4, FIELDS.indexOf(field) * 4);
    }
  }
}
