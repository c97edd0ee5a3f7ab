// @ts-check
/** @file Puts a notice of what staff have done into words. */

import { NoticeKind } from "../net/protocol.js";
import { asDate } from "./time.js";
import { hasWords, t } from "./words.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Notice } from "../net/protocol.js" */

/** @type {(item: string, count: number, catalogue?: Catalogue) => string} `item` is a key, or "gold". */
export function grantWords(item, count, catalogue) {
  if (item === "gold") return t("item.gold", { count });
  return t("item.times", { name: catalogue?.items.find(({ key }) => key === item)?.name ?? item, count });
}

/** @type {(notice: Notice, catalogue?: Catalogue) => string} */
function subjectWords({ kind, subject, number: count }, catalogue) {
  const role = `appointed.${subject}`;
  if (kind === NoticeKind.APPOINTED && hasWords(role)) return t(role);
  return kind === NoticeKind.GRANTED ? grantWords(subject, count, catalogue) : subject;
}

/** @type {(notice: Notice, catalogue?: Catalogue) => string} Empty for a kind that is newer than this page. */
export function noticeWords(notice, catalogue) {
  const [name] = Object.entries(NoticeKind).find(([, number]) => number === notice.kind) ?? [];
  const [key, timed] = [`tiding.${name}`, `tiding.${name}_UNTIL`];
  if (notice.number && hasWords(timed)) return t(timed, { date: asDate(notice.number) });
  return hasWords(key) ? t(key, { subject: subjectWords(notice, catalogue), count: notice.number }) : "";
}

/** @param {string} reason */
export const reasonWords = (reason) => reason && t("tiding.reason", { reason });
