/** @file Icons of what is eaten, drunk and read. */
import { icon } from "../interface/icon.js";

/** 1 to 3 are its seal, light to dark. */
const SCROLL = icon(`
  ..pppppppppoo. .pwwwwwwwwonno .pwwwwwwwwponn ..pmmmmmmpo... ..pwwwwwwpo... ..pmmmwmmpo... ..pwwwww112...
  ..pmmmw11223.. ..pwwww12223.. ..pwwwww233... oopppppp2.3... onnooooo2o3... .nnnnnnnnn....`);

export const PROVISIONS = {
  bread: icon(`
    .......oooon.. .....ooppnnnm. ...oooonppnnmm ..ooppnnnpnnmm .ooonppnnnnmml
    oppnnnpnnnmmll onppnnnnnmmll. nnnpnnnmmmll.. nnnnnmmmll.... .mmmmmlll..... ..llll........`),
  cheese: icon(`
    .........zz... ......zzzwzzy. ...zzzwwzzzzzy zzzwzzzzzzzzzy yyyyyyyyyyyyyy zzzzzynzzzzzyn zynzzyyzzzynyn
    zyyzzzzzzzyyyn zzzzzzzynzzzyn yyyyyyyyyyynnn`),
  grilled_perch: icon(`
    ...d....d..... ....d....d.... ...d....d..... .............. ....oooon...nm ..ooylyylnn.nl .o#yylyylnnnl.
    .yyylyylnnmml. wwnnlnnlmmlwml wiihmmmmlwzzwc .dgwwwwwwwyyc. ...ccccccbb...`),
  roast_boar: icon(`
    ......nnnnm... ....nnyyynmm.. ...nyzzyynnml. ...nyzyynnmml. ..nyyyynlnmmll ..nyynlnnmlmll ..nnnnnlmmmll.
    ..nnnmmmlmlll. ...mmmmmlllk.. ...wmllllk.... .wwwp......... wwwp.......... .pwp.......... ..po..........`),
  eel_stew: icon(`
    ...w...w...... ....w...w...on ...w...w...on. ..........on.. ..oooooooonn.. .oyytsyiyonyn. oyiyssyxyytsym
    onyyyyyytsyyml .noooooonnmml. .nnnnnnmmmmll. ..nnnmmmmmll.. ...mmmmllll... ....nmmmll....`),
  poultice: icon(`
    ...ih..ji... ..ihhgihhg.. ...ghzzhg... ....wppo.... ....xxvv.... ...wwppov... ..wwppppov..
    .wwppihppon. .wppiihhpon. .wppihhgpon. .ppppggpoon. ..oooooonn..`),
  healing_potion: icon(`
    ....onnm.... ....nmml.... ...wddddc... ....dttc.... ....dttc.... ..ddttttcc.. .dtwtttttsc.
    dxwxxxxxxvvc dxwxxxyxxvvc dxxxxxxxvvuc dxxxyxxvvvuc .cvvvvvvuuc. ..ccuuuucc.. ....cccc....`),
  energy_tonic: icon(`
    ..onnm.. ..nmml.. .wddddc. ..dttc.. .dttttc. dwssssrc dwsszsrc dwszzsrc dszzzzrc dssszyqc dsszyrqc dsszrrqc drrrqqqc .cccccc.`),
  antidote: icon(`
    ....onnm.... ...wddddc... ....dttc.... ....dttc.... ...dwtttc... ...dwiihc... ..dwiwwhhc..
    ..diwwwwgc.. .djiwwwwhgc. .diiiwwhggc. dihhhhhgggfc .cccccccccc.`),
  stoneskin_draught: icon(`
    ....zzzy.... ....yyym.... ....dccb.... .wwddddccbb. wdddddccccbb wdEEEEEDDDba dcEwEDDDDCba
    dcEEDDDDDCba dcEDDDDDCCba dccDDDDCCbba dcccDCCCbbba ccccccbbbbaa .bbbbbbbaaa.`),
  cheese_toastie: icon(`
    ......oon..... ....ooppnnn... ..ooplpplpnnn. oopplpplpplnnm nnnooppnnnnmml zzzznnnnmmmzyy nzzzzzzzzyyyml
    mnzynnzzymmll. .mzymmmzyll... ..y....y......`),
  ale: icon(`
    .wwww.ww.... wwwwwwwwp... wwpwwppwp... onwnmnnml... onwnmnnmlnm. ddddccccb..m onnnmnnml..m
    onnnmnnml..m onnnmnnmlml. ddddccccb... .nmmlmmll...`),
  smoked_mackerel: icon(`
    ......d..d.... .....d..d..... ......d..d.... ......mm...... ...nnlnlnm...n .nnnlnlnlnm.nm nw#ynlnlnmmnm.
    yyzzzzzzyyynm. .yyyyyyyynn.nm ...nnnnmm....m`),
  crab_cakes: icon(`
    ......ih...... ....oohgyn.... ...oyxyyynm... ...nyyynxml... .ooyynmmooyyn. oyxyynmoyyxynm nyyyxmlnyyynml
    wnmmmldwnmmmlc .wwwddddddccc.`),
  pike_pie: icon(`
    ...hg....h.g.. ..h#hg...hgf.. ..whgg....gf.. ..ohggoooogfn. .oppooppooonnm opopopoononnmm onononnmnmmlml
    .dddddccccbbb. ..ddcccccbbb..`),
  porridge: icon(`
    ....w..w....dc ...w..w....dc. ....w..w..dc.. ..wwpwwpwdc... .wppzyppodcpo. twppyypoppoonr tttppppoooorrq
    .ttssssssrrrq. ..tswswsrdrq.. ...ssrrrrqq...`),
  fondue: icon(`
    .d..........c. ..d........c.. ...on....on... ..zzzzzzzzzy.. .zwzzzzwzzyyy. .xzyxxxzyvvyu. xxzyxxxxyvvvuu
    .xxxxxxvvvvu.. ..vvvvvvuuu... ..c..yzx..b... .cb..xyv..ba..`),
  cinder_toffee: icon(`
    .......zzzy... .....zzwzzyyn. ...zzzzyzzyynm ..zwzyzzzyynmm ..yyzzzzyynmml ..ynyyyyynmlm. zzyyynynynmml.
    zwzynyyyynml.. yyynm.nnnm.... ynnm..........`),
  strong_potion: icon(`
    ....onnm.... ...wwtttd... ....dttc.... .ddddttcccc. dwxxxxxxxvvc dwxxxwwxxvvc dxxwwwwwwvvc
    dxxwwwwddvuc dxxxxwdxvvuc dxxxxxvvvuuc dvvvvvvuuuuc .cccccccccc.`),
  fen_potion: icon(`
    .....hi.ih.. .....nmh.... ....dttc.... ...dwxxvc... ...dxxxvc... ....dxvc.... ..hhhggggf..
    .dwxxxxxxvc. dwxxjxxxxvvc dxxxxxxjvvuc dxxxjxxvvvuc .cvvvvvvuuc. ..ccccccbb..`),
  grand_potion: icon(`
    .....zwzy..... .....zzyy..... ......dc...... ..zzz.dc.yyy.. .zwxxzxxyxvvy. zwBxxxxxxxxvvn zxBxxxxxxxxvun
    zxxxxxxxxxvvun .zxxxxxxxvvun. ..yxxxxvvvun.. ...yvvvvuun... ....yyvunn.... ...zzzyyynn...`),
  wisp_tonic: icon(`
    ....nm.... ...wddc... ...dttc... ..dtjjtc.. .dtjwwjsc. dtjwzzwjsc dtjzzwwjrc
    dstjwzzsrc .dstjzsrc. ..dssrrc.. ...drqc... ..wdddcc..`),
  powder_brew: icon(`
    .......z.z. ........w.. .......py.z ....onp.... ...dddcc... ..dbbaaac.. .dwbaaaaac.
    dwbaaxyaa#c dbaaxzzxa#c daaaxzyx##c .caaavv##c. ..ccccccb..`),
  feather_draught: icon(`
    ....onnm...... ....dttc...... ww..dttc..ww.. wwwdwttscwwd.. .wwdwttscwd... ..ddtttscd.... ...dttssc.....
    ...dtssrc..... ....cccc......`),
  snowdrop_salve: icon(`
    ....wwd..... ...wwiwd.... ..ttttttss.. .twwtttssrr. .rrrrrrqqqq. .wwwwwwwddc. .wwtwtwtddc.
    .wwwtttwddc. .wwtwtwtdcc. ..ddddcccc..`),
  scroll_yew_bow: SCROLL.swapped("123", "xvu"),
  scroll_glimmer_blade: SCROLL.swapped("123mpon", "tsrrdcb"),
};
