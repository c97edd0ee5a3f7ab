/** @file Frostcrag: four tiers of cliff, with a hospice, a rope bridge before the falls, a grotto behind them, the summit and the Library's door. */
import { fillPockets, plantWoods, shutPockets } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { raise, stairs } from "../maps/relief.js";
import { PEAK_COVER, vista } from "../scenery/alpine.js";
import { TILE } from "../scenery/autotile.js";
import { bridge, ropeBridge } from "../scenery/carpentry.js";
import { GRANITE } from "../scenery/cliffs.js";
import { COVER } from "../scenery/props.js";

const SKY_ROWS = 6;

/** The south edge of each tier, from the lowest. */
const TIERS = [
  "-3,48 4,49 10,52.5 18,51 27,52.5 33,51.5 42,51.5 50,53 58,52 65,54 71,57 79,58",
  "-3,41 4,40 10,37 20,35.5 28,37 32,35 32,25 34,22 41,22 43,25 43,34 48,37.5 58,36.5 67,37 72,34 79,33",
  "-3,18 5,20 10,23 20,21.5 27,19 33,17.5 40,17.5 43,13.5 50,13.5 52,18 52,23 60,24 69,23 79,27",
];

function land() {
  const plan = new Plan(76, 66, "T")
    .blobs("_", "14,59,8,4.4 26,58,9,5.4 46,59,9,4.6 19,45,13,8 30,46,7,7 47,45,10,8 60,45,9,8")
    .blobs(
      "_",
      "13,31,8,6.6 24,29,10,8.6 51,32,9,6 46,28,3.4,2.4 62,31,8,6.6 61,18,11,7 68,16,4.4,5 20,18,12,5.6 15,10,7,4.6 47,18,5,3.6 30,23,5,4",
    )
    .trail("_", 3, "33,20 44,20")
    .trail("_", 4, "25,50 25,56")
    .trail("_", 3, "33,59 42,59")
    .blobs('"', "12,60,5,2 23,60,4,1.8 30,57,2.6,1.4 47,60,4,1.6 50,48,4,2 61,46,4,2", "_")
    .blobs("f", "48,42,3,1.6 65,28,3,1.8 15,9,5,2 22,26,3.4,1.6 26,15,3,1.6 10,28,2.4,1.4", "_")
    .blobs("i", "47,18,3.6,2.8 17,31,4.4,2.6 51,59,3,1.6")
    .trail("i", 1, "31,20 44,20")
    .trail("~", 3, "39,10 38,13 37,15 37,18")
    .blobs("~", "40,10,4.4,2.2 36.6,56,3.4,1.6 39,42,2.6,2 39,64,3,2.4")
    .region("~", "32.6,24 42.4,24 43,35 41,38.6 34,38.6 32,35")
    .trail("~", 3, "37,22 37,38 38,42 38,47 37,50 37,56 38,60 37,65")
    .blobs("=", "37.4,30,2.6,5")
    .trail(
      "d",
      2,
      "11,58 15,59 21,58 25,57 25,49 22,47 27,46 34,46 43,46 50,44 56,43 58,41 58,34 59,30 60,27 60,22",
      '_"f',
    )
    .trail("d", 2, "58,32 53,32 49,30 45,27 29,27 25,28 19,26 16,25 16,19 17,15 16,10", '_"f')
    .trail("d", 1, "19,46 14,46 14,45 11,45 11,42 10,42 10,34 11,34 11,32", '_"f')
    .blobs("c", "19,46,4.6,2.2 60,14,6,2.4 60,18,2.6,4.6 67,15,3.6,1.6");
  for (const edge of TIERS) raise(plan, `${edge} 79,-3 -3,-3`, GRANITE);
  plan.ground.rect(0, 0, plan.ground.w, SKY_ROWS, "^");
  plan.details.draw(vista(plan.details.w, SKY_ROWS * TILE));
  raise(plan, "8,9 11,6.6 20,6.6 23,9 21,12 10,12", GRANITE);
  stairs(plan, "25,50 58,34 60,21 16,20 16,10", GRANITE);
  return stairs(plan, "10,35", GRANITE, 1);
}

/** @param {Plan} plan */
const furnishHospice = (plan) =>
  plan
    .place({
      hospice: "16,43",
      bothy: "24,42",
      brazier: "15,44 21,44 24,51 27,51",
      bunting: "29,44",
      logs: "22,43",
      barrel: "14,43",
      snowman: "28,49",
      toLibrary: "33,44",
    })
    .place({
      furnace: "13,47",
      anvil: "14,49",
      workbench: "16,49",
      cooking_fire: "20,48",
      loom: "23,45",
      alchemy_table: "27,44",
    })
    .mark("npc", "hermit", [19, 44]);

/** What the bailiffs have taken so far is heaped by the door. @param {Plan} plan */
const furnishForecourt = (plan) =>
  plan
    .place({
      libraryFront: "55,12",
      library_bell: "62,13",
      brazier: "57,14 65,14 59,21 62,21",
      returnedBooks: "55,14 71,15 65,18 53,15",
      strongbox: "71,17",
      lamp: "58,17 63,17",
      crate: "55,16 67,18 64,21",
      barrel: "54,16 57,19",
      well: "54,18",
      scarecrow: "56,20",
      haystack: "55,20",
      bench: "66,20",
      boat: "68,19",
    })
    .hang({ red_tag: "55,18 56,21 67,21 69,20" })
    .lay(PEAK_COVER.page, "59,16 62,19 61,26 57,31 50,33 64,16")
    .mark("spawn", "from_library", [60, 14])
    .mark("npc", "clerk", [70, 16]);

/** @param {Plan} plan */
const furnishSlopes = (plan) =>
  plan
    .span(bridge(5), [36, 46, 5, 2])
    .span(bridge(5), [36, 59, 5, 2])
    .span(ropeBridge(13), [31, 27, 13, 2])
    .place({
      highFall: "36,24",
      lowFall: "36,54",
      summitFlag: "15,8",
      bunting: "18,8 11,8",
      greatIce: "46,17",
      iceSpire: "44,18 49,17 50,20 45,22 47,22 49,22 30,20",
      cairn: "23,56 44,44 56,41 45,30 30,30 19,24 14,17 19,16 11,41",
      brazier: "9,57 13,57",
      toSummit: "47,31",
      toHospice: "53,41 17,57",
      snowman: "13,29 21,33",
      crag: "54,47 45,35 61,35 27,35 11,19 24,20 31,41 11,50 43,41 6,31 28,32",
      fallenLog: "20,56 47,49 13,35 54,34",
      stump: "29,58 51,42 24,35 43,60",
      snowRock: "56,48 30,42 29,35 52,46 63,43 54,29 64,33 26,33 9,32 20,20 43,58 29,60",
      snowPine: "44,49 56,50 66,46 52,28 67,33 27,24 32,49 31,50 10,47 67,43 55,28 8,29 11,17 28,17 19,56",
      frost_pine: "31,57 45,57 52,57 50,41 64,41 23,34 66,30",
      coal_seam: "47,41 65,27 22,25 24,24 26,15 10,27",
      snowdrop: "22,60 48,60 51,49 61,47 12,10 20,9 45,19 48,19 47,20",
    })
    .lay(PEAK_COVER.tracks, "26,24 28,23 29,22 31,21 14,33 20,29")
    .lay(PEAK_COVER.floe, "35,32 39.5,34 40,31 36.4,36 39,25.4 41,10 38.6,42 35,56")
    .mark("area", "summit", [12, 8, 9, 3])
    .mark("area", "ice_grotto", [44, 17, 6, 4])
    .route("the rope bridge", "27,28 50,31")
    .route("the Library road", "58,29 58,34 58,42 52,44")
    .mark("monster", "ram", [44, 58, 4, 2], { count: 2 })
    .mark("monster", "ram", [46, 45, 5, 2], { count: 2 })
    .mark("monster", "ram", [59, 43, 4, 3], { count: 3 })
    .mark("monster", "yeti", [14, 30, 6, 3], { count: 2 })
    .mark("monster", "yeti", [20, 17, 4, 2], { count: 2 })
    .mark("monster", "yeti", [63, 30, 2, 2])
    .mark("monster", "bailiff_captain", [50, 31], { patrol: "the rope bridge" })
    .mark("monster", "bailiff_captain", [58, 29], { patrol: "the Library road" });

export function peak() {
  const plan = land().mark("spawn", "camp", [19, 46], { safe: true }).portal("arch", [11, 57], "forest", "peak");
  plan.portal("boilerDoor", [68, 13], "boilers", "peak");
  for (const furnish of [furnishHospice, furnishForecourt, furnishSlopes]) furnish(plan);
  shutPockets(plan, "fi");
  fillPockets(plan, "T");
  plantWoods(plan, ["snowPine"], ["snowRock", "snowBush", "snowBush"]);
  const bare = [PEAK_COVER.stalks, PEAK_COVER.stones];
  return plan.scatter({ _: bare, ",": bare, '"': [PEAK_COVER.heather, COVER.pebbles] }, 0.4);
}
