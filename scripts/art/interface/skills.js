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
  hamstring: `
    .....nnmml.... .....nnmml..ww .....nnmmlwwt. .....nnmwwt... .....xwwtl.... ....wwxxvl.... ..wwtnxmvl....
    wwt.nnmmml.x.. ..oonnmmml.v.. .onnnmmmll.... .kkkkk.kkk..x.`,
  brace: `
    z..wddddddc..z .z.dwddccbb.z. ...dddzycbb... zz.ddzwzybb.zz ...dddzycbb... .z.dddcccbb.z. z...ddccbb...z
    .....dcbb..... ......cb...... .nnnmmmmmllll.`,
  sunder: `
    .......z...... wdddd.zw.cccb. dsssr.wz.rrqb. dssr.zw.srrqb. dsssr.wz.rrqb. dssssr.zw.rqb. .dssr.wz.rqb..
    .dsr.zw.rrqb.. ..ds.w.rqqb... ...d.z.qqb.... .......cb.....`,
  barge: `
    .......wdc..z. ttww..wddcb.z. .....wddccb..z .tttwwdzycb.zw .....ddyycb.wz ttww.ddccbb.zw .....dccbbb..z
    ..ttw.cbba..z. .......ba...z.`,
  cleave: `
    ....xxyyzz.... ..xxyzzwwwz... .xyzw....wwz.. xyw.......ww.. xz.......wwd.. y.......wwdc.. .......wwdc...
    ...z..wwdc.... ...zywwdc..... ....zydc...... ...nmzy....... ..nml.yy...... .zyl..........`,
  last_word: `
    .....zzyy..... ......ml...... ..zzzzzyyyyy.. x....wwdc....v xx...wwdc...vv .xx..wwdc..vv. ..x..wwdc..v..
    .....wwdc..... .....wwdc..... ......wd...... .............. .....xBxv..... .....xxvv..... .....vvuu.....`,
  barbed_arrow: `
    ........wwwwww ..........wwdc ......www.wdcc ........wdc.cc .......wdcc..c ......on..c... .....on...c...
    ....on......x. .iion......xxv iionh.....xBxv .onhg.....xxvu ..hg.......vu.`,
  fire_arrow: `
    .......x...xx. ......xy.xxyyx .....xyyxyzwwx .....xyzzzwwyx ......xyzwwzx. ......xonzyyx. ......onxyxx..
    .....on..x.... ..iion........ .iionh........ ..onhg........ ...hg.........`,
  long_shot: `
    ..........zw.. ........zzzywt .......onzzytt .....zonnnzyys ....zzynnmmyy. ...onzymmml... ..onnmyml.....
    .zynmml....... zwyyml........ .yy.......w... ..........ww.. .ttttttwwwwww. ..........ww.. ..........w...`,
  hail: `
    i.g.i.g.i.g... iog.iog.iog... .o...o...o.i.g .o...o...o.iog .n..wtw..n..o. wtw..t..wtw.o. .t.......t..n.
    ...w...w...wtw ..wtw.wtw...t. ttwwwttwwwtts. .sstttssttss..`,
  powder_bolt: `
    ........y..z.. .......p.zw... ......baaa..z. .....bcbaaa... .....bbaaaa... .....baaaa#... .....oaaa#....
    ....on........ ..xxn......... .xxnv......... xxnvv......... ..vv..........`,
  ringing_bolt: `
    .......zy..... .z....zwzy...z z....zwzzyy... z....zzzzyy..z .....zzzyyy..z ....zzzyyyyn.. ....yyyynnnn..
    ....on.yn..... ..xon......... .xonv......... xonv.......... .vv...........`,
  siege_bolt: `
    .......wwwwwww ........wwwddc .........wddcc ........zzdccb .......onzycbb ......onnmy.bb .....onnm....b
    ..xxonnm...... .xxonnm..t.... xxonnvv.t..... .onnvv.t...... ..mvv.........`,
  spark: `
    ......E....... ..E...w...E... ......w....... .....EwE...... ....DEwED..... ...EEwwwEE.... EwwwwwwwwwwwE.
    ...EEwwwEE.... ....DEwED..... .....EwE...... ......w....D.. ..D...w....... ......E.......`,
  ignite: `
    .......x...... ......xy..x... ....x.xyx..... ....xxyzyx.... ...xyyzzyxv... ...xyzwwzyv... ...xyzwwzxv...
    ....vyzzxv.... .B...vxxv...BA .BA.......BBA. EDBBBBBBBBBA.. DDABBBBBBAA... DC.AAAAAA.....`,
  frost_bolt: `
    ..........wwww ........wwwwts ......wwwwttss .w...wwwwttsr. wtw.wwwwttssr. .w..wwwttssr.. ....wwttssrr..
    ...t.ttssrr... ..t.t.srr..... .t.t.s.....w.. ..s.s.....wtw. .s.........w..`,
  ward: `
    ....ttttts.... ..ttw.....ss.. .tww........s. .tw...BA....s. t.....AA.....r t....EDDC....r t...B.DC.A...r
    t.....DC.....r .s...DDCC...r. .s...a..a...r. ..ss......rr.. ....srrrrr....`,
  wither: `
    .DD..DDD..C... D..DDEEDDC.C.. ..DEwwwwdDC... .DEwwwwwddC... .DwCCwwCCdC.C. .DwCCwwCCdC... ..DwwwCwdC....
    .D.CwwddC..C.. ...CwCdCC..... ....CCC..D.... ..C...C....... ......C.......`,
  thunderclap: `
    .t....zwwz..t. t....zwwz....t t...zwwz.....t ...zwwzzzzy... t.zwwwwwwy...t t.yyyzwwy....t .....zwy......
    t...zwy......t .t..zy......t. ...zy......... ...y..........`,
  fireball: `
    ............x. .......x..xx.. .....xx.xxyx.x ...xxyxxyyx.x. ..xyyyyyzyxx.. .xyzzzzzyyyxx. xyzzwwzzzyx...
    xyzwwwwzyyxx.. xyzwwwwzyxv... xyzzwwzzyv.... .vyzzzzyv..... ..vxyyxv...... ...vvvv.......`,
  blizzard: `
    ....wwww...... ..wwwwwddww... .wwwwddwwwdd.. wwwddwwwdddcc. wdddddddccccb. .cccccbbbbbb.. ..............
    ..w....t...w.. .wtw......wtw. ..w...w....w.. .....wtw...... t.....w..t....`,
  second_thoughts: `
    ...wwwwwww.... .wwwwwwzwwwd.. wwwwwwzywwwwd. wwwwwzzzzywwd. wwwwwwwzywwdd. .wwwwwzywwdd.. ..ddwwywddd...
    ....dddd...... ..ww.......... ..wd.......... w.............`,
  wrong_page: `
    .E...jjii...E. Ew..jjwjih..wE ..hjjjijiihg.. .hhjjijjihhgg. hihjijjiihhghf hiihijiihhghgf hhiihiihhghggf
    .hhihhhhghggf. ..ghhgggggff.. E..gggffff...E`,
  full_stop: `
    ..y....x...... ..yx..xy...x.. .xzy.xyzx.xy.. .xyzxyzzyxyx.. .xyzzzwzzzyx.. .xyzbbaaazyx.. .xybcbaaaayx..
    .xzbbaaaa#zx.. .xybaaaaa#yx.. ..xaaaaa##x... ..vyaaa##yv... ...vxyzyxv....`,
  second_wind: `
    .......www.... ......w...t... ..........t... wwwwwwwwtt.... .........xx.xv ttwwww..xBxxxv ........xxxxvu
    wwwwwtt..xxvu. .......s..vu.. ....t..s...... .....ss.......`,
  leg_it: `
    .......wwppo.. ..ww....nmml.. .wwwd...nmml.. ..wwdd..nmml.. tt.wddw.nmmll. ......ddnmmml. .ttt...nnmmmml
    ......nnmmmlll tttt..kkk.kkkk`,
  restore: `
    .z....zw....z. zwz..zwzy..zwz .z...zwzy...z. .....zjiy..... ..zzzzjiyzzy.. .zwwjjwwiiizy. .zzziiwwihhyy.
    ..yyyzihyyyn.. .....zihy..... .z...zzyn...z. zwz...yn...zwz .z..........z.`,
  final_notice: `
    .....onnm..... ....onnnml.... ....nnmmll.... .....nmll..... ......ml...... ...onnnmmml... ..onnnmmmlll..
    ..xxxxvvvvuu.. z............z .z.wwwwwwww.z. ..wxxxxxxxvp.. .wwwwwwwwwwpp.`,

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
  bleed: `
    ....x....... ....xv...... ...xxv...... ..xBxvv..... .xBxxxvv..x. .xBxxxvu..xv .xxxxvvu.xxv
    ..xvvvu..vvu ...uuu....u.`,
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
