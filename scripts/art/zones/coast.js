/** @file Gullhaven: downs on the cliffs, a lighthouse on the headland between the harbour and the wreck, and a smugglers' cove. */
import { deepen, fillPockets, layBoardwalk, laySteps, plantWoods, shutPockets } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { raise, stairs } from "../maps/relief.js";
import { SANDSTONE } from "../scenery/cliffs.js";
import { SHORE_COVER } from "../scenery/harbour.js";
import { COVER } from "../scenery/props.js";
import { hull, WRECK_FOOT } from "../scenery/wreck.js";

const CLIFFTOP = `-3,-3 81,-3 81,25 73,25 69,21 64,20 58,21.5 51,20.5 46,22 44,28 45,33 42,36.5 37,36.5 34,33 34,26 32,20 27,18.5 17,18.5
  12,19 9,24 9,31 12,35 12,38 10,37 5,36.5 2,40 2,45 -3,46`;

function land() {
  const plan = new Plan(78, 56, "~")
    .region("s", "8,17 46,17 46,42 33,41 31,37 28,35.5 23,33.5 18,34 15,36 8,35")
    .region("s", "43,18 74,18 73,29 74,38 70,45 62,47 56,45 50,47 45,44 43,38")
    .trail("s", 3, "31,35 32,40 36,43 42,43 47,42")
    .blobs("s", "39,44,4.6,2.6 7,43,5,4.4")
    .blobs("f", "50,43,5,3 39,45,4,1.6 67,44,6,2.4 49,31,3,2 72,34,2,4", "s")
    .blobs("_", "63,25,5,2.4 50,26,3,2 13,24,2,3 31,25,2,3 70,28,2.4,2", "s")
    .blobs("~", "50,36,2.2,1.5 53,43,1.6,1.2")
    .region("T", CLIFFTOP)
    .blobs("_", "13,11,7,5 23,13,10,7 37,14,9,7 50,16,11,6 60,13,9,8 68,11,5,4.6 39,24,7,8 39,33,7,6", "T")
    .blobs('"', "24,9,4,2.4 35,11,4,2 56,11,4,2.6 41,22,2.6,3 14,14,3,1.6", "_")
    .trail("d", 2, "12,9 13,12 18,14 21,15 21,18", '_"')
    .trail("d", 2, "21,14 28,14 32,16 40,17 47,16 53,17 59,15 64,13 68,12 68,10", '_"')
    .trail("d", 1, "39,17 39,20 38,20 38,24 37,24 37,28 36,28 36,34 39,34 39,35 41,35 41,36", '_"')
    .trail("d", 2, "54,17 54,20", '_"')
    .blobs("c", "21,29.6,8.6,3 21,24,2,3 15,31,3,2", "s");
  raise(plan, CLIFFTOP, SANDSTONE, "s");
  raise(plan, "30,-3 60,-3 57,3 53,5 49,7.5 43,7.5 39,5 33,3", SANDSTONE);
  stairs(plan, "21,16 54,18", SANDSTONE);
  stairs(plan, "41,35", SANDSTONE, 1);
  return deepen(plan, { "%": 2, "=": 6 });
}

/** @param {Plan} plan */
function furnishHarbour(plan) {
  layBoardwalk(plan, 2, "19,33 19,40 23,40");
  layBoardwalk(plan, 1, "26,33 26,37");
  plan
    .place({
      chandlery: "15,26",
      countingHouse: "24,26",
      fishersHouse: "28,27",
      blueStall: "12,29",
      lamp: "20,26 23,26 18,33 27,33",
      nets: "29,31",
      lobsterPots: "28,33 14,27 24,40",
      anchor: "22,30",
      barrel: "19,26 12,32 17,34",
      crate: "13,33 16,34 12,31",
      strongbox: "27,27",
      boat: "31,34",
      redSmack: "21,38",
      blueSmack: "22,46",
      buoy: "28,44 17,48",
    })
    .place({
      furnace: "14,31",
      anvil: "15,32",
      workbench: "17,32",
      loom: "25,32",
      alchemy_table: "18,28",
      cooking_fire: "23,33",
      mackerel_shoal: "25,41 18,38 27,37",
    })
    .mark("npc", "chandler", [16, 28])
    .mark("npc", "teller", [26, 28]);
}

/** The way in starts behind the harbour's crates. @param {Plan} plan */
function furnishCove(plan) {
  laySteps(plan, SHORE_COVER.steppingStone, "15,36 15,37 15,38 15,39 15,40 15,41 14,41 14,42 14,43 13,43 12,43");
  plan
    .place({
      loot: "6,41 8,41 5,42",
      barrel: "4,43",
      crate: "7,41",
      bonfire: "7,44",
      boat: "9,48",
      seaStack: "16,43 13,47 3,52",
    })
    .place({ silver_vein: "10,43 5,45", mackerel_shoal: "7,48" })
    .lay(SHORE_COVER.coins, "15,34 15,35 11,43 7,42 6,43")
    .mark("area", "smugglers_cove", [5, 42, 6, 5]);
}

/** @param {Plan} plan */
function furnishWreck(plan) {
  plan.feet.draw(WRECK_FOOT, 54, 32);
  plan
    .lay(hull(), "62,35")
    .place({
      mainmast: "62,34",
      brokenMast: "67,35",
      ribs: "56,28 65,44",
      gorse: "60,25 67,26 50,25",
      lobsterPots: "63,26",
      cannon: "58,36 57,33 52,39",
      barrel: "55,33 69,39 53,30",
      crate: "55,36 68,40 59,41",
      sea_chest: "55,34",
      bonfire: "65,28",
      tent: "64,26",
      anchor: "72,37",
      driftwood: "48,39 68,30 59,43 37,44",
      boulder: "47,27 48,26 52,35 48,37 61,26 71,30 46,41 56,44",
      seaStack: "45,49 58,50 75,43 33,46 71,49",
      reef: "43,48 60,49 74,46 52,49 30,42 65,50",
      silver_vein: "49,26 58,26 70,28 47,33 52,26",
      samphire: "51,38 47,43 41,45 69,43 33,41",
      mackerel_shoal: "62,47 39,47",
    })
    .lay(SHORE_COVER.plank, "55,30 61,40 66,40 57,40 70,32 51,33 64,30")
    .mark("area", "wreck", [55, 33, 11, 4])
    .route("round the wreck", "53,31 71,31 71,41 53,41", { round: true })
    .route("the deck", "57,35 65,35")
    .mark("monster", "wrecker", [53, 31], { patrol: "round the wreck" })
    .mark("monster", "wrecker", [71, 41], { patrol: "round the wreck" })
    .mark("monster", "wrecker", [59, 35], { patrol: "the deck" })
    .mark("monster", "wrecker", [59, 28, 2, 2])
    .mark("monster", "crab", [48, 29, 4, 3], { count: 2 })
    .mark("monster", "crab", [48, 41, 4, 3], { count: 2 })
    .mark("monster", "crab", [38, 43, 3, 2], { count: 2 })
    .mark("monster", "crab", [61, 43, 3, 2], { count: 2 });
}

/** @param {Plan} plan */
const furnishDowns = (plan) =>
  plan
    .build("fence", 21, 7, "++++++++ +......+ +......+ +......+ +++..+++")
    .build("ruin", 56, 9, "+++.+ +.... +....")
    .hang({ lantern: "39,33" })
    .place({
      lighthouse: "38,33",
      beacon: "42,33",
      bench: "41,30",
      toPort: "24,16 52,15",
      toLight: "41,19",
      toMarsh: "61,16",
      level9: "65,11",
      torch: "10,8 14,8",
      seaPine: "17,10 32,11 30,18 44,20 62,10 63,18 9,14",
      gorse: "15,16 16,17 27,17 35,19 36,25 42,26 43,14 49,19 58,19 66,15 54,14",
      nest: "34,12 37,11 47,19 46,13 41,24 58,12",
      menhir: "38,13",
      rock: "39,13 19,17 35,31 50,13",
      haystack: "29,9 30,10",
      flax: "23,8 25,8 27,8 24,9 26,9",
      silver_vein: "48,12",
    })
    .mark("npc", "keeper", [41, 34])
    .mark("monster", "gull", [34, 13, 3, 2], { count: 3 })
    .mark("monster", "gull", [46, 16, 3, 2], { count: 3 })
    .mark("monster", "gull", [54, 11, 2, 2], { count: 2 })
    .mark("monster", "gull", [39, 22, 2, 2], { count: 2 });

export function coast() {
  const plan = land()
    .mark("spawn", "camp", [20, 30], { safe: true })
    .portal("arch", [12, 8], "village", "coast")
    .portal("marshArch", [68, 9], "marsh", "coast");
  for (const furnish of [furnishHarbour, furnishCove, furnishWreck, furnishDowns]) furnish(plan);
  shutPockets(plan, "sf");
  fillPockets(plan, "T");
  plantWoods(plan, ["seaPine", "seaPine", "pine", "seaPine"], ["gorse", "gorse", "bush"]);
  return plan.scatter(
    {
      _: [COVER.tuft, SHORE_COVER.thrift, COVER.daisies, SHORE_COVER.thrift, COVER.pebbles],
      '"': [COVER.poppies, COVER.daisies, COVER.tuft],
      ",": [COVER.tuft, SHORE_COVER.thrift],
      s: [SHORE_COVER.marram, SHORE_COVER.shells, COVER.pebbles, SHORE_COVER.marram, SHORE_COVER.wrack],
      f: [SHORE_COVER.wrack, SHORE_COVER.starfish, SHORE_COVER.shells],
    },
    0.6,
  );
}
