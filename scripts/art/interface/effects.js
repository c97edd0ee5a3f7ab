/** @file Projectiles, which point right, and the spark of a hit. */
import { grid } from "../pixels/sprite.js";

export const EFFECTS = {
  bolt: grid("....xx......d.. ww.wxxoooooodww ....vvlllllldc. ....vv......c.."),
  arrow: grid("ww..........d.. .wwppppppppddww dd..........c.."),
  spore: grid(".......jjj.. ..j...jwwji. i...j.jwjii. ...i..jjiih. .j.....ihh..").outlined("f"),
  mote: grid("......E... D...DEwE.. .DEEEwwwE. D...DEwE.. ......E...").outlined("C"),
  flame: grid("..x..xxyy.. x..xxyzzzy. .xxyyzzwwzy x..xxyzzzy. ..x..xxyy..").outlined("u"),
  fireball: grid(`
    ...x...xxyyx.. x...xxxyzzzyx. ..xxyyyzzwwzyx xxyyzzzzwwwwzy ..xxyyyzzwwzyx x...xxxyzzzyx. ...x...xxyyx..`).outlined(
    "u",
  ),
  icicle: grid("t..wwwt..... .t.twwwwwww. s..sttttttww .s.ssssss... ...rrs......").outlined("q"),
  hex: grid("C...DDDD. .CDDEwwdD C.DEwCwCD .CDDEwwdD C...DDDD.").outlined(),
  page: grid("E..wwwwwp .D.wbbwwp E..wwwwwp .D.wbbbwp E..pppppo").outlined("C"),
  burning_arrow: grid(".........x.xy... ww......xxyzzy.. .wwpppppyzzwwwy. dd......xxyzzy.. ..........xx...."),
  spark: grid(`
    .....z..... .z...w...z. ..z..w..z.. ...zwwwz... ....www.... zwwwwwwwwwz ....www.... ...zwwwz... ..z..w..z.. .z...w...z. .....z.....`),
};
