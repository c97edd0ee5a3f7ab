// @ts-check
/** @file A builder's copy of one document, which saves itself, and never over someone else's change. No DOM. */

import { Signal } from "../../game/signal.js";
import { forget, remember } from "../../ui/memory.js";
import { loadDocument, saveDocuments } from "../draft.js";
import { differences, isSame } from "./differences.js";

/** @import { Document } from "../draft.js" */
/** @typedef {{ theirs: Document, by?: string | null, at?: number | null }} Conflict */

/** It saves once the typing has paused for this long. */
const PAUSE_MS = 700;
const RETRY_MS = 5000;
const UNDO_STEPS = 100;

export class Copy {
  changed = new Signal();
  /** @type {Conflict | undefined} Nothing is saved until it is settled. */
  conflict;
  /** @type {Error | undefined} Why the last save failed. */
  error;
  /** @type {unknown[]} */
  #earlier = [];
  #lastEdited = "";
  /** @type {Set<unknown>} Any of these may have arrived, though its answer did not. */
  #unanswered = new Set();
  /** @type {Promise<void> | undefined} */
  #saving;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isClosed = false;
  #memory;

  /**
   * @param {Document} saved
   * @param {string} memory The browser keeps what is unsaved under this name, in case the page ends first.
   */
  constructor(saved, memory) {
    this.name = saved.name;
    /** What the server held when we last agreed. */
    this.saved = saved;
    this.value = saved.value;
    this.#memory = memory;
  }

  get isUnsaved() {
    return this.value !== this.saved.value || Boolean(this.#saving);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {unknown} value A run of typing in one field is one step to undo. */
  edit(value) {
    const edited = JSON.stringify(differences(this.value, value));
    const isRun = edited === this.#lastEdited && JSON.stringify(value).length >= JSON.stringify(this.value).length - 1;
    if (!isRun) this.#earlier = [...this.#earlier.slice(1 - UNDO_STEPS), this.value];
    this.#lastEdited = edited;
    this.#take(value);
  }

  undo() {
    this.#lastEdited = "";
    if (this.canUndo) this.#take(this.#earlier.pop());
  }

  /** @param {unknown} value What the builder has made of both sides. Undo brings their own back. */
  settle(value) {
    if (!this.conflict) return;
    this.saved = this.conflict.theirs;
    this.conflict = undefined;
    this.#earlier = [this.value];
    this.#lastEdited = "";
    this.#take(isSame(value, this.saved.value) ? this.saved.value : value);
  }

  /** Resolves once all is saved, or there is a `conflict` or an `error`. */
  save() {
    clearTimeout(this.#timer);
    this.#saving ??= this.#saveAll().finally(() => {
      this.#saving = undefined;
      this.#tell();
    });
    return this.#saving;
  }

  /** Takes up what the server now holds, unless that would lose something. */
  async follow() {
    const before = this.saved;
    const latest = await loadDocument(this.name);
    if (!this.isUnsaved && this.saved === before && latest.revision !== before.revision) this.#adopt(latest);
  }

  /** @param {(revision: string) => Promise<unknown>} change Made on the server, in place of whatever is unsaved here. */
  async giveWayTo(change) {
    await this.save();
    await change((this.conflict?.theirs ?? this.saved).revision);
    this.#adopt(await loadDocument(this.name));
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  /** @param {Document} document */
  #adopt(document) {
    Object.assign(this, { saved: document, value: document.value, conflict: undefined, error: undefined });
    this.#earlier = [];
    this.#lastEdited = "";
    this.#tell();
  }

  /** @param {unknown} value */
  #take(value) {
    this.value = value;
    this.#saveIn(PAUSE_MS);
    this.#tell();
  }

  /** @param {number} delayMs */
  #saveIn(delayMs) {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => this.save(), delayMs);
  }

  #tell() {
    if (this.isUnsaved) remember(this.#memory, { saved: this.saved, value: this.value });
    else forget(this.#memory);
    this.changed.emit();
  }

  async #saveAll() {
    try {
      while (this.value !== this.saved.value && !this.conflict) await this.#send(this.value);
      this.error = undefined;
    } catch (error) {
      this.error = /** @type {Error} */ (error);
      this.#saveIn(RETRY_MS);
    }
  }

  /** @param {unknown} value */
  async #send(value) {
    const { name, revision } = this.saved;
    try {
      this.saved = { name, value, revision: (await saveDocuments([{ name, revision, value }]))[name] };
      this.#unanswered.clear();
    } catch (/** @type {any} */ error) {
      this.#unanswered.add(value);
      if (error.code !== "conflict") throw error;
      const theirs = await loadDocument(name);
      const ours = [...this.#unanswered].find((sent) => isSame(sent, theirs.value));
      this.#unanswered.clear();
      if (ours !== undefined) this.saved = { ...theirs, value: ours };
      else this.conflict = { theirs, by: error.details.by, at: error.details.at };
    }
  }
}
