// @ts-check
/** @file The bar of skills and items, with their cooldowns, and the experience under them. */

import { useRef } from "preact/hooks";
import { slotAction } from "../input/bindings.js";
import { hotkeyOf } from "../input/key-names.js";
import { ShortcutKind } from "../net/protocol.js";
import { progressOf } from "../panels/logic/gear.js";
import { barOf, shortcutThing, pressBarSlot } from "../panels/logic/shortcuts.js";
import { useDeskMemo } from "../panels/parts.js";
import { ThingSlot } from "../panels/thing-slot.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { classes, html } from "../ui/html.js";
import { Bar } from "../ui/parts.js";
import { Countdown } from "./countdown.js";

/** @import { DeskProps } from "../panels/parts.js" */

/** @param {import("../net/model.js").Model} model The items' cooldown, whose length only its first Vitals tell. */
function useItemCooldown({ vitals, vitalsAtMs }) {
  const cooldown = useRef({ endMs: 0, durationMs: 0 });
  const leftMs = vitals?.item_ready_ms ?? 0;
  const { endMs, durationMs } = cooldown.current;
  if (leftMs) {
    cooldown.current = {
      endMs: vitalsAtMs + leftMs,
      durationMs: Math.max(leftMs, vitalsAtMs < endMs ? durationMs : 0),
    };
  }
  return cooldown.current;
}

/** @param {DeskProps & { shortcut?: import("../net/protocol.js").Shortcut, slot: number, itemCooldown: {} }} props */
function BarSlot({ desk, shortcut, slot, itemCooldown }) {
  const { catalogue, game } = desk;
  const { vitals, readyAtMs } = game.model;
  const { kind, id = -1 } = shortcut ?? {};
  const thing = shortcut && shortcutThing(desk, shortcut, slot);
  const skill = kind === ShortcutKind.SKILL ? catalogue.skills[id] : undefined;
  const cooldown = skill
    ? { endMs: readyAtMs.get(id) ?? 0, durationMs: skill.cooldown_ms }
    : catalogue.items[id]?.use && itemCooldown;
  const states = classes({
    marked: slot === desk.barSlot,
    stowed: skill?.family && skill.family !== catalogue.items[game.weapon]?.family,
    drained: skill ? skill.cost > (vitals?.energy ?? 0) : thing?.count === 0,
  });
  // Beside the skills window the bar is being arranged, so a click fires nothing.
  const isArranging = desk.layout.shown.includes("skills");
  const arrange = () => desk.update({ barSlot: slot, selected: thing?.id });
  return html`<${ThingSlot}
    ...${{ desk, thing }}
    place=${{ kind: "bar", slot }}
    vacant=${{ name: t("bar.vacant", { slot: slot + 1 }) }}
    hotkey=${hotkeyOf(slotAction(slot))}
    kind=${states}
    ...${kind === ShortcutKind.ITEM && cue("bar", id)}
    aria-current=${slot === desk.barSlot}
    onUse=${isArranging ? arrange : () => pressBarSlot(desk, slot)}
  >
    ${cooldown && html`<${Countdown} kind="cooldown" ...${cooldown} />`}
  <//>`;
}

/** @param {DeskProps} props */
function Slots({ desk }) {
  const { holdings, catalogue } = desk;
  const itemCooldown = useItemCooldown(desk.game.model);
  if (!holdings) return null;
  const { level, value, max } = progressOf(
    catalogue.levels.map(({ experience }) => experience),
    holdings.experience,
  );
  const label = max ? t("skill.experience", { value, max, level: level + 1 }) : t("skill.topLevel");
  return html`<footer class="skill-bar panel" role="group" aria-label=${t("skill.bar")}>
    <div>${barOf(desk).map((shortcut, slot) => html`<${BarSlot} ...${{ desk, shortcut, slot, itemCooldown }} />`)}</div>
    <div title=${label}><${Bar} kind="experience" label=${label} value=${max ? value : 1} max=${max} /></div>
  </footer>`;
}

/** @param {DeskProps} props */
export const SkillBar = ({ desk }) =>
  useDeskMemo(desk, () => html`<${Slots} desk=${desk} />`, [[...desk.game.model.readyAtMs].join()]);
