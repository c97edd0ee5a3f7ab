/** @file Projectiles, which point right, and the spark of a hit. */
import { grid } from "../pixels/sprite.js";

export const EFFECTS = {
  bolt: grid("....xx......d.. ww.wxxoooooodww ....vvlllllldc. ....vv......c.."),
  arrow: grid("ww..........d.. .wwppppppppddww dd..........c.."),
  spore: grid(".......jjj.. ..j...jwwji. i...j.jwjii. ...i..jjiih. .j.....ihh..").outlined("f"),
  spark: grid(`
    .....z..... .z...w...z. ..z..w..z.. ...zwwwz... ....www.... zwwwwwwwwwz ....www.... ...zwwwz... ..z..w..z.. .z...w...z. .....z.....`),
};
