/** @file The Spoon's cellar: a hall of casks, a cheese larder, the racks, and the room where the rats hold their tastings. */
import { Interior } from "../maps/interior.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { INN_PICTURES as PICTURES } from "../scenery/indoors/inn.js";

export const cellar = () =>
  new Interior(48, 34, DECORS.cellar)
    .rooms("_", "3,23,9,6 12,25,3,3 15,23,15,8 30,26,3,3 21,20,3,3 12,12,15,8 27,14,3,3 30,7,15,11")
    .rooms("b", "33,24,8,6 4,14,5,4 34,7,7,3")
    .rooms("~", "24,29,6,2")
    .tunnel([9, 16, 3, 1])
    .place({
      wallLantern: "13,24 20,22 36,23 15,11 23,11 33,6 41,6 28,13 31,25",
      bigCask: "15,23 17,23 25,23 27,23 22,30 30,7 3,23 17,30 30,11",
      tappedCask: "19,23 29,23 15,30 16,30 11,23 44,17 43,17",
      brickPier: "19,27 25,27 34,11 40,11 34,15 40,15",
      wineRack: "12,12 16,12 18,12 20,12 25,12 15,16 17,16 22,16 24,16 14,19 16,19",
      cheeses: "33,24 34,24 38,24 40,24 40,25 40,29 39,29 4,14 8,14",
      tastingTable: "39,8 5,14 36,29",
      barrel: "3,28 4,28 12,19 26,19 30,17",
      crate: "3,27 10,28 13,19 25,19 31,17",
      sacks: "11,28 33,29",
      strongbox: "4,17",
      innStool: "7,14",
      nightstand: "12,15 21,16 20,30 32,17 35,8 44,11",
      great_cask: "37,7",
    })
    .flank(37, 7, "X")
    .lay(PICTURES.cobweb, "14.8,20.8 11.8,9.8 32.8,21.8 2.8,20.8 29.8,4.8")
    .lay(PICTURES.spill, "21,28 24,13 35,12 39,15 19,18 36,9")
    .lay(PICTURES.crumbs, "31,27 35,26 38,27 13,16 12,16 6,17")
    .lay(PICTURES.pawprints.swapped("k", "d"), "12.1,16 13.3,16 13,26 28,15")
    .lay(PICTURES.straw, "5,27 9,24 17,29 16,25 28,25 19,17 25,14 31,9 43,13")
    .shine("D", 56, "26,29")
    .shine("y", 96, "37,12")
    .shine("y", 60, "22,26")
    .portal("stairsUp", [7, 22], "inn", "cellar")
    .wayOut("stairsUp", [43, 6], "inn", "cellar")
    .mark("area", "rats_parlour", [4, 14, 5, 4])
    .mark("monster", "rat", [20, 25, 4, 1], { count: 2 })
    .mark("monster", "rat", [35, 25, 4, 2], { count: 3 })
    .mark("monster", "rat", [18, 13, 5, 1], { count: 2 })
    .mark("monster", "rat", [36, 12, 3, 1])
    .mark("monster", "rat_sommelier", [37, 9]);
