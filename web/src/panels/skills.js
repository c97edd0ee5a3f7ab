// @ts-check
/** @file The skills known, and those to come. */

import { t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { classes, html, isTouchScreen } from "../ui/html.js";
import { isSame } from "./logic/bar.js";
import { barOf, skillThing, syllabusOf } from "./logic/shortcuts.js";
import { ThingSlot } from "./thing-slot.js";
import { Window } from "./window.js";

/** @param {import("./parts.js").DeskProps} props */
export function Skills({ desk }) {
  const rows = syllabusOf(desk).map(({ skill, level }) => {
    const thing = skillThing(desk, skill, level);
    const slot = level ? -1 : barOf(desk).findIndex((shortcut) => isSame(shortcut, thing.shortcut));
    const detail = level ? t("unit.level", { level }) : slot >= 0 && t("skills.inSlot", { slot: slot + 1 });
    return html`<${ThingSlot} key=${skill} ...${{ desk, thing, detail }} kind=${classes({ row: true, locked: level })}>
      <span class="name">${thing.name}</span>
      <small>${detail}</small>
    <//>`;
  });
  return html`<${Window} desk=${desk} name="skills" title=${t("skills.title")}>
    <${Grid} label=${t("skills.title")} kind="rows scrolls">${rows}<//>
    <p class="hint">${t(isTouchScreen() ? "skills.hint.touch" : "skills.hint.mouse")}</p>
  <//>`;
}
