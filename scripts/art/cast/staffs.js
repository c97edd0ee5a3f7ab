/** @file Staffs. One drawing of a staff's head serves for its icon and for the hand. */
import { grid, Sprite } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { CARRIED_ASLANT, REACH } from "./holding.js";

/** @typedef {{ wood: string, head: Sprite }} Staff Its wood is two keys, light and dark, and its head is 7 by 7. */

/** @param {string} wood @param {string} head @returns {Staff} */
const staff = (wood, head) => ({ wood, head: grid(head) });

export const STAFFS = {
  birch_staff: staff("po", "....... ...EE.. ..EwED. ..EEDC. .ppDC.. .po.... ......."),
  yew_staff: staff("nl", "..xxv.. .xwxxv. xxxxwvu xwxvvvu .uppou. .npo... .nl...."),
  glimmer_staff: staff("dc", "...w... ..wts.. .wwtsr. .wttsr. z.tsr.y zzzryy. .zyy..."),
  silver_staff: staff("sr", ".wwwt.. ww..... wt.xy.w wt.vx.t wwt..wt .wwttt. .srd..."),
  wisp_staff: staff("cb", "..hgg.. .h.j.f. h.jwj.f hjwwwjf h.jwj.f .hgjff. .hff..."),
  frost_staff: staff("tr", "w..w..w .t.w.t. ..wwt.. wwwwtts ..wts.. .t.t.s. t..s..s"),
  ember_staff: staff("lk", "...x..x .x.yx.. .xyzyx. xyzwzyx kyzwzyk lkyzykk .zzyy.."),
};

const FLASH = grid("....F.... .F.....F. ......... ......... F.......F ......... ......... .F.....F. ....F....");

/** Pixels from the grip. Pointed down, a staff has no butt, which would cross the face. */
const [TO_BUTT, TO_HEAD] = [-4, 11];

/** @param {Staff} staff @returns {import('./holding.js').Held} */
const held = ({ wood, head }) => ({
  pointing(aim, loosed) {
    const angle = (aim * Math.PI) / 180;
    /** @param {number} length */
    const along = (length) => [Math.sin(angle), -Math.cos(angle)].map((way) => Math.round(REACH - 1 + way * length));
    const [x, y] = along(TO_HEAD);
    const shaft = grid(aim % 180 === 90 ? "1 2" : "12").swapped("12", wood);
    const sprite = new Sprite(REACH * 2, REACH * 2)
      .stroke(shaft, along(aim === 180 ? 0 : TO_BUTT), [x, y])
      .draw(head, x - 3, y - 3);
    return loosed ? sprite.draw(FLASH, x - 4, y - 4) : sprite;
  },
  carried: CARRIED_ASLANT,
});

export const HELD_STAFFS = mapValues(STAFFS, held);
