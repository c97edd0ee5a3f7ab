/** @file The map and art of the sample pack, examples/night_hall. Its scripts find their places by the areas' names. */
import { INN_PICTURES as PICTURES, MUG } from "../scenery/indoors/inn.js";
import { DECORS } from "../scenery/indoors/decors.js";
import { solid, table } from "../scenery/indoors/solids.js";
import { grid, painted } from "../pixels/sprite.js";
import { Interior } from "./interior.js";

/** From the foot of a table to its top, in pixels. */
const TABLE_HEIGHT = 7;

export const hall = () =>
  new Interior(24, 19, DECORS.inn)
    .rooms("_", "4,5,16,9")
    .rooms("b", "8,6,7,4")
    .rooms("r", "10,11,3,3")
    .place({
      innStool: "9,8 13,8 18,10 18,12 5,12",
      innHearth: "16,5",
      innChair: "15,7 19,7",
      innCat: "17,7",
      longClock: "4,5",
      tappedCask: "5,5",
      bookPile: "7,5",
      planter: "4,13 19,13 14,13",
      wallLantern: "9,4 13,4",
    })
    // Bare, so that what is left on it stands out; and flat, so that it lies under that.
    .lay(table(46, 12), "11,7.8")
    .flank(11, 7, "o")
    .flank(11, 8, "o")
    .mount(PICTURES.landscape, "11,4")
    .mount(PICTURES.window, "6.5,4")
    .mount(PICTURES.cloaks, "14.4,4")
    .shine("y", 96, "11,8 17,6")
    .stepsOut(PICTURES.doorstep, [11, 14], "core:village", "hall")
    .mark("station", "sign", [9, 12])
    .mark("area", "lectern", [7, 10])
    .mark("area", "door", [11, 14])
    .mark("area", "mat", [11, 12])
    .mark("area", "seat", [11, 6]);

/** A slate on an easel. @param {string} chalk Its lines' colour. */
const easel = (chalk) =>
  painted(16, 22, (x, y) => {
    if (y > 14) return [2, 3, 12, 13].includes(x) && "ml"[x % 2];
    if (x === 0 || x === 15 || y === 0 || y === 14) return x === 15 || y === 14 ? "m" : "n";
    return y % 3 === 0 && x > 2 && x < 13 - (y % 4) && (x + y) % 5 ? chalk : "e";
  }).outlined("k");

const onTable = (/** @type {import("../pixels/sprite.js").Sprite} */ sprite) =>
  sprite.cropped(0, 0, sprite.w + (sprite.w % 2), sprite.h + TABLE_HEIGHT);

export const hallImages = () => ({
  sign: easel("w"),
  placard: easel("z"),
  plates: onTable(solid("..wwwwww.. wwdxddmdww .dwwwwwwd. wwwwwwwwww .dddddddd.")),
  spill: onTable(grid("....vvvv.... .vvvxxvvvv.. vvvxvvvvvvvu .uvvvvvvuu.. ...uuuu.....").draw(MUG, 0, 0)),
  crusts: onTable(solid("..po....on. .onnm..onm. .nmm.p..... ....on..pm.")),
});
