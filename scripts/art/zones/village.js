/** @file Alderford: a square, a road east over the river to the arch, a mill, a farm, a beach and a hidden glade. */
import { fillPockets, plantWoods } from "../maps/landscaping.js";
import { Plan } from "../maps/plan.js";
import { bridge, jetty } from "../scenery/carpentry.js";
import { COVER } from "../scenery/props.js";

const land = () =>
  new Plan(60, 50, "T")
    .blobs("_", "24,25,16,10 27,13,11,6 15,15,7,5 44,23,7,6 17,36,11,7 31,35,9,8 10,25,5,4 43,12,6,5")
    .blobs('"', "31,27,5,2.4 15,15,5,3 11,35,3,3 26,39,4,2 47,26,3,2 31,10,3,2 43,12,3,2 16,30,3,1.6", "_")
    .blobs('"', "7,7,3.6,3")
    .trail(",", 2, "12,12 12,8 10,7", "T")
    .blobs("s", "40,37,10,6.5 35,31,3.4,2.4", '_"')
    .trail(",", 3, "34,42 35,44 40,45 44,46 48,45 52,46", "T")
    .blobs(",", "44,44,4,2", "T")
    .blobs(",", "52,45,3.4,2.4", "T")
    .blobs("R", "38,2,9,5.6 45,3,6,5.6 31,2,4,4.4")
    .trail("R", 4, "36,5 39,5")
    .blobs("~", "44,37,10,6.4 38,9.4,3.6,2")
    .trail("~", 3, "37,0 38,3 38,9 37,14 38,18 37,21 37,26 39,32")
    .blobs("=", "45,37,7,4.2")
    .blobs("~", "47,37,3.6,3")
    .blobs("T", "47,37,2.2,1.8")
    .trail("d", 2, "9,24 11,25 14,24 17,23 30,23 42,23 44,22 44,21", '_"')
    .trail("d", 2, "27,22 27,17 26,15 26,13", '_"')
    .trail("d", 1, "26,12 26,14 42,14 42,13", '_"')
    .trail("d", 1, "26,14 23,14 23,15 20,15", '_"')
    .trail("d", 2, "21,27 20,30 19,33 19,35 17,37 15,37", '_"')
    .trail("d", 1, "16,21 16,23")
    .trail("d", 1, "31,21 31,23")
    .trail("d", 1, "26,27 26,30")
    .blobs("d", "23,24,6.4,4.2 44,21,2,1.4")
    .blobs("c", "23,23.6,5,3.4 44,20,1.6,1.6")
    .trail("d", 1, "35,42 35,44 37,44 37,45 42,45 42,46 47,46 47,45 50,45 50,46 52,46 52,45", "_,")
    .trail("f", 3, "25,32 27,32");

/** @param {Plan} plan */
const furnish = (plan) =>
  plan
    .place({
      inn: "21,20",
      smithy: "30,20",
      cottage: "15,20",
      lodge: "8,23",
      farmhouse: "13,36",
      windmill: "25,11",
      waterfall: "37,8",
      well: "23,24",
      fruitStall: "18,22",
      blueStall: "17,27",
      bench: "42,11",
      planter: "21,21 8,24 13,37",
      lamp: "27,22 20,26 41,22 13,23",
      barrel: "17,36 33,34",
      crate: "20,20 11,23 16,27",
      sacks: "28,11 24,11 20,21",
      strongbox: "25,21",
      logs: "12,36",
      toForest: "29,22 42,25",
      toCoast: "33,42",
      level7: "38,44 49,44",
      stump: "31,13",
      boat: "37,37",
      torch: "42,20 46,20",
      scarecrow: "28,31",
      haystack: "10,35 12,39 13,40 22,11 21,12",
      butt: "47,22 48,23",
      blossom: "19,18 24,39 47,38 45,11",
      autumn: "15,30 32,11 49,26",
      oak: "11,29 41,18 19,10 29,40 41,29",
      apple: "11,16 15,13 17,15",
      bush: "18,20 14,20 7,24",
      berries: "29,18 14,27 22,37 46,12",
      rock: "45,28 31,37",
      henStatue: "7,6",
      menhir: "5,6 9,5 5,9",
    })
    .place({
      furnace: "34,21",
      anvil: "33,22",
      workbench: "23,28",
      cooking_fire: "32,31",
      alchemy_table: "15,22",
      loom: "15,25",
      notice_board: "28,25",
      flax: "30,33 30,35 26,36 27,35 23,36",
      copper_vein: "34,27 35,28 34,29 34,10 43,10 46,14",
      birch: "22,31 18,31 21,35 18,34 28,37 11,32",
      branches: "17,29 20,36",
      sunpetal: "28,28 31,30 19,29 13,26 30,15 12,19",
      bitterleaf: "9,26 20,12 43,15",
      perch_shoal: "36,26 37,30 36,36 40,11",
    })
    .hang({
      red_tag: "35,23 37,23 39,23 36,25 38,25 24,24 41,22 27,11 30,20 16,36 28,31 38,38",
      garland: "23,20 16,20 31,20 15,36 9,23",
    })
    .build("fence", 23, 30, "+++.+++ +.....+ ......+ +.....+ +++++++")
    .build("fence", 9, 34, "++++ +... +... ++..")
    .span(bridge(5), [35, 23, 5, 2])
    .span(bridge(5), [35, 13, 5, 2])
    .span(jetty(5), [34, 35, 5, 1])
    .lay(COVER.cabbage, "24,31 25,31 26,31 27,31")
    .lay(COVER.pumpkin, "24,32 25,32 26,32 27,32 28,32")
    .lay(COVER.wheat, "24,33 24.5,33 25,33 25.5,33 26,33 26.5,33 27,33 27.5,33 28,33")
    .lay(COVER.reeds, "36,21 38,27 40,10 36,9 39,41")
    .lay(COVER.lily, "41,33 39,39 51,35 38,20")
    .lay(COVER.pad, "42,33 37,17 40,40 50,40 37,28");

export function village() {
  const plan = furnish(land())
    .mark("spawn", "start", [25, 25], { safe: true })
    .portal("arch", [44, 20], "forest", "village")
    .portal("seaArch", [52, 44], "coast", "village")
    .exit([23, 20], [23, 22], "inn", "village")
    .mark("area", "hen_run", [5, 6, 5, 4])
    .mark("npc", "old_hen", [8, 6])
    .mark("npc", "osric", [22, 25], { facing: "down" })
    .mark("npc", "maud", [20, 23])
    .mark("npc", "smith", [32, 22])
    .mark("npc", "guard", [40, 22], { facing: "down" })
    .mark("npc", "farmer", [22, 33], { facing: "right" })
    .mark("npc", "fisher", [38, 35], { facing: "right" })
    .mark("npc", "grocer", [19, 27])
    .mark("npc", "banker", [26, 21])
    .mark("npc", "herbalist", [17, 22])
    .mark("npc", "hen", [15, 38, 5, 3], { count: 3 })
    .mark("npc", "hen", [13, 13, 2, 2])
    .mark("npc", "hen", [6, 7, 3, 3], { count: 3 })
    .mark("monster", "slime", [29, 26, 5, 3], { count: 3 })
    .mark("monster", "slime", [24, 31, 4, 2], { count: 2 })
    .mark("monster", "slime", [43, 25, 4, 2], { count: 2 });
  plan.feet.set(23, 20, "+");
  fillPockets(plan, "T");
  plantWoods(plan, ["pine", "oak", "oak", "duskOak", "pine"], ["bush", "bush", "thicket"]);
  return plan.scatter(
    {
      _: [COVER.tuft, COVER.tuft, COVER.daisies, COVER.poppies, COVER.pebbles],
      '"': [COVER.daisies, COVER.poppies, COVER.lupins],
      ",": [COVER.toadstool, COVER.tuft, COVER.fern],
    },
    0.7,
  );
}
