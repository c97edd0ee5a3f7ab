// @ts-check
/** @file Which sound goes with what happens, and which music. No DOM. */

import { Part } from "../game/parts.js";
import { bossAtHand } from "../hud/boss.js";
import { distance } from "../net/grid.js";
import { Channel, GOLD, ReceiptCause, TradeStage } from "../net/protocol.js";
import { featuredTune, playSound } from "./cues.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Flourish } from "../game/flourishes.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Scene } from "../game/scene.js" */
/** @import { ChatLine, Receipt } from "../net/protocol.js" */
/** @import { EffectName } from "./cues.js" */

/** What began longer ago, as while the tab was hidden, has missed its moment. */
const STALE_MS = 250;
/** The boss's music outlasts a lull, or a step out of its sight. */
const BOSS_LINGERS_MS = 4000;

/** @type {Partial<Record<Flourish["kind"], EffectName>>} */
const OF_FLOURISHES = {
  dealt: "hit",
  watched: "hit",
  critical: "critical",
  missed: "miss",
  taken: "hurt",
  suffered: "sting",
  healed: "heal",
  projectile: "shoot",
  blast: "blast",
  blessing: "blessing",
  noticed: "noticed",
  called: "call",
  windsUp: "marked",
  takeCover: "marked",
  phased: "roar",
  levelled: "level",
  practised: "practised",
};
/** @type {Set<Flourish["kind"]>} These concern the player, wherever they show. */
const NEVER_FAR = new Set(["dealt", "critical", "missed", "takeCover", "phased"]);
/** @type {Set<Flourish["kind"]>} */
const WOUNDS = new Set(["dealt", "watched", "critical", "taken", "suffered"]);

/** @type {Record<string, EffectName | undefined>} */
const OF_TOOLS = { axe: "chop", pickaxe: "mine", sickle: "reap", rod: "cast" };

/** @type {Record<Part["kind"]["kind"], (EffectName | undefined)[]>} By `PartState`. */
const OF_PARTS = {
  plate: ["plateUp", "plateDown"],
  lever: ["lever", "lever"],
  gate: ["gateShuts", "gateOpens"],
  spawner: [undefined, "spawns"],
  trap: [undefined, "trapStrikes", "trapWarns"],
  lamp: [undefined, "lampLights"],
};

/** @type {Record<number, EffectName | undefined>} */
const OF_RECEIPTS = {
  [ReceiptCause.CRAFT]: "craft",
  [ReceiptCause.USE]: "use",
  [ReceiptCause.LESSON]: "practised",
  [ReceiptCause.START]: undefined,
};

/** @type {(receipt: Receipt) => EffectName | undefined} */
const soundOfReceipt = ({ cause, item }) =>
  cause in OF_RECEIPTS ? OF_RECEIPTS[cause] : item === GOLD ? "coins" : "loot";

/** @type {(line: ChatLine, ownName: string | undefined) => EffectName | undefined} */
function soundOfLine({ channel, from, to }, ownName) {
  if (channel === Channel.NPC) return "dialogue";
  if (channel === Channel.ANNOUNCEMENT) return "invitation";
  if (channel === Channel.WHISPER && !to) return "whisper";
  // A busy world would never stop chirping.
  return from === ownName || (channel !== Channel.WORLD && channel !== Channel.ZONE) ? "chat" : undefined;
}

/** @type {(actor: Actor) => EffectName} */
function soundOfWork({ work }) {
  const { spot } = work ?? {};
  return spot?.verb === "gather" ? (OF_TOOLS[spot.kind.tool ?? ""] ?? "reap") : "hammer";
}

export class SoundsOfPlay {
  /** @type {WeakSet<object>} */
  #sounded = new WeakSet();
  /** @type {WeakMap<Actor, number>} When each one's last stroke of work landed. */
  #strokesMs = new WeakMap();
  #bossSeenMs = -Infinity;
  #game;

  /** @param {import("../panels/logic/desk.js").Desk} desk */
  constructor(desk) {
    const { game } = desk;
    this.#game = game;
    let { notice } = game;
    let zone = game.model.welcome?.zone;
    let windows = desk.layout.shown;

    game.updated.listen(({ welcome, holdings, chat, trade }) => {
      const { profiles, you } = game.model;
      const sounds = new Set([
        ...(holdings?.receipts ?? []).map(soundOfReceipt),
        ...chat.map((line) => soundOfLine(line, profiles.get(you)?.name)),
      ]);
      if (sounds.has("coins")) sounds.delete("loot");
      if (trade?.stage === TradeStage.INVITED) sounds.add("invitation");
      if (welcome && zone && welcome.zone !== zone) sounds.add("portal");
      if (welcome) [zone, this.#bossSeenMs] = [welcome.zone, -Infinity];
      for (const sound of sounds) if (sound) playSound(sound);
    });
    game.changed.listen(() => {
      if (game.notice && game.notice !== notice) playSound("refusal");
      notice = game.notice;
    });
    desk.changed.listen(() => {
      const { shown } = desk.layout;
      if (shown.some((name) => !windows.includes(name))) playSound("open");
      else if (shown.length < windows.length) playSound("close");
      windows = shown;
    });
  }

  /**
   * Sounds what the frame has just shown, so that the two agree.
   * @param {number} nowMs
   */
  follow(nowMs) {
    const { stage, model } = this.#game;
    if (!stage) return;
    const { scene } = stage;
    for (const flourish of scene.flourishes.all) {
      if (this.#isDue(flourish, nowMs - flourish.startMs)) soundFlourish(flourish, scene);
    }
    for (const actor of scene.actors.values()) {
      if (actor.work) this.#soundStroke(actor, scene, nowMs);
      if (actor.marks && this.#isDue(actor.marks, nowMs - actor.marks.landedMs)) playSound("blast", actor.place);
    }
    this.#soundParts(scene, nowMs);
    if (bossAtHand(model, stage.catalogue)) this.#bossSeenMs = nowMs;
  }

  /** @param {number} nowMs The name of the tune that should be playing. */
  musicAt(nowMs) {
    const { isDead, model } = this.#game;
    if (featuredTune) return featuredTune;
    return !isDead && nowMs - this.#bossSeenMs < BOSS_LINGERS_MS ? "boss" : model.welcome?.music;
  }

  /** @type {(sight: object, ageMs: number) => boolean} True once for each, as it begins. */
  #isDue(sight, ageMs) {
    if (ageMs < 0 || this.#sounded.has(sight)) return false;
    this.#sounded.add(sight);
    return ageMs < STALE_MS;
  }

  /** @type {(scene: Scene, nowMs: number) => void} Of several tiles that change together, the nearest is heard. */
  #soundParts({ props, own }, nowMs) {
    /** @type {Map<EffectName, Part["place"]>} */
    const places = new Map();
    for (const part of props.values()) {
      if (!(part instanceof Part) || !this.#isDue(part, nowMs - part.changedMs)) continue;
      const sound = OF_PARTS[part.kind.kind][part.state];
      const other = sound && places.get(sound);
      if (sound && (!other || distance(own.place, part.place) < distance(own.place, other)))
        places.set(sound, part.place);
    }
    for (const [sound, place] of places) playSound(sound, place);
  }

  /** @type {(actor: Actor, scene: Scene, nowMs: number) => void} */
  #soundStroke(actor, { own }, nowMs) {
    const sinceMs = actor.lastStroke(nowMs)?.sinceMs ?? Infinity;
    if (sinceMs >= STALE_MS || nowMs - (this.#strokesMs.get(actor) ?? -Infinity) < STALE_MS) return;
    this.#strokesMs.set(actor, nowMs - sinceMs);
    playSound(soundOfWork(actor), actor === own ? undefined : actor.place);
  }
}

/** @type {(flourish: Flourish, scene: Scene) => void} */
function soundFlourish({ kind, actor, from }, { own }) {
  const sound = OF_FLOURISHES[kind];
  const isAimedAtOwn = kind === "windsUp" && actor.marks?.covers(own.walker.end);
  const place = actor === own || isAimedAtOwn || NEVER_FAR.has(kind) ? undefined : (from ?? actor.place);
  if (sound) playSound(sound, place);
  if (WOUNDS.has(kind) && !actor.health) playSound(actor === own ? "death" : "slain", place);
}
