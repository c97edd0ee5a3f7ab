/** @file Icons of tools. */
import { icon } from "../interface/icon.js";
import { recast } from "../pixels/metals.js";

const PICKAXE = icon(`
  ...wwwwd...... .wddcccddcn... dc....bbcdco.. .......nmcdc.. ......nmlbcd.. .....nml..bdc. ....nml...bdc.
  ...nml.....dc. ..nml......dc. .nml.......db. nml........c.. ml........cb..`);

export const TOOLS = {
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
  steel_axe: icon(`
    .....ts.wd.... ....tssrdc.... .....rsssrtt.. ......rsssstww .....wdrssstww ....wdc.rsstw. ...wdc..rstww.
    ..wdc..rstww.. .wdc...ttww... zzc...www..... zy............`),
  steel_pickaxe: icon(`
    ..wwwtts...... wwttsssstsw... tr...qrrstdc.. ......zzrsts.. .....wzy.rsts. ....wdc...rts. ...wdc....rts.
    ..wdc......ts. .wdc.......tw. zzc........tw. zy.........w..`),
  silver_sickle: icon(`
    ....wwwwww.... ..wwwttttww... .wwt.....twt.. .w........wwt. ...........wt. ...........wt. ..........wwt.
    .....zz..wwt.. ....zzywwwt... ...sryyttt.... ..srq......... .srq.......... zzq........... zy............`),
  bog_rod: icon(`
    ..........ic.. .........ib.w. ........ib...w .......ib....w ......ib.....w .....ib.....jj ....ib.....jwi
    ...cbzzy....ii ..cbzwyy...... .cb.zyy....d.. cb........cd.. b.............`),
  brass_hammer: icon(`
    .....zw....... ....zwzzy..... ...zwzzyyy.... ...zzzkyyyn... ...yzkxkyyyn.. ....yykyyynn.. .....lyyynnm..
    ....llkynnm... ...llk..nm.... ..llk......... .zzk.......... lzy........... lk............`),
};
