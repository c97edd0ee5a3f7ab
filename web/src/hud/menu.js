// @ts-check
/** @file The buttons in the corner. */

import chatUrl from "../../../sprites/icons/chat.png";
import helpUrl from "../../../sprites/icons/help.png";
import settingsUrl from "../../../sprites/icons/settings.png";
import swapUrl from "../../../sprites/icons/swap.png";
import { swapWeapon } from "../game/actions.js";
import { nextWeapon } from "../game/weapons.js";
import { t } from "../text/words.js";
import { html, useSignal } from "../ui/html.js";
import { Slot } from "./slot.js";

/** @param {import("./units.js").PanelProps & Record<"onChat" | "onHelp" | "onSettings", () => void>} props */
export function Menu({ game, stage, onChat, onHelp, onSettings }) {
  useSignal(game.chat.changed);
  const weapon = stage.catalogue.items[game.weapon];
  const canSwap = nextWeapon(game.model.holdings, stage.catalogue, game.weapon) !== undefined;
  const { unread } = game.chat.tabs.whispers;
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
        details=${[weapon && t("menu.holding", { name: weapon.name }), weapon?.description]}
        onUse=${() => swapWeapon(game)}
      >
        <img class="badge" src=${swapUrl} alt="" />
      <//>`
    }
    <${Slot} name=${t("help.title")} icon=${helpUrl} hotkey=${t("key.help")} onUse=${onHelp} />
    <${Slot} name=${t("settings.title")} icon=${settingsUrl} onUse=${onSettings} />
  </nav>`;
}
