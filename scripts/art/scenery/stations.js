/** @file What is crafted at: each of these is a list of frames. */
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { masonry } from "./buildings.js";
import { campfire, FLAMES } from "./moving.js";

export function furnace() {
  const stack = painted(20, 27, (x, y) => {
    const half = y < 3 ? 5 : Math.min(10, 4 + Math.max(0, y - 6) ** 0.85);
    return Math.abs(x - 9.5) < half && (y < 3 ? "d" : masonry(x, y));
  })
    .swapped("bcd", "lvx")
    .darken(15, 3, 5, 24)
    .rect(7, 1, 6, 1, "k")
    .rect(0, 25, 20, 2, (_, y) => "cb"[y]);
  const mouth = grid(`...dddddc... .dddkkkkccb. .dkkkkkkkkb. ${"dckkkkkkkkcb ".repeat(7)}`);
  const hearth = mouth.swapped("k", ".");
  return FLAMES.map((flame, n) =>
    stack
      .cropped(0, -4, 20, 31)
      .draw(mouth, 4, 19)
      .rect(4, 19, 12, 10, (x, y) => hearth.get(x, y) === "." && flame.get(x - 1, y))
      .outlined("k")
      .draw(flame.cropped(2, 0, 6, 6), 8, 1)
      .set(7 + n * 2, n % 2, "z"),
  );
}

export const anvil = () => [
  grid(`
    .......zzyx..... wwwwdddyyxvddddc .cdddddddddddccb ...bccccccccbbba .....bccbbba.... ......cbbba..... .....cbbbbba....
    ...odcbbbaaanm.. ...onnnnnnnnnm.. ...nmmlmmmlmml.. ...nmmlmmmlmml.. ...mmllmllllll..`).outlined(),
];

export const workbench = () => [
  grid(`
    ..............xxxv...... .............xv..vu..... ............wdxvvu...... ...........wwddcu....... ..........wwddc.........
    .........wwddcb......... ..wwwwwwwwddcwwwwwwwpo.. mmpppppppdcbpppppppponmm ddcoooooooloooooooooonpo dcbpppppppppppppppppppoo
    cbaoooooooowoooooowpoonn .b.mmmmmmmmmmmmmmmmmmmll dcbnl..............nl... ...nl.wwawwdwwpo...nl... ...nl.ddcdacddon...nl...
    ...ml..............ml...`).outlined("k"),
];

export const loom = () => [
  grid(`
    .on................on. onnoooooooooooooooonnm .nmmmmmmmmmmmmmmmmmnm. .nm.w.w.w.w.w.w.w..nm. .nm.w.w.w.w.w.w.w..nm.
    .nm.w.w.w.w.w.w.w..nm. .nmoooooooooooooonnnm. .nm.p.p.p.p.p.p.p..nm. .nm.p.p.p.yzzzyyp..nm. .nm.sssssssssssrr..nm.
    .nm.wwwwwwwwwwwpp..nm. .nm.sxsxsxsxsxsvr..nm. .nm.wwwwwwwwwwwpp..nm. .nm.sssssssssssrr..nm. onnttsssssssssssrrrnnm
    .nmrrrrrrrrrrrrqqqqnm. .nm................nm. .nmllllllllllllllllnm. onml..............onml`).outlined("k"),
];

export function cookingFire() {
  const pole = grid("nl");
  const tripod = new Sprite(22, 25).stroke(pole, [12, 1], [1, 23]).stroke(pole, [8, 1], [19, 23]).edged("k");
  const pot = grid(
    "....cb.... ...c..b... .dddddccc. dyzyyiyyxc .cccbbbba. .cdbbbbaa. .cbbbbaaa. ..bbaaaa..",
  ).outlined();
  return campfire().map((fire) => new Sprite(22, 26).draw(tripod).draw(fire, 4, 12).draw(pot, 5, 6));
}

export function alchemyTable() {
  const table = grid(`
    ....dc.................. ....dc.dddddd........... ....dcd......d.....nm... ...dttc......d.....dc... ..dwiihc....dtc...dttc..
    .dwiiihhc...dxc..dwssrc. EDdiihhgcDDDdvcDDdssrqcC EDDccccCCDDDccCDDDccccCC EEEEEEEEEEDDDDDDDDDDDDDC DDDDDDDDDDzDDDDDDDDDCCCC
    DDCDDDCDDzwzDDCDDDCCCCCC zyzyzyzyzyzyzyzyzyzyyyyy .nlkkkkkkkkkkkkkkkkkknl. .nl..................nl. .ml..................ml.`).outlined(
    "k",
  );
  return times(4, (frame) =>
    table
      .cropped(0, -5, table.w, table.h + 5)
      .draw(grid(frame < 3 ? "jw ij" : "j.j ... j.j"), 5 + (frame % 2), 3 - frame)
      .set(4 + frame, 11 + (frame % 2), "w"),
  );
}
