/** @file The villagers' own faces, on the hair and clothes of their looks. Digits are the palette's slots. */
import { Sprite, grid, painted } from "../pixels/sprite.js";
import { SIZE, framed, hairOn, oval, skinOf, strands } from "./portraits.js";

/** @typedef {import('./portraits.js').Shape} Shape */

/** @param {number} cheek Half the width. @param {number} jaw The higher, the squarer. @returns {Shape} */
const skull = (cheek, jaw, length = 8.5) => {
  const [upper, lower] = [oval(11.5, Math.min(cheek, 7.4), 8.5, 2.6), oval(11.5, cheek, length, jaw)];
  return (x, y) => (y < 12 ? upper : lower)(x, y);
};

/** @type {Record<string, Shape>} */
const HEADS = {
  oval: skull(7.3, 2.4),
  round: skull(8.6, 2.8, 9),
  square: skull(7.6, 5),
  pointed: skull(7.3, 1.6, 9.6),
  long: skull(6.4, 2.8, 10),
};

/** The left one, 4 by 3, or both. `I` is the iris. @type {Record<string, string[]>} */
const EYES = {
  bright: [".### .w#I .wII"],
  wide: [".ww. ww#w .ww."],
  startled: [".www .w#w .www"],
  lashed: ["#### .w#I ..II"],
  hooded: ["2222 #### .wI#"],
  stern: ["##.. w### .wI#"],
  beady: [".... ..#. ..#."],
  smiling: [".... .##. #..#"],
  shut: [".... #..# .##."],
  sidelong: [".... #### ww#I", ".... #### ww#I"],
  winking: [".### .w#I .wII", ".... .##. #..#"],
  squinting: [".... #### .22.", ".ww. w#ww .ww."],
};

/** Likewise, 4 by 2. @type {Record<string, string[]>} */
const BROWS = {
  level: [".444 ...."],
  arched: [".44. 4..."],
  worried: ["..44 44.."],
  cross: ["44.. ..44"],
  bushy: ["5555 4444"],
  tufted: ["6.56 5544"],
  quizzical: [".... 4444", "444. ...4"],
};

/** @type {Record<string, string>} */
const NOSES = {
  button: ".... .... .22.",
  straight: "..2. ..2. .21.",
  broad: ".... .32. 1221",
  ruddy: ".... .Ax. .xv.",
  hooked: "..2. .32. .321 .321 ..1.",
};

/** 8 wide. @type {Record<string, string>} */
const MOUTHS = {
  smile: ".1....1. ..1111..",
  grin: ".uwwwwu. ..uuuu..",
  laugh: ".uwwwwu. .uuuuuu. ..uxxu..",
  flat: "........ ..1111..",
  frown: "........ ..uuuu.. .u....u.",
  smirk: "......u. ..uuuu..",
  pursed: "........ ...vv... ...uu...",
  song: "...uu... ..u##u.. ...vv...",
  gappy: ".#....#. ..#w##.. ...##...",
  toothy: "..1111.. ...ww...",
  wobbly: "........ .u.uu.u. ..u..u..",
  shout: "..uuuu.. .uwwwwu. .uuuuuu.",
};

/** @type {Record<string, Shape>} */
const BEARDS = {
  flowing: (x, y) => y > 15 && Math.abs(x - 11.5) < 7.5 - (y - 16) * 0.7,
  spade: (x, y) => oval(16, 8.6, 6.6, 4)(x, y) && (y > 15 || x < 6 || x > 17),
  chops: (x, y) => oval(15, 9.6, 4.6)(x, y) && Math.abs(x - 11.5) > 5,
  forked: (x, y) => y > 15 && Math.abs(Math.abs(x - 11.5) - 3.5) < 4.4 - (y - 16) * 0.5,
  fringe: (x, y) => oval(16, 7.6, 7.6, 2)(x, y) && !oval(13, 5.4, 5.6)(x, y) && y > 12,
};

/** Each a grid, and where its corner goes. Those in `OVER_HATS` are drawn last. @type {Record<string, [string, number, number]>} */
const TOUCHES = {
  blush: ["xx........xx", 6, 15],
  freckles: ["y.y......y.y .y........y.", 6, 14],
  wrinkles: [".22......22. ............ ..2......2.. .2........2.", 6, 14],
  furrows: [".222222. ........ ..2222..", 8, 5],
  stubble: ["2.2......2.2 .2.2....2.2. ..2.2.2.2.2.", 6, 17],
  scar: ["..B .B. .B. B..", 15, 13],
  soot: ["bb........... .ab.......... ...........b. ..........ba.", 5, 14],
  wart: ["gh fg", 15, 16],
  moustache: ["5...5555...5 555544445555", 6, 15],
  walrus: ["..666666.. .66666666. 66d6..6d66", 7, 15],
  spectacles: [".####..####. #....##....# #....##....# #....##....# .####..####.", 6, 10],
  monocle: [".zzzz.. z....y. z....y. z....y. .yyyy.y ......y ......y ......y", 13, 10],
  patch: ["#.......... .###....... ....####### ......##### ......##a## .......###.", 7, 8],
  earrings: ["z................z y................y", 3, 15],
  pearl: ["w d", 4, 15],
  straw: ["......zp ....zzp. ..oo.... oo......", 14, 14],
  pipe: [".......d. ......d.. ......yx. lll...ml. ..lllllk.", 14, 14],
  pencil: ["...E ..z. .z.. k...", 18, 9],
  quill: ["...ww ..wwd .wwd. .wd.. wd... #....", 18, 5],
  sweat: [".t wt tt", 18, 9],
  kerchief: ["....xxwxxxvv.... ..xxxxxxwxxvwv.. .xwxxvvvvvvvvvuv xxvv........vuvx", 4, 3],
  flower: [".w.w. wwzww .www. g.w..", 16, 4],
  lamp: [".yzzy. yzwwzy yzwwzy .yzzy.", 9, 3],
  robin: ["..mm.... z#mmm..l .xxmmmml .xxxmll. ..y.y...", 9, 0],
};
const OVER_HATS = ["flower", "lamp"];

/** A head, eyes, an iris's colour, brows, a nose and a mouth; then any beard, and any touches. @type {Record<string, string>} */
export const FACES = {
  maud: "round stern l cross button frown kerchief blush",
  osric: "long wide r tufted straight pursed flowing walrus",
  guard: "square stern l cross broad shout scar",
  farmer: "long hooded f level broad smile stubble straw",
  smith: "square beady l bushy broad flat spade soot furrows",
  fisher: "round shut l worried broad smile wrinkles pipe",
  ranger: "pointed sidelong f quizzical straight smirk freckles",
  miner: "round bright r arched button grin soot lamp",
  grocer: "oval winking l arched button grin pencil",
  banker: "long hooded D quizzical straight pursed monocle",
  herbalist: "pointed lashed g arched button smile blush flower",
  innkeeper: "round smiling l bushy ruddy laugh chops moustache",
  bard: "pointed shut l worried straight song earrings",
  keeper: "square hooded t level straight flat wrinkles pearl",
  chandler: "square bright r bushy ruddy grin forked patch earrings",
  teller: "oval wide r worried button toothy freckles quill",
  witch: "pointed squinting l tufted hooked gappy wart",
  hermit: "long smiling l tufted ruddy smile fringe robin",
  clerk: "pointed startled l worried button wobbly spectacles sweat",
};

/** @param {Sprite} face @param {string[]} texts @param {number} y */
function drawPair(face, [left, right], y) {
  face.draw(grid(left), 7, y).draw(right ? grid(right) : grid(left).mirrored(), 13, y);
}

/** @param {string[]} names */
const touches = (names) =>
  names
    .filter((name) => name in TOUCHES)
    .reduce(
      (all, name) => all.draw(grid(TOUCHES[name][0]), TOUCHES[name][1], TOUCHES[name][2]),
      new Sprite(SIZE, SIZE),
    );

/**
 * @param {string} description A row of `FACES`. @param {string} hair A style's key.
 * @returns {{ skin: Sprite, head: Sprite, last: Sprite }} To go under the clothes, over them, and over a hat.
 */
export function faceOf(description, hair) {
  const [shape, eyes, iris, brows, nose, mouth, ...rest] = description.split(" ");
  const [head, isBearded] = [HEADS[shape], rest[0] in BEARDS];
  const features = painted(SIZE, SIZE, (x, y) => isBearded && BEARDS[rest[0]](x, y) && strands(x, y));
  drawPair(features, BROWS[brows], 9);
  drawPair(features, EYES[eyes], 11);
  features.draw(grid(MOUTHS[mouth]), 8, isBearded ? 17 : 16).draw(grid(NOSES[nose]), 10, isBearded ? 13 : 12);
  const isLast = (/** @type {string} */ name) => OVER_HATS.includes(name);
  return {
    skin: framed(skinOf(head)),
    head: framed(hairOn(head, hair, features.swapped("I", iris)).draw(touches(rest.filter((name) => !isLast(name))))),
    last: framed(touches(rest.filter(isLast))),
  };
}
