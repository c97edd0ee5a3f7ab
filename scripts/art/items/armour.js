/** @file Icons of shields, armour and clothes. */
import { icon } from "../interface/icon.js";

const ARMOUR = {
  birch_shield: icon(`
    ....nnnnn.... ..nnwpoppnm.. .nwwopoppopm. .nwpopoppopm. nwppoByxpopol nwppByyyxopol nwppyyyxlopol
    npppyxxxlopol npppoxllpoool .mppopoppool. .mppopooonol. ..mmoonooll.. ....lllll....`),
  iron_shield: icon(`
    wddddddddddc dsssszyrrrrb dstsszyrrrrb dsssszyrrrrb dzzzzwzyyyyb dyyyyzyyyyyb dsssszyrrqqb
    dsssszyrrqqb .dssszyrqqb. .dssszyqqqb. ..dsszyqqb.. ...dszyqb... ....dccb.... .....cb.....`),
  leather_cap: icon(`
    ....onnm.... ..oonmnnmm.. .oonnmnnmml. .onnnmnnmml. onnnnmnmmmll pppppppoooon ompompomonml nml......mll nml......mll .ml......ll. .o........o.`),
  copper_helm: icon(`
    w............d wd....wd....dc wd..Bywdxx..dc wwdByydcxxldcc .wdByydcxxlcb. ..Byyydcxxxl.. .BByyydcxxxll.
    .wdbddwdcbcba. .yxl..dc..xll. .yxl..cb..xll. .yxl......xll. ..xl......ll..`),
  iron_helm: icon(`
    .....xxxv... ....xxvvvu.. ....xv...vu. ...wwddcc.u. ..wwdddccb.. .wwddddcccb. .wddddzyccb.
    .zzzzzzyyyy. .d###dc###b. .dd##dc##bb. .wdddd#ccbb. .dd#dd#c#bb. .ddddc#ccba. ..cccb.bba..`),
  leather_vest: icon(`
    ..onn....nmm.. .oonnk..knmml. .onnnnkknmmml. ..onnnpknmml.. ...onnkpmml... ...onnpkmml... ...onnkpmml...
    ...onnpkmml... ...kkkzykkk... ..onnnyymmml.. ..onnnmlmmll.. ..nmmm..mlll..`),
  copper_mail: icon(`
    ..BByl..lyxx.. .BByyxllxyxxl. ByByyyxxyxyxll yxyxByByyxlxlk xl.yxyxyxlx.lk ...ByByyxyl... ...yxyxyxlx...
    ...ByByyxyl... ...kkkdckkk... ..ByByyxxyxl.. ..yxyxyxyxlk.. ..xlxlxllklk..`),
  iron_plate: icon(`
    .wwd......dcc. wwddzb..bzdccb wddczbbbbydcbb zzzywwdddczyyy .cbwwwdddccba. .cbwwdsrdccba. ...wddrqccb...
    ...ddddcccb... ....ddcccb.... ...qqqzyqqq... ..wddcsrdccb.. ..wdcbsrdcbb.. ..ccbbrqcbba..`),
  hide_boots: icon(`
    .....wwpppo .....ppppoo ......nnmml ......npmml ......nnpml ......npmml .....nnpmml ...oonnmmml .oonnnmmmml onnnmmmmmll nmmmmmmllll kkkkkk..kkk`),
  iron_boots: icon(`
    .....wwddcb .....zzzyyy ......wdccb ......wdccb ......wdccb ......cbbba .....wdzycb ...wbwdyycb .wwdbddcccb wdddbdcccbb dcccbccbbba aaaaaa..aaa`),
  warm_socks: icon(`
    ....wwwp.wwwp. ....wppo.wppo. ....xxxv.xxxv. ....zzzy.zzzy. ....xxxv.xxxv. ....zzzy.zzzy. ...xxxxv.xxxv.
    .wxxxxwpxxxxv. wwxxvvpoxxxwp. .pvvu.wwxvvpo. .......pvvu...`),
  shell_shield: icon(`
    ..x..wwww..v.. ..xwwxxxxwwv.. ..wxyyxxxxvd.. xwxyByxxxxvvdv .wxyyxwtxxvvd. xwxxxwwtdxvvdv .wxxxxtdxvvud.
    xwxxvxxxvvuudv ..wxxvvvvuud.. ...dvvvuuud... ....ddddcc....`),
  bog_shield: icon(`
    .ii.iic.cc. icbicbbcbbb icbicbbcbbb cbbbbbbbbba icbjjbjjbbb icbjabjabbb icbicbbcbbb
    icbpbpbpbbb cbbbbbbbbba icbicbbcbbb icbicbbcbbb .bb.bbb.bb.`),
  steel_shield: icon(`
    .....wt..... ...wwttts... .wwtssrrrss. wtsssswrrrrq wtsswswrwrrq wtssswwtrrrq wtswwwwtttrq
    .tssswttrrq. .tsswstrtrq. ..tssstrrq.. ..tsssrrrq.. ...tssrrq... ....tsrq.... .....sq.....`),
  ember_shield: icon(`
    zy........zy zzzzzzyyyyyn .zllkkkkkkn. .zlxkykxkkn. .zlykzkykkn. .zlzkwkzkzy. .zlzkwkzkyn.
    .zlykzkykkn. .zlxkykxkkn. .zlkkkkkkkn. zzyyyyyynnnn yn...yn...nm`),
  grimoire: icon(`
    .wwwwp..wwwwp. wwbbwwpwwDDwwp wwwwwwpwwDCwwp wwbbbwpwwwwwwp wwwwwwpwbbbwwp wwbbwwpwwwwwwp wwwwwwpwbbwwwp
    pppppwxwpppppo xxxxvvxvvvvvuu ......xv...... ......x.v.....`),
  errata: icon(`
    .qqqqqqqqqzy. qrqqqqqqqqywp zyqxqqqqxqqwp qrqqxqqxqqqwp qrqqqxxqqzzzy qrqqqxxqqzyyn
    qrqqxqqxqqqwp zyqxqqqqxqqwp qrqqqqqqqqywp qqqqqqqqqzyp. ...xv.zy..... ...x..z......`),
  silver_helm: icon(`
    ......wt...... .....wwtd..... ....wwwtdd.... ...wwwwtddc... ...wwwtttdc... w..wwwtttdc..d ww.xxxxvvvu.dc
    wwwwwwtttdddc. .ttwwwtttddc.. ...dd....cc... ...dc....cb...`),
  bog_helm: icon(`
    p.p........o.o ppp.p....o.ooo .ppp......ooo. ..ppiiccbboo.. ...iiccbbbb... ..iiccbbbbbb.. ..icjjbbjjbb..
    ..icjabbajbb.. ..iccbicbbbb.. ..icb.ib.bbb.. ...cb....bb... ...i......i...`),
  ram_helm: icon(`
    .....wtts..... ...wwttssrr... .ppottsssrroo. ppooptssrrooon po.noswdsrn.nm po.pwwwwddo.nm .ponts##srnnm.
    ..n.t####r.m.. ...tts##srq... ...tsr..rqq... ...wwd..ddc...`),
  ember_helm: icon(`
    ..y...z...y... ..zy.zwy.yx... ..zyxzzyxyx... ..zzzzyyyyn... .llllkkkkkkk.. .lmlkkkkkkk#.. .lzwzykyzyx#..
    .llkkzkykkk#.. .llkkykxkkk#.. .llkkxkxkk##.. ..zzyyyyynn...`),
  shell_mail: icon(`
    x.xx......xv.v xyByxb..bxxxvu xyxxvwbbtxvvvu .vvuwwwttduuu. ...wtwtwtdd... ...twtwtdtc... ...wtwtwtdd...
    ...twtwtdtc... ...rrrzyqqq... ..xyxvxxvxvu.. ..xxv.xv.vvu..`),
  bog_armour: icon(`
    .p..........o. .pii......ico. iiiicb..biiccb icicbibbcbcbcb .c.icbicbbb.b. ...icbjibbb... ...icbiibbb...
    ...icbicbbb... ...mmmpolll... ..icbicbcbbb.. ..icbicbcbbb.. ..cb.cb.bb.b..`),
  steel_plate: icon(`
    ..wwwww.wwdd.. .wwwdwwwwdwdd. ttwdtwddwsddrq tsrqttssssqrqq .rqttswssrrqq. ...tswwtsrq... ...tsstssrq...
    ....sssrrq.... ...nnnzymmm... ..ttsrtsrsrq.. ..tsrqsrqrqq.. ..wwdwwdwddc..`),
  ember_plate: icon(`
    z..z......y..y zyzzy....yyyyn zzyynk..kzyynn .yynllkkkkynn. .lklllzykkkk#. ...llzwzykk... ...llyzyxkk...
    ...lllyxkk#... ...zzzzyyyn... ..llxlkkxkk#.. ..lxylkkyxk#.. ..zzyyk.yynn..`),
  sea_boots: icon(`
    ....tttttss .....ssrrrq ......rrqqq ......rrqqq ......rrqqq ......wwtdd .....rrwqtq
    ...rrrqwtdq .srrrqqqqq# srrqqqqqq## rqqqqqq#### wwwttd..ddc`),
  waders: icon(`
    .....jih.ih .....iihhhg .....ihhhgg ......hhggf ......hhggf ......hjggf ......hhggf
    ......hhggf .....hhgggf ...ihhggggf .iihhgmgfff mhmgmmlmfll mmllllk.lkk`),
  steel_boots: icon(`
    ....wwwwwdd .....wdwddc ......tssrq ......tssrq .....wttsrq .....ttsrrq ...tqtsrrrq
    .wttqssrrqq wtssqsrrqqq rrrrqqqqqqq d.d.d...d.d`),
  ember_boots: icon(`
    .....z..y..y .....zzzyyyn ......llkkk. ......lxkkk. ......lyxkk. ......llyk#. .....llxkk#.
    z..zllkkkk#. zzzyylkkk##. zyyynkkk###. xyzzyx..xyx.`),
};

const CLOTHES = {
  linen_hat: icon(`
    .......wp..... ......wwpo.... .....wwppo.... .....wwppo.... ....wwwppoo... ....wwpppoo... ...sssssrrrq..
    .wwwwwppppoon. wwwpppppooonnn .ooooonnnnnm..`),
  wolf_hood: icon(`
    .dc......cb. .dEc....cEb. .ddcccccbbb. dddccccccbba dcz#cccz#bba dccccddcbbba dccwd##dwbba
    dcb.w..w.bba dcb......bba dcb......baa .cbb....baa. ..cbbbbbaa..`),
  tide_hat: icon(`
    ..........ww.. .........wwd.. .....ssrwwd... ....ssrrxd.... zz.ssrrrrqq.yy szzsrrrrrqqyyq ssrzzrrrqyyqq.
    .srrrzzyyqqq.. ..rrrrzyqqq... .....rqq......`),
  fen_hat: icon(`
    ........DDC... .......DDCCC.. ......DDC..C.. .....DDDC..j.. .....DDCC.jwi. ....DDDCCa.i.. ....iijihg....
    .DDDDDDCCCCCa. DDDCCCCCCCaaaa .CC.aaaaa.aa.. .i........h...`),
  bobble_hat: icon(`
    .....ww..... ....wwwd.... ....wwdd.... ...xxxvvv... ..xxxxxvvu.. .xwxwxwvdvu. .wxwxwxdvdu.
    .xxxxxxvvvu. wwwwwwwwdddc wdwdwdwddcdc .xv......vu. .w........d.`),
  mortarboard: icon(`
    ......rr...... ....rrrqqq.... ..rrrrqqqqqq.. rrrrqqzzyyyqqq ..qqqqqqqqqz.. ...#qqqqq##z.. ...rq#####.z..
    ...rrqqqq#.zy. ...zzzzyyy.zy. ...........yn.`),
  linen_robe: icon(`
    ...wwp..ppo... ..wwwpssppoo.. .wwwwpsrpppoo. wwpwwwpppponoo ss.wwwppppo.rr ...wwwppppo... ...nnnnmmmm...
    ...wwwnpppo... ..wwwwnpppoo.. ..wwwpppppoo.. ..ssssssrrrr..`),
  wolf_robe: icon(`
    ..dddc..ccbb.. .ddcdcwwcbcba. dcdcccbbcbcbba c.cbhhggggba.a ...hhhggggf... ...hhhggggf... ...xxxxvvvu...
    ...hhhxgggf... ..hhhhvgggff.. ..hhggggggff.. ..dcdcdcbcba..`),
  tide_robe: icon(`
    ..wwww..wddd.. .wwtwwzywdsdd. ttstwwsswdsrsr tsrttszysssrrr ww.ttsssssr.dd ...ttszyssr... ...qqqqqqqq...
    ..ttsss.sssr.. ..tsswssswsr.. .tswwtwswtwrr. .wwtttwwtttdd.`),
  fen_robe: icon(`
    ..D........C.. ..DDC....CCa.. .DDDDCjiCCCaa. DDCDDDihCCaCaa DC.DDDCCCCa.Ca j..DDDCCCCa..i ...iihhhhgg...
    ...DDhCCCCa... ..DDDiCCCCaa.. ..DDCCCCjCaa.. .DDC.DCC.Caaa. .D...C....a.a.`),
  yeti_robe: icon(`
    ..wwxxzxvvtt.. .wwwxzxxzvwts. wwtwwwwxvwwtts wwtwwwwzywtsts wt.wwtwxvwt.ts ...wwwwzywt... ..wwtwwwwtts..
    ..wwwwtwwwts.. .wwtwwwwtwtts. .wwwwtwwwttss. .w.wt.wt.ts.s.`),
  ink_robe: icon(`
    .zzzy....yyyn. .rrzzywwyyyqq. rrrqzxwwvyqqq# rrqqzxqqvyq#q# rq#rzxqqvyq#q# rq#rzxqqvyq#q# zy.rzxqqvyq.yn
    ...rzyqqyyq... ..rrqqqqqqq#.. ..rqqqqqqqq#.. .rrqqqqqqqq##. .zzzzzyyyyynn.`),
  linen_slippers: icon(`
    ........ss... .......wwpo.. ..ss..wwppoo. .wwpowwpppoo. wwpppppppooon wppppppooonnn nnnnnmmmmmmm.`),
};

export const ATTIRE = { ...ARMOUR, ...CLOTHES };
