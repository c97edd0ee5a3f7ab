/** @file The animals of Alderford, and of the woods and caves near it. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS } from "../motions.js";
import { views } from "../sheet.js";

/** @type {Record<string, import("../rig.js").Beast>} */
export const VALLEY = {
  slime: {
    softness: 1,
    body: views(`
      .......EE....... ......EE........ .......EE.......
      .....EEEEDD..... .....EEEEDD..... .....EEEEDD.....
      ...EEwwEDDDDD... ...EEwwEDDDDD... ...EEwwEDDDDD...
      ..EEwwEDDDDDDD.. ..EEwwEDDDDDDD.. ..EEwwEDDDDDDD..
      .EEEEDDDDDDDDDC. .EEEEDDDDDDDDDD. .EEEEDDDDDDDDDC.
      .EDDw#DDDw#DDDC. .EDDDDDDw#DDw#D. .EDEDDDDDDDDDDC.
      EDDD##DDD##DDDCC EDDDDDDD##DD##DC EDDDDDDDDDDDDDCC
      DDDD##DDD##DDDCC DDDDDDDD##DD##DC DDDDDDDDDDEDDDCC
      DDEEDDD#DDDEEDCC DDDDDDEEDDD#DDDC DDDDDDDDDDDDDDCC
      DDDDDDDDDDDDDCCC CDDDDDDDDDDDDDCC DDDDDDDDDDDDDCCC
      CDDDDDDDDDDCCCDC CCCDDDDDDDDCCCDC CDDDDDDDDDDCCCDC
      .CCCCCCCCCCCDDC. .CCCCCCCCCCCDDC. .CCCCCCCCCCCDDC.`),
    remains: grid(".....EEDDDD......... ..EEEwwDDDDDDDC...ED DDDDDDDDDDDDCCCC.... ..CCCCC..CCCCC...DC."),
  },
  capling: {
    ways: [GAITS.waddle],
    softness: 0.7,
    legs: 2,
    body: views(`
      .....xxxxxv..... ....xxxxxv...... .....xxxxxv.....
      ...xxwwxxxxvv... ..xxwwxxxxvvv... ...xxxxxwwxvv...
      ..xywwwxxxwwvv.. .xywwwxxxxwwvv.. ..xyyxxxwwxvvv..
      .xyxwwxxxxwpvvv. xyxxwxxxxxwpvvv. .xwwxxxxxxxvppv.
      xxxxxxxxxxvvvvpu xxxxxxxxxxvvvvvu xxwwxxxxxxvvppvu
      wwxxxxwwvvvvvppu wwxxxwwvvvvvppuu xxxxxxwwvvvvvvuu
      vpvvvvppvvvvuuuu vpvvvppvvvuuuuu. vvvvvvppvvvvuuuu
      .uuuuuuuuuuuuuu. .uuuuuuuuuuu.... .uvvvvvvvuuuuuu.
      ....nnnnnnnn.... ....nnnnnnnn.... ...uuuuuuuuuu...
      ...p##pppp##o... ...oppp##pp#p... ...nnnnnnnnnn...
      ..ppw#pppp#woo.. ...opppw#pp#p... ..pppppppppooo..
      .p.pppppppppo.o. ...oponpppppp... .p.ppppppppoo.o.
      ...ppp####poo... ...opnnpp##pp... ...ppppppppoo...
      ...opppppooon... ...noppppppoo... ...opppppooon...
      ....oo....nn.... .....nn..oo..... ....oo....nn....
      ...mml....mll... .....lll.mmm.... ...mml....mll...`),
    remains: grid(
      ".....xxxxxv..... ...xxwwxxxxvv... .xxywwwxxxwwvvv. wwxxxxwwvvvvvppu vpvvvvppvvvvuuuu .uuuuuuuuuuuuuu.",
    ),
  },
  boar: {
    ways: [BLOWS.butt, DEATHS.keel],
    softness: 0.4,
    legs: 3,
    frame: [48, 40],
    body: views(`
      ........kk........ ........................ ...l....kk....l...
      .......kkkk....... ........................ ..lml..lkkl..lll..
      .ll...lkkkkl...ll. ........................ ..lmmllmkkmlllll..
      .lAl.lmmkkmll.lAl. ........k.k.k..l........ w..lmmmkkkkmlll..w
      .lAAlmnnkkmmllAAl. ......k.kkkkkk.lAl...... w...llmmkkmlll...w
      ..lAmnnmkkmmmlAl.. .....kkkkkkkkkklAl...... .ww.lmnkkkkmll.ww.
      ...mmmmmmkmmmll... .A..kkllmmnnnmmlAlm..... ...lmnnmkkmmmll...
      w..m##mmmmmm##l..w A..llmmnnnmmmmmmlmnm.... ...mnnmmkkmmmll...
      w.mmmx#mnnm#xlll.w .AAlmmmmmmmmmlmmm##mm... ..mmnmmmmkmmmmll..
      ww.mmm######lll.ww ..llmmmmlmmmmlmmmx#mmmBB ..mmmmmm#BB#mmll..
      .wwmm#BBBBBA#llww. ..lllmmlmmmmmlmmmmmwmmBk ..mmnmm#B##A#mll..
      ..www#BkBBkA#www.. ..llllmmmmlmmllmmmmw#mAA ..mnnmmm#BA#mlll..
      ...ll#AAAAAA#lk... ..kllllmmlmmmmllmww#llA. ..mmmmmlA##mllll..
      ....ll######lk.... ...klllllllllllllllll... ...mmmlkkkkllll...
      ....ml......lk.... ...kkllkkkkkkkllkll..... ....ml......lk....
      ....ml......lk.... ...kk.ml....kk.ml....... ....ml......lk....
      ....aa......aa.... ...aa.aa....aa.aa....... ....aa......aa....`),
    remains: grid(`
      ....aa..aa...aa..aa.....
      ....ml..lk...ml..lk.....
      ....ml..lk...ml..lk.....
      ...lmmnnnnnnnmmmmll.....
      ..lmnnooooonnnmmmmww#lA.
      ..lmmnnnnnnnmmlmmmmw#mAA
      .AlmmmmmmmmmmlmkmkmwmmBk
      A.llmmmlmmlmmlmmkmmmmmBB
      .A.kllllllllllmkmkmm....
      .....kkkkkkkkklAAl......`),
  },
  bat: {
    hover: 7,
    frame: [44, 40],
    body: views(`
      y....................y y.................... y....................y
      vyy.....n....n.....yyv vyy.................y vyy.....n....n.....yyv
      vvvyy...mn..nm...yyvvv vvvyy.....n...n....yv vvvyy...mn..nm...yyvvv
      vuvvvy..mnnmmm..yvvvuv vuvvvyy...mn..nm..yvv vuvvvy..mnnmmm..yvvvuv
      vuvuvvymwwmmwwlyvvuvuv vuvuvvvy..mnnmmm.yvuv vuvuvvymmnmmmmlyvvuvuv
      v.vuvuvmw#mm#wlvuvuv.v v.vuvuvvymmwwmwwyvuv. v.vuvuvmmmmmmllvuvuv.v
      ...u.uvlmmmmmllvu.u... ...u.vuvmmmw#mw#muv.. ...u.uvlmmmmmllvu.u...
      ......u.lwuuwl.u...... ......ulmmmmmmmmmu... ......u.lmmmll.u......
      ........lllllk........ ......lllllwuuwl..... ........lllllk........
      .........k..k......... .....k..k.llll....... .........k..k.........`),
    stride: views(`
      ...................... ..................... ......................
      ........n....n........ ..........n...n...... ........n....n........
      ........mn..nm........ ..........mn..nm..... ........mn..nm........
      ........mnnmmm........ ..........mnnmmm..... ........mnnmmm........
      .....yymwwmmwwlyy..... .....yyyymmwwmwwy.... .....yymmnmmmmlyy.....
      ...yyvvmw#mm#wlvvyy... ...yyvvvmmmw#mw#myy.. ...yyvvmmmmmmllvvyy...
      ..yvvuvlmmmmmllvuvvy.. ..yvvuvlmmmmmmmmmuvy. ..yvvuvlmmmmmllvuvvy..
      .yvvuvu.lwuuwl.uvuvvy. .yvvuvullllwuuwl.vuvy .yvvuvu.lmmmll.uvuvvy.
      .vvuv...lllllk...vuvv. .vvuvu..k.llll....uvv .vvuv...lllllk...vuvv.
      .v.u.....k..k.....u.v. .v.u...............uv .v.u.....k..k.....u.v.`),
    remains: grid(".......n....n....... ...yyy.mnnmmm.yyy... .yyvvvm##mm##lvvvyy. vvuvuvlmmmmmllvuvuvv"),
  },
};

/** @type {Record<string, import("../rig.js").Beast>} */
export const HENS = {
  hen: {
    legs: 1,
    body: views(`
      ...vx... ......vx. ...vx...
      ..wwww.. .....www. ..wwww..
      ..#ww#.. w....w#wy ..wwwd..
      ..wyyw.. ww..wwwv. ..wwwd..
      wwwvwwwd wwwwwwww. wwwwwwdd
      dwwwwwdd dwwddwww. dwdwwddd
      .dwwwdd. .dwwwwwd. .dwddwd.
      ..dddd.. ..ddddd.. ..dddd..
      ..y..y.. ...y.y... ..y..y..`),
    remains: grid(".....ww... ..wwwwd.w. wwddd...wd"),
  },
  old_hen: {
    ways: [GAITS.waddle],
    legs: 2,
    body: views(`
      .....vv..... ........vv.... .....vv.....
      ....vxvu.... .......vxvu... ....vxvu....
      ...dddccb... .......dddc... ...dddccb...
      ...##dc##... .b....ddd##... ...ddcccb...
      ...z#dc#z... bcb...dddz#yy. ...ddcccb...
      ...ddyycb... cdcb..ddddcn.. ...dcccbb...
      ..wdwvuwbw.. cddc..wdwdvu.. ..wdwcwbwb..
      .ddwdvucwcb. bcddcddwdwu... .dddcbbcccb.
      dcddwddwccba .cddccccddcc.. dcdcbddbccba
      cbdddcdccbba .bcdcwcwbdcc.. cbdcbdcbcbba
      .bcdcdccbba. ..bccbbbccb... .bccbcbabba.
      ...bcbbba... ....bbbbba.... ...bbbbaa...
      ....y..y.... .....y..y..... ....y..y....
      ...yy..yy... .....yy.yy.... ...yy..yy...`),
    remains: grid(".....dd... ..ddccb.d. dcbb...cb."),
  },
};
