/** @file Icons of the map editor's tools. */
import { mapValues } from "../pixels/tables.js";
import { icon } from "./icon.js";

const UNDO = `
  ....w......... ...ww......... ..wwwwwwww.... .wwwwwwwwwwd.. ..wwwddddwwwd. ...ww......wd. ....w......wd.
  ...........wd. .........wwwd. ....wwwwwwdd.. ....dddddd....`;

const DRAWINGS = {
  select: `
    w........ ww....... www...... wwww..... wwwww.... wwwwww... wwwwwww.. wwwwwwwd. wwwwwdddd wwdwwd... wd..wwd..
    d...wwd.. .....dd..`,
  paint: `
    ...........on. ..........onm. .........onm.. ........onm... .......onm.... ......wdm..... .....wdc...... ...iihc.......
    ..ijihg....... ..iihhg....... .iihhg........ ihhgg.........`,
  rectangle: `
    ww.ww.ww.ww.ww wiiiiiiiiiiiiw .ihhhhhhhhhhg. wihhhhhhhhhhgw wihhhhhhhhhhgw .ihhhhhhhhhhg. wihhhhhhhhhhgw
    wihhhhhhhhhhgw .ihhhhhhhhhhg. wggggggggggggw ww.ww.ww.ww.ww`,
  fill: `
    .....dd....... ....d..d...... ....d.wdd..... ....dwwwdd.... ....wwwwwdd... ...wwwwwwwdts. ..wwwwwwwddtts .wwwwwwwddc.ts
    .dwwwwwddc..ts ..dwwwddc...ts ...dwddc....s. ....ddc.......`,
  erase: `
    ........EE.... .......EwEE... ......EwEEEE.. .....EEEEEEDD. ....wEEEEEDDC. ...wwwEEEDDC.. ..wwwwwEDDC... .wwwwwwdDC....
    .dwwwwddc..... ..dwwddc...... ...dddc.cccccc`,
  link: `
    .......zzzzzz. ........zwzzy. .........zzzy. ........zzzzy. .......zzy.zy. ......zzy...y. .....zzy...... ..ttzzy.......
    .twtty........ .tttss........ .ttsss........ ..sss.........`,
  undo: UNDO,
  redo: UNDO.replace(/\S+/g, (row) => [...row].reverse().join("")),
  walls: `
    xxxxxv.xxxxxv. xvvvvu.xvvvvu. uuuuuu.uuuuuu. .............. xxv.xxxxxv.xv. vvu.xvvvvu.xu. uuu.uuuuuu.uu. ..............
    xxxxxv.xxxxxv. xvvvvu.xvvvvu. uuuuuu.uuuuuu.`,
  sight: `
    .....wwww..... ...wwwsswww... .wwwwsttswwww. wwwwst##tswwww dwwwss##sswwwd .ddwwrsrrwwdd. ...ddwrrwdd... .....dddd.....`,
  grid: `
    ...w.....w... ...w.....w... ...w.....w... wwwwwwwwwwwww ...w.....w... ...d.....d... ...d.....d... ...d.....d...
    ...d.....d... ddddddddddddd ...d.....d... ...d.....d... ...d.....d...`,
};

export const TOOL_ICONS = mapValues(DRAWINGS, icon);
