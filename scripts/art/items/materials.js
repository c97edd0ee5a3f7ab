/** @file Icons of what is gathered, dropped and refined. */
import { icon } from "../interface/icon.js";
import { recast } from "../pixels/metals.js";

/** 1 to 4 are its bark, light to dark, and 5 to 7 its wood. */
const LOG = icon(`
  .........112.. .......112223. ..hi.112242233 ...g1222222333 ..112242223334 .666622223334.
  657756223334.. 67567623334... 6766763334.... 65775734...... .67774........`);

const PLANKS = icon(`
    ..55555555555. .566666666665. 55555555555578 66677666686678 77777777777788 .88888888888.. .5555555555555
    .6866667766667 .7777777777777 888888888888.. 5555555555557. 6667766668667. 7777777777778.`);

/** 1 to 3 are its nuggets, light to dark. */
const ORE = icon(`
    .....dd....... ....dddc..12.. ...ddc112.123. ...dc11223b3b. .1dc1223bbbbba 112c233cbb12ba
  123ccccb1123aa .3cccbb1223baa .cccbab233baa. .cbbbaabbaaa.. ..bbaa.aaa....`);

const INGOT = icon(`
  ......wwwwwd.. ....wwddddddc. ..wwddddddccbb .wwwwwwddccbbb .dddddddcbbbbb ddccccccbbbba. dcccccccbba... cccccccca.....`);

export const MATERIALS = {
  birch_log: LOG.swapped("1234567", "wwdapoo"),
  yew_log: LOG.swapped("1234567", "mlkkzyx"),
  birch_plank: PLANKS.swapped("5678", "wpom"),
  yew_plank: PLANKS.swapped("5678", "ynml"),
  copper_ore: ORE.swapped("123", "Byx"),
  iron_ore: ORE.swapped("dcba123", "cbaawwd"),
  copper_ingot: recast(INGOT, "copper"),
  iron_ingot: INGOT,
  bog_oak_log: LOG.swapped("1234567", "cbaaihg"),
  frost_pine_log: LOG.swapped("1234567hig", "wtsrwddfge"),
  bog_oak_plank: PLANKS.swapped("5678", "icba"),
  frost_pine_plank: PLANKS.swapped("5678", "wtsq"),
  silver_ore: ORE.swapped("dcba123", "onmlwwt"),
  ember_ore: ORE.swapped("dcba123", "bakkzyx"),
  silver_ingot: recast(INGOT, "silver"),
  steel_ingot: recast(INGOT, "steel"),
  ember_ingot: recast(INGOT, "ember"),
  coal: icon(`
    .....cb....... ....cdba...... ...cbbbaa..... ...bbbaaa.cb.. ..cbaa#a#cdba. .cdbb#a#cbbaaa cbbbaa##bbaaa#
    bbbaa#cb#aaa#. .aaa#cdba###.. ..###bbaaa.... .....aaa#.....`),
  gold_leaf: icon(`
    ...zzzzzzzzy.. ..zwwzzzzzzy.. ..zwzzzwzzy... ..zzzzwzzzyzy. .zzzzwzzzzyzy. .zzzwzzzzyzy.. .zzzzzzzzyzy..
    zzzzzzzyyyzy.. yyyyyyyyyzy... ..mzzzzzyyy... ..yyyyyyym....`),
  flax: icon(`
    ..ts...ts..... .tzsr.tzsr.ts. ..sr...sr.tzsr ...i...i...sr. ...ji..i..i... ....j.ji.ih... .....jjiih....
    .....onnm..... .....jiih..... ....jjihih.... ...jj.ih.ih... ...j..ih..h...`),
  linen: icon(`
    ....wwwwwwwpp. ...wwwwwwwpoop ..wwwwwwwpponp ..sssssssrpoop .wwwwwwwppppo. .wwwwwwwpoo... wwwwwwwppo....
    sssssssrq..... wwwwwwwppo.... ppppppppo..... p.p.p.p.o.....`),
  samphire: icon(`
    ......x....... ..x...j...x... ..j...ih..j... ..ih..jh.jh... ..jh..ih.ih..x x..ih.jh.jh.jh j..jh.ihih.ih.
    .ih.ihjhhgjh.. ..jh.iihgih... ...ihhihhg.... .....hhg...... ......hg......`),
  wisp_lily: icon(`
    ......w....... ..w..wwE..w... ..wE.wwE.wE... ..wwEwzEwwE... E..wEzzzEE..E. wwE.Ezzy.wwE.. .wwEEEyEwEED..
    ..EEDEEDEDD... .hhiDDDDDhhg.. hiihhhh.hhhgg. .hhhgg...ggf..`),
  snowdrop: icon(`
    .....iihh..... ....i....h.... ...ih....hg... ...hg.....g... ..wwwd....g... .wwwwwd...g..i .wwwdwd...g.ih
    wwwdiwwd.hg.h. wwd.j.wd.g.hg. wd....wd.ghg.. ......i.hgg... .......hgf....`),
  mackerel: icon(`
    ......rr...... ...ssqsqsr...s .sssqsqsqsr.sr sw#tsqsqsrrsr. tt##tttttttsr. .wwwwwwwwdd.sr ...wwwddd....r .....dc.......`),
  pike: icon(`
    ..........hg.. .........hgg.g ........hjgggf .......hhgggf. .....nhjhgpg.. ....hhhgjp.... ...hjhhgpn....
    ..hzhgjpp..... .hh#hgpp...... hhhggpp.n..... hgw.pp........ ..wpp......... .pp...........`),
  glimmer_shard: icon(`
    .z......ww.. zwz...wwwts. .z...wwttss. ....wwttssr. ....wttssrr. ...wwttssr.. ...wttssrr..
    ..wwttssr... ..wttssrr.z. ..ttssrq.zwz ..tssrq...z. ..srrq......`),
  sunpetal: icon(`
    .....zz..... ..zz.wz.zz.. ..zwzzzzzy.. ...zzxxzy... .zwzxyxvzzy. .zzzxxvvzyy. ...zzvvyy...
    ..zzyzyyyy.. ..yy.zy.yy.. .ii..hg..... .hiihhg.ih.. ..ghhhgihg.. .....hggg... .....gf.....`),
  bitterleaf: icon(`
    .......E.EEED. .....EEEDDDEC. ...E.EDDDDEDC. ...EEDDDDEDC.. ..EEDDEDEDDCC. ..EDDDEEDDDC.. .EEDEDEEEEDCC.
    .EDDEEDDDDCC.. ..DDEEEEDCC... ..DEDDDCC.C... ..hCCCC....... .hg........... hg............`),
  moonbell: icon(`
    .....hhih.... ....h....hg.. ...h.....g... ..hg....wts.. .gh.h..wwtss. .g.hg..wttss. wts.g..wttsr.
    wts.g.wwttssr tssrg.t.tz.sr .z..g........ .ih.g.ih..... ..hhgihg..... ...gfg.......`),
  spore_cap: icon(`
    ....xxxxv.... ..xxwwxxxvv.. .xyxwwxxwpvv. .xxxxxxxppvv. xwwxxxxvvvvvu xwpxxwpvvvpuu
    vvvvvppvvuuuu .uunnnnnmmuu. ....wppo...j. .j..wppo..... ....ppon.j...`),
  perch: icon(`
    .....x.x...... ....xxxxv..... ...iihihhg...x .iiigihghhg.xv iw#iigihghhxv. ij##igihghhxv.
    .jjjwpppppo.xv ..wwwppppo...v ....xv..xv.... .....v........`),
  eel: icon(`
    ......tttts... ....tttsssssr. ...ttsssrrsssr ..twtss...tssr .tt#ssr...tssr .tsssr...ttsr. .E.rr..tttsrr.
    .....tttssrq.. ...tttssrrq... ..ttssrq...... ..tssr.....ts. ..tsssttttssr. ...rssssssrq.. ....qrrrrq....`),
  gel: icon(`
    .....E...... .....ED..... ....EEDD.... ...EEDDDD... ..EwEDDDDC.. .EwwDDDDDDC.
    .EwDDDDDDDC. EEDDDDDDDDCC EDDDDDDDEDCC DDDDDDDEDCCC .DDDDDDDCCC. ..CCCCCCCC..`),
  hide: icon(`
    .on...nn...nm. .onn.onnm.nml. ..onnnmmnnml.. ..onnnmlnmml.. ...onnllmml... ...onnmlmml... ...onnllmml...
    ..oonnmlmmll.. ..onnnllmmml.. .onnmmmlmmmll. .nmm.mmll.lll. .ml...ml...ll. ......l.......`),
  boar_meat: icon(`
    .....wwwwp.... ...wwxxxxxpp.. ..wxxEExxxxvp. .wxxExxxwwxvp. .wxxxxxwddpvp. wxxExxxxppvvo. wxExxExxxvvpo.
    wxxxxxxvvppon. pwvvvvvppoon.. oppppppoon.... .nooooon......`),
  bone: icon(`
    .........ww.. ........wwwp. ........wwwww ........wwwpo .......wwpoo. ......wwp.... .....wwp.....
    ....wwp...... .wwwwp....... wwwwp........ wpwwp........ .owpo........ ..oo.........`),
};
