// @ts-check
/** @file The skills, with their cooldowns, and the experience under them. */

import { useSkill } from "../game/actions.js";
import { weaponFor } from "../game/weapons.js";
import { SKILL_KEY_COUNT } from "../input/keyboard.js";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { Bar } from "../ui/parts.js";
import { Slot } from "./slot.js";

/** @import { PanelProps } from "./units.js" */

/** A shorter cooldown is a weapon's rhythm, and needs no number. */
const COUNTED_FROM_MS = 2000;

/** @param {{ readyAtMs: number, cooldownMs: number }} props */
function Cooldown({ readyAtMs, cooldownMs }) {
  const sweep = useElement(HTMLElement);
  useFrames((nowMs) => {
    const [element, leftMs] = [sweep.current, readyAtMs - nowMs];
    if (!element || (element.hidden && leftMs <= 0)) return;
    element.hidden = leftMs <= 0;
    element.style.setProperty("--left", `${(100 * leftMs) / cooldownMs}%`);
    element.textContent = cooldownMs < COUNTED_FROM_MS ? "" : String(Math.ceil(leftMs / 1000));
  });
  return html`<span class="cooldown" ref=${sweep} hidden />`;
}

/** @param {PanelProps & { number: number, slot: number }} props */
function Skill({ game, stage: { catalogue }, number, slot }) {
  const { vitals, holdings, readyAtMs } = game.model;
  const { name, icon, description, family, range, cost, cooldown_ms, power, knockback } = catalogue.skills[number];
  const held = catalogue.items[game.weapon];
  const fits = !family || family === held?.family;
  const weapon = catalogue.items[weaponFor(holdings, catalogue, game.weapon, number) ?? -1];
  const bonus = catalogue.levels[(holdings?.level ?? 1) - 1]?.damage ?? 0;
  const [least, most] = (weapon?.damage ?? []).map((damage) => Math.floor(((damage + bonus) * power) / 100));
  const details = [
    description,
    weapon && t("skill.damage", { least, most }),
    t("skill.range", { count: range }),
    knockback > 0 && t("skill.knockback", { count: knockback }),
    cost > 0 && t("skill.cost", { count: cost }),
    t("skill.cooldown", { seconds: cooldown_ms / 1000 }),
    !fits && (weapon ? t("skill.swaps", { name: weapon.name }) : t("refusal.WRONG_WEAPON")),
  ];
  const states = { current: held?.skill === number, stowed: !fits, drained: cost > (vitals?.energy ?? 0) };
  const kind = Object.entries(states).flatMap(([state, holds]) => (holds ? state : []));
  const hotkey = slot < SKILL_KEY_COUNT ? String(slot + 1) : undefined;
  return html`<${Slot}
    ...${{ name, icon, details, hotkey }}
    kind=${kind.join(" ")}
    onUse=${() => useSkill(game, number)}
  >
    <${Cooldown} readyAtMs=${readyAtMs.get(number) ?? 0} cooldownMs=${cooldown_ms} />
  <//>`;
}

/** @param {PanelProps} props */
export function SkillBar(props) {
  const { holdings } = props.game.model;
  if (!holdings?.skills.length) return null;
  const [reached, next] = props.stage.catalogue.levels.slice(holdings.level - 1);
  const [value, max] = next
    ? [holdings.experience, next.experience].map((total) => total - reached.experience)
    : [1, 1];
  const label = next ? t("skill.experience", { value, max, level: holdings.level + 1 }) : t("skill.topLevel");
  return html`<footer class="skills panel" aria-label=${t("skill.bar")}>
    <div>${holdings.skills.map((number, slot) => html`<${Skill} ...${{ ...props, number, slot }} />`)}</div>
    <div title=${label}><${Bar} kind="experience" label=${label} value=${value} max=${max} /></div>
  </footer>`;
}
