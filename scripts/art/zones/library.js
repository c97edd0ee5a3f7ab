/** @file The Lending Library: lobby, catalogue, stacks, scriptorium, the bailiffs' pound and a moonlit gallery, then the reading room. */
import { Interior } from "../maps/interior.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { LIBRARY_PICTURES as PICTURES } from "../scenery/indoors/library.js";

const build = () =>
  new Interior(66, 68, DECORS.library)
    .rooms("_", "48,53,13,9 44,56,4,3 23,51,21,12 20,56,3,3")
    .rooms("p", "3,38,17,25 20,41,3,3")
    .rooms("w", "23,38,19,9")
    .rooms("s", "42,41,4,3 46,38,16,10")
    .rooms("b", "5,30,11,5")
    .rooms("_", "56,34,3,4 25,28,36,6 31,23,3,5")
    .rotunda("r", [32, 14, 10.6, 7.8])
    .rooms("r", "27,7,11,1")
    .rooms("c", "53,56,3,6 38,56,15,3 20,56,9,3 31,30,28,2 56,32,3,6 31,20,3,10")
    .tunnel([13, 35, 1, 3]);

/** @param {Interior} plan */
const furnishHalls = (plan) =>
  plan
    .place({
      issueDesk: "53,54",
      greatGlobe: "32,57",
      cardCatalogue: "24,51 26,51 29,51 36,51 39,51 41,51",
      marbleColumn: "28,55 38,55 28,61 38,61 50,55 58,55 30,28 34,28",
      candelabrum: "52,61 56,61 31,54 35,54 31,60 35,60 23,54 43,54 29,33 35,33 55,33",
      pottedFern: "48,53 60,53 48,61 60,61 23,62 43,62 25,28 25,33 60,28 60,33",
      velvetRope: "57,60 50,60",
      marbleBust: "42,28 44,28 48,28 50,28 54,28 56,28",
      henBust: "37,28",
      readingChair: "26,29 28,29",
      teaTable: "26,31",
      copyingDesk: "25,39 28,39 35,39 38,39 26,45 31,45 36,45",
      greatHourglass: "31,40",
      innStool: "25,40 29,40 35,40 39,40 26,46 32,46 36,46",
      bookPile: "23,38 41,38 40,46 23,46 33,38 57,53 28,32 33,51",
      seizedGoods: "46,38 50,38 46,47 58,47",
      scarecrow: "49,38",
      haystack: "61,44 61,45",
      barrel: "48,38 53,47 61,47",
      bench: "59,45",
      fruitStall: "52,39",
      cart: "56,47",
      henStatue: "54,38",
      boat: "50,47",
      well: "52,44",
      cottage: "59,41",
      lamp: "48,45 55,46 55,39",
    })
    .mount(PICTURES.window, "40,27 46,27 52,27 58,27 28,27 49,52 58,52 31,50 34,50")
    .lay(PICTURES.moonlight, "40.4,28.5 46.4,28.5 52.4,28.5 58.4,28.5")
    .mount(PICTURES.portrait, "52,52 55,52 37,27 43,27 49,27 55,27 46,55 25,37 28,37 37,37 40,37")
    .shine("t", 60, "40,29 46,29 52,29 58,29")
    .shine("y", 76, "27,31 48,44 55,45 55,39 33,57 32,25 60,42");

/** @param {Interior} plan */
const furnishStacks = (plan) =>
  plan
    .place({
      bookcase:
        "8,59 10,59 12,59 14,59 8,54 10,54 12,54 14,54 16,54 18,54 3,49 5,49 7,49 9,49 14,49 16,49 7,44 9,44 11,44 13,44 16,44 18,44 3,38 5,38",
      longBookcase: "15,58 15,44",
      candelabrum: "19,60 3,62 3,51 8,55 19,50 7,38 11,46 17,38",
      readingDesk: "9,40 15,52",
      bookTower: "3,58",
      bookPile: "19,62 10,62 3,44 19,46 14,55 5,34 15,34",
      falseBookcase: "13,37",
      chainedBookcase: "5,30 7,30 12,30 14,30",
      hoveringBook: "10,31 7,33 11,33",
    })
    .lay(PICTURES.pages[0], "13,38 5,57 12,51 13,61 6,41 16,47 28,43 39,41 25,59 41,60")
    .lay(PICTURES.pages[1], "13,39 12,56 4,54 9,47 18,41 33,43 50,41 36,53 8,33")
    .lay(PICTURES.blot, "28,41 37,44 33,39 24,44")
    .shine("D", 88, "10,32");

/** @param {Interior} plan */
const furnishReadingRoom = (plan) =>
  plan
    .lay(PICTURES.clock, "32,14")
    .place({
      bookTower: "28,12 35,12 28,17 35,17",
      candelabrum: "30,7 34,7 22,13 42,13 30,21 34,21",
      readingDesk: "23,16 40,16",
      bookPile: "27,7 24,10 40,10 28,21 36,21 26,8",
      roseWindow: "31,6",
      returns_desk: "32,7",
    })
    .flank(32, 7, "o")
    .shine("z", 190, "32,14");

/** @param {Interior} plan */
const haunt = (plan) =>
  plan
    .route("globe", "30,55 36,55 36,59 30,59", { round: true })
    .route("stacks", "6,61 6,52 11,52")
    .route("desks", "24,43 40,43")
    .mark("monster", "bailiff_captain", [30, 55], { patrol: "globe" })
    .mark("monster", "folio", [24, 54, 3, 2], { count: 2 })
    .mark("monster", "shusher", [6, 61], { patrol: "stacks" })
    .mark("monster", "folio", [10, 56, 3, 1], { count: 2 })
    .mark("monster", "folio", [4, 45, 3, 2], { count: 3 })
    .mark("monster", "shusher", [24, 43], { patrol: "desks" })
    .mark("monster", "folio", [35, 42, 3, 2], { count: 2 })
    .mark("monster", "bailiff_captain", [50, 41, 1, 3], { count: 2 })
    .mark("monster", "shusher", [56, 42])
    .mark("monster", "bookwyrm", [32, 14]);

export const library = () =>
  haunt(furnishReadingRoom(furnishStacks(furnishHalls(build()))))
    .stepsOut(PICTURES.steps, [54, 62], "boilers", "library")
    .wayOut("serviceStairs", [36, 6], "peak", "library")
    .mark("area", "restricted_section", [5, 30, 11, 5]);
