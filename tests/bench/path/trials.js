/** @file The maps, and the questions put about each. */

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { seededRandom } from "../../support/random.js";
import { caves, maze, open, rooms, rubble, town } from "./landscapes.js";
import { GATE, OPEN, Terrain, WALL } from "./terrain.js";

/**
 * @typedef {{ x: number, y: number }} Tile
 * @typedef {{ from: Tile, to: Tile, stepsMax?: number, steps: number }} Question `steps` is the right answer's, or -1.
 * @typedef {string | null} Answer A letter for each step.
 *
 * @typedef {object} Trial
 * @property {string} name
 * @property {Terrain} map
 * @property {number} [copies] How many times to prepare it.
 * @property {(Question & { gate: Tile, shuts: boolean })[]} [changes] Each made, and its question asked, once.
 * @property {Record<string, Question[]>} sets Each asked in turn after the changes, over and over for `repeatMs`.
 *
 * @typedef {object} Outcome
 * @property {number} prepareUs
 * @property {number} heldBytes
 * @property {{ changeUs: number, searchUs: number, answer: Answer }[]} changes
 * @property {Record<string, { passUs: number, answers: Answer[] }>} sets The time is the quickest pass's.
 */

const CHASE_TILES = 12;
const UNREACHABLE_PAIRS = 20;
const GATES = 16384;
const GATES_CHANGED = 200;
const STRIP_TILES = 4;
const WALK_STEPS_MAX = 128;

function readLines(file) {
  return readFileSync(file, "latin1").trim().split(/\r?\n/);
}

function readQuestions(file) {
  return readLines(file)
    .map((line) => line.split(" ").map(Number))
    .map(([fromX, fromY, x, y, steps]) => ({ from: { x: fromX, y: fromY }, to: { x, y }, steps }));
}

const sortIntoSets = (far, chase) => ({
  long: far.filter(({ steps }) => steps >= 0),
  chase: chase.filter(({ steps }) => steps >= 0),
  unreachable: far.filter(({ steps }) => steps < 0).slice(0, UNREACHABLE_PAIRS),
});

/** Maps in the Moving AI benchmarks' format, each beside its `.paths` and `.chase`. */
export function* sampleTrials(folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".map"))) {
    const name = basename(file, ".map");
    const rows = readLines(join(folder, file)).slice(4);
    const tiles = Buffer.from(rows.join("").replace(/[GS]/g, ".").replace(/[^.]/g, "#"));
    const [far, chase] = ["paths", "chase"].map((kind) => readQuestions(join(folder, `${name}.${kind}`)));
    yield { name, map: new Terrain(rows[0].length, rows.length, tiles), sets: sortIntoSets(far, chase) };
  }
}

function drawOpenTile(map, draw) {
  for (;;) {
    const tile = draw();
    if (map.at(tile.x, tile.y) === OPEN) return tile;
  }
}

const anywhere = (random, map) => drawOpenTile(map, () => ({ x: random(map.width), y: random(map.height) }));

function near(random, map, { x, y }) {
  const offset = (reach) => random(2 * reach + 1) - reach;
  return drawOpenTile(map, () => {
    const across = offset(CHASE_TILES);
    return { x: x + across, y: y + offset(CHASE_TILES - Math.abs(across)) };
  });
}

const solved = (map, question) => ({ ...question, steps: map.steps(question) });

function drawQuestions(random, map, count, drawGoal) {
  return Array.from({ length: count }, () => {
    const from = anywhere(random, map);
    return solved(map, { from, to: drawGoal(random, map, from) });
  });
}

/** @returns {Generator<Trial>} */
export function* generatedTrials(seed) {
  const random = seededRandom(seed);
  for (const [landscape, side] of [[caves, 80], ...[caves, town, rooms, maze, rubble].map((each) => [each, 512])]) {
    const map = landscape(random, side);
    const sets = sortIntoSets(drawQuestions(random, map, 300, anywhere), drawQuestions(random, map, 500, near));
    yield { name: `${landscape.name} ${side}`, map, sets };
  }
}

export const setGate = (map, { gate, shuts }) => map.fill(shuts ? WALL : GATE, gate.x, gate.y);

/** Walls off a strip of the map but for one gate, and scatters the rest. Returns them, that one first. */
function placeGates(random, map) {
  const door = { x: map.width / 2, y: map.height - STRIP_TILES };
  map.fill(WALL, 0, door.y, map.width, 1);
  map.fill(OPEN, door.x, door.y - 1, 1, 3);
  return Array.from({ length: GATES }, (_, index) => {
    const gate = index ? anywhere(random, map) : door;
    map.fill(GATE, gate.x, gate.y);
    return gate;
  });
}

/** Shuts some gates one by one, opens them again, and shuts the one in the wall, with a walk nearby after each. */
function gatedTrial(name, random, map) {
  const [door, ...scattered] = placeGates(random, map);
  const changed = scattered.slice(0, GATES_CHANGED);
  const across = { from: { ...door, y: door.y - 1 }, to: { ...door, y: door.y + 1 } };
  const change = (gate, shuts, ends = { from: near(random, map, gate), to: near(random, map, gate) }) => {
    setGate(map, { gate, shuts });
    return solved(map, { gate, shuts, ...ends, stepsMax: WALK_STEPS_MAX });
  };
  const changes = [true, false].flatMap((shuts) => changed.map((gate) => change(gate, shuts)));
  changes.push(change(door, true, across));
  const { long } = sortIntoSets(drawQuestions(random, map, 10, anywhere), []);
  const unreachable = Array(UNREACHABLE_PAIRS).fill(solved(map, across));
  setGate(map, { gate: door, shuts: false });
  return { name, map, changes, sets: { long, unreachable } };
}

/** The largest zones, the largest that has landmarks, and many small ones. */
export function* extremeTrials(seed) {
  const random = seededRandom(seed);
  yield gatedTrial("open 4096", random, open(random, 4096));
  yield gatedTrial("rubble 4096", random, rubble(random, 4096));
  yield gatedTrial("maze 4096", random, maze(random, 4096, 1));
  yield gatedTrial("rubble 1024", random, rubble(random, 1024));
  yield { name: "500 x town 128", map: town(random, 128), copies: 500, sets: {} };
}
