// @ts-check
/** @file The effects under a unit's frame. */

import { doingsOf, linesOf, toned } from "../panels/logic/describe.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { Slot } from "../ui/slot.js";
import { Countdown } from "./countdown.js";

/** @param {import("./units.js").PanelProps & { id: number }} props Only the player's own come with the time left. */
export function Effects({ game: { model }, stage: { catalogue }, id }) {
  /** @type {{ effect: number, remaining_ms?: number }[] | undefined} */
  const active =
    id === model.you ? model.vitals?.effects : model.entities.get(id)?.effects.map((effect) => ({ effect }));
  if (!active?.length) return null;
  const slots = active.map(({ effect, remaining_ms }) => {
    const kind = catalogue.effects[effect];
    const lines = () => linesOf(toned(kind.description, "prose"), ...doingsOf(kind));
    const endMs = model.vitalsAtMs + (remaining_ms ?? 0);
    return html`<${Slot} key=${effect} name=${kind.name} icon=${kind.icon} lines=${lines}>
      ${remaining_ms && html`<${Countdown} kind="count" endMs=${endMs} durationMs=${kind.duration_ms} />`}
    <//>`;
  });
  return html`<div class="effects" role="group" aria-label=${t("unit.effects")}>${slots}</div>`;
}
