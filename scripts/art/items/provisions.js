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
  scroll_yew_bow: SCROLL.swapped("123", "xvu"),
  scroll_glimmer_blade: SCROLL.swapped("123mpon", "tsrrdcb"),
};
