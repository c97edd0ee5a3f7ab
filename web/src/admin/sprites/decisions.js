// @ts-check
/** @file Sends decisions, takes them back, and tells what came of them. */

import { post } from "../api.js";
import { toast } from "../parts/toasts.js";
import { t } from "../words.js";
import { LIST_ROUTE, titleOf } from "./sprite.js";

/** @import { Sprite, Verdict } from "./sprite.js" */
/** @typedef {{ id: number, cause: "changed" | "gone" | "outranked" | "yours", sprite: Sprite | null }} Conflict */
/** @typedef {{ decided: Sprite[], conflicts: Conflict[] }} Outcome */

const REMEMBERED_MAX = 100;

/** @param {Sprite[]} sprites */
const versionsOf = (sprites) => sprites.map(({ id, version }) => ({ id, version }));

/** @param {Sprite[]} sprites One is named, and more are counted. */
export const subjectOf = (sprites) => ({
  count: sprites.length,
  title: titleOf(sprites[0]),
  name: sprites[0].player_name,
});

/** @param {Conflict} conflict */
function conflictWords({ cause, sprite }) {
  if (!sprite) return t("conflict.gone");
  const values = { ...subjectOf([sprite]), staff: sprite.staff_name ?? t("sprite.someone"), reason: sprite.reason };
  return t(`conflict.${cause === "changed" ? sprite.status : cause}`, values);
}

/** @param {Conflict[]} conflicts */
function tellOf([first, ...rest]) {
  if (!first) return;
  const more = rest.length ? ` ${t("conflict.more", { count: rest.length })}` : "";
  toast(conflictWords(first) + more, { isBad: true, topic: "conflict" });
}

export class Decisions {
  /** @type {Sprite[][]} What each decision left, the latest last. */
  #made = [];
  #onOutcome;

  /** @param {(outcome: Outcome) => void} onOutcome Is told of decisions and undos alike. */
  constructor(onOutcome) {
    this.#onOutcome = onOutcome;
  }

  /** @returns {Sprite[] | undefined} What the latest decision that stands was about. */
  get latest() {
    return this.#made.at(-1);
  }

  /**
   * @param {Sprite[]} sprites
   * @param {Verdict} status
   * @param {string} [reason]
   */
  async decide(sprites, status, reason) {
    /** @type {Outcome} */
    const outcome = await post(`${LIST_ROUTE}/decide`, { sprites: versionsOf(sprites), status, reason });
    const { decided } = outcome;
    if (decided.length) {
      this.#forget(decided);
      this.#made = [...this.#made, decided].slice(-REMEMBERED_MAX);
      toast(t(`decided.${status}`, subjectOf(decided)), { topic: "decision", undo: () => this.undo(decided) });
    }
    this.#conclude(outcome);
  }

  /** @param {Sprite[]} sprites */
  async undo(sprites) {
    /** @type {Outcome} */
    const outcome = await post(`${LIST_ROUTE}/undo`, { sprites: versionsOf(sprites) });
    this.#forget(sprites);
    if (outcome.decided.length) toast(t("decided.undone", subjectOf(outcome.decided)), { topic: "decision" });
    this.#conclude(outcome);
  }

  /** @param {Outcome} outcome */
  #conclude(outcome) {
    tellOf(outcome.conflicts);
    this.#onOutcome(outcome);
  }

  /** @param {Sprite[]} sprites Only a sprite's latest decision can be taken back. */
  #forget(sprites) {
    const isOther = (/** @type {Sprite} */ { id }) => !sprites.some((sprite) => sprite.id === id);
    this.#made = this.#made.map((batch) => batch.filter(isOther)).filter((batch) => batch.length);
  }
}
