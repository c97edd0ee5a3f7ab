/** @file The Barrow: a gallery, an ossuary, a drowned hall and a robber's camp, on the way to the knight's court. */
import { Interior } from "../maps/interior.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { BARROW_PICTURES as PICTURES } from "../scenery/indoors/barrow.js";
import { COVER } from "../scenery/props.js";

const build = () =>
  new Interior(62, 58, DECORS.barrow)
    // The porch and the gallery, with a fallen tomb to the east.
    .rooms("_", "24,47,11,6 28,43,3,4 12,36,33,7 45,38,3,3 48,36,10,8")
    // The ossuary, its treasury, and the drowned hall with its choir.
    .rooms("_", "12,33,3,3 4,22,13,11 5,14,7,5 17,26,3,3 20,22,23,10 30,19,3,3 25,11,13,8")
    .rooms("~", "22,22,7,4 22,29,18,3 34,22,6,4")
    // The camp and the court.
    .rooms("_", "43,26,3,3 46,24,9,7 49,19,3,5")
    .rooms("d", "48,36,10,8 46,24,9,7")
    .rooms("s", "5,14,7,5 7,25,7,5 28,13,7,5 42,7,17,12 26,30,3,2 35,22,3,2")
    .rooms("_", "27,29,1,1 36,24,1,2")
    .rooms("c", "28,37,3,16 49,18,3,6")
    .tunnel([8, 19, 1, 3]);

/** @param {Interior} plan */
const furnish = (plan) =>
  plan
    .place({
      coldBrazier:
        "27,48 31,48 27,36 31,36 16,36 41,36 21,25 29,25 33,25 41,23 41,30 46,7 54,7 42,13 58,13 48,18 52,18 10,22 16,32",
      coldTapers: "4,28 8,14 28,11 34,11 57,40 21,42 37,42 28,31 37,22",
      knightStatue: "24,47 34,47 25,36 33,36 20,36 38,36 31,11 42,7 58,7 48,24 52,24",
      runeColumn: "17,40 23,40 35,40 41,40 26,15 36,15 5,27",
      knightPier: "46,10 53,10 46,15 53,15",
      sarcophagus: "25,51 33,51 5,24 15,24 5,31 25,12 37,12 19,42 39,42",
      openSarcophagus: "13,24 7,31 14,41 52,37",
      barrowThrone: "28,36",
      graveUrn: "24,52 34,52 12,42 13,42 44,36 4,22 11,14 5,18 25,18 37,18 42,18 58,18",
      skullHeap: "16,22 4,32 10,32 44,42 20,31",
      graveGold: "5,14 6,14 7,14 10,14 5,15 11,15 6,17 11,17",
      strongbox: "9,14",
      tornBanner: "8,21",
      brokenPillar: "50,43 56,36",
      rock: "48,43 57,43 57,36",
      tent: "53,26",
      sacks: "54,28",
      crate: "54,30",
      cart: "46,30",
      logs: "47,30",
      cooking_fire: "51,28",
      glimmer_seam: "50,36 57,38 54,43 11,16",
      lectern: "50,8",
    })
    .mount(PICTURES.banner, "26,46 32,46 23,35 35,35 29,35 44,6 48,6 52,6 31,10")
    .mount(
      PICTURES.niches,
      "5.5,21 11.5,21 13.5,21 15.5,21 18,35 40,35 43,35 24,21 27,21 35,21 38,21 26.5,10 29,10 33,10 35.5,10",
    )
    .lay(PICTURES.ring, "50,12.4")
    .lay(PICTURES.seal, "10,27 31,15")
    .lay(COVER.bones, "14,38 22,37 33,41 9,25 12,30 7,28 51,40 55,41 25,27 38,27 33,16 44,14 57,9")
    .lay(COVER.rubble, "46,39 49,41 53,38 56,42 52,42 26,49 26,41 32,38 10,27 47,25 29,17")
    .shine("t", 104, "50,12")
    .shine("s", 72, "10,27 31,15 29,40 29,45 50,21 26,23 37,30")
    .shine("z", 52, "8,16");

/** @param {Interior} plan */
const haunt = (plan) =>
  plan
    .route("gallery_west", "14,38 25,38")
    .route("gallery_east", "43,38 33,38")
    .route("causeway", "23,27 35,27")
    .mark("monster", "skeleton_guard", [14, 38], { patrol: "gallery_west" })
    .mark("monster", "skeleton_guard", [43, 38], { patrol: "gallery_east" })
    .mark("monster", "skeleton_archer", [52, 39, 4, 2], { count: 2 })
    .mark("monster", "skeleton_guard", [9, 27, 4, 1], { count: 2 })
    .mark("monster", "barrow_priest", [9, 24])
    .mark("monster", "skeleton_guard", [23, 27], { patrol: "causeway" })
    .mark("monster", "skeleton_archer", [26, 31])
    .mark("monster", "skeleton_archer", [35, 22])
    .mark("monster", "skeleton_guard", [31, 15])
    .mark("monster", "barrow_priest", [30, 13, 3, 1], { count: 2 })
    .mark("monster", "barrow_knight", [50, 12]);

export const barrow = () =>
  haunt(furnish(build()))
    .stepsOut(PICTURES.steps, [29, 53], "cave", "barrow")
    .wayOut("barrowStairs", [56, 6], "cave", "barrow")
    .mark("area", "treasury", [5, 14, 7, 5]);
