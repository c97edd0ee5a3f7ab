/** @file The Bent Spoon: a taproom round its hearth, a kitchen over the cellar, beds, and a snug behind the tapestry. */
import { Interior } from "../maps/interior.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { INN_PICTURES as PICTURES } from "../scenery/indoors/inn.js";

export const inn = () =>
  new Interior(36, 26, DECORS.inn)
    .rooms("_", "6,13,18,8 13,5,12,5 15,10,2,3 4,6,6,4 24,17,1,2")
    .rooms("k", "25,13,8,7")
    .rooms("r", "8,14,5,3 14,19,3,2")
    .rooms("b", "15,7,8,2 5,7,4,2")
    .tunnel([7, 10, 1, 3])
    .place({
      // The taproom.
      henTapestry: "7,12",
      innHearth: "9,13",
      innChair: "8,15 12,15 5,7 8,7",
      innCat: "10,15",
      logs: "12,13",
      longClock: "6,13",
      innBar: "17,15",
      innBarEnd: "22,15",
      tappedCask: "22,13 23,13 17,13 9,6",
      innStool: "17,16 19,16 23,16 6,19 9,19 10,18 13,18 18,19 22,19 20,18 6,17",
      innTable: "7,19 11,18",
      feastTable: "19,19",
      chessTable: "6,16",
      barrel: "32,19 26,19",
      planter: "13,20",
      wallLantern: "14,12 7,5",
      // The beds, the kitchen and the snug.
      innBed: "13,6 17,6 19,6 22,6",
      nightstand: "14,5 18,5 21,5 6,7",
      wardrobe: "23,5",
      washtub: "24,9 25,19",
      strongbox: "4,9 13,7",
      oven: "25,13",
      kitchenTable: "28,17",
      sacks: "32,18 31,19 27,13",
      crate: "32,17",
      cheeses: "32,16 9,9",
      bookPile: "4,6",
      cooking_fire: "28,14",
    })
    .mount(PICTURES.bottles, "19.5,12")
    .mount(PICTURES.dartboard, "12.7,12")
    .mount(PICTURES.window, "15.5,4 20.5,4 5.3,5")
    .mount(PICTURES.landscape, "18,4 8.5,5")
    .mount(PICTURES.cloaks, "13.5,4")
    .lay(PICTURES.pans, "22.6,11.3")
    .mount(PICTURES.crockery, "28.3,12")
    .lay(PICTURES.crumbs, "30,14 31,15 29,18")
    .lay(PICTURES.pawprints, "7,13.2")
    .shine("y", 110, "10,14")
    .shine("y", 64, "20,13")
    .stepsOut(PICTURES.doorstep, [15, 21], "village", "inn")
    .portal("stairsDown", [31, 12], "cellar", "inn")
    .mark("npc", "innkeeper", [21, 15])
    .mark("npc", "bard", [13, 14])
    .mark("area", "snug", [4, 5, 6, 5]);
