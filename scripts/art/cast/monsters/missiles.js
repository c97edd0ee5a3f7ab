/** @file What monsters throw, spit and cast. Like every projectile, each points right. */
import { grid } from "../../pixels/sprite.js";

export const MISSILES = {
  bottle: grid("iiwwwih.... hhwvwhhhhzz ggpppggggyy ffoooff....").outlined(),
  keg: grid("....nnnnm.. ...ocooocn. H..ocnnncm. zFbnbn#nbm. H..nbmmmbl. ...mbmmmbl. ....llllk..").outlined(),
  snowball: grid("......wwww.. G.GG.wwwwwt. ....wwwwwwtt .GGGwwwwwtts ....wwwwttts ..G..ttttss. ......ssss..").outlined(
    "q",
  ),
  cinder: grid("....H..xyyx.. .H.HHxxyzzzy. H.HHxyyzzwwzy ..HHHxyzzwwzy .H..Hxxyzzzy. ......xxyyx.."),
  ink: grid(".......qqq.. q...qqqrssq. ..qqqqqqrrqq .q..aqqqqqqa ...a..aqqqa. .......aaa..").outlined(),
  red_tape: grid("..xx......xx.pp. .xvvx....xv.xppw xv..vx..xv..vpwp v....vxxv...uxp. ......vv.....u..").outlined("k"),
  wax_seal: grid("......xxv.. vv..xxxxxv. .vvvxxyyvvu ....xyvvxvu .uuuvxvxvuu uu...vvvuu. ......uuu..").outlined(),
  tongue: grid("............EEE. EEEEEEEEEEEEwEEE vvvvvvvvvvvEEEEv ............vvv.").outlined("u"),
  bile: grid(".......DDD.. D...DDDEwED. ..DDDDDDEDDD .C..CDDDjDDC ...C..CDDDC. .......CCC..").outlined("a"),
  grave_flame: grid("....G..rssr.. .G.GGrrstttsr G.GGrssttwwts ..GGGrsttwwts .G..Grrstttsr ......rrssr.."),
  wisp_spark: grid(".......j... G...G.tjt.. ..G..tjwjt. .G.Gjjwwwjj ..G..tjwjt. G...G.tjt.. .......j..."),
  tome: grid("zhhhhhhhhhz hgggzzyggg. gwwwwwwwwp. gppppppppo. fffffffxffy .......x...").outlined(),
  hush: grid("......FF.. ...F...FF. F...F...FF .F..FF..FF .F..FF..FF F...F...FF ...F...FF. ......FF.."),
};
