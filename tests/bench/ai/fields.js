/** @file One zone of fields. In each, a party runs round a track, with hounds close by and strollers further off. */

import { mapOf, readFixture, writeArena } from "../../support/arena.js";
import { seededRandom } from "../../support/random.js";

export const RUNNERS_IN_A_PARTY = 5;
export const HOUNDS_IN_A_FIELD = 55;
const STROLLERS_IN_A_FIELD = 445;
export const NPCS_IN_A_FIELD = HOUNDS_IN_A_FIELD + STROLLERS_IN_A_FIELD;
const FIELD_SIDE = 64;
/** A map that large has no landmarks, which can refuse a long way round without a search. */
const VAST_SIDE = 1100;

/** The track is the edge of a square. Pillars stand only where both coordinates are even, so it has none. */
const TRACK = { first: 15, last: 25 };
const TRACK_SIDE = TRACK.last - TRACK.first;
export const TRACK_TILES = 4 * TRACK_SIDE;
/** It leads out of the moat, and ends beyond every hound's leash. */
const CAUSEWAY = { y: 21, endX: 56 };

const MONSTER = { ...readFixture("monsters.json").dummy, wander_ms: 500 };
/** The hound has the furthest notice that a pack may give, and the longest leash in the shipped world. */
export const MONSTERS = {
  hound: { ...MONSTER, step_ms: 250, wander: 1, notice: 12, leash: 20 },
  stroller: { ...MONSTER, step_ms: 400, wander: 2, notice: 4 },
};

/** Clockwise from the top left. */
export function trackTile(place) {
  const along = (place % TRACK_TILES) % TRACK_SIDE;
  const { first, last } = TRACK;
  const sides = [
    { x: first + along, y: first },
    { x: last, y: first + along },
    { x: last - along, y: last },
    { x: first, y: last - along },
  ];
  return sides[Math.floor((place % TRACK_TILES) / TRACK_SIDE)];
}

/** In rings: 0 on the track, and less inside it. */
const fromTrack = ({ x, y }) => Math.max(TRACK.first - x, x - TRACK.last, TRACK.first - y, y - TRACK.last);
const isOnCauseway = ({ x, y }) => y === CAUSEWAY.y && x > TRACK.last && x <= CAUSEWAY.endX;
const isBesideCauseway = ({ x, y }) => isOnCauseway({ x, y: y - 1 }) || isOnCauseway({ x, y: y + 1 });
const isMoat = (tile) => !isOnCauseway(tile) && (fromTrack(tile) === 1 || isBesideCauseway(tile));
const isOutsideMoat = (tile) => fromTrack(tile) > 1 && fromTrack(tile) < 4;

export const LAYOUTS = {
  chasing: { isWater: () => false, isKennel: (tile) => fromTrack(tile) < 0, reachable: true },
  walled: { isWater: (tile) => isMoat(tile) || isOnCauseway(tile), isKennel: isOutsideMoat },
  detour: { isWater: isMoat, isKennel: isOutsideMoat },
  "vast-detour": { isWater: isMoat, isKennel: isOutsideMoat, side: VAST_SIDE },
};

function furnishField(random, { isWater, isKennel }) {
  const objects = [];
  const ground = [];
  for (let y = 0; y < FIELD_SIDE; y++) {
    for (let x = 0; x < FIELD_SIDE; x++) {
      if (isWater({ x, y })) objects.push({ x, y, type: "collision", properties: { elevation: "0" } });
      else if (x % 2 === 0 && y % 2 === 0 && random(5) < 3) objects.push({ x, y, type: "collision" });
      else if (!isOnCauseway({ x, y })) ground.push({ x, y });
    }
  }
  const place = (name, count, homes) =>
    Array.from({ length: count }, () => ({ ...homes.splice(random(homes.length), 1)[0], type: "monster", name }));
  const isOutOfNotice = (tile) => fromTrack(tile) > MONSTERS.stroller.notice + MONSTERS.stroller.wander;
  return [
    ...objects,
    ...place("hound", HOUNDS_IN_A_FIELD, ground.filter(isKennel)),
    ...place("stroller", STROLLERS_IN_A_FIELD, ground.filter(isOutOfNotice)),
  ];
}

export const moved = (thing, by) => ({ ...thing, x: thing.x + by.x, y: thing.y + by.y });

/** Returns `serve`'s options, and the top left corner of each field. */
export function writeFields(layout, count) {
  const random = seededRandom(0x2545f491);
  const columns = Math.ceil(Math.sqrt(count));
  const corners = Array.from({ length: count }, (_, field) => ({
    x: (field % columns) * FIELD_SIDE,
    y: Math.floor(field / columns) * FIELD_SIDE,
  }));
  const objects = corners.flatMap((corner) => furnishField(random, layout).map((object) => moved(object, corner)));
  const side = Math.max(columns * FIELD_SIDE, layout.side ?? 0);
  const pack = readFixture("pack.json");
  const args = writeArena(
    { yard: mapOf(side, side, [{ ...trackTile(0), type: "spawn" }, ...objects]) },
    { "monsters.json": MONSTERS, "pack.json": { ...pack, levels: [{ ...pack.levels[0], health: 1000000 }] } },
  );
  return { args, corners };
}
