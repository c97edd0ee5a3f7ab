// @ts-check
/** @file An entity as it is shown: a little behind the model, and in the middle of whatever it is doing. */

import { STEP_MS } from "../net/grid.js";

/** The columns of a sheet (see docs/packs.md), and the time that each is shown. */
const POSES = {
  walk: { columns: [0, 1, 2, 1], frameMs: 100 },
  swing: { columns: [3, 4, 5, 5], frameMs: 80 },
  shoot: { columns: [6, 7, 7, 6], frameMs: 90 },
  hurt: { columns: [8], frameMs: 200 },
  die: { columns: [8, 9, 10, 11], frameMs: 130 },
};
export const STANDING_COLUMN = 1;
const WALK_FRAME_MAX_MS = 160;
const IDLE_PACE = 0.6;
export const FADE_MS = 200;

/** @typedef {"swing" | "shoot" | "hurt" | "die"} Pose */

/** @type {(pose: Pose, elapsedMs: number) => number | undefined} */
const columnAfter = (pose, elapsedMs) => POSES[pose].columns[Math.floor(elapsedMs / POSES[pose].frameMs)];

/** @type {(elapsedMs: number, stepMs?: number) => number} */
export function walkingColumn(elapsedMs, stepMs = STEP_MS) {
  const { columns, frameMs } = POSES.walk;
  const paceMs = Math.min(WALK_FRAME_MAX_MS, (frameMs * stepMs) / STEP_MS);
  return columns[Math.floor(elapsedMs / paceMs) % columns.length];
}

export class Actor {
  /** @type {{ name: Pose, startMs: number, facing?: import("../net/protocol.js").Direction } | undefined} */
  pose;
  arrivedMs = -Infinity;
  leftMs = Infinity;
  struckMs = -Infinity;
  /** The health before the last blow. */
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
    this.id = id;
    this.kind = kind;
    this.walker = walker;
    this.health = health;
    this.stepMs = kind?.step_ms ?? STEP_MS;
    this.place = { ...walker.end, striding: false };
  }

  get facing() {
    return this.pose?.facing ?? this.walker.facing;
  }

  /** @param {number} nowMs */
  advance(nowMs) {
    this.place = this.walker.placeAt(nowMs);
    if (this.pose && columnAfter(this.pose.name, nowMs - this.pose.startMs) === undefined) this.pose = undefined;
  }

  /**
   * @param {number} health
   * @param {number} nowMs
   */
  strike(health, nowMs) {
    this.healthBefore = this.health;
    this.health = health;
    this.struckMs = nowMs;
    if (!health) this.pose = { name: "die", startMs: nowMs };
    else this.pose ??= { name: "hurt", startMs: nowMs };
  }

  /** @param {number} nowMs */
  column(nowMs) {
    const posed = this.pose && columnAfter(this.pose.name, nowMs - this.pose.startMs);
    if (posed !== undefined) return posed;
    if (!this.health) return POSES.die.columns[POSES.die.columns.length - 1];
    if (this.place.striding) return walkingColumn(nowMs, this.stepMs);
    // A monster marks time, each to its own beat: a slime wobbles, and a bat stays in the air.
    return this.kind?.hostile ? walkingColumn((nowMs + this.id * 317) * IDLE_PACE, this.stepMs) : STANDING_COLUMN;
  }

  /** @param {number} nowMs */
  opacity(nowMs) {
    return Math.max(0, Math.min(1, (nowMs - this.arrivedMs) / FADE_MS, 1 - (nowMs - this.leftMs) / FADE_MS));
  }
}
