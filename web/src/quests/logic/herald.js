// @ts-check
/** @file The fanfares and the closing card that are on show or waiting, with their sounds and their lines in the log. */

import { playSound } from "../../sound/cues.js";
import { t } from "../../text/words.js";
import { hasAdvanced, milestonesOf } from "./milestones.js";

/** @import { Holdings } from "../../net/protocol.js" */
/** @import { Milestone } from "./milestones.js" */

/** The grandest first: only one is played at a time. A level has a sound of its own. */
const SOUNDS = /** @type {const} */ ([
  ["finished", "questDone"],
  ["achievement", "achievement"],
  ["begun", "quest"],
  ["stage", "quest"],
]);
/** The log has any that are pushed out. */
const WAITING_MAX = 6;

export class Herald {
  /** @type {Milestone[]} The oldest first. */
  fanfares = [];
  /** @type {number | undefined} The quest whose closing card is due. */
  ending;
  #game;

  /** @param {import("../../game/game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @type {(catalogue: import("../../net/catalogue.js").Catalogue, now: Holdings, before: Holdings) => Milestone[]} */
  proclaim(catalogue, now, before) {
    const news = milestonesOf(catalogue, now, before);
    const sound = SOUNDS.find(([kind]) => news.some((milestone) => milestone.kind === kind))?.[1];
    if (sound || hasAdvanced(now, before)) playSound(sound ?? "progress");
    for (const { kind, heading, text } of news)
      if (kind !== "level") this.#game.chat.report(t("fanfare.line", { heading, text }));
    const isCurrent = (/** @type {Milestone} */ { quest }) =>
      quest === undefined || !news.some((milestone) => milestone.quest === quest);
    const finale = news.find(({ kind, quest = 0 }) => kind === "finished" && catalogue.quests[quest].finale);
    this.ending = finale?.quest ?? this.ending;
    this.fanfares = [...this.fanfares.filter(isCurrent), ...news.filter((other) => other !== finale)].slice(
      -WAITING_MAX,
    );
    return news;
  }

  /** For when the numbers of quests and items have changed. */
  forget() {
    [this.fanfares, this.ending] = [[], undefined];
  }

  /** @param {number | undefined} quest With none, it is closed. */
  showEnding(quest) {
    this.ending = quest;
    this.#game.changed.emit();
  }

  /** @param {Milestone} fanfare */
  dismiss(fanfare) {
    this.fanfares = this.fanfares.filter((other) => other !== fanfare);
    this.#game.changed.emit();
  }
}
