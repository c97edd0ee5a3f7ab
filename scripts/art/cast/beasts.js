/** @file Drawings of the creatures that are not built like people. */
import { grid } from "../pixels/sprite.js";
import { views } from "./sheet.js";

/**
 * @typedef {object} Beast
 * @property {import('./sheet.js').Views} body
 * @property {import('./sheet.js').Views} [stride] Drawn in turn with `body` as it moves.
 * @property {import('../pixels/sprite.js').Sprite} remains
 * @property {number} [softness] How much it squashes, from 0 to 1.
 * @property {number} [hover] Pixels above the ground.
 */

/** @type {Record<string, Beast>} */
export const BEASTS = {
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
    softness: 0.7,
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
      ...p##pppp##o... ...oppppp##pp... ...nnnnnnnnnn...
      ..ppw#pppp#woo.. ...oppppppw#p... ..pppppppppooo..
      .p.pppppppppo.o. ...oponpppppp... .p.ppppppppoo.o.
      ...ppp####poo... ...opnnppp###... ...ppppppppoo...
      ...opppppooon... ...noppppppoo... ...opppppooon...
      ....oo....nn.... .....nn..oo..... ....oo....nn....
      ...mml....mll... .....lll.mmm.... ...mml....mll...`),
    remains: grid(
      ".....xxxxxv..... ...xxwwxxxxvv... .xxywwwxxxwwvvv. wwxxxxwwvvvvvppu vpvvvvppvvvvuuuu .uuuuuuuuuuuuuu.",
    ),
  },
  boar: {
    softness: 0.4,
    body: views(`
      ......kk...... .........k.k.k........ ......kk......
      ....lkkkkl.... .....k.kkkkkkkk..l.... .ll.lkkkkl.ll.
      ...lmmkkmll... ....kkkklllllllklAl... .lmlmmkkmllll.
      .llmnnkkmmlll. ...kllllmmnnnnmmlAl... ..lmnnkkmmll..
      lAlmnmkkmmllAl l.lllmmmmmmmmnnmmmmm.. .mnnmmkkmmmll.
      lAmmmnnmmmmlAl .lllmmmmmmmmmmmmmmnnm. .mnmmmlkmmmll.
      .mm##mmmm##ll. .llllmmmlmmmmlmmm##mm. mmmmmmmlmmmlll
      .mmx#mmmm#xll. .llllmmlmmmmmlmmm#xmmw mmnnmmmmmmmlll
      .wmmmAAAAmmlw. .lllllmmmmlmmlmmwmmAAw mnmmmmkmmmmlll
      .wmmAkAAkAllw. .kkllllmmlmmmllmwmAAkA mmmmmmkkmmllll
      ..wwAAAAAAww.. ..kkllllllllllllwwAAA. .lmmmllkmllll.
      ..lllllllllk.. ..kkkllkkkkkllklllll.. .llllllllllkk.
      ..ll......lk.. ..kk.ll.....kk.ll..... ..ll......lk..
      ..aa......aa.. ..aa.aa.....aa.aa..... ..aa......aa..`),
    remains: grid(`
      ...aa.aa....aa.aa..... ...kk.ll....kk.ll..... ..kkllmmnnnnmmlllll... .kllmmnnnnnnmmmmwwAAA. .llmmmmmmmmmmmlmwmAAkA
      lllmmmlmmmlmmmlm#m#mAw l.llllmmmmmmmmmmm#mmm. ...kkllllllllllm#m#l.. .....kkkkkkkkkklAl....`),
  },
  bat: {
    hover: 7,
    body: views(`
      y....................y ....y............. y....................y
      vyy.....n....n.....yyv ....vyy.....n..n.. vyy.....n....n.....yyv
      vvvyy...mn..nm...yyvvv ...vvvvy....mn.m.. vvvyy...mn..nm...yyvvv
      vuvvvy..mnnmmm..yvvvuv ...vuvvvy...mnnmm. vuvvvy..mnnmmm..yvvvuv
      vuvuvvymwwmmwwlyvvuvuv ..vvuvuvvy.mmmmww. vuvuvvymmnmmmmlyvvuvuv
      v.vuvuvmw#mm#wlvuvuv.v ..v.uvuvvymmmmmw#m v.vuvuvmmmmmmllvuvuv.v
      ...u.uvlmmmmmllvu.u... ....u.uvvmmmmmmmml ...u.uvlmmmmmllvu.u...
      ......u.lwuuwl.u...... .......lmmmllluwu. ......u.lmmmll.u......
      ........lllllk........ ......lllllllk.... ........lllllk........
      .........k..k......... ......k.k......... .........k..k.........`),
    stride: views(`
      ...................... .................. ......................
      ........n....n........ ............n..n.. ........n....n........
      ........mn..nm........ ............mn.m.. ........mn..nm........
      ........mnnmmm........ ............mnnmm. ........mnnmmm........
      .....yymwwmmwwlyy..... ...........mmmmww. .....yymmnmmmmlyy.....
      ...yyvvmw#mm#wlvvyy... .......yyyymmmmw#m ...yyvvmmmmmmllvvyy...
      ..yvvuvlmmmmmllvuvvy.. .....yyvvvvmmmmmml ..yvvuvlmmmmmllvuvvy..
      .yvvuvu.lwuuwl.uvuvvy. ....yvvuvuvllluwu. .yvvuvu.lmmmll.uvuvvy.
      .vvuv...lllllk...vuvv. ....vvuvuvlllk.... .vvuv...lllllk...vuvv.
      .v.u.....k..k.....u.v. ....v.u.v......... .v.u.....k..k.....u.v.`),
    remains: grid(".......n....n....... ...yyy.mnnmmm.yyy... .yyvvvm##mm##lvvvyy. vvuvuvlmmmmmllvuvuvv"),
  },
  hen: {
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
};

export const SKELETON = {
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
