// @ts-check
/** @file One zone's map while it is open: its history, and its saving to the draft that all builders share. */

import { Signal } from "../../../game/signal.js";
import { pauseMsAfter } from "../../../net/backoff.js";
import { readMap, writeMap } from "./document.js";
import { hasClashes, merge } from "./merge.js";

/** @import { Json, MapState } from "./document.js" */
/** @import { Clashes } from "./merge.js" */

/**
 * @typedef {object} Store The map's document.
 * @property {() => Promise<{ revision: string, value: Json | null }>} load
 * @property {(revision: string, value: Json) => Promise<string>} save Gives the new revision, or rejects with `conflict`.
 *
 * @typedef {{ before: MapState, after: MapState, label?: string }} Step
 * @typedef {{ clashes: Clashes, theirs: MapState | undefined, revision: string }} Dispute Without `theirs`, it was removed.
 */

export const STEPS_MAX = 500;
const SAVE_DELAY_MS = 700;

export class Session {
  changed = new Signal();
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];
  /** @type {Dispute | undefined} Nothing is saved until it is settled. */
  dispute;
  /** @type {Error | undefined} Why the last save failed. It is tried again. */
  failure;
  /** @type {MapState | undefined} What the draft has at `revision`. */
  #saved;
  #store;
  #work = Promise.resolve();
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Store} store
   * @param {MapState} map
   * @param {string} revision
   */
  constructor(store, map, revision) {
    this.#store = store;
    this.map = this.#saved = map;
    this.revision = revision;
  }

  get isSaved() {
    return this.map === this.#saved && !this.dispute;
  }

  /** Whether it has work of this builder's that the draft lacks. */
  get isUnsaved() {
    return this.map !== this.#saved;
  }

  /** @type {(map: MapState, label?: string) => void} The map is made from the present one. */
  commit(map, label) {
    if (map === this.map) return;
    this.done = [...this.done.slice(1 - STEPS_MAX), { before: this.map, after: map, label }];
    this.undone = [];
    this.#become(map);
  }

  /**
   * Changes in a row with one label, such as a name as it is typed, are one step: each takes the place of the last.
   * @type {(label: string, change: (map: MapState) => MapState) => void}
   */
  amend(label, change) {
    const last = this.done.at(-1);
    if (last?.label !== label || last.after !== this.map) return this.commit(change(this.map), label);
    this.#become((last.after = change(last.before)));
  }

  /** @returns {boolean} False if another builder has since changed some of it, which then stays as they left it. */
  undo() {
    return this.#revert(this.done, this.undone);
  }

  redo() {
    return this.#revert(this.undone, this.done);
  }

  /** @type {(from: Step[], to: Step[]) => boolean} */
  #revert(from, to) {
    const step = from.pop();
    if (!step) return true;
    const { map, clashes } = merge(step.after, this.map, step.before, "mine");
    to.push({ before: this.map, after: map });
    this.#become(map);
    return !hasClashes(clashes);
  }

  /** @param {MapState} map */
  #become(map) {
    this.map = map;
    this.#saveAfter(SAVE_DELAY_MS);
    this.changed.emit();
  }

  /** @param {number} ms */
  #saveAfter(ms) {
    clearTimeout(this.#timer);
    if (!this.isSaved && !this.dispute) this.#timer = setTimeout(() => this.flush(), ms);
  }

  /** @param {() => Promise<void>} job Saves and fetches take turns. */
  #inTurn(job) {
    return (this.#work = this.#work.then(async () => {
      try {
        await job();
        [this.failure, this.#failures] = [undefined, 0];
      } catch (error) {
        this.failure = /** @type {Error} */ (error);
      }
      this.#saveAfter(this.failure ? pauseMsAfter(this.#failures++) + SAVE_DELAY_MS : SAVE_DELAY_MS);
      this.changed.emit();
    }));
  }

  /** Saves now. Afterwards `isSaved`, unless there is a `dispute` or a `failure`. */
  flush() {
    return this.#inTurn(async () => {
      while (!this.isSaved && !this.dispute) {
        const { map } = this;
        try {
          this.revision = await this.#store.save(this.revision, await writeMap(map));
          this.#saved = map;
        } catch (error) {
          if (/** @type {{ code?: string }} */ (error).code !== "conflict" || !(await this.#takeIn())) throw error;
        }
      }
    });
  }

  /** @param {string} revision What the draft is said to have. If that is news, it is fetched and merged. */
  hear(revision) {
    return revision === this.revision
      ? this.#work
      : this.#inTurn(async () => void (this.dispute || (await this.#takeIn())));
  }

  /** Resolves with whether the draft had changed. */
  async #takeIn() {
    const { revision, value } = await this.#store.load();
    if (revision === this.revision) return false;
    const theirs = value ? await readMap(value, this.map.shelf) : undefined;
    const merged = theirs && this.#saved && merge(this.#saved, this.map, theirs, "mine");
    const clashes = merged?.clashes ?? { cells: [], objects: [], layers: [], whole: true };
    if (!merged || hasClashes(clashes)) this.dispute = { clashes, theirs, revision };
    else [this.map, this.#saved, this.revision] = [merged.map, theirs, revision];
    return true;
  }

  /** @param {"mine" | "theirs"} keep How the map would be if the dispute were settled so. */
  outcome(keep) {
    const theirs = this.dispute?.theirs;
    if (theirs && this.#saved) return merge(this.#saved, this.map, theirs, keep).map;
    return (keep === "theirs" && theirs) || this.map;
  }

  /** @param {"mine" | "theirs"} keep It is a step, so undoing it gives the other outcome, and neither is lost. */
  settle(keep) {
    if (!this.dispute) return;
    const [kept, other] = [this.outcome(keep), this.outcome(keep === "mine" ? "theirs" : "mine")];
    [this.map, this.#saved, this.revision] = [other, this.dispute.theirs, this.dispute.revision];
    this.dispute = undefined;
    this.commit(kept);
    this.#become(kept);
  }

  /** Stops trying to save. */
  close() {
    clearTimeout(this.#timer);
  }
}
