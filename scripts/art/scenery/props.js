/** @file Small things, drawn pixel by pixel. */
import { grid } from "../pixels/sprite.js";

/** @param {string} text */
const solid = (text, outline = "k") => grid(text).outlined(outline);

export const PROPS = {
  barrel: solid(`
    ..nnnnnn.. .nmmmmmmn. .nmllllmn. .onnnnnnm. cnonmnmmlb dddccccbba nonmnnmmll
    nonmnnmmll nonmnnmmll dddccccbba .nnmnmmml. .mmlmmlll.`),
  crate: solid(`
    pooooooooon onnnnnnnnnn ooooooooonm nnnnnnnnnnm nllllllnnlm nlmmmmnnmlm nlmmmnnmmlm
    nlmmnnmmmlm nlmnnmmmmlm nlnnmmmmmlm nnnnnnnnnnm mmmmmmmmmml`),
  lamp: solid(
    `
    ...b... ..cbb.. .cbbba. cbbbbaa .zwzzy. .zwwzy. .zzzyy. .bbbaa. ...b... ...b... ...c...
    ...b... ...b... ...b... ...b... ...b... ...b... ...b... ..cba.. ..bba.. .cbbaa.`,
    "#",
  ),
  bench: solid(`
    .ooooooooooooooooooooon. .nnnnnnnnnnnnnnnnnnnnnm. ..l..................l.. .ooooooooooooooooooooon. .mmmmmmmmmmmmmmmmmmmmml.
    pppppppppppppppppppppooo oooooooooooooooooooooonn mmmmmmmmmmmmmmmmmmmmmmll .ml..................ml. .ml..................ml.`),
  planter: solid(`
    ..E...z...E... .EwE.zwz.EwE.. .gEghgzhggEhx. ghgxgihgwghxzx fgxzxgfwzwgfxg oooxooooonnnnm nmmmmmmmmmmmll nmlmmmmmmmlmll .llllllllllkk.`),
  sacks: solid(`
    ...pon....... ....ml....... ..ppooon..... .pppooonnpon. .ppooooon.ml. ppooooonppoon ppooooonpooon poooonnnpoonn .nnnnmm.nnnm.`),
  butt: solid(`
    ....pppo.... ..ppxxxxoo.. .pxxwwwwvvo. .pxwwssdwvo. pxwwszzrdwvn pxwwszyrdwvn .pxwwrrddvn. .oxvwdddvvn. ..oovvvvnn..
    ...monnnl... ...m.ml.l... ..m..ml..l.. ..m......l..`),
  tomb: solid(
    `
    ...ddddc... .ddcccccbb. .dcccbcccb. dcccbbbccbb dccccbcccbb dccccbcccbb dccccccccbb dcbbcbbbcbb dccccccccbb ddddddddccb bbbbbbbbbaa`,
    "#",
  ),
  strongbox: solid(
    `
    ..zcddddccyb.. .czddddcccybb. cczcccccbbybaa bbybbbbbbayaaa zzzzzzwzyyyyyy aaaaazzzyaaaaa cczccz##ybybaa cczcczz#ybybaa
    bbybbbyyyayaaa zzzyyyyyyyyyym`,
    "#",
  ),
  stump: solid("..oooooo.. .opnnnnpo. .onpoopno. .nooooonm. .nmmlmmll. .nmmlmmll. nmmllmmlll ml..mll.ll"),
  logs: solid(`
    .....oonmmmmml.. ....opnolmmllll. ....onnolllllkk. ..oo.oo.oonmmmml .opnokkopnolmmll .onnokkonnolllll ..oo....oolkkkk.`),
  scarecrow: solid(`
    ......ppo...... .....ppoon..... ...ppxxvvuon... .....zyyyx..... .....y#y#x..... .....yyyxx..... z.....xxv.....z zzsssssrrrrrqzy z.rrrsrrrrqqq.y
    .....srzyq..... .....srrrq..... .....rrrqq..... .....z.zyy..... .......m....... .......m....... .......m....... ......mll......`),
  haystack: solid(`
    ......pzzz...... ....ppzzzzzy.... ...pzzpzzyzzy... ..pzzpzzzzyzyy.. ..zzzzzyzzzyyn.. .pzpzzzzyzyyyyn. .nnmnnnmnnmmmml.
    .zzzpzzzyzyyynn. pzzpzzyzzyzyynyn zzzzzyzzyyyynynn zyzzyzzyyynyynnm .nynynynnnnmnmm.`),
  fallenLog: solid(`
    ..ooonnnnhihnnnnnnnnnhinnnnm.. .opppommmghhgmmmmllmmggmmmmml. opnnnpommmgmmmmmmmmmmmmmllmmll opnpnpommmmmllllmmmmmmmmmmmlll
    opnnnpollmmmmmmmmmlllmmmllllll .opppolllllllllllllllllllllkk. ..nnnkkkkllkkkkkkkkllkkkkkkk..`),
  henStatue: solid(`
    .........zy... ........wzzy.. .w......z#zyy. .zz.....zzy... .zwz..wzzzy... .zzzwzzzzzyy.. ..zzyyyzzzyy.. ..yzzzzzzyym.. ...yyyyyymm...
    ......y.m..... .wddddddddddc. .ccccccccccbb. ..dccccccccb.. ..dcbbcbbbcb.. ..dccccccchb.. .ddddddddhggc. .cccccccccbbb.`),
  cart: solid(
    `
    ....t..E...... ..stwtEwD.ts.. .rstsrDDCstsr. dddddddddddddc cnnnnnnnnnnmmb cmmmmmmmmmmllb .cnnnnnnnnmmb. .cbbbbbbbbbbb. ..dc......dc.. ..cb......cb..`,
    "#",
  ),
};

/** Ground cover: no dark outline and no shadow, so it never looks like an obstacle. */
export const COVER = {
  daisies: grid(".w....... wzw...... .w....w.. .g...wzw. gg....w.. ...w..g.. ..wzw.gg. ...w..... ...g....."),
  poppies: grid(".xx...... xzxv..... .vv...xx. .f...xzxv gfg...vv. ......f.. .....gfg."),
  lupins: grid(".E..... ED...E. DD..ED. DC..DD. .f..DC. gfg..f. .f..gfg"),
  tuft: grid("...i... .i.i..i .g.g.i. i.ggig. .gfgfg."),
  pebbles: grid(".dd.... dccb... .bb..dc .....bb"),
  toadstool: grid(".xxv.... xwxvv... vvvwu.xv .po..xwv .po...p."),
  reeds: grid("..m..... ..l...m. ..l...l. m.g...l. l.g.i.g. l.g.g.g. g.gig.g. .gfgfg.. .fgfgf.. t.ttt.tt"),
  lily: grid("...Ew... .hEwEh.. hihEEhh. hihh.... .ghhhgg. ..rrrr.."),
  pad: grid(".ihh.. ihh... hhhhhg .gggg."),
  cabbage: solid("..hih.. .hijih. hgijigh ghhihhg .gghgg.", "f"),
  pumpkin: solid("...gf... .zyxfyx. zyxzyxyx yyxyyxyv yyxyyxxv .xvxxvv.", "l"),
  wheat: grid(".z...z... zy..zy..z zy..zy.zy yn.zyn.zy .nzy.n.yn .nyn.n..n .n.n.m..m .m.m.m.m. llmllllll"),
  fern: grid("....i.... .i..h..i. ..hihih.. ih.hgh.hi .hhgfghh. ...gfg..."),
  leaves: grid("yx....... .x....zy. ......y.. ..xv..... ...v...yx"),
  bluebells: grid(".t..... ts...t. .s..ts. .f...s. gfg..f. ....gfg"),
  rubble: grid(".cc...... cbba..... .aa...cb. ......aa. ..cb....."),
  bones: grid(".ddd...... d#d#c...d. .dcc...dc. .c.c..d... ....dc.... .....c...."),
  glowcaps: grid(".tt..... twts.... sssr.tt. .d..twsr .c...c.."),
  shards: grid("..E..... .ED...t. .DC..ts. aaaa.sr. ....aaaa"),
};
