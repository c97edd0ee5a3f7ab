/** @file Icons of skills and of status effects. */
import { mapValues } from "../pixels/tables.js";
import { icon } from "./icon.js";

const DRAWINGS = {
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
  whirlwind: `
    ....wwwwt..... ..wwwt...tt... .wwt.......... .wt..ttww...t. wwt.t...ww..t. wt......wwt.wt wt..w.zy.wt.wt
    wt.tw.yy.t..wt wt.tww......wt .t..ww...t.wwt .t...wwtt..wt. ..........wwt. ...tt...twww.. .....twwww....`,
  pommel_strike: `
    wwdc.......... dwwdc..zy..... .dwwdczy...... ..dwwzy....... ...dzyl....z.. ...zynml..zz.. ..zy..nmlzwz..
    .......zzywzzz .......zyywwz. ....zzzwwwwz.. .....zzwwwwzy. ......zwzzwzyy .....zzy.zy... .....y....y...`,
  venom_bolt: `
    .........jjjji ..........jiih .........jiihh ........onihhg .......on..h.g ......on...h.. .....on.......
    ....on.....j.. ..DDn.....jih. .DDnC....jwihg DDnCC....jiihg ..CC......hgg. ..C...........`,
  burst_bolt: `
    ........x..... ....x..xy...x. ....xyxyzx.xx. .....xzzzyyx.. ...xxyzwwzyx.. ..xyzzwwwwzyxx ....xywwwwzyx.
    .....onwwzyx.. ....onzzyzyx.. ...onxyxxyxyx. .ddn.xx..x..x. ddnc.......... .cc........... .c............`,
  loose: `
    ...oo......... ...dnoo....... ...d..no...... ...d...no..... ...d....n..... ii.d....nm.w.. .iippppppppwww
    .ggmmmmmmmmddd gg.d....nm.d.. ...d....m..... ...d...nm..... ...d..nm...... ...dnnm....... ...mm.........`,
  pinning_arrow: `
    ..........ii.. .........iiohg .........iohg. ........ongg.. .......on..... ......on...... .....on.......
    ..t.on...t.... .t.wdc....t... t..wwd.....t.. ts.wdcc...st.. .tsssssssst... ...tttttt.....`,
  volley: `
    .....i.g...... .....iog...... i.g...o....... iog...o...i.g. .o....o...iog. .o....n....o.. .o...wdc...o..
    .n...wdc...o.. wdc...d....n.. wdc.......wdc. .d........wdc. ...........d.. .xxyyzzzzyyxx. ...xxxyyxxx...`,
  mend: `
    ...........w.. .....jjji.www. .....jwih..w.. .....jiih..... .....jiih..... .jjjjjiiiiiih. .jwiiiwwiiiih.
    .jiiiiwiiiiig. .ihhhhiihgggg. .....iiig..... ..w..iiig..... .www.iiig..... ..w..hggg.....`,
  rally: `
    zy............ yyxxxx...xxxv. nmxxxxxxxxxvv. nmxxxzzxxvvv.. nmxxzwzyvvv... nmxxzzyyvvvv.. nmxxxyyvvvvuu.
    nmvvvvvvuuuuuu nm...uuuu..... nm............ nm............ nm............ ml............`,

  poison: `
    ...jjjjii... .jjwwjiiiih. .jwjiiiiihh. jjiiiiiiihhg ji###ii###hg ji###ii###hg
    ii##iiih##gg .iiii##hhgg. ..hiihhhgg.. ...i#ih#g... ...h#hg#g...`,
  venom: `
    .wwww....wwww. DDDDDDDDDDDDCC .wwwdCCCCwwwd. .wwwd....wwwd. ..wwd....wwd.. ..wwd....wwd.. ...wd....wd...
    ...w......d... .............. ...j......j... ..jih....jih.. ..ihg....ihg..`,
  slow: `
    ...ttttts..... ..twtsssss.p.p .twsrrrrssr.o. .tsrtttsrsrppo .tsrtrrsrsrp#o .tsrtssrrsrppo .ssrrrrrsrqpo.
    ..sssssrrqppo. .ppqqqqqqpppo. ppppppppppoo.. .oooooonnnn...`,
  stun: `
    ...z.......... ...z.......... zzzwzzy.ww.... .zwwzy....w... .zzyzy.....w.. .zy.yy.....w.. ..........z...
    .w........z... .w.....zzzwzzy ..w.....zwwzy. ...www..zzyzy. ........zy.yy.`,
  burn: `
    ......x..... .....xx..... .....xyx..x. ..x.xyyx.xx. ..xxxyzyxxv. .xxyxyzyyxv. .xyyyzzzyxvv xxyzzzwzyyxv xyyzzwwzzyxv xxyzwwwwzyvv .vxyzwwzyxv. ..vvyzzyvv..`,
  chill: `
    ......w...... ....t.w.t.... .w...twt...t. ..wt..w..tt.. ..twt.w.tts.. t...wwwtt...s .wwwwwwtttts.
    t...wwtts...s ..twt.t.sts.. ..wt..t..ss.. .t...tts...s. ....t.t.s.... ......s......`,
  withered: `
    ....nnmm..... ...n....m.... ..nm....ml... .DDDC....l... DEDDCC...l... DDzyDC...l... D.DC.C..ml...
    ..D.....m.... .....nm.m.mm. .D..nm.mlm..l .C..m...l...l .......ml.... .....mmllk...`,
  regeneration: `
    .xxxx..xxvv... xBBxxxxxxxvv.. xBxxxxxxxxvv.. xxxxxxxxxvvu.. xxxxxxxxvvvu.. .xxxxxxvv##... ..xxxxvv#ji...
    ...xxvv##ji... ....vv#jjwiih. .....u#iiihhg. .........ih... .........hg...`,
  well_fed: `
    ....BBBA...... ...BBBBBA..... ...BBAABA..... ..BBA.AA...... ..BBA......... .BBBA...BBBA.. .BBBA..BwBBBA.
    BBBBBABBBBBBBA BBBBBBABBBBBBA BBBBBBBBBBBBAA ABBBBBBBBBAAAm .AAAAAAAAAAmm.`,
  stoneskin: `
    wwddddbddccb wddddcbdcccb dddcccbccccb bbbbbbbbbbba wddbwdddcbdb ddcbddcccbcb dccbdccccbca
    .bbbbbbbbba. .dddccbdcba. ..dcccbcba.. ...ccbbba... .....ba.....`,
};

export const SKILL_ICONS = mapValues(DRAWINGS, icon);
