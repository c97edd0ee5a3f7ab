/** @file The rats under the Bent Spoon. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS, MOVES, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @type {(front: number[], side: number[]) => import("../rig.js").Part} */
const tail = (front, side) => ({
  art: grid(".EE... E..... E..... .E.... .E.... ..A... ...AAA"),
  grip: [5, 6],
  front,
  side,
  moves: MOVES.wag,
  behind: ["down", "right"],
});

/** @type {Record<string, import("../rig.js").Beast>} */
export const CELLAR = {
  rat: {
    ways: [GAITS.lope, DEATHS.keel],
    softness: 0.4,
    legs: 2,
    frame: [48, 40],
    body: views(`
      ....ddcc.... ..................... .dd......cc.
      .dd.dccb.cc. .........dd.......... ddcc.dc.ccbb
      dEEddccbcEAb ........dEEd......... dccdddcccbbb
      dEEdddcccEAb ....d.dddEAd......... .cddwdcccbb.
      .dddwdccccb. ..ddwddccddwdd....... .ddwddcccbb.
      ..d#ddcc#b.. .ddwddccccddd##d..... .ddddccccbb.
      ..dx#dc#xb.. .dddccccccdddx#ddd... .ddcccccbbb.
      ..cdddcccb.. ddcccbcccccddddddddE. .dcccccbbba.
      d..cddccb..d ccccccbccccccccccc#.. .cccccbbbba.
      .d..cEEb..d. .ccccbbbbbbcbbb..w... ..ccbbbbba..
      ..c.#ww#.b.. ..bbb......bb........ ..cb....ba..
      .EE......EE. ..EEE......EEE....... .EE......EE.`),
    parts: [tail([4, 6], [1, 7])],
    remains: grid(`
      ......EE....EE.......
      ......c.....c........
      .....cdwwwwwdcccc.w..
      ....ccddddddcc#c#cccE
      E...bcccccccccc#cccb.
      .EAAAbbbbbbbEE#b#b...`),
  },
  rat_sommelier: {
    ways: [GAITS.waddle, BLOWS.swing, SHOTS.hurl, DEATHS.topple],
    legs: 2,
    frame: [48, 48],
    body: views(`
      .ddd........ccb. ..ddd........... .ddd........ccb.
      dEEEd......cEEAb .dEEEd.......... ddddc......cccbb
      dEEEd.ddcc.cEAAb .dEEEddddc...... dddcc.ddcc.ccbbb
      .dEEddddccccEAb. ..dEEddddddd..E. .dccddddccccbbb.
      ..ddddddcccccb.. ...ddddd###ddddE ..ddddddcccccb..
      ...d###dc###b... ...cdddddx#ddddc ...ddddcccccb...
      ...ddx#dc#xcb... ...ccdddddd#ddc. ...ddccccccbb...
      .b.dddddccccb.b. ....ccddd#dd##.. .b.dcccccccbb.b.
      .a..ddddcccb..a. ....bcccc###cw.. .a..ccccccbb..a.
      ..aaaadEEcaaaa.. .....bcccccb.w.. ..aaabccbbbaaa..
      .....cdwwcb..... .....wwwwwx..... .....wwwddd.....
      ...vvwxwwxduu... ....vvvvvwxx.... ...vvvvvvuuuu...
      ..dvvwxxxxduwwd. ...vxvvvvwww.... .wwvxvvvvuuuuc..
      .ddvxvwwwduuwwd. ...vxvvvvvwwwwd. .wwvxvvvvuuuucb.
      ...vxvvwduuuwwd. ...vvvvvvvvwwwd. .wwvvvvvvuuuu...
      ..vvvvvzuuuuwrd. ..vvvvvvvvvzwrd. .wrvvuuzzuuuuu..
      ..vvvvvvuuuuwwd. ..uvvvvvvvvvwwd. .wwvvvvvvuuuuu..
      ..ccvvvzuuubbw.. ..uuuvvvvuuz.w.. ..wcvvv..uuubb..
      ...cccb..cbb.... ....ccb..cb..... ...cccb..cbbb...
      ..EEEA....EEA... ....EEEA.EEEA... ..EEEA....EEA...`),
    parts: [
      tail([3, 17], [2, 17]),
      {
        art: grid(".zy. .hg. .hg. ihgf iwpf iwvf iwpf EEgf EAff"),
        grip: [1, 7],
        front: [0, 15],
        side: [7, 17],
        moves: MOVES.lob,
      },
    ],
    remains: grid(`
      ...EE.EE.................
      ...cb.cb.wwwwwd..........
      ...vvvvvwwwwwwwd.........
      ..vvxvvvwwrrwwwdd..ihhh..
      E.vvvvvuwdwwdwdEEb.gwpggz
      .AuuuuuuudcddccEAbuvvuuu.`),
  },
};
