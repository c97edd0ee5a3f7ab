import assert from "node:assert/strict";
import test from "node:test";
import { nextWaypoint } from "../../web/src/game/way.js";
import { overlaps } from "../../web/src/map/rect.js";
import { CHARTED_MAX, chartOf, levelsIn } from "../../web/src/quests/logic/chart.js";
import { placeLabels } from "../../web/src/quests/logic/labels.js";
import { routeTo } from "../../web/src/quests/logic/routes.js";
import { stepTowards } from "../../web/src/quests/logic/steps.js";
import { directionsOf, goalWords } from "../../web/src/quests/logic/wording.js";
import { CAVE, CELLAR, ERRANDS, ISLAND, RAT, TOWN, progressOf } from "./errands.js";
import { seeded, terrainOf } from "./fixtures.js";
import { BLADE, HAMMER, INGOT, MAIL, ORE, POTION, SCROLL, SWORD, plain } from "./workshop.js";

function stepFor(goal, holdings, catalogue = ERRANDS) {
  const step = stepTowards(catalogue, progressOf(holdings), { count: 1, ...goal }, 0);
  return step && [step.act, step.kinds[0]?.name ?? catalogue.items[step.item].name, plain(step.hint ?? "")].join(" | ");
}

test("a craft leads through whatever it lacks, the gravest first", () => {
  const blade = (bag, professions = [20]) => stepFor({ do: "craft", item: BLADE }, { bag, professions });
  assert.equal(blade([[ORE, 2]], [0]), "craft | Forge | First practise Smithing");
  assert.equal(blade([[ORE, 1]]), "gather | Lode | First get Ore ×3");
  assert.equal(blade([[ORE, 4]]), "craft | Forge | First make Ingot ×2");
  assert.equal(blade([[INGOT, 2]]), "talk | Smith | Buy Hammer");
  assert.equal(
    blade([
      [INGOT, 2],
      [HAMMER, 1],
    ]),
    "craft | Forge | ",
  );
  assert.equal(stepFor({ do: "craft", item: POTION }), "talk | Smith | First learn to make Potion");
});

test("an item is sought in the bank before the world, and from monsters if nothing else has it", () => {
  assert.equal(stepFor({ do: "bring", item: ORE }, { bank: [[ORE, 1]] }), "talk | Banker | Take Ore from the bank");
  assert.equal(stepFor({ do: "gather", item: ORE }, { bank: [[ORE, 1]] }), "gather | Lode | ");
  assert.equal(stepFor({ do: "have", item: SCROLL }), "kill | Rat | ");
  assert.equal(stepFor({ do: "have", item: MAIL }), undefined);
});

test("wearing and eating lead to something in the bag that will do", () => {
  const bag = [SWORD, MAIL, POTION].map((item) => [item, 1]);
  assert.equal(stepFor({ do: "wear" }, { bag }), "wear | Mail | ");
  assert.equal(stepFor({ do: "wear", slot: "weapon" }, { bag }), "wear | Sword | ");
  assert.equal(stepFor({ do: "use" }, { bag }), "use | Potion | ");
  assert.equal(stepFor({ do: "wear" }), undefined);
});

test("recipes that need each other, or practice at themselves, lead nowhere rather than round", () => {
  const [smelt] = ERRANDS.recipes;
  const recipes = [smelt, { ...smelt, makes: ORE, inputs: [{ item: INGOT, count: 1 }] }];
  const barren = { ...ERRANDS, recipes, npcs: [], spots: ERRANDS.spots.map((spot) => ({ ...spot, loot: [] })) };
  assert.equal(stepFor({ do: "craft", item: INGOT }, {}, barren), undefined);
  const hard = { ...ERRANDS, npcs: [], spots: ERRANDS.spots.map((spot) => ({ ...spot, profession: 0, level: 2 })) };
  assert.equal(stepFor({ do: "gather", item: ORE }, {}, hard), undefined);
});

test("a goal has its author's words, or else the client's", () => {
  const words = (goal) => plain(goalWords(ERRANDS, { count: 3, ...goal }));
  assert.equal(words({ do: "kill", monster: RAT, text: "Shoo" }), "Shoo");
  assert.equal(words({ do: "kill", monster: RAT }), "Defeat Rat");
  assert.equal(words({ do: "kill" }), "Defeat monsters");
  assert.equal(words({ do: "reach", zone: TOWN }), "Go to Town");
  assert.equal(words({ do: "wear", slot: "feet" }), "Equip boots");
  assert.equal(words({ do: "level" }), "Reach level 3");
  assert.equal(words({ do: "quest", quest: 0 }), "Finish “Pests”");
  assert.equal(
    plain(goalWords({ ...ERRANDS, npcs: [{ name: "The Hen" }] }, { do: "talk", npc: 0 })),
    "Talk to the Hen",
  );
});

test("directions add only what a goal's words leave out", () => {
  const directions = (goal, step) => {
    const route = routeTo(ERRANDS.zones, [TOWN, 1, 1], step.places);
    return directionsOf(ERRANDS, { goal, step }, route).map(plain);
  };
  const going = (zone, text) =>
    directions({ do: "reach", zone, text }, { act: "go", kinds: [], places: [[zone, 1, 1]] });
  assert.deepEqual([going(CAVE), going(CELLAR), going(CAVE, "Find it")], [[], ["By way of Cave"], ["In Cave"]]);
  const hunt = { act: "kill", kinds: [ERRANDS.npcs[RAT]], places: [[CAVE, 1, 1]] };
  assert.deepEqual(directions({ do: "bring", item: ORE }, hunt), ["Dropped by Rat", "In Cave"]);
  assert.deepEqual(directions({ do: "kill", monster: RAT }, hunt), ["In Cave"]);
});

test("a route leads through portals to the nearest place, and stays in the zone if it can", () => {
  const route = (...places) => routeTo(ERRANDS.zones, [TOWN, 18, 10], places);
  assert.deepEqual(route([CELLAR, 5, 5]), { end: [CELLAR, 5, 5], next: { x: 19, y: 10 }, through: CAVE });
  assert.deepEqual(route([CELLAR, 5, 5], [CAVE, 3, 3]).end, [CAVE, 3, 3]);
  assert.deepEqual(route([CAVE, 1, 10], [TOWN, 0, 0]), { end: [TOWN, 0, 0], next: { x: 0, y: 0 }, through: undefined });
  assert.equal(route([ISLAND, 1, 1]), undefined);
});

test("the way bends round a wall", () => {
  const walls = Array.from({ length: 8 }, (_, y) => `4,${y}`);
  assert.deepEqual(nextWaypoint(terrainOf(), { x: 2, y: 2 }, { x: 6, y: 2 }), { x: 6, y: 2 });
  assert.ok(nextWaypoint(terrainOf({ walls }), { x: 2, y: 2 }, { x: 6, y: 2 }).y >= 8);
});

test("the chart puts a zone on its portal's side, and is the same from anywhere", () => {
  const chart = chartOf(ERRANDS.zones, CELLAR);
  assert.deepEqual([...chart.squares.values()].map(Object.values).join(" "), "0,0 1,0 1,1");
  assert.deepEqual(chart.squares, chartOf(ERRANDS.zones, TOWN).squares);
  assert.equal(chart.roads.length, 2);
  assert.deepEqual([levelsIn(ERRANDS, CAVE), levelsIn(ERRANDS, TOWN)], [[2, 3], undefined]);
});

test("the chart of any world has the player's zone, and no two on one square", () => {
  const random = seeded(7);
  const below = (count) => Math.floor(random() * count);
  for (const size of [1, 2, 5, 30, 200]) {
    const portal = () => ({ x: below(20), y: below(20), to: [below(size), 0, 0] });
    const zones = Array.from({ length: size }, () => ({
      width: 20,
      height: 20,
      portals: Array.from({ length: below(40) }, portal),
    }));
    const here = below(size);
    const { squares } = chartOf(zones, here);
    assert.ok(squares.has(here) && squares.size <= CHARTED_MAX);
    assert.equal(new Set([...squares.values()].map(({ x, y }) => `${x},${y}`)).size, squares.size);
  }
});

test("names on a map stay on it, and off each other", () => {
  const random = seeded(3);
  const pins = Array.from({ length: 40 }, (_, n) => ({ name: `Name ${n + 10}`, x: random() * 300, y: random() * 200 }));
  const boxes = placeLabels(pins, { width: 300, height: 200 }).map(({ x, y }) => ({
    x: x - 21,
    y: y - 6,
    width: 42,
    height: 12,
  }));
  assert.ok(boxes.length > 10);
  for (const box of boxes) {
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= 300 && box.y + box.height <= 200);
    assert.equal(boxes.filter((other) => overlaps(box, other)).length, 1);
  }
});
