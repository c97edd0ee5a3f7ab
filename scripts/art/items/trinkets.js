/** @file Icons of trinkets, which do not show on their wearer. */
import { icon } from "../interface/icon.js";

export const TRINKETS = {
  copper_ring: icon(`
    ...jjih... ..jwiihg.. ..iiihgg.. ...hggf... ..BByyxx.. .Byx..xyx. By......yl By......yl yy......xl yx......xl .yxx..yxl. ..xxxlll..`),
  glimmer_amulet: icon(`
    ...zzzzyy... ..z......y.. .z........y. .z........y. .z........y. ..z......y.. ...z.zy.y...
    ....zwty.... ...zwttsy... ...zwtssy... ...ztssry... ....ysry.... .....ym.....`),
  silver_ring: icon(`
    ....xv.... ..wxyxvd.. ..wxxvud.. .wwtvutdd. wwt....tdc wt......dc wt......dc
    wt......dc .wtt..tdc. ..tdddcc..`),
  pearl_pendant: icon(`
    ..wwtttd.. .w......d. w........d w........d .w......d. ..w.wt.d.. ...wttd...
    ...wwwE... ..wwwwEE.. ..wwwEED.. ..EwEEDD.. ...EDDD...`),
  wisp_charm: icon(`
    ....nn.... ...n..m... ...hggf... ..hggfff.. .t.tjjt.s. .ttjwwjts. .tjwwwwjs.
    .tj#ww#js. .ttjwwjss. ..hggfff.. ...gffe...`),
  toadstone_ring: icon(`
    ...iihg... ..izzzyg.. ..h####f.. ..hzzyyf.. ..wggffd.. .wwt..tdd. wt......dc
    wt......dc wt......dc .wtt..tdc. ..tdddcc..`),
  horn_charm: icon(`
    ..xxxxvv.... .x......v... x........v.. x.......ttsr .x......ppon p.x....tssrq po.v...ppon.
    .po...ppoon. .ppoopoonm.. ..oonnnmm... ...nmmm.....`),
  pocket_watch: icon(`
    ....zy.y.y... ...z..y.y.y.. ....zy.....y. ..zzzzyy...y. .zwwbwwpy.y.. zwwww#wwpn... zwwww#wwpn...
    zbwww##wbn... zwwwwwwppn... .ywwbwppn.... ..yynnnn.....`),
  seal_of_renewal: icon(`
    ....zwzy.... ...zwzzyy... ...zzzyyn... ....zyyn.... .....yn..... .....yn..... ...zzyyyn...
    ..zwzzyyyn.. .xzzyyynnnv. xxBxxxxxvvvu xxxxvvvvvvuu .vv.vuuu.uu.`),
  corkscrew: icon(`
    .oooonnnnm. onnnnnmmmml .mmmdcllll. ....dc..... ....wdc.... ......dc... ....wdc....
    ...dc...... ....wdc.... ......dc... ....wd..... ....w......`),
  knights_bookmark: icon(`
    ....zy.... ...z..y... ..ssrrrq.. ..swwwdq.. ..s#w#dq.. ..swwwdq.. ..srwdrq..
    ..srrrrq.. ..szzyyq.. ..srrrrq.. ..srq.rq.. ..sq...q..`),
  sisters_keys: icon(`
    ...onnnnm... ..o......m.. .zzy....wwd. z..oy..wm..d z...y..w...d .zyy....wdd. ..z......w.. ..z......w..
    yyz......wdd ..z......w.. yyz......wdd`),
  keepers_whistle: icon(`
    .........xxv.. ........x...v. wwwww.wwx...v. tttttbtttdvv.. ddddwwtttdd... ....wtzytdc... ....wtyntdc...
    ....ttttddc... .....dddcc....`),
  gulps_teacup: icon(`
    ..jj..jj..... .j#ihhi#h.... .iiihhhhg.... wwwwwwwwddww. wwEwwEwEdd..d wEDEwwwddd..d .wEwwEwddddd.
    ..wwwdddc.... zzzzzyyyyyy.. .wwwddddcc...`),
  prayer_beads: icon(`
    ....on.on.... ..onnm.nmon.. ..nm.....nm.. on.........on nm.........nm .on.......on. .nm.on.on.nm.
    ....nm.nm.... .....tts..... .....tsr..... .....xxv..... ....xxvvu....`),
  wyrm_spectacles: icon(`
    .zy........zy. z............y z............y .zzzy....zzzy. zwwtty..zwwtty zwtttyzyzwttty zttssn..zttssn
    ztsssn..ztsssn .yynn....yynn.`),
};
