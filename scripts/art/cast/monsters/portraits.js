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
    ...........E ...xxwwwxxxx .ll......kkk ..nAn....... .......wwwww ..dddd......
    ..........EE ..xywwwwxxxx .lAll...lkkk ..nAAn...... .....wwwwwww .ddEEdd.....
    ........EEEE .xyxwwwxxxww .lAAAl.lmmkk ..nAAAn...nn ....wwwwwwww ddEEEEdd....
    ......EEEEDD .xxxxxxxxxww .lAAAlmmnmkk ..mAAAnnnnnn ...wwwwwwwww dEEAAEEd.ccc
    ....EEwwEDDD xxxxxxxxxxxx ..lAlmnnnmmk ...mAnnnnnnm ...wwwwwwwww dEEAAEddddcc
    ...EEwwwEDDD wwxxxxwwxxxx ...lmnnnmmmk ...mmnnnmmmm ...wwwwwwwww ddEEEdddddcc
    ..EEwwEDDDDD wwvvvvwwvvvv ..mmmnmmmmmm y..mm###mmmm ...ww####www .ddddddddddc
    ..EEEEDDDDDD vvvvvvvvvvvv ..mm###mmmmm vy.mmwww##mm ...w######ww ...dd##ddddd
    .EEEDDDDDDDD .uuuuuuuuuuu ..mmmw###mmm vvymmww#wmmm ...w##xx##ww ...dddx##ddd
    .EEDDDw#DDDD ....nnnnnnnn .mmmmwx#mmnn vuvmmww#wmmm ...w##xz##ww ...dddx#wddd
    .EDDDw###DDD .....o##oooo .mmmmmmmmnnn vuvmmmwwmmAA ...ww####ww# ...cddd##ddd
    EDDDD####DDD .....ppp##pp wmmmmmm##### vuvlmmmmmmAk ...dwwwwwww# aa.ccddddddd
    EDDDD####DDD .....ppw#ppp wlmmmm#BBBBB vuvlmm#mmmmm ....ddwwwwww ..aaccddddww
    DDDDDD##DDDD .....pp##ppp wwlmm#BBBBBB vuvulmm##### ......wwwwww .aa.ccdddwEE
    DDEEEDDDDD#D .....pAApppp wwwlm#BBkkBB vuvuulmwwuuu ......w#w#w# a....ccddwEE
    DDDDDDDDDDD# .....ppppp## .wwww#ABkkBB vuvuvulmwuuu ......d#d#d# ......ccdw#w
    DDDDDDDDDDDD .....opppp#u ..www#AAAAAA v.vuvuulmmmm ....vv#ddddd .....bbbc#ww
    CDDDDDDDDDDD ...p.opppppp ..llll###### ...u.vullnnn ...vxxv##### ....cccbb#ww
    CCDDDDDDDDDD ...ppopppppp .lllllkkllll .....u.lmnnn ..wvvxxxxxxx ...cccccbb##
    .CCCCCCCCCCC .....ooppppp lllmllllkkkk .......lmmnn .wwdvvvvvvxx ...cccccdddd`,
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
    ...wwwsswwww .....ddddddd .....yyxxxxx ...ttsssssss hwwwccwwww.. ...twttqqddd
    ..wwws###sww .....wwwwwww x...yyxxxxxx ..tts####sss hwcwwwwwwwwd ..twttqddwww
    .wwwwsww###s ....ww###www xx.yyxxxxxxx ..tsszzz###s hww###wwwwwd ..twtqdDwwww
    ..wwwsww#sss ....wwwww#wp xxxyx###xxxx ..tsszwwzzys hwwz####wwwd ..twtqwwDDww
    .wwwwsssssqq ....wwww#wwp .xvxxzzz##xx ..tsssyzzyss hwwzzx####wd ..ttDDDDDDDw
    ..wwssssssqq ....wwww#wwp ..vvxzz#zzxx .zzzyyyyyyyy hwwzzx#zzwwd ..ttqDwww#DD
    .wwwssswssss ..#.pwwwwwpp ....xxzzzxxx .nnnnnnnnnnn hwwwzzzzwwwd ..ttqDtww#Dw
    ..wwsssw#### ..##pww####o ....x#xxxxxv .tssssssrrrr gwwwwwwwwwwd ..ttqdDDDDwq
    .dwwss#wuuuu ...######www ....xx###### .tsts####### gwwwwwwwwwwd ..sttqdwwwqw
    ..dwwss##### .......ppwww ....vx#ww#ww .tsss#xrxxry g#w#ww#w#ww# ..sttqddwuqw
    ..xxzzxxzzxx zzzyy...pppp .....vx#w#w# .tsss#yryyrz .g##w###u#wu ...sttqdduqw
    .wxxzzxxzzxx zynyyssrrrrr ......vv#### .tsss#zrzzrw ..gg##w#uuuu ..twsttqqqww
    wwvvyyvvyyvv y.n.zsyzrrrr ........vvvv .ssts#zqwwqw ....gg#w#uux .twttsttqwdw
    wwwvyyvvyyvv .wwpsrrryzrr .....xxxmxxx .ssss####### ......gggg#x .twtttsqwwdw
    wwwwdddddddd .wwpsrrrrrxx ....xxxvmnnn .sssrrrrrrrr .........ggx twttttwqdwwd
    wwdwwwwwtttt .wdpsrrrrxxy ...xxv.nnmmm ..zyyyyyynnn ...........x twtttwttqqdd`,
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
