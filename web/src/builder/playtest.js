// @ts-check
/** @file Starts a play-test, and shows the banner that says one is on. */

import { html, keepFocus } from "../ui/html.js";
import { attend } from "./attendance.js";
import { buildCall } from "./draft.js";
import { useDeed } from "./hooks.js";
import { gameBeneath } from "./opening.js";
import { t } from "./words.js";

/** @param {{ zone: string, x?: number, y?: number }} place */
export async function startPlaytest(place) {
  attend((await buildCall("playtest", place)).playtest);
}

/** @param {{ playtest: number, onEnd: () => void }} props */
export function PlaytestBanner({ playtest, onEnd }) {
  const { run, error } = useDeed();
  const leaveDouble = () => {
    const { entities, you } = gameBeneath().model;
    const self = entities.get(you);
    if (self) run(() => buildCall("doubles", { playtest, x: self.x, y: self.y }));
  };
  const invite = () => gameBeneath().chat.note(t("playtest.invitation", { link: location.href }));
  /** @type {(label: import("./words.js").MessageKey, onClick: () => unknown, look?: string) => unknown} */
  const button = (label, onClick, look = "") =>
    html`<button class=${look} onMouseDown=${keepFocus} onClick=${onClick}>${t(label)}</button>`;
  return html`<aside class="panel playtest" aria-label=${t("playtest.title")}>
    <p><b>${t("playtest.title")}</b> ${t("playtest.unsaved")}</p>
    <div>
      ${button("playtest.leaveDouble", leaveDouble)}
      ${button("playtest.clearDoubles", () => run(() => buildCall("doubles", { playtest })))}
      ${button("playtest.invite", invite)} ${button("playtest.end", onEnd, "primary")}
    </div>
    ${error && html`<p class="warning" role="alert">${error.message}</p>`}
  </aside>`;
}
