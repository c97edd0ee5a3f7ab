/** @file What scavenges round Gullhaven. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS, MOVES, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @type {Record<string, import("../rig.js").Beast>} */
export const COAST = {
  crab: {
    ways: [GAITS.waddle, BLOWS.swing, DEATHS.keel],
    softness: 0.5,
    legs: 4,
    frame: [56, 44],
    body: views(`
      .......ww....ww....... ...........ww..ww... .......wd....wd.......
      .......w#....#w....... ...........w#..w#... .......dd....dd.......
      ........x....v........ ...........x...v.... ........x....v........
      ......yyxyxxxvxv...... .....yyyyxxxxxvv.... ......yyyyxxxxxv......
      ....yyByyxxxxxxxvv.... ...yyByyxxxxxxxxvv.. ....yyByyxxxwdxxvv....
      ..yyyByxxxxxxwdxxvvv.. .yyyBywdxxxxxxxxxvv. ..yyyByxxxxxdcxxxvvv..
      .xxyyxxxxxxxxdcxvvvvu. xxyyxxdcxxxxxxxxvvv. .xxyxwdxxxxxxxxxvvvvu.
      ..xxxxxvxxxxxxvvvvvu.. .xxxxxxxxxxxxvvvvvu. ..xxxdcxxxvvxxxvvvvu..
      ..vvvvvvv####vvvuuuu.. .vvvxxxxxvvvvvvv##u. ..vvxxxxxvxxvvvvvuuu..
      .xxuBBBB#BBBA#AAAuuvv. ..uvvvvvvvvuuuBBBA.. .xxuvvvvvuvvuvvuuuuvv.
      xx.xxABBABBAAAAAvv..vu .xxuxxuxxuAABBBAA... xx.xxuuuuuuuuuuuvv..vu
      x.xx.xxAAAAAAAvv.vv..u xx.xx.xx..AAAvAv.... x.xx.xx.AAAAAA.vv.vv.u
      v.x..x..........v..v.u x..x..x......v..v... v.x..x..........v..v.u
      ..v..v..........u..u.. v..v..v......u..u... ..v..v..........u..u..`),
    parts: [
      {
        art: grid(".yx.... yBx..x. yyx..xv yxx..xv yxxvxxv xxxxxvv .xxvvu. ..vvu.. ...vu.."),
        grip: [3, 8],
        front: [0, 8],
        side: [19, 11],
        moves: MOVES.snap,
        paired: true,
      },
    ],
    remains: grid(`
      ...x..x..x...v..v..v......
      ..x..x..x.....v..v..v.....
      ..xx.xBBBBBBAAAv.vv...yx..
      ...xBBABBABBAAAAAv...yx..x
      ..xxxxxxxxvvvvvvvuu.vxxxxv
      ....vvvvvvvvvuuuu.....vvu.`),
  },
  gull: {
    ways: [GAITS.waddle, BLOWS.butt, DEATHS.keel],
    softness: 0.5,
    legs: 3,
    frame: [56, 44],
    body: views(`
      ......w.w..... ..........w.w........ .....w.w......
      ....wwwwwd.... .........wwwww....... ....wwwwwd....
      ...wwwwwwwd... ........ww##www...... ...wwwwwwwd...
      ...##wwww##... ........wwww##ww..... ...wwwwwwdd...
      ...wz#ww#zd... ........wwwwz#wzzzzy. ...wwwwwwdd...
      ...wwwzzwwd... ........dwwwwwwzzzzyy ...wwwwwddd...
      ...wwzzzydd... ........dwwwwwwnnnx.y ...dwwwwddc...
      ..wwwwzxnddd.. .......dwwwwwwwd..... ..wwwwwddddd..
      .cdwwwwyddddb. ....cccddwwwwwww..... .cddddccccccb.
      cddwwwwwwwddcb a.ccddddddcwwwwww.... cdddddcbcccccb
      cdcwwwwwwwddcb aaacdddrdddcwwwww.... cddddccbccccbb
      ccbwwwwwwdddbb .awaccrrrdccwwwww.... ccddcccbcccbbb
      bcbwwwwwwdddba ..aabbccccbwwwwd..... bccccbwdbcbbba
      .a.dwwwwdddc.a ..wwwdbbbbwwwwdd..... .abbawwddabba.
      .a..ddddddc..a ....ddddddddddc...... ..aa.wwdd.aa..
      ....y....y.... ........y..y......... ....y....y....
      ....y....y.... ........y..y......... ....y....y....
      ..zyyy..yyyn.. ........zyyyyn....... ...zyy..yyn...`),
    parts: [
      {
        art: grid("aa........ awab...... aabcdd.... .bccdddd.. .bbccdddd. ..bcccdddd ...b.cccdd .....b.ccc"),
        grip: [9, 7],
        front: [2, 10],
        side: [9, 9],
        moves: MOVES.flap,
        behind: ["down"],
        paired: true,
      },
    ],
    remains: grid(`
      ......zy.zy...........
      .......y..y...........
      .....wwwwwwww.........
      aa.wwwwwwwwwww.#w#....
      .aacdddddwwwwwww#wzzzy
      ..bbcccccbddddd#d#nx..`),
  },
  wrecker: {
    ways: [GAITS.lumber, BLOWS.swing, SHOTS.hurl, DEATHS.topple],
    softness: 0.4,
    legs: 5,
    frame: [52, 52],
    body: views(`
      .......qqqq....... ......qqqq........ .......qqqq.......
      .....qqrrqqqq..... ....qqrrqqqq...... .....qqrrqqqq.....
      .zzzqrrqqqxqqqyyy. .zzqrrqqxqqqqzzzy. .zzzqrrqqqqqqqyyy.
      ..qqzzqqqxyxyyqq.. ..qzzqqxyxqqzzzq.. ..qqzzzzzyyyyyqq..
      ...qqqzzyyxqqqq... ...qqzzzxzzzqqq... ...qqqqqqqqqqqq...
      ...gsssssssrrrf... ...fggsssssss..... ...ghgghggfgfff...
      ...gt###tt###sf... ...fggttt###t..... ...ghgghggfgfff...
      ...ht#z#tt#z#sg... ...fghttt#z#tt.... ...hggfhgffgfef...
      ...gttttssttssf... ...fggsttttttt.... ...gsgfggffgrff...
      ....hgt####sgf.... ....fgshgt###..... ....sg.gf.fgr.....
      ....hghghgfgff.... ....f.ghghghg..... .....gsgfrrf......
      ..wwwhgfhgfgfddd.. .....wwgfhgfg..... ..wwwwwgfwwddddd..
      .vvvvvhvvgvfvuuuu. ....vvvvvhvgf..... .vvvvvvvfvvvvuuuu.
      .wwdwwgwwfwwddcdd. ....wwwwwgwwf..... .wwdwwwwwwwwddcdd.
      .vvuvvvvvvvvuuuuu. ....vvvvvvvvv..... .vvuvvvvvvvvuuuuu.
      .ts.wwwwtswddd.sr. ....dwtswwwww..... .ts.wwtswwwddd.sr.
      .ts.vvvvvsvuuu.sr. ....uvvsvvvvv..... .ts.vvvsvvvuuu.sr.
      ....llllzylkkk.... ....kllllllzy..... ....llllllkkkk....
      ....rrrrrqqqqq.... .....qrrrrrrq..... ....rrrrrqqqqq....
      ....rrrq..rqqq.... .....rrrq.qq...... ....rrrq..rqqq....
      ....r.rq..nnml.... .....r.r..nm...... ....nnml..r.qq....
      .....ts....nm..... ......ts..nm...... .....nm....sr.....
      .....ts....nm..... ......ts..nm...... .....nm....sr.....
      ...ttts....ml..... ......ttt.ml...... .....ml....ssrr...`),
    parts: [
      {
        art: grid("..b.. .b.b. .bba. bzzya bwzya bzzya .baa."),
        grip: [2, 0],
        front: [0, 15],
        side: [15, 14],
        moves: { ...MOVES.wield, left: { turn: 20 }, right: { turn: -20 } },
      },
      {
        art: grid("....zH.. ....b... .nnnnmm. ocnnncml ocn#ncml nbm#mbll .mmmlll."),
        grip: [3, 6],
        front: [13, 1],
        side: [4, 1],
        moves: MOVES.ready,
      },
    ],
    remains: grid(`
      .........qqqq...........
      ....z..qrrqxqq..y.......
      ....qzzzqqxyxyyyq...b...
      ...hgqqzzzyxqqqgf..bba..
      .tghgwwvvwwvudgfgs.bcba.
      ttsssgssssssssfsrrrbaaa.`),
  },
};
