/** @file Icons of achievements: each is an emblem on a medal. */
import { grid } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";
import { drawing } from "./icon.js";

/** 1 is its field. */
const MEDAL = `
  ...zzzzzzzy... ..z11111111y.. .z1111111111y. ${"z111111111111n ".repeat(8)} .y1111111111n. ..y11111111n.. ...ynnnnnnn...`;

/** The colour of the field, and an emblem of 8 by 8. */
const EMBLEMS = {
  chat: ["r", ".wwwwww. wwwwwwwd wbwbwbwd wwwwwwwd .wwwddd. .wwd.... .wd..... ........"],
  sword: ["u", "......ww .....wwd ....wwd. z..wwd.. .zwwd... ..zd.... .n.y.... z...y..."],
  skull: ["a", ".wwwwwd. wwwwwwdd w##ww##d w##ww##d wwww#wdd .wwwwdd. .w#w#d#. .w.w.d.."],
  crown: ["C", "........ z..zy..y zz.zy.yy zzzzzyyy zxzzsyxy zzzzyyyy yyyyynnn ........"],
  anvil: ["l", "..z..y.. ....z... wwwddddc .cdddccb ...ccb.. ...cbb.. .ddccbb. ........"],
  pick: ["f", ".wwwd... w..ddcn. .....dc. ....nmdc ...nm..c ..nm...c .nm....b nm......"],
  fish: ["q", "........ ..xx.... .tttts.x t#tttssx wwtttssx .wwwdd.x ...x.... ........"],
  coins: ["f", "....zzy. ...zwzyy ...yyynn .zzyzzyy zwzyyynn yyynnzyy zzzyyynn .yyn...."],
  compass: ["q", "...x.... ...xv... ..xxv... dwxxvvwd .dwwddd. ...wdd.. ...wd... ....d..."],
  key: ["a", ".zzy.... z...y... z...y... .zyy.... ...zy... ....zy.y .....zy. ....y.yy"],
  book: ["u", "........ www..www wbwpwwbp wwwpwwwp wbbpwbbp wwwpwwwp pppooppo ...oo..."],
  friends: ["g", ".nm..zy. nBBmzBBy .BA..BA. ........ .ts..xv. tssrxxvu tssrxxvu ........"],
  star: ["r", "...zy... ...zy... zzzwzzyy .zwwzzy. ..zzzy.. .zzyzyy. .zy..yy. z......y"],
  hen: ["g", "....xx.. ....www. w...w#wy ww..wwx. wwwwwwd. .wddwwd. ..wwdd.. ..y.y..."],
};

export const FEAT_ICONS = mapValues(EMBLEMS, ([field, emblem]) =>
  drawing(MEDAL).swapped("1", field).draw(grid(emblem), 3, 3).outlined(),
);
