/** @file The skeleton archer, who is built and posed like a person. */
import { grid } from "../../pixels/sprite.js";
import { bodyLayer, clothesLayer, emptyFrame, stacked } from "../figure.js";
import { heldLayer } from "../holding.js";
import { posedSheet } from "../people.js";
import { stand } from "../rig.js";
import { views } from "../sheet.js";
import { WEAPONS } from "../weapons.js";

const SKELETON = {
  skull: views(`
    ....wwwwwd.... ....wwwwww.... ....wwwwwd....
    ...wwwwwwwd... ...wwwwwwwww.. ...wwwwwwwd...
    ..wwwwwwwwdd.. ..dwwwwwwwww.. ..wwwwwcwwdd..
    ..w###ww###d.. ..dwwwww###w.. ..wwwwcwwwdd..
    ..w#x#ww#x#d.. ..ddwwww#x#w.. ..wwwwwwwddd..
    ..dwww##wwdd.. ...ddwwwwww#.. ..dwwwwwdddc..
    ....wwwwwd.... .....cdwwwww.. ...ddddddcc...
    ....w#w#dc.... .......w#w#... .....cddc.....`),
  ribs: views(`
    ...vxxvvvvu... ....vvxxxv.... ...vxxvvvvu...
    ...#wwvuwd#... ...vu#wwww.... ...#wvxvud#...
    ...###wd###... ...u.d####.... ...##vvu###...
    ...#wwwddd#... .....dwwww.... ...#wwuddd#...
    ....##wd##.... .....d###..... ....##wd##....
    ....uvvvuu.... .....uvvv..... ....uvvvuu....
    ....u.vu.u.... .....u.vu..... ....u.vu.u....`),
  remains: grid(`
    ......wwwwd....... .....wwwwwwd...... .....w##w##d...... .....w##w##d...w.. w.....ww#wd...wd.. dwwd.vw#w#vu.wd...
    ...dwuvvvuuwwd.wwd`),
};

export function archerSheet() {
  const [legs, bow] = [bodyLayer(SKELETON.skull), heldLayer(WEAPONS.birch_bow)];
  const bones = stacked([
    (facing, pose) => legs(facing, pose).swapped("ablm", "cdcw"),
    clothesLayer(SKELETON.ribs),
    (facing, pose) => bow(facing, pose).swapped("wposr", "zynml"),
  ]);
  return posedSheet((facing, pose) =>
    pose.fall === 90 ? stand(emptyFrame(), SKELETON.remains).edged() : bones(facing, pose),
  ).swapped("23789", "dwcdw");
}
