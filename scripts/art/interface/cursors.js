/** @file Mouse cursors, 32x32. The hot spot of each is its upper left corner. */
import { STAFFS } from "../cast/staffs.js";
import { ITEM_ICONS } from "../items/icons.js";
import { staffIcon } from "../items/weapons.js";
import { grid } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { ICONS } from "./icons.js";

const POINTER = grid(`
  w....... ww...... wzw..... wzzw.... wzzzw... wzzzzw.. wzzzzzw. wzzzyyyy wzyzy... wy.yzy.. y..yzy.. ....yy..`).outlined();

const DRAWINGS = {
  walk: POINTER,
  attack: ITEM_ICONS.sword.mirrored(),
  shoot: ITEM_ICONS.crossbow.mirrored(),
  bow: ITEM_ICONS.birch_bow.mirrored(),
  staff: staffIcon(STAFFS.birch_staff).mirrored(),
  talk: ICONS.chat.flipped(),
  loot: grid(`
    .BB..BB...... .BBA.BBA..... ..BBA.BBA.BB. BB.BBABBA.BA. BBA.BBBBBABA. .BBABBBBBBBA. ..BBBBBBBBBA.
    ...BBBBBBBAA. BBBABBBBBAAs. .AABBBBBAAssr ...AAAAAssrrq .......srrrq. ........rqq..`).outlined(),
  gather: grid(`
    ...wwwdd...... .wwdcccdc..... .wdc....b..... wdc........... wdc........... wdc........... .dcc..........
    .ddcc......... ..cccbnm...... ....bbnml..... .......nml.... ........nml... .........ml...`).outlined(),
  axe: ITEM_ICONS.iron_axe.mirrored(),
  rod: ITEM_ICONS.fishing_rod.mirrored(),
  pickaxe: grid(`
    .....wwwwd.... ...nwddccccb.. ..mwdcb....bb. .nwdcl........ ..dcnml....... .wdb.nml...... .wc...nml.....
    .dc....nml.... .dc.....nml... ..c......nml.. ..b.......nml. ...........nml ............l.`).outlined(),
  craft: grid(`
    .....wd....... ....wddc...... ...wdddcb..... ..wdddcb...... .wdddcb....... wdddcbm....... ddccbnml......
    .ccb..nml..... ..b....nml.... ........nml... .........nml.. ..........nml. ...........ml.`).outlined(),
};

export const CURSORS = mapValues(DRAWINGS, (sprite) => sprite.cropped(0, 0, 16, 16).resized(32, 32));
