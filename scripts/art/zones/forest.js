/** @file Bramblewood: a ranger's camp, ruins to fight round, a stream, a fairy ring and the way down to the cave. */
import { fillPockets, plantWoods } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { bridge } from "../scenery/carpentry.js";
import { COVER } from "../scenery/props.js";

const land = () =>
  new Plan(78, 52, "T")
    .blobs(",", "11,39,7,6 26,36,12,9 18,20,9,6.5 30,22,7,6 48,29,9,7 50,14,8,6 50,42,8,5")
    .trail(",", 4, "13,35 12,28 15,23")
    .trail(",", 5, "33,17 46,17")
    .trail(",", 5, "33,31 44,31")
    .trail(",", 5, "52,18 52,24")
    .trail(",", 4, "51,34 52,38")
    .blobs(",", "65,27,6.4,5 70,11,4.4,3.6 71,44,4,3.4 63,35,4,3")
    .trail(",", 4, "54,26 61,26 67,24 69,19 70,13")
    .trail(",", 3, "54,38 57,39 57,42 60,45 65,47 70,46")
    .trail(",", 3, "64,31 63,36 61,40 60,44")
    .blobs("_", "65,28,4,3 70,12,2.6,1.8", ",")
    .blobs("R", "70,4,8,5.6")
    .blobs("T", "22,27,4,2.4 45,22,3.4,2.4 34,26,3,2.4 45,36,3.4,2")
    .blobs("_", "11,40,5,3.6 26,36,9,7 18,20,6,4 48,29,7,5 50,14,6,3 51,42,5,3 30,22,4,3", ",")
    .blobs('"', "18,20,3,2.2 52,42,3,2 49,28,3,2 22,42,3,1.4", "_")
    .blobs('"', "24,7,4,3")
    .trail(",", 2, "17,14 17,9 21,8", "T")
    .blobs("R", "51,4,7,5.6 44,3,5,5 57,6,4,5.6 34,1,5,5.4")
    .trail("R", 4, "36,4 39,4")
    .trail("R", 4, "50,7 52,7")
    .trail("~", 3, "39,0 38,2 38,9 39,12 39,21 40,26 40,35 39,40")
    .blobs("~", "40,43,5,3.6 38,9,3,1.6")
    .blobs("=", "40,43,3,2.2")
    .trail(
      "d",
      2,
      "9,37 9,39 11,40 15,39 17,37 19,35 22,35 31,35 34,33 36,31 44,31 48,30 51,26 52,22 52,19 50,15 51,12 51,10",
      '_,"',
    )
    .trail("d", 1, "25,33 25,30 27,30 27,25 28,25 28,22 30,22 30,20 32,20 32,18 46,18 46,17 50,17", '_,"')
    .trail("d", 1, "52,26 63,26 63,25 67,25 67,22 69,22 69,16 70,16 70,10", '_,"')
    .trail(
      "d",
      1,
      "49,31 49,35 51,35 51,38 56,38 56,39 57,39 57,42 58,42 58,44 61,44 61,46 66,46 66,47 71,47 71,45",
      '_,"',
    )
    .blobs("c", "26,36,4.6,3 22,32,2,1.2 30,39,2,1 46,27,2,1.4");

/** @param {Plan} plan */
const furnish = (plan) =>
  plan
    .build(
      "ruin",
      20,
      31,
      `
    ++++...++.+++
    +...........+
    +...........+
    .............
    .............
    .............
    .............
    +...........+
    +...........+
    +++..++++..++`,
    )
    .build("ruin", 44, 26, "++++ +... +...")
    .build("ruin", 51, 30, "...+ ...+ .+++")
    .build("thicket", 16, 33, "++ +. +.")
    .build("thicket", 15, 42, "+++")
    .build("thicket", 34, 37, ".+ ++")
    .build("thicket", 24, 21, "++ .+")
    .build("thicket", 47, 13, "++")
    .place({
      tent: "13,36",
      logs: "15,35",
      fallenLog: "11,42 32,22 48,44 12,22",
      butt: "6,38",
      toCave: "16,37 35,30 49,19",
      toHome: "43,16 33,36",
      toPeak: "54,25",
      toMarsh: "53,37",
      level9: "60,43 68,45",
      level11: "59,24 68,14",
      stump: "26,24 55,27 19,15 53,45",
      pillar: "23,34 29,38",
      brokenPillar: "29,34 23,38 49,26 50,33",
      torch: "49,11 53,11 7,37 11,37",
      cart: "54,12",
      crate: "55,13",
      tomb: "45,28 47,28",
      mushroom: "14,19 16,17 20,17 22,20 15,23 20,23 55,41 54,40",
      rock: "45,40 46,42 68,30 69,29 61,30 72,13",
      berries: "6,40 28,43 55,29 26,19 14,31",
      autumn: "19,44 48,40 28,19 54,22 12,25 70,26",
      oak: "30,28 11,20 44,30",
      pine: "18,31 36,40 11,32 23,16 50,22 25,44",
      blossom: "24,6",
      menhir: "21,6 27,6 22,9 26,9",
      waterfall: "37,7",
    })
    .place({
      cooking_fire: "13,38",
      copper_vein: "36,35 36,20",
      iron_vein: "55,11 46,11 56,15",
      birch: "8,42 13,42 32,16",
      yew: "32,42 35,15 44,13 55,18 56,43",
      sunpetal: "9,41 22,42",
      bitterleaf: "14,34 13,16 18,24 26,42 34,41",
      moonbell: "22,5 26,6 54,44",
      perch_shoal: "36,42 39,29",
      eel_pool: "44,44",
    })
    .hang({ red_tag: "38,31 41,33 14,36 23,34 54,13" })
    .lay(COVER.bones, "66,29 63,28 64,35")
    .span(bridge(5), [38, 31, 5, 2])
    .span(bridge(5), [37, 17, 5, 2])
    .lay(COVER.reeds, "37,41 43,42 39,27 40,21 38,13")
    .lay(COVER.lily, "39,44 42,44")
    .lay(COVER.pad, "38,43 41,41 40,36");

export function forest() {
  const plan = furnish(land())
    .portal("arch", [9, 37], "village", "forest")
    .portal("wayDown", [51, 9], "cave", "forest")
    .portal("marshArch", [71, 44], "marsh", "forest")
    .portal("peakArch", [70, 10], "peak", "forest")
    .mark("area", "fairy_ring", [16, 18, 5, 5])
    .route("the road", "22,35 31,35 36,31 44,31")
    .route("the upper road", "32,18 46,18")
    .mark("monster", "bailiff", [36, 31], { patrol: "the road" })
    .mark("monster", "bailiff", [34, 18], { patrol: "the upper road" })
    .mark("monster", "wolf", [64, 27, 4, 3], { count: 3 })
    .mark("monster", "wolf", [62, 34, 3, 2], { count: 2 })
    .mark("npc", "ranger", [12, 38])
    .mark("monster", "slime", [12, 27, 2, 4], { count: 2 })
    .mark("monster", "slime", [23, 7, 3, 2], { count: 3 })
    .mark("monster", "capling", [24, 35, 1, 3])
    .mark("monster", "capling", [16, 18, 4, 4], { count: 3 })
    .mark("monster", "capling", [29, 20, 4, 3])
    .mark("monster", "capling", [49, 40, 5, 4], { count: 2 })
    .mark("monster", "boar", [30, 34, 2, 4])
    .mark("monster", "boar", [48, 27, 3, 3])
    .mark("monster", "boar", [51, 34, 3, 2])
    .mark("monster", "boar", [51, 22, 2, 2]);
  fillPockets(plan, "T");
  plantWoods(plan, ["duskOak", "pine", "pine", "duskOak", "pine", "duskOak", "oak"], ["thicket", "thicket", "bush"]);
  return plan.scatter(
    {
      _: [COVER.tuft, COVER.leaves, COVER.bluebells, COVER.pebbles],
      '"': [COVER.toadstool, COVER.bluebells, COVER.lupins],
      ",": [COVER.fern, COVER.fern, COVER.toadstool, COVER.leaves, COVER.bluebells],
    },
    0.9,
  );
}
