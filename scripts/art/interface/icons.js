/** @file Icons of menus and panels. */
import { mapValues } from "../pixels/tables.js";
import { drawing, icon } from "./icon.js";

const DRAWINGS = {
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
  menu: `
    .............. .wwwwwwwwwwwd. .wddddddddddc. .............. .............. .wwwwwwwwwwwd. .wddddddddddc.
    .............. .............. .wwwwwwwwwwwd. .wddddddddddc. ..............`,
  map: `
    .............. ppp......pppp. pwwppoooowwwpo pwiiwooppwxwxo piiihhoppwwxwo pwihhoolpwxwxo pwwhwolppwwwwo
    pwwlwlopplwwwo pwlwwooppwwtto pwwwwooptttsso plwwwoosstssso ppppwoosspppoo ....ooooo..... ..............`,
  journal: `
    .mmmmmmmmmml.. dcnooooooonml. .mnppppppoonl. dcnpmmmmponnl. .mnppppppoonlw dcnpmmmpponzyw .mnoooooonnyyp
    dcnnnnnnnnmmlp .mnnnnnnnmmmlp dcmmmmmmmmlllp .lllxvlllllll. ....xv........ ....x.........`,
  party: `
    .....nnmm..... .zzy.nBBm.xxv. zBBAyBBBAxBBAv .BBA.BBAA.BBA. .BAA..AA..BAA. .ihg.tssr.EDC. iihhttsssrDDCC
    ihhgtssssrDDCC ihhgtsssrqDCCC ....ssrrqq....`,
  bag: `
    .....mmmm..... ....m....l.... ..nnnnnnnnmm.. .nooooonnnnmm. .nonnnnnnnnml. .nnnnnzynnmml. .lmmmmzymmlll.
    .nllllyyllllm. nnnnnnllnnmmml nonnnnnnnnmmml nnnllllllllmml nnnmnnnnnmlmml .mmmmmmmmmlll.`,
  equipment: `
    ..wdd....dcc.. .wwdcb..bdccb. wwddcbbbbdcccb wddbwwddddbccb ccbbwwdzdcbbba ...wwdzwycb... ...wdddyccb...
    ...dddddccb... ....ddccbb.... ....llzyll.... ...wddccccb... ..wddcbdccbb.. ..ccbb..bbba..`,
  wardrobe: `
    ......zz...... .......z...... ...EEzzzyDD... .EEEEwzywDDDC. EEEDDDwwDDDDCC EEDDEDDDDDCDCC zzy.EDDzDDC.yy
    ....EDDDDDC... ....EDDzDDC... ....zzzzyyy... ...EEDDDDDCC.. ...EDDDCDDCC.. ...DDCCCCCCC..`,
  craft: `
    ......wdc..... ..nnnnddb..z.. ..mmmlccb...z. ......cbb.z... .............. wwwddddddddddc .cddddddddcccb
    ..bcccccccbbba ....bccbbba... .....cbba..... .....cbba..... ...dccbbbba... ..dccbbbbaaa..`,
  skills: `
    .rrrrrrrrrrq.. rssrsssssssrq. rsqrrrrzrrrrq. rsqrrrrzrrrrq. rsqrrrzwzrrrq. rsqrzzwwwzzrq. rsqrrrzwyrrrq.
    rsqrrrryrrrrq. rsqrrrryrrrrq. rrqqqqqqqqqqq. rqwwwwwxwwwd.. qqddddpvpddc.. .qqqqqqvqqqqq. .......u......`,
  build: `
    ............zz .ssssssssssBzy sttttttttsoBy. stwwwwwtsonys. stwsssssonmss. stwssssonmsss. stwsssonmwsss.
    stwwwwpmwwsss. stsssslsswsss. stsssssssssss. stswwwswwwssr. ssssssssssssr. .rrrrrrrrrrr..`,
  trade: `
    ......wz...... .zzzzzzzzzyyy. ..d...zy...d.. ..d...zy...d.. .d.c..zy..d.c. .d.c..zy..d.c. d...c.zy.d...c
    wzzzy.zy.wzzzy .zyy..zy..zyy. ......zy...... .....zzyy..... ...wzzzyyym...`,
  bank: `
    ..zonnnnnnym.. .ozoooooonyml. nnznnnnnnmymll nnznnnnnnmymll mmymmmmmmlylll zzzzzzwzyyyyyy kkkkkzzzykkkkk
    nnznnz##ymymll nnznnzz#ymymll nnznnyyyymymll mmymmmmmmlylll zzzyyyyyyyyyym`,
  shop: `
    ..xxwwxxwwvv.. .xxwwxxxwwwvv. xxxwwxxxwwwvvv vvvddvvvddduuu .v..d.v..d..u. .n..........m. .n..........m.
    .n.xx.zz.ii.m. .nxxvzzyiihgm. pppoooooooonnn .nnnnnnnnnnmm. .nmmlmmmlmmll. .mmmlmmmlmlll.`,
  gold: `
    ....zzzz.... ..zzwwzzzy.. .zwwyyyyzzy. .zwyzzzzyzy. zwyzzwzzzyzy zzyzzwyzzyzy
    zzyzzwyzzyzy zzyzzzyzzyym .zzyzzzzyym. .yzzyyyyyym. ..yyyyyymm.. ....mmmm....`,
  search: `
    ...wwdd....... .wwsssrdc..... .wstwssrc..... wstwssssrc.... wswsssssrc.... dsssssssrb.... drsssssrrb....
    .drsssrrb..... .ccrrrrbbm.... ...cbbb.nml... .........nml.. ..........nml. ...........nml ............l.`,
  lock: `
    ...wddc... ..wd..cb.. .wd....cb. .dc....cb. .dc....cb. zwwzzzzzzy
    zzzzzzzzyy zzzz##zzyy zzzz##zzyy zzzzy#zyyy zzzzzzyyyy yyyyyyyymm`,
  unlock: `
    ........wddc.. .......wd..cb. ......wd....cb ......dc....cb ......dc....cb ......dc...... wwwddddddc....
    ddddddddcc.... dddd##ddcc.... dddd##ddcc.... ddddc#dccc.... ddddddcccc.... ccccccccbb....`,
  unknown: `
    .cccccccccb. ccbbbbbbbbba cbbbwwwdbbba cbbwdbbwdbba cbbbbbbwdbba cbbbbbwdbbba
    cbbbbwdbbbba cbbbbbbbbbba cbbbbwdbbbba cbbbbddbbbba bbbbbbbbbbaa .aaaaaaaaaa.`,
};

/** What an empty equipment slot shows: a dim shape with no outline, so that it is never taken for an item. */
const SLOTS = {
  weapon: `
    ..........bbb .........bbbb ........bbbb. .......bbbb.. ......bbbb... .bb..bbbb.... .bbbbbbb.....
    ..bbbbb...... ...bbb....... ..bbbbbb..... bbbb..bb..... bbb.......... bbb..........`,
  shield: `
    bbbbbbbbbbbb bbbbb..bbbbb bbbbb..bbbbb bb........bb bb........bb bbbbb..bbbbb bbbbb..bbbbb
    .bbbb..bbbb. .bbbb..bbbb. ..bbbbbbbb.. ...bbbbbb... ....bbbb.... .....bb.....`,
  head: `
    .....bb..... ...bbbbbb... ..bbbbbbbb.. .bbbbbbbbbb. .bbbbbbbbbb. bbbbbbbbbbbb
    bb...bb...bb bb...bb...bb bbb..bb..bbb bbb......bbb bbbb....bbbb .bbb....bbb.`,
  body: DRAWINGS.equipment,
  feet: `
    .....bbbbbb .....bbbbbb ........... .....bbbbb. .....bbbbb. .....bbbbb.
    ....bbbbbb. ..bbbbbbbb. .bbbbbbbbbb bbbbbbbbbbb bbbbbbbbbbb bbbbbb..bbb`,
  trinket: `
    ...bbbb... ..bbbbbb.. ...bbbb... ....bb.... ..bbbbbb.. .bbb..bbb.
    bb......bb bb......bb bb......bb bb......bb .bbb..bbb. ..bbbbbb..`,
};

export const ICONS = mapValues(DRAWINGS, icon);

export const SLOT_ICONS = mapValues(SLOTS, (text) =>
  drawing(text)
    .paint((_x, _y, key) => key && "b")
    .cropped(-1, -1, 16, 16),
);
