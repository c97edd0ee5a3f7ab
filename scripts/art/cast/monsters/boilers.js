/** @file The staff of the Boiler Rooms. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS, MOVES, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @type {Record<string, import("../rig.js").Beast>} */
export const BOILERS = {
  cinder_imp: {
    ways: [GAITS.hop, BLOWS.swing, SHOTS.hurl, DEATHS.crumble],
    softness: 0.6,
    legs: 3,
    frame: [48, 48],
    body: views(`
      ........z....... .....z.......... .......z........
      ..w....zy....p.. .....zy...w..... ..w....yz....p..
      ..wp..yzzy..po.. ....yzzy.wp..... ..wp..yzzy..po..
      ...po.yzwy.po... .....yzwypo..... ...po.yzzy.po...
      ....yyxxxxxv.... .....yyxxxxx.... ....yyxyyxxv....
      x..yyxxxxxxvv..v .x..yyxxxxxxx... x..yyxxxxxxvv..v
      xxxy##xxxx##vvvu .xxxyxxxx##xx... xxxyxxxxxxxvvvvu
      .xvxzz#xx#zzvuu. ..xvxxxxxzz#xxx. .xvxxxxxxxvvvuu.
      ...xxxxxxxxvv... ...vvxx#xxxxxv.. ...xxxxxxvvvv...
      ...x#wwwwww#u... ....vxxx#wwww... ...vxxxvvvvvu...
      ....v#w##w#u.... .....vvvv#w#.... ....vvvvvvuu....
      ......vvvu...... ......vvvv...... ......vvvu......
      ....xxmxxlvv.... ......xxmx...... ....xxmxxlvv....
      ...xxvnnmmuvv... .....vxxnnm..... ...xxvxmlvuvv...
      .....nnmmml..... .....vmnnmm..... .....mmmlll.....
      .....nmmmll..... ......lmmml..... .....xxvvvu.....
      .....xv..vu..... ......xv.vu..... .....xv..vu.....
      .....x....v..... .....x...v...... .....x....v.....
      ....cb....ba.... .....cb..ba..... ....cb....ba....`),
    parts: [
      {
        art: grid(".y.... yxv... .x.... .x.... ..v... ...vvu"),
        grip: [5, 5],
        front: [5, 15],
        side: [5, 15],
        moves: MOVES.wag,
        behind: ["down", "right"],
      },
      {
        art: grid("..ddc.. .d...c. .azyxa. ddcccbb .dccbb. .dccba. ..cba.."),
        grip: [3, 0],
        front: [14, 12],
        side: [13, 12],
        moves: MOVES.carry,
      },
      {
        art: grid("..H.. .HyH. .yzy. yzwzy yzzzx .yyx."),
        grip: [2, 5],
        front: [0, 4],
        side: [2, 5],
        moves: MOVES.ready,
      },
    ],
    remains: grid(`
      ..w....H..p.........
      ..wp..cc.po...dccb..
      ...pcdccbo...ddccbba
      ..cdcycbbxb.yaccbba.
      cccbbbxbbaaazxabba..`),
  },
  stoker: {
    ways: [GAITS.waddle, BLOWS.swing, DEATHS.topple],
    softness: 0.6,
    legs: 5,
    frame: [68, 64],
    body: views(`
      .............dccbb.... ...dccbb.............. ....dccbb.............
      ..............cba..... ....cba............... .....cba..............
      .....y.zy.....cba..... ....cba....y.zy....... .....cba.....zy.y.....
      .....yzyyn....zyn..... ....zyn...yzyyn.n..... .....zyn....zyynn.....
      ......yynm....cba..... ....cba....yynmm...... .....cba....yynm......
      ..dddddccccccbbbbbaa.. ..ddddccccccbbbbba.... ..dddcbaccccccbbbbaa..
      ..cbbbbbbbbbaaaaaaaa.. ..cbbbbbbbbaaaaaaa.... ..cbbcbabbbbaaaaaaaa..
      ....tssssssrrrrrqq.... ....tssssssrrrrr...... ....tsrqsssrrrrrqq....
      ...ts###sssrr###rqq... ...ttsssssrrr###r..... ...ttsrrqssrrrrrrqq...
      ..ttszwz#ssr#zwzrrqq.. ..ttssssssrrr#zwzr.... ..ttssrrrqsrrrrrrrqq..
      ..tssyzzyssryzzyrrqq.. ..tsssssssrrrryzzr.... ..tssssqqssrrrrrrrqq..
      .zzyyyyyyynnnnnnnmmml. .zzyyyyyynnnnnnnmml... .zzyyyyyyynnnnnnnmmml.
      .tssssssssrrrrrrrrqqq. .tssssssssrrrrrrrrq... .tssssssssrrrrrrrrqqq.
      .tsts############rrqq. .tstsssssrrrrr#####... .tstssssswwwtrrrrrrqq.
      .tsss#xryxrxyrxx#rrqq. .tsssssssrrrrr#xryx... .tsssssswwwxtsrrrrrqq.
      .tsss#yrzyryzryx#zyqq. .tsssssssrrrrz#yrzy... .tssssssww#wtsrrrrrqq.
      .ssss#zrwzrzwrzy#ynqq. .ssssssssrrrry#zrwz... .sssssssstttsrrrrrqqq.
      .ssts#zqwwqwwqzz#rqqq. .sstssssrrrrrr#zqww... .sstsssrrrrrrrrrrsqqq.
      ..ssr############qqq.. ..ssrrrrrrrrqq####.... ..ssrr#y#y#y#x#rqqqq..
      ...rrrrrrrrrqqqqqqq... ...rrrrrrrqqqqqqq..... ...rrrrrrrrrqqqqqqq...
      ....zyyyyynnnnnmml.... ....zyyyynnnnmml...... ....zyyyyynnnnnmml....
      .....cba......baa..... ......cba...baa....... .....cba......baa.....
      ....cb..........ba.... .....cb.....ba........ ....cb..........ba....
      ....cb..........ba.... .....cb.....ba........ ....cb..........ba....
      .....cb........ba..... ......cb.....ba....... .....cb........ba.....
      ...zyyn........ynnm... ......zyyn...ynnm..... ...zyyn........ynnm...`),
    parts: [
      {
        art: grid("....FF. ...FFFF ....FF. ....... .FF.... .F....."),
        grip: [1, 5],
        front: [15, -2],
        side: [4, -2],
        moves: { left: { rise: 2, turn: -30 }, right: { rise: 1, turn: -70 }, wind: { rise: 4 }, aim: { rise: 4 } },
      },
      {
        art: grid("ddccb dzyxb dcxbb dccbb .cbb. ..n.. ..n.. ..n.. .dcb. ..m.. .mml."),
        grip: [2, 8],
        front: [-2, 16],
        side: [8, 18],
        moves: { ...MOVES.wield, loose: { rise: 3 } },
      },
      {
        art: grid(`
          ..H...H..H. H.HH.HHH.H. HHHHHHFHHHH .HHFHHFHFHH .HHFFFFFHH. ..HHFFFHH.. ...HFFFH... ...HHFHH... ....HFH.... ....HFH....`),
        grip: [5, 9],
        front: [10, 17],
        side: [19, 15],
        moves: { ...MOVES.spout, strike: { hidden: true } },
      },
    ],
    remains: grid(`
      ..zy..yn....................
      ...cb.ba....................
      ...ytssyssssrrd.............
      ...yts##x#a#srdc............
      ...nss#a#a##rrcbdcczccd..zy.
      ...nssrrrrrrrrbabbbnbbb.zyyn
      .xamrrrrqqqqqqaa.......ynnm.`),
  },
};
