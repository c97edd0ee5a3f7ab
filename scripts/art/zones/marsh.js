/** @file Mumblefen: islands in black water, joined by boardwalks in a ring round a talking tree; a witch's hut, Old Gulp's isle and a sunken chapel. */
import { deepen, fillPockets, fringeShores, layBoardwalk, laySteps, plantWoods } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { FEN_COVER } from "../scenery/fen.js";
import { COVER } from "../scenery/props.js";

const BOG_WOOD = "#klmn";

function land() {
  const plan = new Plan(74, 60, "T")
    .blobs(
      "~",
      "37,30,31,21 59,13,11,9 57,46,12,9 24,14,12,9 22,44,13,9 60,29,11,12 42,12,7,6 40,50,8,5 10,21,4,4 10,37,4,4",
    )
    .blobs("_", "10,13,5.4,4.4 10,44,5.4,4.4 15,30,6.6,4.4 12,27,3,3 27,10,6,4 31,13,4,3.4 44,15,6.6,4.4 47,12,3,2.6")
    .blobs(
      "_",
      "27,49,6.6,4 29,45,3.6,3 43,44,6,4.4 40,47,3,2.6 32,29,4.6,4 44,29,3.4,3.4 60,29,9,7.2 58,48,6.6,4.4 62,45,3,2.6 62,11,5,3.8",
    )
    .blobs("T", "24,20,3.4,2.2 36,21,2.6,1.6 22,38,3,2 34,39,3.6,2 53,39,2.6,1.6 54,18,3,1.6", "~")
    .blobs(
      '"',
      "15,31,5,3 27,10,4,2.4 10,14,3,2 10,45,3,2 28,49,4,2.4 32,31,3,1.6 42,15,3,2 44,29,2,2 60,29,7.6,6",
      "_",
    )
    .blobs("d", "60,29,3.6,2.4 58,48,3.6,2 47,15,2.4,1.8 44,45,2.4,1.6 16,30,2.4,1.4", '_"')
    .trail("d", 1, "10,13 10,15 12,15 12,16", '_"')
    .trail("d", 1, "10,14 12,14 12,13 15,13", '_"')
    .trail("d", 1, "10,44 10,45 14,45", '_"')
    .trail("d", 1, "13,25 13,28 14,28 14,30 22,30", '_"')
    .trail("d", 1, "16,30 16,32 15,32 15,34", '_"')
    .trail("d", 1, "22,10 25,10 25,11 29,11 29,13 34,13", '_"')
    .trail("d", 1, "22,49 27,49 27,48 33,48", '_"')
    .blobs("c", "62,11,3.4,2.4", "_");
  deepen(plan, { "=": 2 });
  for (const route of [
    "11,16 11,20 13,20 13,24",
    "15,33 15,37 12,37 12,40",
    "14,12 18,12 18,10 21,10",
    "14,45 17,45 17,48 21,48",
    "34,13 38,13",
    "32,47 37,47",
    "44,18 44,22 42,22 42,26",
    "44,31 44,35 42,35 42,40",
    "46,28 51,28",
    "47,45 50,45 50,47 52,47",
  ])
    layBoardwalk(plan, 2, route, BOG_WOOD);
  for (const route of ["21,30 25,30 25,32 29,32", "35,31 38,31 38,29 41,29"]) layBoardwalk(plan, 1, route, BOG_WOOD);
  return laySteps(
    plan,
    FEN_COVER.greatPad,
    "49,11 50,11 50,10 51,10 51,9 52,9 53,9 53,10 54,10 55,10 55,11 56,11 57,11",
  );
}

/** @param {Plan} plan */
const furnish = (plan) =>
  plan
    .build("ruin", 57, 8, "++++..++++ +........+ .........+ .......... .......... .........+ .+++...+++")
    .place({
      stiltHut: "17,27",
      mumbler: "31,29",
      belfry: "61,9",
      lanternPost:
        "8,12 12,12 8,43 13,19 12,24 14,34 14,39 21,29 22,12 35,12 21,50 35,46 44,25 47,27 47,30 44,38 46,21 10,30",
      toadIdol: "56,26 63,26 56,33 63,33",
      brokenPillar: "59,10 64,10",
      tomb: "59,12 65,12",
      toHut: "24,12 24,50",
      toGulp: "42,31",
      willow: "9,28 25,7 31,44 41,12 48,42 67,25 6,46 50,12 7,15",
      duskWillow: "33,11 53,25 23,47 67,34",
      snag: "39,44 63,44 54,46 29,22 39,38 49,35 39,19 19,41 57,20 66,40 8,22 20,16 48,52 27,41",
      glowshroom: "29,28 35,28 30,15 63,50 39,16",
      stump: "23,9 46,47 31,51",
      fallenLog: "25,52 41,18",
      barrel: "16,27",
      boat: "19,35",
    })
    .place({
      dinner_gong: "45,27",
      alchemy_table: "12,31",
      cooking_fire: "18,31",
      workbench: "19,33",
      bog_oak: "29,8 45,12 28,44 58,45 61,44 45,41 55,50",
      wisp_lily: "43,13 48,17 47,44 40,46 33,32 60,11 63,12 61,13",
      pike_pool: "17,35 31,17 46,33 57,53 62,15",
    })
    .hang({
      fireflies: "9,16 19,23 27,27 36,26 25,41 46,14 51,10 55,10 62,13 40,42 50,33 13,37 30,11 58,40 20,32",
      bubbles: "24,27 38,34 50,24 56,40 17,17 35,51 47,38 32,20 69,30 28,36 60,19 10,36",
    })
    .lay(FEN_COVER.plate, "58,27 62,31 61,26 54,30 66,29")
    .lay(COVER.bones, "59,32 57,29 64,30 60,25")
    .lay(COVER.lily, "16,19 26,35 39,24 49,20 36,43 58,39 21,14 53,13 9,37 47,36 53,7")
    .lay(COVER.pad, "17,22 29,36 38,25 48,24 37,42 59,40 25,16 51,7 10,38 31,22 40,33 17,41 55,8");

export function marsh() {
  const plan = furnish(land().mark("spawn", "camp", [16, 30], { safe: true }))
    .portal("seaArch", [10, 12], "coast", "marsh")
    .portal("arch", [10, 43], "forest", "marsh")
    .mark("npc", "witch", [17, 28])
    .mark("area", "gulps_isle", [53, 24, 15, 11])
    .mark("area", "sunken_chapel", [59, 10, 7, 4])
    .mark("monster", "toadling", [27, 10, 4, 3], { count: 3 })
    .mark("monster", "toadling", [26, 47, 4, 3], { count: 3 })
    .mark("monster", "toadling", [30, 31, 3, 1])
    .mark("monster", "wisp", [42, 14, 3, 2], { count: 2 })
    .mark("monster", "mire_hulk", [46, 15, 2, 2])
    .mark("monster", "wisp", [41, 43, 3, 2], { count: 2 })
    .mark("monster", "toadling", [43, 46, 2, 1])
    .mark("monster", "mire_hulk", [57, 47, 4, 3], { count: 2 })
    .mark("monster", "wisp", [60, 47, 2, 2])
    .mark("monster", "old_gulp", [60, 29]);
  fillPockets(plan, "T");
  plantWoods(plan, ["willow", "willow", "snag", "willow", "duskWillow", "willow"], ["rushes"]);
  fringeShores(plan, "rushes", 0.45);
  const damp = [FEN_COVER.sedge, FEN_COVER.inkcaps, FEN_COVER.sedge, COVER.glowcaps];
  return plan.scatter(
    {
      "~": [FEN_COVER.duckweed, COVER.pad, FEN_COVER.duckweed],
      _: damp,
      ",": damp,
      '"': [FEN_COVER.cotton, FEN_COVER.sedge, COVER.fern],
    },
    0.9,
  );
}
