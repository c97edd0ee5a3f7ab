// @ts-check
/** @file Closes and reopens reports, and moves on through the open ones. */

import { ApiError } from "../../account/api.js";
import { get, post } from "../api.js";
import { toast } from "../parts/toasts.js";
import { go, hrefOf } from "../route.js";
import { t } from "../words.js";

/** @import { Report } from "./list.js" */

/** @param {number} id Goes to the open report after it, round to the oldest, or else to the list. */
export async function goToNext(id) {
  const from = location.hash;
  /** @type {{ items: Report[] }} */
  const { items } = await get("/api/admin/reports").catch(() => ({ items: [] }));
  const next = items.find((report) => report.id > id) ?? items.find((report) => report.id !== id);
  if (location.hash === from) go(hrefOf("reports", next?.id));
}

/** @param {number} id */
export const reopen = (id) => post("/api/admin/report/reopen", { id });

/**
 * Rejects with `already_decided` if someone else has closed it.
 * @param {number} id
 * @param {"upheld" | "dismissed"} outcome
 * @param {string} note
 * @param {() => Promise<void>} [act] What goes with the outcome. It comes first, so a failure leaves the report open.
 */
export async function close(id, outcome, note, act) {
  if (act) {
    if ((await get("/api/admin/report", { id })).outcome) throw new ApiError({ code: "already_decided" });
    await act();
  }
  await post("/api/admin/report/close", { id, outcome, note: note.trim() || undefined });
  // Reopening would not take back what went with it.
  const undo = act ? undefined : () => reopen(id).then(() => go(hrefOf("reports", id)));
  toast(t(`reports.done.${outcome}`, { id: String(id) }), { topic: "report", undo });
  await goToNext(id);
}
