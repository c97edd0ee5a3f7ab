/** @file The boiler rooms: coal hole, stokehold, slag pit, workshop and runnels, round to the great boiler and the back stairs. */
import { Interior } from "../maps/interior.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { rails } from "../scenery/carpentry.js";
import { BOILER_PICTURES as PICTURES } from "../scenery/indoors/boilers.js";

const build = () =>
  new Interior(68, 54, DECORS.boilers)
    .rooms("s", "4,6,12,7 7,13,3,9 5,37,21,12")
    .rooms(
      "_",
      "4,22,24,10 12,32,3,5 26,41,4,3 30,38,11,8 41,41,4,3 45,32,18,16 52,28,3,4 33,14,23,14 56,20,6,3 59,11,3,9",
    )
    .rooms("p", "56,6,9,5 19,14,7,5")
    // The melt runs from the great boiler, under the stokehold's floor, to the slag pit.
    .rooms("~", "38,14,13,5 33,14,5,4 33,18,2,10 28,26,5,2 4,29,8,3 15,29,13,3 25,26,3,3")
    .rooms("~", "5,43,7,6 12,45,9,4 5,37,3,6 18,37,5,3")
    .rooms("~", "45,36,18,2 49,44,14,2 56,38,2,6 49,46,2,2")
    .rooms("g", "41,22,7,1 59,14,3,1 59,17,3,1 42,17,5,2 59,36,3,2 56,40,2,2 53,44,2,2 12,29,3,3")
    .tunnel([23, 19, 1, 3]);

/** @param {Interior} plan */
const furnish = (plan) =>
  plan
    .place({
      greatBoiler: "42,16",
      wallFurnace: "11,22 15,22 19,22 46,32 58,32",
      coalHeap: "4,6 12,6 14,6 13,7 4,7 4,11 4,12 13,12 11,12 4,22 25,22 24,48",
      coalCart: "12,9 6,25",
      standpipe: "14,22 18,22 37,22 51,22 48,39",
      steamPipe: "22,22 24,22 51,14 47,47 62,41 13,41",
      waterTank: "53,14 39,38 50,32 35,27 45,47",
      beamEngine: "30,38 60,47 53,24 43,27",
      wallLantern: "11,5 5,5 34,37 57,5 63,5 21,13 58,19 27,40 43,40",
      teaTable: "21,16",
      innStool: "20,16 23,16",
      torch: "7,17 15,37 25,45",
      innChair: "25,14",
      sacks: "15,10 19,18 30,45 56,10",
      barrel: "40,45 39,45 64,9 55,27",
      crate: "31,45 64,10 19,14",
      bookPile: "56,6 64,6",
      pottedFern: "58,6 62,6",
      furnace: "35,39",
      workbench: "33,42",
      anvil: "37,41",
      ember_seam: "8,38 12,44 23,38 21,47 51,47 24,18",
      floorMain: "4,28 8,28 17,28 45,35 49,35 34,45 37,27 46,27",
      main_valve: "44,19",
    })
    .mount(PICTURES.downpipe, "5,21 34,13 39,13 49,13 56,31 62,31")
    .mount(PICTURES.gauges, "36.5,13 37.5,37 26,21")
    .lay(rails(7), "12,9")
    .lay(rails(16), "12.5,25")
    .lay(PICTURES.cinders, "6,8 10,11 8,16 9,19 10,27 17,24 21,27 16,39 22,43 10,41 47,40 54,34 44,24 60,15")
    .lay(PICTURES.footprints, "23,22.3 23,23.3")
    .shine("y", 100, "44,21")
    .shine("y", 56, "53,29 44,26")
    .shine("y", 64, "9,9 60,14 35,42 21,16");

/** @param {Interior} plan */
const haunt = (plan) =>
  plan
    .route("stokehold", "8,24 22,24 22,27 8,27", { round: true })
    .route("runnels", "49,33 60,34")
    .route("sluice", "52,39 60,40")
    .route("boiler", "39,21 49,21 49,23 39,23", { round: true })
    .mark("monster", "stoker", [22, 24], { patrol: "stokehold" })
    .mark("monster", "cinder_imp", [16, 26, 4, 1], { count: 2 })
    .mark("monster", "cinder_imp", [9, 39, 3, 3], { count: 2 })
    .mark("monster", "cinder_imp", [16, 42, 4, 2], { count: 2 })
    .mark("monster", "stoker", [49, 33], { patrol: "runnels" })
    .mark("monster", "cinder_imp", [58, 42, 3, 2])
    .mark("monster", "stoker", [52, 39], { patrol: "sluice" })
    .mark("monster", "cinder_imp", [54, 47, 3, 1])
    .mark("monster", "stoker", [39, 21], { patrol: "boiler" })
    .mark("monster", "cinder_imp", [39, 19, 2, 1])
    .mark("monster", "cinder_imp", [48, 19, 2, 1]);

export const boilers = () =>
  haunt(furnish(build()))
    .portal("snowyStairs", [8, 5], "peak", "boilers")
    .portal("backStairs", [60, 5], "library", "boilers")
    .hang({ steam: "60,6 58,7 62,7" })
    .mark("area", "back_stairs", [56, 6, 9, 5])
    .mark("area", "tea_room", [19, 14, 7, 5]);
