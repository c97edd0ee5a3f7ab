// @ts-check
/** @file Leads the player: which quest is tracked, where its next step is, and what to mark. No DOM. */

import { engage, walkTo } from "../../game/actions.js";
import { announce, bearingOf } from "../../game/commentary.js";
import { Part } from "../../game/parts.js";
import { Drop, Spot } from "../../game/props.js";
import { distance } from "../../net/grid.js";
import { businessOf } from "../../net/quests.js";
import { t } from "../../text/words.js";
import { recall, remember } from "../../ui/memory.js";
import { agendaOf, entryToTrack, nextTaskOf } from "./agenda.js";
import { Herald } from "./herald.js";
import { routeTo } from "./routes.js";
import { secretsIn } from "./secrets.js";
import { Talk } from "./talk.js";
import { goalWords } from "./wording.js";

/** @import { Subject } from "../../game/scene.js" */
/** @import { Catalogue, NpcKind, SpotKind, Whereabouts } from "../../net/catalogue.js" */
/** @import { Tile } from "../../net/grid.js" */
/** @import { Holdings } from "../../net/protocol.js" */
/** @import { Entry } from "./agenda.js" */
/** @import { Step } from "./steps.js" */

/**
 * @typedef {"offer" | "due" | "waiting" | "kill" | "gather" | "craft"} Mark
 * @typedef {{ tile: Tile, subject?: Subject, through?: number }} Aim `through` is the zone beyond, if it is a portal.
 */

/** Another must be this many tiles nearer to take the arrow, or it would flit between two wandering monsters. */
const LOYALTY_TILES = 3;

/** @type {(catalogue: Catalogue, holdings: Holdings, agenda: Entry[]) => Map<NpcKind | SpotKind, Mark>} */
function marksOf(catalogue, holdings, agenda) {
  /** @type {Map<NpcKind | SpotKind, Mark>} */
  const marks = new Map();
  /** @type {(kind: NpcKind | SpotKind, npc: number, spot: number) => void} */
  const markHost = (kind, npc, spot) => {
    const found = businessOf(holdings, catalogue, { npc, spot });
    if (found) marks.set(kind, found.business);
  };
  catalogue.npcs.forEach((kind, number) => kind.talks && markHost(kind, number + 1, 0));
  catalogue.spots.forEach((kind, number) => kind.fixture && markHost(kind, 0, number + 1));
  for (const { act, kinds } of agenda.flatMap(({ tasks }) => tasks.flatMap(({ step }) => step ?? [])))
    if (act === "kill" || act === "gather" || act === "craft") for (const kind of kinds) marks.set(kind, act);
  return marks;
}

/** @type {(step: Step, subject: Subject, nowMs: number) => boolean} */
function serves({ kinds, item, act }, subject, nowMs) {
  if (subject.hasLeft || subject instanceof Part) return false;
  if (subject instanceof Drop) return act === "kill" && subject.item === item && !subject.isBarred(nowMs);
  const isLive = subject instanceof Spot ? !subject.isSpent : subject.health > 0;
  return isLive && subject.kind !== undefined && kinds.includes(subject.kind);
}

export class Guide {
  /** @type {Entry[]} */
  agenda = [];
  /** @type {Entry | undefined} */
  tracked;
  /** @type {Map<NpcKind | SpotKind, Mark>} */
  marks = new Map();
  /** @type {{ catalogue?: Catalogue, holdings?: Holdings }} What those were worked out from. */
  #basis = {};
  /** @type {string | undefined} The URL of the catalogue. */
  #edition;
  /** @type {string | undefined} The key of the quest that the player chose. */
  #chosen;
  /** @type {import("../../game/game.js").Stage | undefined} The last to have been told its secrets. */
  #stage;
  /** @type {Subject | undefined} */
  #aimedAt;
  #desk;

  /** @param {import("../../panels/logic/desk.js").Desk} desk */
  constructor(desk) {
    const { game } = (this.#desk = desk);
    this.talk = new Talk(game);
    this.herald = new Herald(game);
    game.changed.listen(() => this.#follow());
  }

  get task() {
    return nextTaskOf(this.tracked);
  }

  /** @returns {Whereabouts | undefined} The player's. */
  get here() {
    const { stage, model } = this.#desk.game;
    const zone = stage?.catalogue.zones.findIndex(({ key }) => key === model.welcome?.zone) ?? -1;
    return stage && zone >= 0 ? [zone, stage.scene.own.walker.end.x, stage.scene.own.walker.end.y] : undefined;
  }

  /** Kept in the browser, for each character. */
  get #memoryName() {
    const { profiles, you } = this.#desk.game.model;
    return `tracked.${profiles.get(you)?.name}`;
  }

  /** @param {string | undefined} key A quest's. With none, the main story is followed. */
  track(key) {
    const { catalogue, holdings } = this.#basis;
    const chosen = key ?? "";
    if (chosen !== this.#chosen) remember(this.#memoryName, (this.#chosen = chosen));
    this.tracked = catalogue && holdings && entryToTrack(catalogue, holdings, this.agenda, key);
    this.#desk.update();
  }

  /** @param {Subject} subject */
  markOf(subject) {
    if (subject instanceof Drop || subject instanceof Part || !subject.kind) return undefined;
    if (subject instanceof Spot) return subject.isSpent ? undefined : this.marks.get(subject.kind);
    return subject.health ? this.marks.get(subject.kind.usual ?? subject.kind) : undefined;
  }

  /** @param {Step | undefined} step */
  routeOf(step) {
    const { here } = this;
    return step && here && routeTo(this.#desk.catalogue.zones, here, step.places);
  }

  /**
   * Where in this zone the next step is.
   * @param {number} nowMs
   * @returns {Aim | undefined}
   */
  aim(nowMs) {
    const { stage } = this.#desk.game;
    const step = this.task?.step;
    if (!stage || !step) return undefined;
    const { own, actors, props } = stage.scene;
    const remoteness = (/** @type {Subject} */ subject) =>
      distance(subject.place, own.place) - (subject === this.#aimedAt ? LOYALTY_TILES : 0);
    const [subject] = [...actors.values(), ...props.values()]
      .filter((other) => serves(step, other, nowMs))
      .sort((a, b) => Number(b instanceof Drop) - Number(a instanceof Drop) || remoteness(a) - remoteness(b));
    this.#aimedAt = subject;
    if (subject) return { subject, tile: { x: Math.round(subject.place.x), y: Math.round(subject.place.y) } };
    const route = this.routeOf(step);
    return route && { tile: route.next, through: route.through };
  }

  /** Does what the arrow points at, for whoever cannot see it or has no pointer. */
  takeStep() {
    const { game } = this.#desk;
    const [{ task }, aim] = [this, this.aim(performance.now())];
    if (!game.stage || !task?.step) return game.warn(t("guide.nowhere"));
    const goal = task.step.hint ?? goalWords(game.stage.catalogue, task.goal);
    announce(aim ? t("guide.going", { goal, bearing: bearingOf(game.stage.scene.own.walker.end, aim.tile) }) : goal);
    if (aim?.subject) engage(game, aim.subject);
    else if (aim) walkTo(game, aim.tile);
    else if (task.step.places.length) game.warn(t("guide.nowhere"));
    else this.#desk.open(task.step.act === "craft" ? "crafting" : "bag");
  }

  #follow() {
    const { stage, model } = this.#desk.game;
    const edition = model.welcome?.catalogue_url;
    if (edition !== this.#edition) this.#forget();
    this.#edition = edition;
    const [{ holdings }, before] = [model, this.#basis];
    if (stage && (stage !== this.#stage || holdings !== before.holdings))
      stage.map.conceal(secretsIn(stage.catalogue, holdings, this.here?.[0]));
    this.#stage = stage;
    if (!stage || !holdings) return;
    const { catalogue } = stage;
    if (holdings === before.holdings && catalogue === before.catalogue) return;
    [this.#basis, this.agenda] = [{ catalogue, holdings }, agendaOf(catalogue, holdings)];
    this.marks = marksOf(catalogue, holdings, this.agenda);

    const news = before.holdings ? this.herald.proclaim(catalogue, holdings, before.holdings) : [];
    const accepted = news
      .flatMap(({ kind, quest }) => (kind === "begun" ? catalogue.quests[quest ?? 0] : []))
      .find(({ places }) => places.length);
    this.track(accepted?.key ?? this.#chosen ?? recall(this.#memoryName));
  }

  /** Another edition of the content numbers everything afresh. */
  #forget() {
    [this.#basis, this.agenda, this.tracked, this.marks] = [{}, [], undefined, new Map()];
    this.herald.forget();
  }
}
