/** @file Portraits of creatures. Most are drawn as a left half, which is mirrored and shaded. */
import { darker } from "../../pixels/palette.js";
import { grid, grids, painted, tiled } from "../../pixels/sprite.js";
import { Easel } from "../easel.js";
import { knightsHead, PAULDRON } from "./barrow-knight.js";
import { wyrmsHead } from "./bookwyrm.js";

/** @import { Sprite } from "../../pixels/sprite.js" */

const SIDE = 26;

/** Outlines a bust, which the portrait's lower edge cuts off. @param {Sprite} bust */
const framed = (bust) => bust.cropped((bust.w - SIDE) / 2, bust.h - SIDE, SIDE, SIDE).edged();

/** @param {Sprite} half */
function whole(half) {
  const face = tiled([[half, half.mirrored()]]);
  const lit = painted(face.w, face.h, (x, y) => {
    const key = face.get(x, y);
    const isShaded = x >= half.w && !(face.get(x + 2, y) && face.get(x + 3, y + 1 - +(y === face.h - 1)));
    return key && (isShaded ? darker(key) : key);
  });
  return framed(lit);
}

/** @param {string} names @param {string} halves Side by side, in the same order. */
const faces = (names, halves) => Object.fromEntries(grids(halves).map((half, n) => [names.split(" ")[n], whole(half)]));

const FACES = {
  ...faces(
    "slime capling boar bat skeleton_archer rat",
    `
    ............ ........xxxx ...........k ..n......... ............ ............
    ............ .....xxxxxxx ..........kk ..nn........ ............ ............
    ...........E ...xxwwwxxxx .ll......kkk ..nAn....... .......wwwww ..oooo......
    ..........EE ..xywwwwxxxx .lAll...lkkk ..nAAn...... .....wwwwwww .ooEEoo.....
    ........EEEE .xyxwwwxxxww .lAAAl.lmmkk ..nAAAn...nn ....wwwwwwww ooEEEEoo....
    ......EEEEDD .xxxxxxxxxww .lAAAlmmnmkk ..mAAAnnnnnn ...wwwwwwwww oEEAAEEo.nnn
    ....EEwwEDDD xxxxxxxxxxxx ..lAlmnnnmmk ...mAnnnnnnm ...wwwwwwwww oEEAAEoooonn
    ...EEwwwEDDD wwxxxxwwxxxx ...lmnnnmmmk ...mmnnnmmmm ...wwwwwwwww ooEEEooooonn
    ..EEwwEDDDDD wwvvvvwwvvvv ..mmmnmmmmmm y..mm###mmmm ...ww####www .oooooooooon
    ..EEEEDDDDDD vvvvvvvvvvvv ..mm###mmmmm vy.mmwww##mm ...w######ww ...oo##ooooo
    .EEEDDDDDDDD .uuuuuuuuuuu ..mmmw###mmm vvymmww#wmmm ...w##xx##ww ...ooox##ooo
    .EEDDDw#DDDD ....nnnnnnnn .mmmmwx#mmnn vuvmmww#wmmm ...w##xz##ww ...ooox#wooo
    .EDDDw###DDD .....o##oooo .mmmmmmmmnnn vuvmmmwwmmAA ...ww####ww# ...nooo##ooo
    EDDDD####DDD .....ppp##pp wmmmmmm##### vuvlmmmmmmAk ...dwwwwwww# bb.nnooooooo
    EDDDD####DDD .....ppw#ppp wlmmmm#BBBBB vuvlmm#mmmmm ....ddwwwwww ..bbnnoooopp
    DDDDDD##DDDD .....pp##ppp wwlmm#BBBBBB vuvulmm##### ......wwwwww .bb.nnooopEE
    DDEEEDDDDD#D .....pAApppp wwwlm#BBkkBB vuvuulmwwuuu ......w#w#w# b....nnoopEE
    DDDDDDDDDDD# .....ppppp## .wwww#ABkkBB vuvuvulmwuuu ......d#d#d# ......nnop#p
    DDDDDDDDDDDD .....opppp#u ..www#AAAAAA v.vuvuulmmmm ....vv#ddddd .....mmmn#ww
    CDDDDDDDDDDD ...p.opppppp ..llll###### ...u.vullnnn ...vxxv##### ....nnnmm#ww
    CCDDDDDDDDDD ...ppopppppp .lllllkkllll .....u.lmnnn ..wvvxxxxxxx ...nnnnnmm##
    .CCCCCCCCCCC .....ooppppp lllmllllkkkk .......lmmnn .wwdvvvvvvxx ...nnnnnoooo`,
  ),
  ...faces(
    "rat_sommelier wolf bailiff skeleton_guard barrow_priest crab",
    `
    ............ ..b......... ........bbbb ...........z ...........z ............
    .dddd....... ..cb........ ......bbcbaa .........yzy ..........wz ............
    ddEEdd...... ..ccb....... .....bccbaaa .......yyzyy .........wwz ......wwww..
    dEEEEdd..... ..cAcb...... .....bcbaaaa ......yzzyny ........wwwz .....w###ww.
    dEAAEEd..aaa ..cAAcb..bbb .....bbaaaaa .....yzyynny .......wzzzz .....wwww##.
    dEAAEddaaabb ..cAAccbbbbb .....vvvvvvv .....yyynhny .......wwwwz .....www#ww.
    .dEEddddddaa ..ccccccccbb .bb..uuuuuuu .....yynnnny ......wwwwwz .yx...ww#w..
    ..dddddddddd ..cccddcccbb ..bbbaaaaaaa zzyyyyynnnnn ......wwwwwz yBx....xx...
    ....dd###ddd .cccddddccbb .....ddddddd .mmmmmmmmmmm ......zzzzzz yyx.x..xv...
    ....dddddddd .ccd###dccbb .....wwwwwww ....cddddddd ....DDyyyyyy yxx.xv.xv...
    ....dcccccdd ccdddz###ccb ....ww###www ....ww####ww ...DDCtttttt yxxxxv.xv...
    ....d#####dd .dddczz#cccc ....wwww##wp ....w######w ..DEDCt###tt xxxxv#yyyyyy
    ....ddwx#ddd dwwddccccddd ....wwww#wwp ....w##tt##w ..DEDt#####t .xvv#yBByxxx
    .a..dddddddd .wwwdddcddww ....wwww#wwp ....w##tw#ww ..DEDt##w##t ..v#yByxxxxx
    a...cdddddEE wwwwwdddwwww ....pwwwwwpp ....ww###ww# ..DDDtt###tt ..#yyxxwdxxx
    aa..ccddddEE .dwwwwdww### .....pwwwwpo ....dwwwwww# ..DDDstttst# .xxyxxxdcxxx
    .aaaaaaaaaad ..dwwwdwww## ......p##### .....ddwwwww ..DDDCssttts xxxxxxxxxxxx
    ...aaaaaacww ..cdwwd#www# .......#wwww .......w#w#w ..DDDCCst### .vvxxxxxx###
    .......ccbww .cccdww#w#w# ........ppww .yynm..d#d#d .DDDDDCsts## ..vvvvvv#vvv
    ....vvwxx#cb .cccddw#wuvv ..wwwwwwd#pp yzynmm..dddd DEDDzyDCCsss xx#uuuuu#BBB
    ..vvxvwxxxxv ccbccddw#### .wwwwwwwwdvv yynmmmssrccc DEDDzyDDCCCC x.xx#ABBABBB
    .vvxvvwxxwww cbbcccddwwww wwwdwcccwwvx nmmmlsssssrr DDDDzyDDDDCC x.x.xx#AAAAA`,
  ),
  ...faces(
    "gull wrecker toadling wisp mire_hulk ram",
    `
    .........w.w .........qqq ............ ...........t ....xxv...n. ............
    ........wwww .z.....qqrrq ............ ..........tt ...xwxvv..m. ............
    ......wwwwww .qz...qrrqqq ...zzzy..... .....t...ttt .....p..iiih ...zzyy.....
    .....wwwwwww .qqzzqqrqqww ..zzyyyy.... .....tt.tttj ....iiijjiih .zzynyyyn.pw
    ....wwwwwwww ..qqqzzqqqw# .zywwwwyy... ....ttt.ttjj ..iijjiiihhh zzynyynyynww
    ....wwwwwwww ...qqqqzzzqw .zwwwwwwyzzz ....tttttjjw .ijiihhhhhhh zynmmmnynpww
    ...ww##wwwww ...gqqqqqqzz .zw####wyyyy ...tttjjjjww iiihhghhhghh yym###mnpwpp
    ...wwd###www ...gfsssssss .yww##wyyyyy ..tttjjjwwww ihhghgmghgmg ynm#zy#mppop
    ...wwzzz##ww ..ghtt####tt .yyywwyyyyyy ..ttjjwwwwww hgmgmnmmgmmg yym#yn#bbboo
    ...wwz#zzwww ..hgt######t zyyyyyyyyy#y .ttjjwwwwwww gnnmn####mmm nyn#nm#bbbbb
    ...wwwzzwwzz ..hgt##zz##t zyCCyyyyyyyy .ttjeewwwwww mnmmm#zzw##m mnyn##b###bb
    ...wwwwwwzzz ..ght##zw#tt yyCyyyyyyyyy .tjjweeewwww mnmmm#zww##m .mnnm#bzzx#b
    ...dwwwwzz#z ..g.tt###tts y#yyyyyyyyyy ttjwweeeewww mmmlmm####mm ..mm#obb##bb
    ...dwww#zzzz ..h.sttttts# y##yyyyyyyyy ttjwweweewww mmolmmmmmmll ..pwpoabbbbb
    ....dwww#yzz ..g.gsttttts yy########## ttjwweeeewww mmolm####### .pwwppoabbcc
    ....ddwww#yz ....hgg##### .xxxyyyyyyyy ttjjwweewwww lmol##o##oo# .pwppppabccc
    ....wddwww#x ....hghg#w#w .xxppppppppp stjjwwewwwww lmol######## ppppwwpab#bb
    ...wwwddwwwy ...whghghghg zyxppwwppppp stjjjwweeeee lmmol###o### ppopwppoab##
    .cdwwwwwwwww .vvvgvhghfgh yyyxpwpppppp .stjjjwweeee llmolmm##### pwppopppoaab
    cddcwwwwwwww wwwwgwgwhgfg yCyxpppppppp .sstjjjwwwww llmmolmmmmmm wwpppppwpopw
    dddcwwwwwwww vvvvvvvvgvgf yyyxoppppppp ..sstttjjjjj klmmomllhgll pppoppwwppop
    ddccwwwwwwww wwwdwwwwwwgw xyyxoopppppp ....sssttttt kllmllllglll oppppopppppo`,
  ),
  ...faces(
    "yeti bailiff_captain cinder_imp stoker folio shusher",
    `
    ........w.ww ..........ww ...........z .........yzz ............ ..........tt
    ......wwwwww ........bbww ..w.......yz ........yzyy ............ ........ttww
    .....wwwwwww ......bbbaxx ..ww.....yzz ........ynnn zh.......... ......ttwwtt
    ...wwwwwwwww ....bbbaaaxv ..wwp....yzw ..dddddccccc hwww........ .....twwtttt
    ....wwwwwwww ..bbbaaaaaav ...wpp..yzww ..cbbbbbbbbb hwwwww...... ....twwttttt
    ..wwwwwwwwww zzzzzzyyyyyy ....ppoyyxzz ....aaaaaaaa hwccwwww.... ...twttttqqq
    ...wwwsswwww .....ddddddd .....yyxxxxx ...ddccccccc hwwwccwwww.. ...twtttq###
    ..wwws###sww .....wwwwwww x...yyxxxxxx ..ddc####ccc hwcwwwwwwwwd ..twtttq####
    .wwwwsww###s ....ww###www xx.yyxxxxxxx ..dcczzz###c hww###wwwwwd ..twEEq#####
    ..wwwsww#sss ....wwwww#wp xxxyx###xxxx ..dcczwwzzyc hwwz####wwwd ..tttEEEEE##
    .wwwwsssssqq ....wwww#wwp .xvxxzzz##xx ..dcccyzzycc hwwzzx####wd ..ttqEwwwwEE
    ..wwssssssqq ....wwww#wwp ..vvxzz#zzxx .zzzyyyyyyyy hwwzzx#zzwwd ..ttqEww#wE#
    .wwwssswssss ..#.pwwwwwpp ....xxzzzxxx .nnnnnnnnnnn hwwwzzzzwwwd ..ttq#EEEE##
    ..wwsssw#### ..##pww####o ....x#xxxxxv .dccccccbbbb gwwwwwwwwwwd ..ttq######w
    .dwwss#wuuuu ...######www ....xx###### .dcdc####### gwwwwwwwwwwd ..sttq#####w
    ..dwwss##### .......ppwww ....vx#ww#ww .dccc#xbxxby g#w#ww#w#ww# ..sttq#####w
    ..xxzzxxzzxx zzzyy...pppp .....vx#w#w# .dccc#ybyybz .g##w###u#wu ...sttq###ww
    .wxxzzxxzzxx zynyyssrrrrr ......vv#### .dccc#zbzzbw ..gg##w#uuuu ..twsttq#www
    wwvvyyvvyyvv y.n.zsyzrrrr ........vvvv .ccdc#zawwaw ....gg#w#uux .twttsttwwdw
    wwwvyyvvyyvv .wwpsrrryzrr .....xxxmxxx .cccc####### ......gggg#x .twtttswwwdw
    wwwwdddddddd .wwpsrrrrrxx ....xxxvmnnn .cccbbbbbbbb .........ggx twttttwtdwwd
    wwdwwwwwtttt .wdpsrrrrxxy ...xxv.nnmmm ..zyyyyyynnn ...........x twtttwtttsdd`,
  ),
};

const HEN = grid(`
  ........xx.xx....... .......xxvxxvv...... ........vvvvv....... .......wwwwwwd...... ......wwwwwwwwd..... ......wwwww#wwd.....
  ......wwwww#wzzy.... ......wwwwwwwzyyn... ww....dwwwwwwxv..... www...dwwwwwwxv..... wwww.wwwwwwwwvd..... dwwwwwwwwwwwwwwd....
  dwwwwddddwwwwwwd.... .dwwdwwwwdwwwwwd.... .dwwwdwwwdwwwwdd....`);

const OLD_HEN = grid(`
  ..........vv.vv......... .......vv.xvvxvu........ .......vxvxvvvvu........ ........vvvvvvuu........ .......dddddcccb........
  ......dwdddddcccb....... .....dwdddddddcccb...... .....dddd##dddccc#...... ....ddddddd###cc##...... ....ddddvzzz#cc#zb......
  ....ddddvz#zdccczb...... ....cdddvvzzdzzyyb...... ....cddddvvdzzzyyyn..... ....ccdddddd#####yyn.... ....bcdcdddcvyynn.nn....
  ....bccddcdcvxvvb....... ...wdbcdcdccvxvub....... ...ddwdbccbbvvuubw...... ..dcddwdwdwdbuuwdcb..... .ddcdddcdddcwdwcccbb....
  ddcddcdddcddddccbcbba... dcddcdcddcdcdccbcbbaa...`);

const OLD_GULP = grid(`
  .........zzzzzyy.......... .........wwwwwddww........ .........wrwrwrd.w........ ..........wwwddcd.........
  ...iiihh.wwwwwddc.iihhg... ..ijjiihh.rrrrqq.ijihhgg.. .ijiihhhhg######iihhhhggf. .i########hiiih########gf.
  .h#nnnnnn#hijih#nnnnnn#gf. .h#zw###y#hhhhh#w###zy#gf. .hh#zz#y#hhzyhhh#z#yx#ggf. iihh####hhhyxhhhg####gggff
  izyhhhhhhhehhhhehgggggzyff hyxhhhhhheehhhheegggggyxff hhhhjjjjjjjjjjjiiiiihggfff hhjj################ihgffe
  hj##iiiiiiiiiiihwwwwp##hfe h#iihhhhhhhhhhgg#wccwp#f#e ghhhffffffffffff#wwwwp#ffe ghhfpwwwwwpppppp#wcccpp#fe
  ghfpwwnnwnnnpnnpp#wwpo#ffe ggfpwwwwwppppppppo###nnfee gfppnnnpnnpnnnpnnooonnnmee gfpppppppppppppoooonnnmmee`);

const easel = () => new Easel(SIDE, SIDE, 0);

/** @type {Record<string, Sprite>} */
export const PORTRAITS = {
  ...FACES,
  old_hen: framed(OLD_HEN),
  hen: framed(HEN),
  old_gulp: framed(OLD_GULP),
  barrow_knight: knightsHead(easel().pair(PAULDRON, -17, 9), "down", 23).frame.edged(),
  bookwyrm: wyrmsHead(easel(), "down", 0, 22).frame.edged(),
};
