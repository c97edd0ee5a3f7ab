/** @file The workshop's catalogue, with zones and quests, for the tests of the guide. */

import { BLADE, FORGE, SMITH, WORKSHOP, holdingsOf } from "./workshop.js";

export const [TOWN, CAVE, CELLAR, ISLAND] = Array(4).keys();
export const RAT = 2;
export const [PESTS, ARMS] = Array(2).keys();

const zone = (key, name, portals) => ({
  ...{ key, name, width: 20, height: 20 },
  portals: portals.map(([x, y, ...to]) => ({ x, y, to })),
});
const ZONES = [
  zone("core:field", "Town", [[19, 10, CAVE, 1, 10]]),
  zone("core:cave", "Cave", [
    [0, 10, TOWN, 18, 10],
    [10, 19, CELLAR, 10, 1],
  ]),
  zone("core:cellar", "Cellar", [[10, 0, CAVE, 10, 18]]),
  zone("core:island", "Island", []),
];
const placed = (kind) => ({
  ...kind,
  places: kind.found_in.map((name) => [ZONES.findIndex((zone) => zone.name === name), 9, 9]),
});
const rewards = { items: [], gold: 5, experience: 0, recipe: null };
const quest = (key, more, ...stages) => ({
  ...{ key, name: key, main: false, level: 1, giver: SMITH, fixture: null, places: [[TOWN, 9, 9]], rewards, ...more },
  stages: stages.map((goals, stage) => ({ journal: `Stage ${stage}`, goals })),
});
const report = { do: "talk", npc: SMITH, count: 1 };

export const ERRANDS = {
  ...WORKSHOP,
  zones: ZONES,
  npcs: WORKSHOP.npcs.map((npc, number) =>
    placed({ ...npc, health: 9, level: number, hostile: number >= RAT, talks: number < RAT }),
  ),
  spots: WORKSHOP.spots.map((spot, number) => placed({ ...spot, experience: number === FORGE ? 0 : 5 })),
  quests: [
    quest("Pests", {}, [{ do: "kill", monster: RAT, count: 2 }, report], [report]),
    quest("Arms", { main: true, level: 2 }, [{ do: "craft", item: BLADE, count: 1 }]),
  ],
  achievements: [
    { key: "hoard", name: "Hoard", description: "Gather ten.", goal: { do: "gather", count: 10 }, rewards },
    { key: "cull", name: "Cull", description: "Defeat four.", goal: { do: "kill", count: 4 }, rewards },
  ],
};

export const progressOf = (more) =>
  holdingsOf({ quests: [], quests_done: [], quests_offered: [], achievements: [], achievement_counts: [], ...more });
