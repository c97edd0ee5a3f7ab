/** @file What a tailor makes, as layers over a person. */
import { boots, hat, helmet, shield, suit } from "./wearing.js";

export const ROBES = {
  grimoire: shield("xxxxv. xpppvw xpDpvw xpppvw xxxvvw vvvuup", ".xxxxv wxxxxv wxxxvv wxxvvv wxvvvu pvvuuu"),
  errata: shield(
    "zrrrry. rxqqxqw rqxxqqw rqxxqzy rxqqxqw rqqqqqw zqqqqyp ..x....",
    ".zrrrry wrqqqqq wrqqqqq zyqqqqq wrqqqqq wrqqqqq pzqqqqy ....x..",
  ),
  linen_hat: hat(`
    .......wp..... ......wwpo.... .....wwppo.... ....wwwppoo... ....wwpppoo... ...ssssrrrrq.. wwwwwwppppooon .oooooonnnnnm.`),
  wolf_hood: helmet(`
    .dc........cb. ...dc......... .dc........cb.
    .dEc......cEb. ...dEc........ .dcc......cbb.
    .ddccccccccbb. ..dddccccc.... .ddccccccccbb.
    dddcccccccbbba .dddcccccccb.. dddcccbbccbbba
    ddcz#ccccz#bba .ddccccz#cddd# ddccccbbccbbba
    dccccddddcbbba .dcccccccbdddc dcccccbbcbbbba
    dccbwd##dwbbba .dccccbbbbw.w. dccccbbbcbbbba
    dcb........bba .dcccbb....... dcccccbbbbbbaa
    dcb........bba .dccbba....... .ccccbbbbbbaa.
    .cb........ba. .ccbbaa....... ..ccbbbabbaa..
    ..b........a.. ..bbaa........ ....bbbaaa....`),
  tide_hat: hat(`
    ...........ww. ..........wwd. .....ssrrwwd.. ...sssrrrxdq.. zzssrrrrrrqqyy szzzrrrrrqyyyq .srrzzzyyyqqq. ...rrrzyqqq...`),
  fen_hat: hat(`
    ........DDC... .......DDCCC.. ......DDC..C.. .....DDDC..j.. .....DDCC.jwi. ....DDDCCa.i.. ...DDDCCCCa... ...iijihhgg... DDDDDDDCCCCCaa CCC.CCaaaaa.aa`),
  bobble_hat: hat(`
    ......ww...... .....wwwd..... ......dd...... ...xxxxvvvv... ..xxxxxxvvvu.. .xxzxxzxvyvuu. .xxxxxxvvvvuu. .wwwwwwwwdddc.
    .wdwdwdwdcdcc.`),
  mortarboard: hat(`
    .....rrrr..... ..rrrrrqqqqq.. rrrrqqzzyyyyzq ..qqqqqqqqq#z. ..rrq#######z. ..rrqqqqqq##zy ..zzzzzyyyynyn`),
  linen_robe: suit(
    `
    ...99s22r887.. .....sssr..... ...99sssr88...
    ...999sr8887.. ....999988.... ...99998887...
    ...99988887... ....899988.... ...99988887...
    ...99988887... ....899988.... ...99988887...
    ...nnnnmmmm... ....mnnnnn.... ...nnnnmmmm...
    ...99n88887... ....89998n.... ...99988887...
    ...99m88887... ...889998m.... ...99988887...
    ..9998888877.. ...8899888.... ..9998888877..
    ..ssssssrrrr.. ...rrsssss.... ..ssssssrrrr..`,
    "opw",
  ),
  wolf_robe: suit(
    `
    .dddcc22ccbba. ...dddccb..... .dddccbbccbba.
    .dcdcbwwbcbca. ...dcdcbcw.... .dcdccbbcbbca.
    ...c998887b... ....cb9988.... ...cdcbbcbb...
    ...99988887... ....899988.... ...99cbb887...
    ...xxxxvvvu... ....vxxxxx.... ...xxxcbvvu...
    ...99x88887... ....89998x.... ...999cb887...
    ...99v88887... ...889998v.... ...999dc887...
    ..9998888877.. ...8899888.... ..9998w88877..
    ..dcdcdcbcba.. ...bcdcdcd.... ..dcdcdcbcba..`,
    "fgh",
  ),
  tide_robe: suit(
    `
    ..wwww22wddd.. ...wwwwd...... ..wwwwwwwddd..
    ..w9wwzywd7d.. ...wwd998z.... ..wrwwwwwrdd..
    ...99888887... ....899988.... ...wrrrrrdd...
    ...998zy887... ....89998z.... ...9wwwddd7...
    ...qqqqqqqq... ....qqqqqq.... ...qqqqqqqq...
    ...99888887... ....899988.... ...99888887...
    ..998w888w87.. ...8w999w8.... ..998w888w87..
    ..9ww9w8w9w7.. ...w9w8w9w.... ..9ww9w8w9w7..
    .ww999ww999dd. ..d999w999d... .ww999ww999dd.`,
    "rst",
  ),
  fen_robe: suit(
    `
    .9998822888.7. ...99987...... .999888888877.
    ..999jj88877.. ....99988j.... ..9999887877..
    ...998ih887... ....89998i.... ...99988787...
    ...99888887... ....899988.... ...99887887...
    ...iihhhhgg... ....ghhhii.... ...iihhhhgg...
    ...99h88887... ....89998h.... ...99888887...
    ..999i88j877.. ...889j98i.... ..99j8888877..
    .9988988887777 ..88899888.... .9988988887777
    .9.8.98.87.7.7 ..8.7.88.8.... .9.8.98.87.7.7`,
    "aCD",
  ),
  yeti_robe: suit(
    `
    .99xxzxxzvv87. ...xxzxxzv.... .99xxzxxzvv87.
    .9999xzxv9887. ..xv999998.... .99999999x887.
    ..9989xv9987.. ..z8999899.... ..998999z987..
    ..9999zy9887.. ...8989999.... ..9999899887..
    ..9899xv8987.. ...8999989.... ..9899998987..
    ..9999999887.. ...8998999.... ..9999999887..
    ..9989989887.. ...8999998.... ..9989989887..
    .999999998887. ..889989998... .999999998887.
    .9.98.98.87.7. ..7.88.98.8... .9.98.98.87.7.`,
    "stw",
  ),
  ink_robe: suit(
    `
    .zzzyxwwvyyyn. ...zzzyyw..... .zzzzzyyyyyyn.
    ..99zxwwvy87.. ....9998zx.... ..9zxxxxvvy7..
    ...9zx88vy7... ....8998zx.... ...9zxxvvy7...
    ...9zx88vy7... ....8998zx.... ...99zxvy87...
    ...9zx88vy7... ....8988zx.... ...998zy887...
    ...9zy88yy7... ...88988zy.... ...99888887...
    ..9988888877.. ...8898888.... ..9988888877..
    ..9888888877.. ..78888888.... ..9888888877..
    .zzzzzyyyyynn. ..nyyyzzzzz... .zzzzzyyyyynn.`,
    "#qr",
  ),
  linen_slippers: boots("srwp"),
  warm_socks: boots("zyxv"),
};
