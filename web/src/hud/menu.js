// @ts-check
/** @file The buttons in the corner. Where they do not all fit, most are folded behind one. */

import { useEffect, useState } from "preact/hooks";
import bagUrl from "../../../sprites/icons/bag.png";
import buildUrl from "../../../sprites/icons/build.png";
import chatUrl from "../../../sprites/icons/chat.png";
import companyUrl from "../../../sprites/icons/party.png";
import craftUrl from "../../../sprites/icons/craft.png";
import equipmentUrl from "../../../sprites/icons/equipment.png";
import helpUrl from "../../../sprites/icons/help.png";
import journalUrl from "../../../sprites/icons/journal.png";
import mapUrl from "../../../sprites/icons/map.png";
import menuUrl from "../../../sprites/icons/menu.png";
import settingsUrl from "../../../sprites/icons/settings.png";
import skillsUrl from "../../../sprites/icons/skills.png";
import swapUrl from "../../../sprites/icons/swap.png";
import wardrobeUrl from "../../../sprites/icons/wardrobe.png";
import { nextWeapon } from "../game/weapons.js";
import { hotkeyOf } from "../input/key-names.js";
import { linesOf, toned } from "../panels/logic/describe.js";
import { useDeskMemo } from "../panels/parts.js";
import { isWindow } from "../panels/windows.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { classes, html, useElement, useMedia, useSignal } from "../ui/html.js";
import { Slot } from "../ui/slot.js";

/** @import { Action } from "../input/bindings.js" */
/** @typedef {import("../panels/parts.js").DeskProps & { perform: (action: Action) => void, mayBuild?: boolean }} Props */

/** As in narrow.css. */
const PHONE = "(max-width: 740px), (max-height: 480px)";

/** @type {Partial<Record<Action, string>>} The icons of those always in sight. */
const HANDY = { bag: bagUrl, crafting: craftUrl };
/** @type {Partial<Record<Action, string>>} */
const FOLDED = {
  equipment: equipmentUrl,
  skills: skillsUrl,
  map: mapUrl,
  company: companyUrl,
  wardrobe: wardrobeUrl,
  help: helpUrl,
  settings: settingsUrl,
};

/** @param {{ count: number }} props */
const Unread = ({ count }) => count > 0 && html`<i class="unread">${count}</i>`;

/** @param {number} count What a badge says to a screen reader. */
const waitingWords = (count) => (count ? t("menu.waiting", { count }) : undefined);

/** @param {Props & { action: Action, icon: string }} props */
function ActionButton({ desk, perform, action, icon }) {
  const name = t(/** @type {"key.bag"} */ (`key.${action}`));
  const isOpen = isWindow(action) ? desk.layout.shown.includes(action) : undefined;
  const waiting = action === "company" ? desk.game.company.requests.length : 0;
  return html`<${Slot}
    ...${{ name, icon }}
    detail=${waitingWords(waiting)}
    hotkey=${hotkeyOf(action)}
    kind=${classes({ current: isOpen })}
    isQuiet=${isOpen}
    aria-expanded=${isOpen}
    ...${!isOpen && cue("open", action)}
    onUse=${() => perform(action)}
  >
    <span class="name">${name}</span>
    <${Unread} count=${waiting} />
  <//>`;
}

/** @param {Props} props */
function SwapButton({ desk: { game, catalogue }, perform }) {
  const weapon = catalogue.items[game.weapon];
  if (nextWeapon(game.model.holdings, catalogue, game.weapon) === undefined) return null;
  return html`<${Slot}
    name=${t("key.swap")}
    icon=${weapon?.icon ?? swapUrl}
    hotkey=${hotkeyOf("swap")}
    lines=${() => linesOf(weapon && toned(t("menu.holding", { name: weapon.name }), "prose"))}
    onUse=${() => perform("swap")}
  >
    <span class="name">${t("key.swap")}</span>
    <img class="badge" src=${swapUrl} alt="" />
  <//>`;
}

/** @param {Props} props */
function Buttons({ desk, perform: act, mayBuild }) {
  const { chat, company } = desk.game;
  const menu = useElement(HTMLElement);
  const [isUnfolded, setUnfolded] = useState(false);
  const isPhone = useMedia(PHONE);
  useSignal(chat.changed);
  useSignal(company.changed);
  useEffect(() => {
    const fold = (/** @type {Event} */ { target }) =>
      menu.current?.contains(/** @type {Node} */ (target)) || setUnfolded(false);
    const listening = new AbortController();
    addEventListener("pointerdown", fold, { signal: listening.signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && setUnfolded(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const perform = (/** @type {Action} */ action) => (setUnfolded(false), act(action));
  const buttonsOf = (/** @type {typeof HANDY} */ icons) =>
    Object.entries(icons).map(([action, icon]) => html`<${ActionButton} ...${{ desk, perform, action, icon }} />`);
  const { unread } = chat.tabs.whispers;
  const chatButton = html`<${Slot} name=${t("key.chat")} icon=${chatUrl} onUse=${() => perform("chat")}>
    <${Unread} count=${unread} />
  <//>`;
  // A phone folds these two away as well: the tracker opens the journal, and a skill takes up its own weapon.
  const swap = html`<${SwapButton} ...${{ desk, perform }} />`;
  const journal = buttonsOf({ journal: journalUrl });
  return html`<nav class=${classes({ menu: true, unfolded: isUnfolded })} ref=${menu} aria-label=${t("menu.title")}>
    ${isPhone ? chatButton : swap} ${buttonsOf(HANDY)} ${!isPhone && journal}
    <${Slot}
      kind=${classes({ unfold: true, current: isUnfolded })}
      name=${t("menu.more")}
      icon=${menuUrl}
      detail=${waitingWords(company.requests.length)}
      isQuiet=${isUnfolded}
      aria-expanded=${isUnfolded}
      onUse=${() => setUnfolded(!isUnfolded)}
    >
      <${Unread} count=${isUnfolded ? 0 : company.requests.length} />
    <//>
    <div class="folded">
      ${isPhone && journal} ${buttonsOf(FOLDED)} ${mayBuild && buttonsOf({ build: buildUrl })} ${isPhone && swap}
    </div>
  </nav>`;
}

/** @param {Props} props */
export const Menu = (props) => useDeskMemo(props.desk, () => html`<${Buttons} ...${props} />`, [props.mayBuild]);
