/** @file Skill, item and menu icons: 14x14 drawings, 16x16 with their outline. */
import { grid } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";

const DRAWINGS = {
  sword: `
    ...........www ..........wwdc .........wwdc. ........wwdc.. .......wwdc... ..z...wwdc.... ..zy.wwdc.....
    ...zywdc...... ....zyc....... ...nmzy....... ..nml.yy...... zzml.......... zyy........... yym...........`,
  crossbow: `
    .dddddd.....ww dcccccddd..wwd p......cddon.. .p......oon... .p.....oondc.. ..p...oonmcdc. ..p..oonm..cb.
    ...poonm...cb. ...onnm.....cb ..onnmp.....cb .onmmy.pp...cb onmml....pp.cb nmml.......pb. .ll...........`,
  slash: `
    ....tttww..... ..tt...twww... .t.......www.. ..........wwt. ........ww.ww. .......wwd.wwt ......wwdc.wwt
    ..z..wwdc..wwt ..zywwdc...wt. ...zydc...wwt. ...nzy....wt.. ..nmlyy..tt... zzml....t..... zy............`,
  heavy_blow: `
    ......zy...... ......ml...... ......ml...... ...zzzzyyyy... .....wwdc..... .....wwdc..... x....wwdc....x
    .y...wwdc...y. ..z..wwdc..z.. ...z.wwdc.z... xy..zwwdcz..yx .xyzzzwdzzzyx. ..xyzwwwwzyx.. vxxyyzzzzyyxxv`,
  lunge: `
    .............. .tttww........ .............. ....z......... ....z......... ....zwwwwwwww. znnmzwwwwwwwww
    ymmlyddddddddc ....yccccccc.. ....y......... ....y......... .............. sstttww....... ..............`,
  shoot: `
    ..........wwww ..........dwwd ...........wdc .........on.cc ........on.... .......on..... ......on......
    .....on....... ..xxon........ .xxonv........ xxonvv........ ..nvv......... ...v.......... ..............`,
  aimed_shot: `
    ......ww...... ....xxwwxx.... ..xxx.ww.xvv.. ..x........v.. .xx........vv. .x....zz....v. www..zwzy..www
    ddd..zzzy..ddd .x....yy....v. .xv........vv. ..v........v.. ..vvv.ww.vvv.. ....vvwwvv.... ......dd......`,
  repel: `
    .......tt..... .........tt... ....tt....ww.. ......tt...ww. ...z...ww..ww. ...zz...ww..ww zzzzwz..ww..ww
    yyyyyy..ww..ww ...yy...ww..ww ...y...ww..ww. ......ss...ww. ....ss....tt.. .........ss... .......ss.....`,
  chat: `
    .............. ..wwwwwwwwww.. .wwwwwwwwwwwd. wwwwwwwwwwwwwd wwwwwwwwwwwwwd wwwbbwbbwbbwwd wwwbbwbbwbbwwd
    wwwwwwwwwwwwdd .wwwwwwwwwwdd. ..dwwwdddddd.. ...wwd........ ..wwd......... ..dd.......... ..............`,
  settings: `
    ......wd...... ..wd..wd..dc.. .wwddwdddddcc. .dddddddddccb. ..dddcbbcdcb.. ..ddc....dcc.. wwddb....dcccb
    dddcb....dccbb ..ddc....dcb.. ..dcccdddcbb.. .ddccccccbbbb. .dcbbccbbbbba. ..bb..cb..ba.. ......bb......`,
  swap: `
    .........z.... .........zz... ..zzzzzzzwzz.. .zzzzzzzzzzzy. .zyyyyyyyzzy.. .yy......zy... .........y....
    ....t......... ...tt......ts. ..twtttttttts. .tttttttttsss. ..sttsssssss.. ...ss......... ....s.........`,
  close: `
    .............. .............. ..ww......ww.. ..www....wwd.. ...www..wwd... ....wwwwwd.... .....wwwd.....
    .....wwww..... ....wwddww.... ...wwd..dww... ..wwd....dww.. ..dd......dd.. .............. ..............`,
  help: `
    ....zzzzzy.... ...zwwzzzzy... ..zwzyyyzzzy.. ..zzy....zzy.. ..yyy....zzy.. ........zzzy.. .......zzzy...
    ......zzyy.... .....zzzy..... .....yyyy..... .............. .....zwzy..... .....zzzy..... .....yyyy.....`,
  map: `
    .............. ppp......pppp. pwwppoooowwwpo pwiiwooppwxwxo piiihhoppwwxwo pwihhoolpwxwxo pwwhwolppwwwwo
    pwwlwlopplwwwo pwlwwooppwwtto pwwwwooptttsso plwwwoosstssso ppppwoosspppoo ....ooooo..... ..............`,
};

export const ICONS = mapValues(DRAWINGS, (text) => grid(text).outlined());
