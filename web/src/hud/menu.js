// @ts-check
/** @file The buttons in the corner. */

import bagUrl from "../../../sprites/icons/bag.png";
import chatUrl from "../../../sprites/icons/chat.png";
import craftUrl from "../../../sprites/icons/craft.png";
import equipmentUrl from "../../../sprites/icons/equipment.png";
import helpUrl from "../../../sprites/icons/help.png";
import settingsUrl from "../../../sprites/icons/settings.png";
import skillsUrl from "../../../sprites/icons/skills.png";
import swapUrl from "../../../sprites/icons/swap.png";
import wardrobeUrl from "../../../sprites/icons/wardrobe.png";
import { swapWeapon } from "../game/actions.js";
import { nextWeapon } from "../game/weapons.js";
import { linesOf, toned } from "../panels/logic/describe.js";
import { useDeskMemo } from "../panels/parts.js";
import { t } from "../text/words.js";
import { html, useSignal } from "../ui/html.js";
import { Slot } from "../ui/slot.js";
import { openWardrobe } from "../wardrobe/opening.js";

const WINDOW_ICONS = { bag: bagUrl, equipment: equipmentUrl, crafting: craftUrl, skills: skillsUrl };

/** @typedef {import("../panels/parts.js").DeskProps & Record<"onChat" | "onHelp" | "onSettings", () => void>} Props */

/** @param {Props} props */
function Buttons({ desk, onChat, onHelp, onSettings }) {
  const { game, catalogue, layout } = desk;
  useSignal(game.chat.changed);
  const weapon = catalogue.items[game.weapon];
  const canSwap = nextWeapon(game.model.holdings, catalogue, game.weapon) !== undefined;
  const { unread } = game.chat.tabs.whispers;
  const windows = /** @type {(keyof typeof WINDOW_ICONS)[]} */ (Object.keys(WINDOW_ICONS)).map((name) => {
    const isOpen = layout.shown.includes(name);
    return html`<${Slot}
      name=${t(`${name}.title`)}
      icon=${WINDOW_ICONS[name]}
      hotkey=${t(`key.${name}`)}
      kind=${isOpen ? "current" : ""}
      isQuiet=${isOpen}
      aria-expanded=${isOpen}
      onUse=${() => desk.toggle(name)}
    />`;
  });
  return html`<nav class="menu">
    <${Slot} kind="narrow-only" name=${t("chat.title")} icon=${chatUrl} onUse=${onChat}>
      ${unread > 0 && html`<i class="unread">${unread}</i>`}
    <//>
    ${
      canSwap &&
      html`<${Slot}
        name=${t("menu.swap")}
        icon=${weapon?.icon ?? swapUrl}
        hotkey=${t("key.swap")}
        lines=${() => linesOf(weapon && toned(t("menu.holding", { name: weapon.name }), "prose"))}
        onUse=${() => swapWeapon(game)}
      >
        <img class="badge" src=${swapUrl} alt="" />
      <//>`
    }
    ${windows}
    <${Slot} name=${t("wardrobe.title")} icon=${wardrobeUrl} hotkey=${t("key.wardrobe")} onUse=${openWardrobe} />
    <${Slot} name=${t("help.title")} icon=${helpUrl} hotkey=${t("key.help")} onUse=${onHelp} />
    <${Slot} name=${t("settings.title")} icon=${settingsUrl} onUse=${onSettings} />
  </nav>`;
}

/** @param {Props} props */
export const Menu = (props) => useDeskMemo(props.desk, () => html`<${Buttons} ...${props} />`);
