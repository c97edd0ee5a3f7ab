/** @file What has lately come to Bramblewood. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS, MOVES, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @type {Record<string, import("../rig.js").Beast>} */
export const FOREST = {
  wolf: {
    ways: [GAITS.lope, DEATHS.keel],
    softness: 0.5,
    legs: 5,
    frame: [56, 44],
    body: views(`
      .b..........a. ...............b..a..... .b..........a.
      .cb........ba. ...............cb.ba.... .cb........ba.
      .cAb.bbba.bAa. ..............ccAbba.... .ccb.bbba.bba.
      .cAcccbbbbbAa. .............bcccccbb... .cccccbbbbbba.
      .ccddccbbccba. ...........bbcddcc##cb.. .ccccbbbbbbaa.
      ccd##ccbb##cba ..bbbbb..bbbccdcccz#cccb ccccbbbbbbbbaa
      .ddz#ccbb#zcb. .bbbbbbbbbbcccdcccccddd# .cdcccbbbbbba.
      dwddcddddbccdb bbcccbbbbbccbcddcddwwwww cdccbbaabbbbba
      .wwddwwwwdcdd. bccccccccccbccdwwd#w#w#. .ccbbbaabbbba.
      ..wwdw##dddd.. ccddcccccccbccdwwwddddd. ..cbbbaabbba..
      ..cwdw##ddcb.. cdddccccccccbcdwwwd..... ..ccbbaabbba..
      ..cc#wvvw#bb.. cddccbccccccccdwwd...... .cddcbbbbbbba.
      ..ccwddddcbb.. bcccbbbddddbccdwd....... .cdccbbbbbbba.
      ..cccwwwdcbb.. .bccb.....bbccbd........ .ccccbbbbbbaa.
      ..dcb.wd.cba.. .ccb.ba.....dcb.ba...... ..ccb....bba..
      ..dc......cb.. .dc..ba.....dc..ba...... ..dc......cb..
      ..dc......cb.. .dc...ba....dc..ba...... ..dc......cb..
      ..wd......dc.. .wd...ba....wd..ba...... ..wd......dc..
      .wwd......ddc. .wwd..ccb...wwd.ccb..... .wwd......ddc.`),
    parts: [
      {
        art: grid("ww.... wwd... ddcb.. dccb.. cccbb. .ccbb. .bcbbb ..bbba"),
        grip: [5, 7],
        front: [5, 11],
        side: [1, 7],
        moves: MOVES.wag,
        behind: ["down", "right"],
      },
    ],
    remains: grid(`
      ...................b........
      ........bbbbbb..bbccb.......
      ......bbcccccbbbccdccbb.....
      ..bbbbcddcccccbccdcc##cccb..
      wdccbccddccbcccbcdwcccddd#..
      wwdcb.bccwwdbbccwwdwwwwEE...`),
  },
  bailiff: {
    ways: [GAITS.march, BLOWS.swing, SHOTS.hurl, DEATHS.crumble],
    softness: 0.8,
    legs: 5,
    frame: [48, 48],
    body: views(`
      ......bbaa...... ......bbaa...... ......bbaa......
      .....bcbaaa..... .....bcbaaa..... .....bcbaaa.....
      ....bcbaaaaa.... ....bcbaaaaa.... ....bcbaaaaa....
      ....vvvvuuuu.... ....vvvvuuuu.... ....vvvvuuuu....
      ..bbbaaaaaaaaa.. ..bbbaaaaaaaaa.. ..bbbaaaaaaaaa..
      ....dddddccc.... ....cddddddd.... ....dddddccc....
      ....w##wp##o.... ....ppwww##w.... ....wwwwpppo....
      ....ww#wp#po.... ....pppwww#w.... ....wwwwpppo....
      ....wwwwoppo.... ....opppwwwww... ....wwwwppoo....
      ....ww####po.... ....oopppw###... ....wwwppooo....
      .....wwwppo..... .....oppwww..... .....wwppoo.....
      ..wwwwdvvdpo.... ....wwwwwwwv.... ....owwwpppppo..
      .dwwwwwvuppoo... ...pwwwwwwwvv... ...oowwwpppppod.
      wdwbbbwvupoooo.. ...pwbbwbbwwv... ..oooowbbpbbpodp
      w.wwwwwvuppppodp ...pwwwwwwwwv... wdwwwwwwpppppo.p
      .wwbbwwvupbbpo.p ...pwbbbwbwwu... w.wbbbwbbpbbpop.
      ..wwwwwwuppppop. ...pwwwwwwww.... .wwwwwwwpppppo..
      ..vvvvvxxvuuuu.p ...vvvvvvvvxv... w.vvvvvxvuuuuu..
      ..wbbbwvpvbbpo.. ...pwbbwbbwwv... ..wbbwbwpbbbpo..
      ..wwwwvwppvppo.. ...ppwwwwwww.... ..wwwwwwpppppo..
      .....wd..po..... .....wd..po..... .....wd..po.....
      ....wd....po.... ......wd..po.... ....wd....po....
      .....wd..po..... .....wd..po..... .....wd..po.....
      ...baa....aaa... .....baa.aaa.... ...baa....aaa...`),
    parts: [
      {
        art: grid("xxxxxv onnnml nmmmll ..nm.. ..ww.. .nmml. ..ml.."),
        grip: [2, 4],
        front: [-2, 17],
        side: [14, 19],
        moves: MOVES.wield,
      },
    ],
    remains: grid(`
      ........bbaa........
      .......bcbaaa.......
      .......vvvuuu.......
      .....bbaaaaaaaa.....
      ..wwwwwwdpppppo..wp.
      .wwccwcvvwpccppo.wwp
      wwwwwdv..vpppooo....`),
  },
};
