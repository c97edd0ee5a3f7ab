// @ts-check
/** @file Tells staff that sprites or reports are waiting, and leads to them in the panel. */

import { t } from "../text/words.js";
import { html, keepFocus } from "../ui/html.js";

/** The server counts no further. */
const COUNT_MAX = 100;
const QUEUES = /** @type {const} */ (["sprites", "reports"]);

/** @param {{ duty: import("../net/protocol.js").Duty | undefined }} props */
export function DutyBadge({ duty }) {
  if (!duty?.sprites && !duty?.reports) return null;
  const links = QUEUES.filter((queue) => duty[queue]).map((queue) => {
    const count = duty[queue];
    return html`<a key=${queue} href="/admin#/${queue}" target="_blank" onMouseDown=${keepFocus}>
      <b>${count < COUNT_MAX ? count : t("duty.many")}</b> ${t(`duty.${queue}`, { count })}
    </a>`;
  });
  return html`<nav class="duty" aria-label=${t("duty.title")} title=${t("duty.title")}>${links}</nav>`;
}
