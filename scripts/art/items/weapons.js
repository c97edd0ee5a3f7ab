/** @file Icons of weapons. */
import { STAFFS } from "../cast/staffs.js";
import { icon } from "../interface/icon.js";
import { grid, Sprite } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";

/** @param {import('../cast/staffs.js').Staff} staff */
export const staffIcon = ({ wood, head }) =>
  new Sprite(14, 14).stroke(grid("12 2.").swapped("12", wood), [0, 12], [8, 4]).draw(head, 7, 0).outlined();

export const WEAPONS = {
  sword: icon(`
    ...........www ..........wwdc .........wwdc. ........wwdc.. .......wwdc... ..z...wwdc.... ..zy.wwdc.....
    ...zywdc...... ....zyc....... ...nmzy....... ..nml.yy...... zzml.......... zyy........... yym...........`),
  copper_sword: icon(`
    ...........BBB ..........BByx .........BByxl ........BByxl. .......BByxl.. ..w...BByxl... ..dc.BByxl....
    ...dcByxl..... ....dcxl...... ...nmdc....... ..nml.cb...... wdml.......... dcb........... cbb...........`),
  iron_sword: icon(`
    ..........wwww .........wwwdc ........wwbddc .......wwbddc. ......wwbddc.. .dc..wwbddc... .dc.wwbddc....
    ..dcwbddc..... ...dxvdc...... ...rvuc....... ..srqcbcb..... .srq..bbb..... dcq........... cb............`),
  glimmer_blade: icon(`
    ....w.....wwww ...wtw...wwtts ....w...wwttsr .......wwttsr. ......wwttsr.. zz...wwttsr... .zy.wwttsr....
    .zzywttsr...w. ..zyEDsr...wtw ...yDCy.....w. ..DCyyzy...... .DC...yyy..... zzC.....y..... zy............`),
  crossbow: icon(`
    .dddddd.....ww dcccccddd..wwd p......cddon.. .p......oon... .p.....oondc.. ..p...oonmcdc. ..p..oonm..cb.
    ...poonm...cb. ...onnm.....cb ..onnmp.....cb .onmmy.pp...cb onmml....pp.cb nmml.......pb. .ll...........`),
  arbalest: icon(`
    zzwwwwd.....ww zydddddwd..wwd p..bbccddzzx.. .p.....czzyy.. .p.....xxyyd.. ..p...xxvvcdc. ..p..xxvu.bdc.
    ...pzzvu...cdb ...xzyy....cdb ..xxvyp....cdb .xxvud.pp..bcb xxvu.dc..ppbcb zvuu.......pzy yyu.........yy`),
  birch_bow: icon(`
    ......ppwwppoo ....pppooooon. ...ppon.....d. ..sso......d.. .pssr.....d... .por.....d.... ppn.....d.....
    wo.....d...... wo....d....... po...d........ po..d......... po.d.......... ond........... n.............`),
  yew_bow: icon(`
    ww...yyyxx..zz wwd.yxxvvvxxzy .donxvu....p.. ..zonu....p... .yzyon...p.... yxvu.on.p..... yxu...on......
    yv....pon..... xv...p..onjj.. xv..p....onij. .xvp.....hh... .xv.......hg.. zzy........... zy............`),
  hunting_bow: icon(`
    .......nnnnnww .....nnmmmmmwp ...nnmm.....d. ..wpo......d.. ..poon....d... .nmon....d.... .nm.....d.....
    nm.....d...... nm....d....... nm...d........ nm..d......... nm.d.......... wwd........... wp............`),
  glimmer_crossbow: icon(`
    w.wwwtt.....ww twttsswtt..wwt .p..rrsstEE... .p......EwD... ..p....DEDtt.. ..p...DDC.stw. ...p.DDC..rst.
    ...pzzC....stw ...DzyyC...stw ..DDCpp....rt. .DDC...pp..rt. zDC......ppsw. zy.........tw. ..........w...`),
  silver_cutlass: icon(`
    ............w. ...........wwt ..........wwwt .........wwwtd .........wwtd. ........wwwtd. .......wwwtd..
    ...z..wwwtd... ..zzywwttd.... .z.zyttdd..... .z.vzy........ .zxv.yy....... zzv..y........ zyyyy.........`),
  bog_cleaver: icon(`
    .......p.iii.. .....p.piicbb. ......piicbbbb ...p.picbjbbbb ....piicbbbbb. ..p.picbjbbb.. ...piicbbbb...
    ....icbbbb.... ...onnbbb..... ....cnmb...... ...cb.m....... ..cb.......... jjb........... ii............`),
  steel_claymore: icon(`
    ............ww ...........wtr ..........wtr. .........wtsr. ........wtsr.. ..pp...wtsr... .po...wtsr....
    .on..wtsr..... ..onwtsr...... ...onnr....... ...aqnm...o... ..aq..nmmon... wwq....mmm.... td............`),
  ember_blade: icon(`
    ..........y.zw .......x...zzy ........xzzwyx ........zwyyx. ....y.xzzyvx.. ......zwyvx... .k..xzzyvx..y.
    .lk.zwyvx..... ..lkzyvx..x... ...zykx....... ..lkyykk...... .lk...lkk..... zyk........... yx............`),
  copper_crossbow: icon(`
    ...BByy.....w. .ByyxxxByy.wd. .p......yon... ..p.....onxy.. ..p....onm.yx. ...p..onm..yx. ...p.onm....xl
    ....Byx.....xl ...onxpp....xl ..onm...pp..l. .onm......ppl. onm........... nm............`),
  harpoon_gun: icon(`
    .........wwwww ...........wwt ..........wdwt ..wwww...wd.wt .wt.ddw.wd...t .p....sstd.... ..p..ssrrtd...
    ...pssrq.wd... ...ssrq...td.. ..ssrqpp..td.. .zzrq...pptd.. szyy.po...d... srq.o..n...... .q...nn.......`),
  bog_crossbow: icon(`
    jj.iii......jj jiicbbii...jii .p....cbi.cb.. .p......ccb... ..p....ccbb... ..p...cjbbic.. ...p.ccb...cb.
    ...pccb....cb. ...cjbp.....cb ..ccb..pp...cb .ccb.....pp.bb ccb........pji bb..........ii`),
  steel_crossbow: icon(`
    .pp.........ww po.ppoo....wwt on.o.onnpo.tr. .nnm....nttr.. ..w.....ttro.. ..w....ttsrpn. ...w..ttsr..on
    ...w.ttsr...on ....wwdr...pn. ...ttddw...o.. ..ttsr..ww..pn .ttsr.....wwon ttsr.......nm. .rq...........`),
  clockwork_crossbow: icon(`
    kkllll......zw kzzyyyllk..zzy .p....yyk.lk.. .p......llkk.. ..p.z.zllkyk.. ..p.zwzyk.ylk. ...zzkkyy..yl.
    ....zkxy...yl. ...zzyyyn..yl. ..llkypn...yl. .llk...pp..ykk llk......pppzk zyk.........kk yy............`),
  gull_bow: icon(`
    aa.wwwww...ww. .adwwddddwwdz. ..ddd......t.. ww.sr.....t... wwsrr....t.... wdrr....t..... wd.....t......
    wd....t....... wd...t........ .d..t......... .w.t.......... wdt........... wz............`),
  bog_bow: icon(`
    ....j..iiii.jj ...jiiicbbccii ....icb.....j. .j.icb..i..j.. jiicb...i.j... .icbb....j.... .ib.....j.....
    ic.....j...... ic.i..j....... ib.i.j........ ib..j......... .cbj.......... jii........... ii............`),
  horn_bow: icon(`
    ...........pp. ....ttttt.po.n ...tsrrrspon.n ..wwr....onnm. .twwd....w.... .tsd....w..... .tr....w......
    .tr...w....... .ts..w........ ..spw......... .ppon......... poon.......... o..m.......... .nm...........`),
  ember_bow: icon(`
    ..y...x..zzyzw .xzy.llllkkyzy ..yllkkk...xy. .xllk.....y... ..zy.....z.... .lyx....y..... xlk....z......
    .lk...y....... .lk..z........ zk..y......... zk.z.......... yyx........... zzy........... wy............`),
  ...mapValues(STAFFS, staffIcon),
};
