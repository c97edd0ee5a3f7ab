/** @file Icons of what monsters and errands yield, beyond the first hides and bones. */
import { icon } from "../interface/icon.js";

/** 1 and 2 are its wrapper, and 3 marks the chapter's number. @param {string} numeral Three rows of five. @param {string} colours */
const chapter = (numeral, colours) =>
  icon(`
    ..wwwwwwwwwp. .1111111112wp .1111111112wp .12pppppp22wp ${numeral.replace(/\S+/g, ".12p$&22wp")}
    .12pppppp22wp .1111111112wp .1111111122wp .1111111222p. .2222222222..`).swapped("123", colours);

const DROPS = {
  wolf_pelt: icon(`
    ....d....c.... ....dccccb.... .dd.d#cc#b.cb. .dcc.cccb.cbb. ..dcccbbccba.. ...dccbbcba... ...dccbbbba...
    ...cccbbcba... ..dcccbbcbba.. .dccb.bba.bba. .cb...cbb..aa. ......dba..... .......w......`),
  yeti_fur: icon(`
    ....w..w.w.... ..w.wwwwwwt... ..wwwwwwwwwt.. .wwwwtwwwwtts. wwwwtwwwtwwts. .wwwwwwtwwttss wwtwwwwwwtwts.
    .xxzxxzxvyvvs. .wwwtwwttxvs.. .wt.wttstxvs.. ..t.ts.s.zy...`),
  wool: icon(`
    ....wwww...... ..wwwppwwp.... .wwppwwwppp... .wpwwwppwwpo.. wwwwppwwpppo.. wwppwwwpoopo.. wpwwwpoppppo..
    .wwpopppoono.. .ppopppoonn... ..ppooonn.pp.p ....onn.....p.`),
  ram_horn: icon(`
    ....ppppo..... ..ppopopoon... .popoonnonon.. .oponm..mnonm. popn..po..onm. oopm.ponn.nnm. popm.on.m.onm.
    .onn..nm.onml. .ponm...onml.. ..onnonnnml... ...mnmmmll....`),
  red_tape: icon(`
    ...xxxxv...... .xxBxxxxvv.... xxBxuuuxxvv... xxxupppuxvv... xxxuuuuxxvu... vxxxxxxxvuu... vvvvvvvvuuxx..
    .vvvvuuuu.xxv. ...uuuu....xv. .........xxvu. ......xxxvvu.. .....xv.vu....`),
  loose_page: icon(`
    ....wwwwwwp... ...wwwwwwwpo.. ...wDDwbbwpoo. ...wDCwwwwwwp. ..wwwwbbbbwp.. ..wbbwwwwwwp.E ..wwwwbbbwwpEw
    .wwbbbwwwwp..E .wwwwwwbbwp... wwbbbbwwwp.... ppwwwwwwpo.... ..pp.ppoo.....`),
  grave_dust: icon(`
    ......t....... ...t.......t.. .......d...... ......ddc..... .....dddcc.... ....ddtdccb... ...dddddccbb..
    ..dd#d#dctbb.. .ddddddccccbb. dddtd#dcccbbba .cccccccbbbaa.`),
  crab_shell: icon(`
    ...x.xxxx.v... ..xxyyxxxxvv.. x.xyByxxxxxv.v xxyyyxxvxxvvvu .xyxxxvxvxvvu. xxxxxxxvxvvvuu .xxxvxxxxvuvu.
    ..vvxxxvvvuu.. ...ppvvvuoo... .....pooo.....`),
  crab_meat: icon(`
    ......xxxx.... ....xxyyxxxv.. ...xyBxxv..vv. ..xyyxxv....v. ..xyxxxv...... ..xxxxxxv..xv. ..xxxxvxxxxvu.
    ...xvvvvvvuu.. ..wwpvuuu..... .wwwEp........ wwwEp......... .wpp..........`),
  feather: icon(`
    ...........aaa .........ddaba ........wwdba. ......wwwddc.. .....wwwdwd... ....wwwdwwd... ....wwdwwd....
    ...wwdwd...... ...wdwwd...... ...dddd....... ..p........... .p............ o.............`),
  black_powder: icon(`
    .........z.z.. ..........w... ........py.z.. .......p...... ...onnnnnm.... ..onaaaaaml... ..ccbbbbbba...
    .onnmnnmmmll.. .onnm#n#mmll.. .onnmn#mmmll.. .onnm#n#mmll.. ..ccbbbbbba... ...nmmmmll....`),
  toad_slime: icon(`
    ....jjji...... ...jwwjii..j.. ..jjwjiiih.... ..jjiiiiihh... .jjii#iijihh.. .jiiiiiiiihhg. jiijiiii#ihhg.
    iiiiihiihhhggg .hhihhghhgggg. ..h.hg..hg.g.. ....hg..g..... ....g.........`),
  wisp_light: icon(`
    .......t...... ......tt...j.. ..j..tjt...... .....tjtt..... ....tjjjts.... ...tjjwjjts... ..ttjwwwjts...
    ..tjwwwwwjs... ..tjw#w#wjs... ..ttjwwwjts... ...stjjjts.... .....sss......`),
  peat: icon(`
    ....i..h.i.... ...ihiihhhgh.. ..hihhhghhggf. .hhghhgggfgkk. .mmlmmlmllkkk. .mlmmnmlllkak. .lmlmllkllkkk.
    .llnllllkkkk.. .lkllkllkkk... .kkkkkkkkk....`),
  ink: icon(`
    ...........ww. ..........wwd. .........wwd.. ........wwd... ........wd.... ....zzzpy..... .....qqq......
    ...rrrqqqq.... ..rtrqqqqq#... ..rrwwwwdq#... ..rqwqqwdq#... ..qqwwwddq#... ...qqqq###.qq.`),
  cinder: icon(`
    ......y....... ...y..yx...... .....yzx..y... ....xyzyx..... ...kxzzyxk.... ..lkkyyxkkk... .llkxkkkyxkk..
    .lkxzxkkxkkk#. .kkkxkkkkkx##. ..kkkkxyxk##.. ...kk#kx###...`),
  brass_cog: icon(`
    .....zzy..... ..zz.zzy.zy.. .zwzzzzzzzyy. ..zzwzzzzyy.. ..zzzmmmzyy.. zzzzm...zyyyn zzzzm...zyyyn
    yyzzm...zyynn ..zzzzzzyyn.. ..zyyyyyynn.. .zyyyyyynnnm. ..yn.yyn.nm.. .....nnm.....`),
};

const PRIZES = {
  smugglers_pearl: icon(`
    ...DDEEDDC.... .DDEDEEDEDDC.. DEDEDEEDEDDCC. .DDDCCCCCDCC.. ..CCCwwwCCC... ...CwwwwEC.... ...CwwwEEC....
    .EEEEwEEdEEE.. EwEEEEddEEEDD. .EEEEEEEEDDC.. ...DDDDDCC....`),
  gulp_stone: icon(`
    ....iihh.... ..ijjiihhg.. .ijwjiihhgg. .ijzzzzzygg. ijzzzzzzzygf iiz######ygf ihzzzzzzyygf .hhyyyyyygf. .hhhggggfff. ..gggfffff.. ....ffff....`),
  wax_seal: icon(`
    ....xxxv.... ..xxxxxxvv.. .xxBvvvvxvv. .xBvxzxxuvv. xxxvxzxxuvvu xxxvxzzyuvvu .xxvxxxxuvu. .xvvuuuuvuu.
    ..vvvvvuuu.. ...zy.uzy... ..zzy..zyy.. ..z.y..z.y..`),
};

const PAPERS = {
  overdue_notice: icon(`
    wwwwwwwwwwp. wxxxxxxxxvp. wxwxwwxwxvp. wvvvvvvvvvp. wwwwwwwwwwp. wbbbwbbbbwp. wwwwwwwwwwp.
    wbbbbbwxxxp. wwwwwwxwwwxp wbbbwwxwxwx. wwwwwwxwwwx. pppppppxxx..`),
  chapter_one: chapter("pp3pp pp3pp pp3pp", "srq"),
  chapter_two: chapter("p3p3p p3p3p p3p3p", "hgf"),
  chapter_three: chapter("3p3p3 3p3p3 3p3p3", "yxu"),
  book_cover: icon(`
    zyDDDC..DDDDzy yDDDDDCCDDDDCy DDDDDDCCDDzDCC DDDDDDyyDzwzCC DDDDDDCCDDzDCC DDCDDDCCDDDDCC DDDCDDyyDyyyCC
    DDDDDDCCDDDDCC yDDDCCCCDDhCCy zyCCC...CChgyy ..........g...`),
  the_book: icon(`
    .DDDDDDDDDzy.E DEDDDDDDDDDyEw DyyDDDzDDDDC.E DECDDzwzDDDC.. DECzzwwwzzDC.. DECDDzwyDDDC.. DECDzyDyyDDC..
    DyyDDDDDDDDy.. DCCCCCCCCCzy.. DCwwwwwxwwp... CCpppppvppo... .CCCCCCvCCCC.. .......u......`),
  library_card: icon(`
    .pppppppppppo. pggggggggggggo pfffffffffffgo ppppppppppppoo ppBBAppmmmmmpo ppBAAppppppppo ppsrrppmmmpvvo pprrqppppppvuo .ooooooooooon.`),
  tuppence: icon(`
    ..BByy........ .BByyyx....... BByxxyxl...... ByxByyxl...... Byxyyy.BByy... yyyyx.BByyyx.. .xxx.BByxxyxl.
    ..ll.ByxByyxl. .....Byxyyyxl. .....yyyyyxxl. ......xxxxxl.. .......llll...`),
  lamp_oil: icon(`
    .....zy....... ....wddc...... w...dccb..cb.. dc.wddccb...b. .dwdddcccb..b. ..dddzzccb..b. ..ddzwzycbcb..
    ..ddzzyycb.... ..dddyyccb.... ..dccccbbb.... ..bbbbbbaa....`),
  toad_supper: icon(`
    ...a...a...... ..wad.wad..j.. ...........i.. .....EwE..j... ...jjEzEih.... ..jwjiiiihhg.. .jjiihh#ihhgg.
    hgjihggghhghgg wwhhihhhggggdc .wwwdddddddcc. ...dccccbbb...`),
};

export const SPOILS = { ...DROPS, ...PRIZES, ...PAPERS };
