/** @file Icons of what is wielded, worked with and worn. */
import { icon } from "../interface/icon.js";
import { recast } from "../pixels/metals.js";

const PICKAXE = icon(`
  ...wwwwd...... .wddcccddcn... dc....bbcdco.. .......nmcdc.. ......nmlbcd.. .....nml..bdc. ....nml...bdc.
  ...nml.....dc. ..nml......dc. .nml.......db. nml........c.. ml........cb..`);

const WEAPONS = {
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
};

const TOOLS = {
  axe: recast(
    icon(`
      .......cb.nm. ......cdccml. ......ccdddc. ......nccdddw .....nmlcdddw ....nml.cddww ...nml.cddww.
      ..nml..wwww.. .nml......... nml.......... ml...........`),
    "worn",
  ),
  iron_axe: icon(`
    ....wwww...... ...wwddc..yx.. ..wwddc..yxv.. ..wdddccdcv... ..wddccddcb... ..wc..cdccbbdw ......xcbccddw
    .....yxvbcdddw ....yxv.bcddww ...yxv..cddww. ..zzy...wwww.. .yxy.......... yxv........... xv............`),
  pickaxe: recast(PICKAXE, "worn"),
  iron_pickaxe: PICKAXE.swapped("onmlc", "zyxvd"),
  sickle: icon(`
    ......wwwd... ....wwdccdd.. ...wdb...bdc. ...d......cdc ...........dc ...........dc ..........wdb
    .....cc..wdc. ....zydwwdcb. ...nmybccb... ..nml........ .nml......... nml.......... ml...........`),
  fishing_rod: icon(`
    ...........po. ..........pn.w .........on..w ........on...w .......on....w ......on.....w .....on.....xx
    ....on......ww ...mldc......d ..mlkcb...d..d .mlk......d..c mlk........cc. lk............`),
  hammer: icon(`
    .....wd...... ....wddc..... ...wddccb.... ...cdcccbb... ....bcccbbb.. .....bccbbbb. .....nmbbbba.
    ....nml.bba.. ...nml...a... ..nml........ .nml......... nml.......... ml...........`),
};

const ARMOUR = {
  birch_shield: icon(`
    ....nnnnn.... ..nnwpoppnm.. .nwwopoppopm. .nwpopoppopm. nwppoByxpopol nwppByyyxopol nwppyyyxlopol
    npppyxxxlopol npppoxllpoool .mppopoppool. .mppopooonol. ..mmoonooll.. ....lllll....`),
  iron_shield: icon(`
    wddddddddddc dsssszyrrrrb dstsszyrrrrb dsssszyrrrrb dzzzzwzyyyyb dyyyyzyyyyyb dsssszyrrqqb
    dsssszyrrqqb .dssszyrqqb. .dssszyqqqb. ..dsszyqqb.. ...dszyqb... ....dccb.... .....cb.....`),
  leather_cap: icon(`
    ....onnm.... ..oonmnnmm.. .oonnmnnmml. .onnnmnnmml. onnnnmnmmmll pppppppoooon ompompomonml nml......mll nml......mll .ml......ll. .o........o.`),
  copper_helm: icon(`
    w............d wd....wd....dc wd..Bywdxx..dc wwdByydcxxldcc .wdByydcxxlcb. ..Byyydcxxxl.. .BByyydcxxxll.
    .wdbddwdcbcba. .yxl..dc..xll. .yxl..cb..xll. .yxl......xll. ..xl......ll..`),
  iron_helm: icon(`
    .....xxxv... ....xxvvvu.. ....xv...vu. ...wwddcc.u. ..wwdddccb.. .wwddddcccb. .wddddzyccb.
    .zzzzzzyyyy. .d###dc###b. .dd##dc##bb. .wdddd#ccbb. .dd#dd#c#bb. .ddddc#ccba. ..cccb.bba..`),
  leather_vest: icon(`
    ..onn....nmm.. .oonnk..knmml. .onnnnkknmmml. ..onnnpknmml.. ...onnkpmml... ...onnpkmml... ...onnkpmml...
    ...onnpkmml... ...kkkzykkk... ..onnnyymmml.. ..onnnmlmmll.. ..nmmm..mlll..`),
  copper_mail: icon(`
    ..BByl..lyxx.. .BByyxllxyxxl. ByByyyxxyxyxll yxyxByByyxlxlk xl.yxyxyxlx.lk ...ByByyxyl... ...yxyxyxlx...
    ...ByByyxyl... ...kkkdckkk... ..ByByyxxyxl.. ..yxyxyxyxlk.. ..xlxlxllklk..`),
  iron_plate: icon(`
    .wwd......dcc. wwddzb..bzdccb wddczbbbbydcbb zzzywwdddczyyy .cbwwwdddccba. .cbwwdsrdccba. ...wddrqccb...
    ...ddddcccb... ....ddcccb.... ...qqqzyqqq... ..wddcsrdccb.. ..wdcbsrdcbb.. ..ccbbrqcbba..`),
  hide_boots: icon(`
    .....wwpppo .....ppppoo ......nnmml ......npmml ......nnpml ......npmml .....nnpmml ...oonnmmml .oonnnmmmml onnnmmmmmll nmmmmmmllll kkkkkk..kkk`),
  iron_boots: icon(`
    .....wwddcb .....zzzyyy ......wdccb ......wdccb ......wdccb ......cbbba .....wdzycb ...wbwdyycb .wwdbddcccb wdddbdcccbb dcccbccbbba aaaaaa..aaa`),
  warm_socks: icon(`
    ....wwwp.wwwp. ....wppo.wppo. ....xxxv.xxxv. ....zzzy.zzzy. ....xxxv.xxxv. ....zzzy.zzzy. ...xxxxv.xxxv.
    .wxxxxwpxxxxv. wwxxvvpoxxxwp. .pvvu.wwxvvpo. .......pvvu...`),
  copper_ring: icon(`
    ...jjih... ..jwiihg.. ..iiihgg.. ...hggf... ..BByyxx.. .Byx..xyx. By......yl By......yl yy......xl yx......xl .yxx..yxl. ..xxxlll..`),
  glimmer_amulet: icon(`
    ...zzzzyy... ..z......y.. .z........y. .z........y. .z........y. ..z......y.. ...z.zy.y...
    ....zwty.... ...zwttsy... ...zwtssy... ...ztssry... ....ysry.... .....ym.....`),
};

export const EQUIPMENT = { ...WEAPONS, ...TOOLS, ...ARMOUR };
