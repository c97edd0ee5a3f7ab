// @ts-check
/** @file Shows what the player has gained. Only Holdings tells of it, so nothing is shown that a crash could take back. */

import { professionLevel } from "../net/holdings.js";
import { ReceiptCause } from "../net/protocol.js";

/** @import { Holdings } from "../net/protocol.js" */

/** Experience waits for the blow that earned it to land. */
const EXPERIENCE_DELAY_MS = 400;
/** @type {Set<number>} These bring nothing that the player did not have. */
const UNREMARKED = new Set([ReceiptCause.START, ReceiptCause.WITHDRAW]);

/** @type {(stage: import("./game.js").Stage, now: Holdings, before: Holdings, nowMs: number) => void} */
export function showRewards({ scene: { flourishes, own }, catalogue }, now, before, nowMs) {
  const amount = now.experience - before.experience;
  if (amount > 0) flourishes.show("experience", own, nowMs + EXPERIENCE_DELAY_MS, { amount });

  /** @type {Map<number, number>} */
  const gains = new Map();
  for (const { cause, item, count } of now.receipts) {
    if (count > 0 && !UNREMARKED.has(cause)) gains.set(item, (gains.get(item) ?? 0) + count);
  }
  for (const [item, count] of gains) flourishes.gain(own, { item, count }, nowMs);

  catalogue.professions.forEach(({ name }, profession) => {
    const [level, last] = [now, before].map((holdings) => professionLevel(holdings, catalogue, profession));
    if (level > last) flourishes.show("practised", own, nowMs, { text: name, amount: level });
  });
}
