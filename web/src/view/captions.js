// @ts-check
/** @file What is written over a resource, a station, a part or a drop. */

import { needsOf } from "../game/examining.js";
import { stateWords } from "../game/parts.js";
import { PALETTE } from "../palette.js";
import { t } from "../text/words.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Drop } from "../game/props.js" */
/** @import { Held } from "../net/holdings.js" */
/** @typedef {{ text: string, colour: string }} Line */

/** @type {(spot: import("../game/props.js").Spot, holdings: Held, catalogue: Catalogue) => Line[]} */
export const spotCaption = ({ kind, isSpent }, holdings, catalogue) => [
  { text: kind.name, colour: PALETTE.sand },
  ...needsOf(kind, holdings, catalogue).map(({ text, isMet }) => ({
    text,
    colour: isMet ? PALETTE.lime : PALETTE.red,
  })),
  ...(isSpent ? [{ text: t("tag.spent"), colour: PALETTE.mist }] : []),
];

/** @type {(part: import("../game/parts.js").Part) => Line[]} */
export const partCaption = ({ kind, state }) => [
  { text: kind.name, colour: PALETTE.sand },
  { text: stateWords(kind, state), colour: PALETTE.mist },
];

/** @type {(drop: Drop, name: string, nowMs: number) => Line[]} */
export function dropCaption(drop, name, nowMs) {
  const text = t("tag.drop", { name, count: drop.count });
  if (!drop.isBarred(nowMs)) return [{ text, colour: PALETTE.peach }];
  const wait = t("tag.barred", { count: Math.ceil((drop.freedMs - nowMs) / 1000) });
  return [text, wait].map((line) => ({ text: line, colour: PALETTE.mist }));
}
