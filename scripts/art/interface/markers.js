/** @file What quests put over heads, and the maps' pins. Each has a shape of its own, so none rests on its colour. */
import { grid } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";

/** @param {Record<string, string>} texts */
const outlined = (texts) => mapValues(texts, (text) => grid(text).outlined());

export const MARKERS = outlined({
  offer: ".wzz. wzzzy wzzzy wzzzy .zzy. .zzy. .zzy. ..... .wzy. .zyy.",
  due: ".wwzzz. wzzzzzy wzy.zzy ....zzy ..wzzy. ..zzy.. ..zyy.. ....... ..wzy.. ..zyy..",
  waiting: "ww.ww.ww dc.dc.dc",
  kill: "wd...wd dwd.wdc .dwwdc. ..wdc.. zwdcdcz .zc.cz. m.z.z.m",
  gather: ".wwdd.. wd.ndc. d..n..c ...n... ...m... ...m...",
  craft: "wwdddc. wdddccc dccccb. ..nm... ..nm... ..nm... ..ml...",
  arrow: `
    ....ww..... ....wzw.... ....wzzw... wwwwwzzzw.. wzzzzzzzzw. wzzzzzzzzzz zyyyyzzzzy. yyyyyzzzy.. ....yzzy... ....yzy.... ....yy.....`,
  done: "......jj .....jji jj..jji. ijjjji.. .ijji... ..ii....",
});

export const PINS = outlined({
  own: "...w... ..www.. .wwwww. www#www .wwwww. ..www.. ...w...",
  player: "ttt t.t ttt",
  party: "sssssss ssswsss swwwwws ssswsss .sswss. ..sss.. ...s...",
  person: ".BB. .BB. pppp pppp",
  service: ".zzz. zwzzy zzyzy zzzzy .yyy.",
  station: "ddddd .ddd. ..c.. .ccc.",
  foe: "xxxxx .xxv. ..v..",
  wanted: "..w.. ..x.. wxxxw ..x.. ..w..",
  portal: ".EEEEE. EEEEEEE EE...EE EE...EE EE...EE EE...EE",
  offer: "wzz wzz zzz zzy .z. ... zzy zzy",
  due: ".zzzz. zz..zz ....zz ..zzz. ..zz.. ...... ..zz.. ..zz..",
  goal: "....w.... ....z.... ...wzz... wwwzzzzzz .zzzzzzy. ..zzzzy.. ..zzzzy.. .zzy.yzy. .zy...yy.",
});
