/** @file What lives in Mumblefen. They are bright, or carry something bright, to show at dusk. */
import { grid } from "../../pixels/sprite.js";
import { BLOWS, DEATHS, GAITS, MOVES } from "../motions.js";
import { views } from "../sheet.js";

/** @type {Record<string, import("../rig.js").Beast>} */
export const MARSH = {
  toadling: {
    ways: [GAITS.hop, DEATHS.keel],
    softness: 1,
    legs: 2,
    frame: [56, 44],
    body: views(`
      ..zzy......zyy.. .........zzy.... ..zzy......zyy..
      .zwwwy....zwwwx. ........zwwwy... .zzyyy....zyyyx.
      .zw##yzzyyy##wx. ........zw##yy.. .zyyyyzzyyyyyxx.
      .yywyyyyyyyywxx. .....zzzyywyyyyy .yyzzyyCyyyyyxx.
      zyyyyyy#y#yyyyxx ...zzzCyyyyyyy#y .yzzCyyyyyCCyxx.
      y#yyyyyyyyyyyx#x ..zzyyyyyy#yyyyy zzyCCyyyyyCCyxxx
      yy############xx .zyCCyyyCyy##### zyyyyyyCCyyyxxxx
      .xpppppppppppov. .yyCCyyyyyxppppp .yyyCyyCCyyxCxv.
      yyxpwwpppppoovxx yyzzyyxyyxpppppo zyxyyyyyyyxxxvxx
      yCyxpppppppovxCv yzyyCyyxyyxpppo. yCyxyyyyxxxxvxCv
      xyyxoppppooovxxv xyyyyyxvxyxooo.. xyyxxxxxxxvvvxxv
      .xxyx.oooo.yxvv. .xxxxxv..yx..... .xxxv.vvvv.vxvv.
      yy.yyy....yyx.xx ..yyyyyx.yyyx... yyyx........xxxx`),
    parts: [
      {
        art: grid(`.EE. EwEE EEEv .Ev. ${".Ev. ".repeat(6)}`),
        grip: [1, 9],
        front: [8, 6],
        side: [15, 6],
        moves: { ...MOVES.spout, strike: { hidden: true } },
      },
    ],
    remains: grid(`
      yy.y..........y.xx
      .yy....pppp....xx.
      ..yx.ppwwpppo.xv..
      ..yypppppppppoxv..
      .yyyy########xxxv.
      ..x#x#xxEExv#v#v..`),
  },
  wisp: {
    ways: [GAITS.drift, DEATHS.crumble],
    softness: 1,
    hover: 6,
    outline: "G",
    frame: [44, 48],
    body: views(`
      .......t...... ..t........... ......t.......
      ......tt...... ..tt.......... ......tt......
      ......ttt..... ...ttt........ .....ttt......
      ..t..ttjt..... t..ttjtt...... .....tjtt..t..
      ..t.ttjjtt..t. tt..tjjttt.... .t..ttjjtt.t..
      .ttttjjwjtt.t. .ttttjwjjtt... .t.ttjwjjtttt.
      .ttjjjwwjjttt. .ttjjjwwwjjt.. .tttjjwwjjjtt.
      ttjjwwwwwwjjtt stjjwwwwwwwjt. ttjjjwwwwjjjtt
      tjjeewwwweejjt stjjwwweewweet tjjjwwwwwwjjjt
      tjwweewweewwjt stjjwwwweewewt tjjwwwwwwwwjjt
      tjwweewweewwjt stjjwwwweewewt tjjwwwwwwwwjjt
      tjjwwwwwwwwjjt stjjwwwwwwwwjt tjjjwwwwwwjjjt
      stjjweeeewjjts sstjjwwweeejts stjjjwwwwjjjts
      .stjjweewjjts. .sstjjjwwejts. .stjjjjjjjjts.
      ..sttjjjjtts.. ..ssttjjjtts.. ..sttjjjjtts..
      ....ssttss.... ....ssttss.... ....ssttss....`),
    parts: [
      {
        art: grid(".G. GFG .G."),
        grip: [1, 1],
        front: [-4, 11],
        side: [-5, 11],
        moves: { left: { rise: 5 }, right: { rise: -4 }, aim: { rise: 10 }, loose: { rise: 4, reach: 8 } },
        paired: true,
      },
    ],
    remains: grid("....t..... ......t... ...tjt.... .sstjjtss."),
  },
  mire_hulk: {
    ways: [GAITS.lumber, BLOWS.slam, DEATHS.crumble],
    softness: 1,
    legs: 4,
    frame: [68, 64],
    body: views(`
      ................n......... .......n.................. .........n................
      ......xxv.......m..n...... ....n..m.....xxv.......... ......n..m.......xxv......
      .....xwxvv......m..m...... ....m..m....xwxvv......... ......m..m......xwxvv.....
      .......p..iiih..h..m...... ....m..hiiih..p........... ......m..h..iiih..p.......
      ......iiijjiihhhhg.h...... ....hiijjiihhhhh.......... ......hiijjjiihhhhhg......
      ....iijjiiihhhhhhggg...... ...iijjiiihhhhhhhg........ ....iijjiiihhhhhhgggg.....
      ...ijiihhhhhhghhggggff.... ..ijiihhhhhghhhhhggg...... ...ijiihhhhhhghhggggff....
      ..iiihhghhgmhgghgfggfff... ..iihhghhhgghhghhgggf..... ..iiihhghhhhhgghgggggff...
      .ihhghgmghmmmglgfllgfkff.. .ihhhgmghgmmghmmgfgfff.... .ihhghhhghhhggggggfgffff..
      .hgmgmnnmgnnmmlllllfkkkf.. .hhgmgnmgnnmmgmnnmlllf.... .hghgghgmghggfgfggflfkff..
      .gnnmnm####nml####llkkkk.. .hgmnnmmnnmmmmnm####lll... .gnngmhmmmgglflgfflllkkf..
      .mnmmmm#zw#mml#wz#llklkk.. .gmnnmmmmmmlmmmm#wz#llk... .mnmmmgmnmmglllfllllklkk..
      .mnmmlmm#zzmmlzz#lllklkk.. .mnmmmolmmlmmmmmm#zzlllk.. .mnmmmmommmmllllnlllklkk..
      .mmmmlmmmmmmllllllllkkkk.. .mmmmmolmmlmmmmmmmmllllk.. .mmmmmmommlmlllnllllkkkk..
      .mmolmmm#o##o##n#lllknkk.. .mmlmommmmlmmmlm#o##o#k... .mmlmmoommlllllnnlllkkkk..
      .lmolmm##########llkknkk.. .lmlmommmmmlmlm#######.... .lmlmommomllllnllnlkkkkk..
      .lmmolm###o###n##lkknkkk.. .lmmlmoommmlmll###o##n.... .lmmommmlollllnlllnkkkkk..
      ..lmolmmmmmlllllllkknkk... ..lmmommommllllllllllk.... ..lmommllollllllllnkkkk...
      ..llmommwwplllhgllknkkk... ..llmomlmolllwwpllkkk..... ..llmmlllllllllllkkkkkk...
      ...lmomlwcplllgllkknkk.... ...lmmllllllkwcpkkkk...... ...lmmllllhgllllkkkkkk....
      ...llmllwppllllkkkkkkk.... ...lllllllkkkwppkkk....... ...llllllllgllkkkkkkkk....
      ....llllllkkkkkkkkkkk..... ....lllllkkkkkkkkkk....... ....llllllkkkkkkkkkkk.....
      .....mmllk....llkkk....... .....mmllk...llkkk........ .....mmllk....llkkk.......
      .....mmllk....llkkk....... .....mmllk...llkkk........ .....mmllk....llkkk.......
      ....nmmllkk..mllkkkk...... .....mmmllk..lllkkk....... ....nmmllkk..mllkkkk......
      ...on.om.nk..n.ml.kn...... .....omomnno.nlnlmmn...... ...on.om.nk..n.ml.kn......`),
    parts: [
      {
        art: grid(`
          ...iihh. ..ijihhg .iihhggf .hgmgmlf .gnmmll. .nmoml.. .nmolk.. .mmlok.. nnmmllk. nmmmollk nmommolk mmomlolk
          .olmlkn. .o.n.m.n o..n.m..`),
        grip: [5, 1],
        front: [1, 9],
        side: [9, 10],
        moves: MOVES.pound,
        behind: [],
        paired: true,
      },
    ],
    remains: grid(`
      .........xxv......n.........
      ........xwxvv.....m.........
      ..........p.iiih..h.........
      .......iijjiihhhhggg........
      ....iihhghhgmhgghgfggff.....
      ..mhgmgmnm##mgl##fllfkkk.n..
      ommnmmomllmmlllllnlllkkkkkkn
      .llllllollkllkkkkknkkkkkkk..`),
  },
};
