// @ts-check
/** @file An entity as it is shown: a little behind the model, and in the middle of whatever it is doing. */

import { servicesOf } from "../net/catalogue.js";
import { STEP_MS, directionTowards, distance } from "../net/grid.js";
import { Presence } from "./presence.js";

/** The columns of a sheet (see docs/packs.md), and the time that each is shown. */
const POSES = {
  walk: { columns: [0, 1, 2, 1], frameMs: 100 },
  swing: { columns: [3, 4, 5, 5], frameMs: 80 },
  shoot: { columns: [6, 7, 7, 6], frameMs: 90 },
  work: { columns: [3, 3, 3, 4, 5, 5, 5, 1], frameMs: 80 },
  hurt: { columns: [8], frameMs: 200 },
  die: { columns: [8, 9, 10, 11], frameMs: 130 },
};
export const STANDING_COLUMN = 1;
export const WALKING_COLUMNS = POSES.walk.columns;
const WALK_FRAME_MAX_MS = 160;
const IDLE_PACE = 0.6;
const BREATH = { everyMs: 1800, outMs: 700 };
/** Times an id, it gives each actor a beat of its own. */
const OFFBEAT_MS = 317;
const STROKE_MS = POSES.work.columns.length * POSES.work.frameMs;
/** From the start of a stroke of work until the tool lands. */
const BITE_MS = POSES.work.columns.indexOf(5) * POSES.work.frameMs;
/** This kind of tool is cast once a round, and then held still. */
const CAST_TOOL = "rod";
/** Work outlasts its time by this much, so that the next round finds it still going. */
const WORK_GRACE_MS = 300;

/** @typedef {"swing" | "shoot" | "hurt" | "die"} Pose */

/** @type {(pose: Pose | "work", elapsedMs: number) => number | undefined} */
const columnAfter = (pose, elapsedMs) => POSES[pose].columns[Math.floor(elapsedMs / POSES[pose].frameMs)];

/** @type {(elapsedMs: number, stepMs?: number) => number} */
export function walkingColumn(elapsedMs, stepMs = STEP_MS) {
  const { columns, frameMs } = POSES.walk;
  const paceMs = Math.min(WALK_FRAME_MAX_MS, (frameMs * stepMs) / STEP_MS);
  return columns[Math.floor(elapsedMs / paceMs) % columns.length];
}

export class Actor extends Presence {
  /** @type {{ name: Pose, startMs: number, facing?: import("../net/protocol.js").Direction } | undefined} */
  pose;
  /** @type {{ spot: import("./props.js").Spot | undefined, isCast: boolean, startMs: number, endMs: number } | undefined} */
  work;
  /** @type {number[]} */
  effects = [];
  /** @type {import("./marks.js").Marks | undefined} Of its last marked attack, unless that was broken off. */
  marks;
  /** How many of its kind's phases a boss has begun. */
  phase = 0;
  /** A boss's, while it is not that of its kind. */
  maxHealth = 0;
  struckMs = -Infinity;
  woundedMs = -Infinity;
  /** The health before the last wound. */
  healthBefore = 0;
  /** When the last change to its health is due, so that a slow bolt is not overtaken by later news. */
  settledMs = -Infinity;

  /**
   * @param {number} id
   * @param {import("../net/catalogue.js").NpcKind | undefined} kind Undefined for a player.
   * @param {import("./walker.js").Walker} walker
   * @param {number} health
   */
  constructor(id, kind, walker, health) {
    super(id);
    this.kind = kind;
    this.walker = walker;
    this.health = health;
    this.stepMs = kind?.step_ms ?? STEP_MS;
    this.place = { ...walker.end, striding: false };
  }

  get facing() {
    return this.pose?.facing ?? this.walker.facing;
  }

  /** The marks of the attack that it is winding up. */
  get windUp() {
    return this.marks?.hasLanded ? undefined : this.marks;
  }

  /** The time of a step, before any effects. */
  get usualStepMs() {
    return (
      ((this.kind?.step_ms ?? STEP_MS) * 100) / (this.phase ? (this.kind?.phases[this.phase - 1].pace ?? 100) : 100)
    );
  }

  /** What a click on it does, besides selecting it. */
  get verb() {
    if (!this.kind) return undefined;
    return this.kind.hostile ? "attack" : this.kind.talks || servicesOf(this.kind).length ? "talk" : undefined;
  }

  /** The server has it begin as its last step does, and that is shown first. */
  get isWorking() {
    return Boolean(this.work && this.health && !this.place.striding);
  }

  /** @param {number} nowMs */
  advance(nowMs) {
    this.place = this.walker.placeAt(nowMs);
    if (this.pose && columnAfter(this.pose.name, nowMs - this.pose.startMs) === undefined) this.pose = undefined;
    if (this.work && nowMs > this.work.endMs) this.rest();
    const spot = this.isWorking && this.work?.spot;
    if (spot && distance(this.place, spot.place)) this.walker.facing = directionTowards(this.place, spot.place);
  }

  /**
   * @param {number} health
   * @param {number} nowMs
   */
  wound(health, nowMs) {
    this.healthBefore = this.health;
    this.health = health;
    this.woundedMs = nowMs;
    if (!health) this.pose = { name: "die", startMs: nowMs };
  }

  /**
   * A wound from a blow, which it flinches at.
   * @param {number} health
   * @param {number} nowMs
   */
  strike(health, nowMs) {
    this.wound(health, nowMs);
    this.struckMs = nowMs;
    this.pose ??= { name: "hurt", startMs: nowMs };
  }

  /**
   * A round that follows another keeps its rhythm, but for a fresh cast.
   * @param {import("./props.js").Spot | undefined} spot
   * @param {number} nowMs
   * @param {number} durationMs
   */
  beginWork(spot, nowMs, durationMs) {
    const isCast = spot?.kind.tool === CAST_TOOL;
    const startMs = isCast ? nowMs : (this.work?.startMs ?? nowMs);
    this.work = { spot, isCast, startMs, endMs: nowMs + durationMs + WORK_GRACE_MS };
  }

  rest() {
    this.work = undefined;
  }

  /**
   * @param {number} nowMs
   * @returns {{ stroke: number, sinceMs: number } | undefined} Which stroke of its work last landed, and how long ago.
   */
  lastStroke(nowMs) {
    const elapsedMs = this.work && this.isWorking ? nowMs - this.work.startMs - BITE_MS : -1;
    if (elapsedMs < 0) return undefined;
    const stroke = this.work?.isCast ? 0 : Math.floor(elapsedMs / STROKE_MS);
    return { stroke, sinceMs: elapsedMs - stroke * STROKE_MS };
  }

  /** @param {number} clockMs People who stand idle are seen to breathe, unless the clock has stopped at 0. */
  isExhaling(clockMs) {
    const isIdle = !(this.place.striding || this.pose || this.work || this.kind?.hostile);
    return isIdle && clockMs > 0 && (clockMs + this.id * OFFBEAT_MS) % BREATH.everyMs < BREATH.outMs;
  }

  /** @param {number} nowMs */
  column(nowMs) {
    if (this.windUp && this.health) return POSES[this.windUp.skill.pose].columns[0];
    const posed = this.pose && columnAfter(this.pose.name, nowMs - this.pose.startMs);
    if (posed !== undefined) return posed;
    if (!this.health) return POSES.die.columns[POSES.die.columns.length - 1];
    if (this.place.striding) return walkingColumn(nowMs, this.stepMs);
    if (this.work) {
      const elapsedMs = nowMs - this.work.startMs;
      return (
        columnAfter("work", this.work.isCast ? Math.min(elapsedMs, BITE_MS) : elapsedMs % STROKE_MS) ?? STANDING_COLUMN
      );
    }
    // A monster marks time, each to its own beat: a slime wobbles, and a bat stays in the air.
    return this.kind?.hostile
      ? walkingColumn((nowMs + this.id * OFFBEAT_MS) * IDLE_PACE, this.stepMs)
      : STANDING_COLUMN;
  }
}
