// As main.c, but for npm's l1-path-finder. It needs --expose-gc.

import { json } from "node:stream/consumers";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { WALL } from "./terrain.js";

function heapBytes() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Its paths are the x and y of each turn. */
function spell(turns) {
  const leg = (distance, back, on) => (distance < 0 ? back : on).repeat(Math.abs(distance));
  let letters = "";
  for (let i = 2; i < turns.length; i += 2)
    letters += leg(turns[i] - turns[i - 2], "l", "r") + leg(turns[i + 1] - turns[i - 1], "u", "d");
  return turns.length ? letters : null;
}

function timeSet(planner, questions, repeatMs) {
  const ask = ({ from, to }) => {
    const turns = [];
    planner.search(from.x, from.y, to.x, to.y, turns);
    return turns;
  };
  const answers = questions.map(ask).map(spell);
  let passUs = Infinity;
  for (const endsMs = performance.now() + repeatMs; performance.now() < endsMs;) {
    const beganMs = performance.now();
    questions.forEach(ask);
    passUs = Math.min(passUs, (performance.now() - beganMs) * 1000);
  }
  return { passUs, answers };
}

function runTrial({ map, sets, repeatMs }) {
  const blocked = Buffer.from(map.tiles).map((tile) => tile === WALL);
  const [bytesBefore, beganMs] = [heapBytes(), performance.now()];
  const planner = createPlanner(ndarray(blocked, [map.width, map.height], [1, map.width]));
  return {
    prepareUs: (performance.now() - beganMs) * 1000,
    heldBytes: heapBytes() - bytesBefore,
    changes: [],
    sets: Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, timeSet(planner, set, repeatMs)])),
  };
}

console.log(JSON.stringify(runTrial(await json(process.stdin))));
