// @ts-check
/** @file What is written over a resource, a station or a drop. */

import { bestTool, professionLevel } from "../net/holdings.js";
import { PALETTE } from "../palette.js";
import { t } from "../text/words.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Drop } from "../game/props.js" */
/** @import { Held } from "../net/holdings.js" */
/** @typedef {{ text: string, colour: string }} Line */

/** @type {(text: string, isMet: boolean) => Line} */
const need = (text, isMet) => ({ text, colour: isMet ? PALETTE.lime : PALETTE.red });

/** @type {(spot: import("../game/props.js").Spot, holdings: Held, catalogue: Catalogue) => Line[]} */
export function spotCaption({ kind: { name, profession, level, tool }, isSpent }, holdings, catalogue) {
  /** @type {Line[]} */
  const lines = [{ text: name, colour: PALETTE.sand }];
  if (profession !== null) {
    const text = t("tag.level", { name: catalogue.professions[profession].name, count: level });
    lines.push(need(text, professionLevel(holdings, catalogue, profession) >= level));
  }
  if (tool) {
    const carried = bestTool(holdings, catalogue, tool);
    const item = catalogue.items[carried ?? -1] ?? catalogue.items.find((item) => item.tool === tool);
    lines.push(
      need(
        t(carried === undefined ? "tag.toolLacking" : "tag.tool", { name: item?.name ?? tool }),
        carried !== undefined,
      ),
    );
  }
  if (isSpent) lines.push({ text: t("tag.spent"), colour: PALETTE.mist });
  return lines;
}

/** @type {(drop: Drop, name: string, nowMs: number) => Line[]} */
export function dropCaption(drop, name, nowMs) {
  const text = t("tag.drop", { name, count: drop.count });
  if (!drop.isBarred(nowMs)) return [{ text, colour: PALETTE.peach }];
  const wait = t("tag.barred", { count: Math.ceil((drop.freedMs - nowMs) / 1000) });
  return [text, wait].map((line) => ({ text: line, colour: PALETTE.mist }));
}
