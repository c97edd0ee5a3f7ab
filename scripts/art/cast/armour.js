/** @file Armour and shields, as layers over a person. */
import { boots, helmet, shield, suit } from "./wearing.js";

export const ARMOUR = {
  birch_shield: shield(
    "..nnn.. .nwpom. nwpopol npoyxol npoxvol .mpool. ..lll..",
    "..nnn.. .nmmml. nmmlmml nkkkkkl nmmlmml .mmlml. ..lll..",
  ),
  iron_shield: shield(
    "wdddddc dsszrrb dsszrrb dzzwyyb dsszrqb .dszqb. .dsyqb. ..dcb.. ...b...",
    "wdddddc dbbbbab dbbbbab dllllkb dbbbaab .dbbab. .dbaab. ..dcb.. ...b...",
  ),
  leather_cap: helmet(`
    .............. .............. ..............
    ....oonnnm.... ...oonnnnm.... ....oonnnm....
    ..oonnmnnmml.. ..oonnmnnnmm.. ..oonnmnnmml..
    .oonnnmnnmmll. .oonnmnnnnmml. .oonnnmnnmmll.
    nonnnnmnmmmlll nonnnmnnnmmml. nonnnnmnmmmlll
    pppppppooooonn ppppppppooooon nnnnnnmmmmmlll
    nml........mll .mmmnnm....... pppppppooooonn
    .m..........l. ....nml....... .m..........l.
    .m..........l. .....l........ .m..........l.`),
  copper_helm: helmet(`
    w.....wd.....d ..w...wd...... w.....wd.....d
    wd..Bywdxx..dc ..wdBywdxx.... wd..Bywdxx..dc
    wdBByydcxxxldc ..wdByydcxxl.. wdBByydcxxxldc
    .dByyydcxxxlc. .BBwdyydcxxxl. .dByyydcxxxlc.
    yByyyydcxxxlll yByydcydcxxxl. yByyyydcxxxlll
    wdbddbwdcbcbba wdbddbddcbccbc wdbddbddcbcbba
    lkk...dc...kkk xxllxlk.....c. xxxxxxllllllkk
    .lk...cb...kk. xllkxlk.....b. .xxllllllkkkk.
    .l..........k. .lkk.lk....... ..llkkkkkkkk..`),
  iron_helm: helmet(`
    ......xv...... ..xxxxxv...... ......xv......
    .....xxvu..... .xvvvvvuu..... .....xxvu.....
    ...wwdvuccb... xvuwwddddcc... ...wwdxvccb...
    ..wwddddcccb.. vuwwddddcccb.. ..wwddxvcccb..
    .wwdddddcccbb. uwwddddddcccb. .wwdddvucccbb.
    .wddddddcccbb. .wddddddccccb. .wddddvucccbb.
    .zzzzzzzyyyyy. .zzzzzzzyyyyy. .zzzzzzuyyyyy.
    .dcb..dc..bcb. .ddcccb.....c. .ddddddccccbb.
    .dc...dc...cb. .dcczcb.....c. .dddddccccbbb.
    .dc...cb...cb. .dccccb.....b. .dddcccccbbbb.
    .ddc......ccb. .ccccddc...... .bbbbbbbbbaaa.
    ..dcb....cbb.. ..bbbcccb..... .ddddcccccbbb.`),
  leather_vest: suit(
    `
    ...on7227nm... .....7777..... ...onnnnnnm...
    ...nonkknml... ....moonn8.... ...nooonnml...
    ...nonpknml... ....monnnp.... ...nonnnnml...
    ...mnnkpmml... ....mnnnmp.... ...mnnnnmml...
    ...kkkzykkk... ....kkkkkz.... ...kkkkkkkk...
    ...onnmnnml... ....mnnnnm.... ...onnnmnml...
    ...nmmlmmll... ....lmlmml.... ...nmmmlmll...`,
    "789",
  ),
  copper_mail: suit(
    `
    ..BByl22lyxx.. .....xxll..... ..BByxxxxyxx..
    ..yxByByyxll.. ....xByByB.... ..yxByByyxll..
    ...xyxyxxlx... ....lxyxyx.... ...xyxyxxlx...
    ...yxByyxxl... ....xyxyxy.... ...yxByyxxl...
    ...kkkdckkk... ....kkkkkd.... ...kkkkkkkk...
    ...ByByxyxl... ....xyByBy.... ...ByByxyxl...
    ...xlxlxlll... ....lxlxlx.... ...xlxlxlll...`,
    "789",
  ),
  iron_plate: suit(
    `
    .wwdzbbbbydcc. ....wwdzb..... .wwdzbbbbydcc.
    .dcbwwddcccba. ...wddcydwd... .dcbwddddccba.
    ...bwdtscca... ....bccddwd... ...bdddccca...
    ...bddsrcba... ....bcccddc... ...bddcccba...
    ...qqqzyqqq... ....qqqqqz.... ...qqqqqqqq...
    ..wdcbsrbccb.. ...cddcbss.... ..wdcbsrbccb..
    ..dcbasrabba.. ...bccbarr.... ..dcbasrabba..`,
    "bcw",
  ),
  shell_shield: shield(
    "x.www.v .wxxxd. wxByxvd wxywtvd wxxtvud .wvvud. x.ddc.u",
    "x.www.v .wpood. wpooond wlllkkd wooonnd .wonnd. x.ddc.u",
  ),
  bog_shield: shield(
    "ib.ib.a ibaibaa baaaaa# ijjajja ij#aj#a ibaibaa baaaaa# ibaibaa ba.ba.a",
    "ba.ba.a baabaaa baabaaa mmlllkk baabaaa baabaaa mmlllkk baabaaa aa.aa.a",
  ),
  steel_shield: shield(
    "...w... .wwtss. wtswrrq wswwtrq wtstrrq .tssrq. .tsrrq. ..trq.. ...q...",
    "...w... .wwtss. wrrqqqq wmmlllq wrqqqqq .tqqqq. .tqqqq. ..tqq.. ...q...",
  ),
  ember_shield: shield(
    "zzzzyyn zlkkkkn zxkykxn zykzkyn zzkwkzn zykzkyn zlkkkkn zyyynnn y..n..n",
    "zzzzyyn zlkkkkn zlkkkkn zccbbbn zlkkkkn zccbbbn zlkkkkn zyyynnn y..n..n",
  ),
  silver_helm: helmet(`
    ......wt...... ....wwwwt..... ......wt......
    .....wwtd..... ...wttttdd.... .....wwtd.....
    ....wwwtdd.... ...wwwwttd.... ....wwwtdd....
    ...wwwwtddc... ..wwwwwttdd... ...wwwwtddc...
    w.wwwwtttddc.d w.wwwwtttddc.d w.wwwwwtdddc.d
    wwxxxxxvvvvudc wwxxxxxvvvvudc wwxxxxxvvvvudc
    .wwwwwttttddc. .wwwwwttttddc. .wwwwwttttddc.
    ..d........c.. ....dc........ ..dddddccccc..
    ..d........c.. ....dc........ ..............`),
  bog_helm: helmet(
    `
    p.p........o.o ..p.p.p....... p.p........o.o
    ppp.p....o.ooo ..ppppp....... ppp.p....o.ooo
    .ppp......ooo. ....pp........ .ppp......ooo.
    ..ppiibbaaoo.. ...ippbbaa.... ..ppiibbaaoo..
    .iiiibbbaaaaa. ..iipobbbaaa.. .iiiibbbaaaaa.
    iiibbbjiaaaaaa .iiibbbbbbaja. iiibbabbaaaaaa
    iibbbbiiaaaaaa .iibbbbbaaaaa. iibbbabbaaaaaa
    ibabbaibaaaaaa .ibbabaaaaaaa. ibbbbabaaaaaaa
    iba...ba...aaa .ibabaa.....a. ibabbabaaaaaaa
    .ba........aa. .babaaa....... .babaaaaaaaaa.
    .i..........i. ..i..i........ .i..i...b...i.`,
    -1,
  ),
  ram_helm: helmet(`
    .............. .............. ..............
    ....wttssr.... ....wttssr.... ....wttssr....
    .ppwttsssrroo. ..wppoosssr... .ppwttsssrroo.
    ppootssssrpoon .tpoonnossrr.. ppootssssrpoon
    pontsssssrronm .tonpo.nssrrq. pontsssssrronm
    popnwwwwwdopnm .wonnpnmwwwdd. popnssssrropnm
    ponwddwdddconm .wdnmmomdddcc. ponwwwwwddconm
    .nm...ts...nm. .srr.on.....s. .nmsssrrrrqnm.
    ..m...sr...m.. .rrq........r. ..mrrrrqqqqm..`),
  ember_helm: helmet(`
    ..y...zy...y.. ..y...zy...y.. ..y...zy...y..
    ..zy.zwzy.yx.. ..zy.zwzy.yx.. ..zy.zwzy.yx..
    ..zyxzzyyxyx.. ..zyxzzyyxyx.. ..zyxzzyyxyx..
    ..zzzzzyyyyn.. ..zzzzzyyyyn.. ..zzzzzyyyyn..
    .lmllllkkkkk#. .lmllllkkkkk#. .lmllllkkkkk#.
    .lmlllkkkkkk#. .lmlllkkkkkk#. .lmlllkkkkkk#.
    .llllkkkkkkk#. .llllkkkkkkkk. .llllkkkkkkk#.
    .lzwzzykyzzx#. .lllkkkkyzwzz. .lllxkxkxkkk#.
    .llkkzykykkk#. .llkzykkkkkzk. .lllykykykkk#.
    .llkkkykxkkk#. .llkynkkkkkyk. .llkxkxkxkkk#.
    .llkkkxkxkk##. .lkkkkkkkkkx#. .llkkkkkkkk##.
    ..zzzyyyyynn.. ..zzzyyyyynn.. ..zzzyyyyynn..`),
  shell_mail: suit(
    `
    xxByxb22bxxxvv ...xxByxb..... xxByxbbbbxxxvv
    .xxvwwwwttvvu. ...xyxxvwt.... .xxvxyyxxvvvu.
    ...wtwtwtdd... ....vvutwt.... ...xyxxxxvu...
    ...twtwtdtc... ....dtwtwt.... ...vxxvvvuu...
    ...rrrzyqqq... ....qrrrrz.... ...rrrrqqqq...
    ..xyxvxxvxvu.. ...xyxvxxv.... ..xyxvxxvxvu..
    ..xxv.xv.vvu.. ...vv.vu.v.... ..xxv.xv.vvu..`,
    "dtw",
  ),
  bog_armour: suit(
    `
    piiiba22aiibbo ...piiiba..... piiibaaaaiibbo
    .ibiaibbbabab. ...iibiabb.... .ibiiiiiibbbb.
    .b.ibajiaaa.a. ....bababj.... .b.ibibibaa.a.
    ...ibaiiaaa... ....ababai.... ...ibabaaaa...
    ...mmmpolll... ....lmmmmp.... ...mmmmllll...
    ..ibaibabaaa.. ...ibaibab.... ..ibaibabaaa..
    ..ba.ba.aa.a.. ...ba.aa.a.... ..ba.ba.aa.a..`,
    "aab",
  ),
  steel_plate: suit(
    `
    .wwwwwd2wwwdd. ...wwwwwd..... .wwwwwwwwwwdd.
    twdwdtwwsdwdrq ...wdwdwwts... twdwdwwdwdwdrq
    ...ttswssrq... ....rsstwt.... ...tswdwsrq...
    ...tswwtsrq... ....rrssts.... ...tssssrrq...
    ...nnnzymmm... ....mnnnnz.... ...nnnnmmmm...
    ..ttsrtsrsrq.. ...tsrtsrs.... ..ttsrtsrsrq..
    ..wwdwwdwddc.. ...wdwwdwd.... ..wwdwwdwddc..`,
    "qrt",
  ),
  ember_plate: suit(
    `
    zzzyykkkkzyyyn ...zzzyyk..... zzzyykkkkzyyyn
    .yynllzykkynn. ...zyynnlz.... .yynlxkxkkynn.
    ...llzwzykk... ....kllkzw.... ...llykykk#...
    ...lllyxkk#... ....kllkky.... ...llxkxkk#...
    ...zzzzyyyn... ....yzzzzz.... ...zzzzyyyn...
    ..llxlkkxkk#.. ...llxlkxk.... ..llxlkkxkk#..
    ..zzyyk.yynn.. ...zyynyyn.... ..zzyyk.yynn..`,
    "klm",
  ),
  hide_boots: boots("wpnm"),
  iron_boots: boots("zywc"),
  sea_boots: boots("wtrq"),
  waders: boots("jihg"),
  steel_boots: boots("wdts"),
  ember_boots: boots("lkzx"),
};
