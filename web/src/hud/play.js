// @ts-check
/** @file The game's screen: the world, and the panels over it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchAccount } from "../account/api.js";
import { Settings } from "../account/settings.js";
import { attack, stop } from "../game/actions.js";
import { Game } from "../game/game.js";
import { listenToKeys } from "../input/keyboard.js";
import { listenToPointer } from "../input/pointer.js";
import { BAR_SLOTS } from "../net/protocol.js";
import { Carried, placeAttribute } from "../panels/carrying.js";
import { Desk } from "../panels/logic/desk.js";
import { pressBarSlot } from "../panels/logic/shortcuts.js";
import { Question } from "../panels/question.js";
import { Invitation } from "../panels/trade.js";
import { Windows, shiftForWindows } from "../panels/windows.js";
import { html, useElement, useFrames, useSignal } from "../ui/html.js";
import { hasSeen, markSeen } from "../ui/memory.js";
import { loadContent } from "../view/content.js";
import { WorldView } from "../view/world.js";
import { ChatPanel } from "./chat.js";
import { Diagnostics } from "./diagnostics.js";
import { Menu } from "./menu.js";
import { Minimap } from "./minimap.js";
import { Death, Help, LinkNotice, Loading, Notices, Wounds } from "./notices.js";
import { SkillBar, digitOf } from "./skill-bar.js";
import { Units } from "./units.js";

const createGame = () =>
  new Game({
    openSocket: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`),
    isLoggedOut: () =>
      fetchAccount().then(
        (account) => !account,
        () => false,
      ),
    loadContent,
  });

/** @type {Record<string, import("../panels/logic/layout.js").WindowName>} */
const WINDOW_KEYS = { KeyB: "bag", KeyI: "bag", KeyG: "equipment", KeyC: "crafting", KeyK: "skills" };

/** @type {(desk: Desk) => Record<string, () => void>} */
const deskKeys = (desk) => ({
  Escape: () => desk.backOut() || stop(desk.game),
  ...Object.fromEntries([
    ...Object.entries(WINDOW_KEYS).map(([code, name]) => [code, () => desk.toggle(name)]),
    ...Array.from({ length: BAR_SLOTS }, (_, slot) => [`Digit${digitOf(slot)}`, () => pressBarSlot(desk, slot)]),
  ]),
});

/** @param {{ game: Game, panelKeys: Record<string, () => void> }} props */
function World({ game, panelKeys }) {
  const canvas = useElement(HTMLCanvasElement);
  const bubbles = useElement(HTMLElement);
  const jobs = useRef(/** @type {((nowMs: number) => void)[]} */ ([]));

  useLayoutEffect(() => {
    if (!canvas.current || !bubbles.current) return;
    const listening = new AbortController();
    const view = new WorldView(game, canvas.current, bubbles.current);
    jobs.current = [
      listenToKeys(game, panelKeys, listening.signal),
      () => (view.wantedShift = shiftForWindows()),
      (nowMs) => view.draw(nowMs),
      listenToPointer(game, view, listening.signal),
    ];
    Object.assign(window, { tilehold: { game, view } }); // For the console, and for tests to read.
    return () => listening.abort();
  }, [game]);
  useFrames((nowMs) => jobs.current.forEach((job) => job(nowMs)));

  return html`<canvas class="world" ref=${canvas} ...${placeAttribute({ kind: "world" })} />
    <div class="bubbles" ref=${bubbles} aria-hidden="true" />`;
}

/**
 * @param {object} props
 * @param {import("../account/api.js").Account} props.account
 * @param {boolean} props.mail
 * @param {(farewell: import("../text/words.js").MessageKey) => void} props.onLeave
 */
export function Play({ account, mail, onLeave }) {
  const [game] = useState(createGame);
  const [desk] = useState(() => new Desk(game));
  const [shown, setShown] = useState(() => ({ help: !hasSeen("help"), settings: false, diagnostics: false }));
  const chatInput = useElement(HTMLInputElement);
  const riseButton = useElement(HTMLButtonElement);
  useSignal(game.changed);
  useSignal(desk.changed);

  useEffect(() => {
    game.link.open();
    return () => game.close();
  }, [game]);
  const { stage, link } = game;
  useEffect(() => {
    if (link.status === "loggedOut") onLeave("farewell.sessionEnded");
  }, [link.status]);

  const toggle = (/** @type {keyof typeof shown} */ name) => () => setShown((now) => ({ ...now, [name]: !now[name] }));
  const toggleHelp = () => (markSeen("help"), toggle("help")());
  // A line left unfinished is selected, so that the next one replaces it.
  const openChat = () => (chatInput.current?.focus(), chatInput.current?.select());
  const attackOrRise = () => (game.isDead ? riseButton.current?.click() : attack(game));
  const panelKeys = {
    ...deskKeys(desk),
    Enter: openChat,
    NumpadEnter: openChat,
    Space: attackOrRise,
    KeyH: toggleHelp,
    F3: toggle("diagnostics"),
  };

  return html`<main class="play">
    <${World} game=${game} panelKeys=${panelKeys} />
    ${
      stage &&
      html`<${Wounds} game=${game} />
        <${Units} game=${game} stage=${stage} />
        <${Minimap} game=${game} stage=${stage} />
        <${SkillBar} desk=${desk} />
        <${Menu} desk=${desk} onChat=${openChat} onHelp=${toggleHelp} onSettings=${toggle("settings")} />
        ${shown.help && html`<${Help} onClose=${toggleHelp} />`}
        <${Windows} desk=${desk} />
        <${Invitation} desk=${desk} />
        ${desk.question && html`<${Question} desk=${desk} question=${desk.question} />`}
        <${Notices} game=${game} /> ${game.isDead && html`<${Death} game=${game} button=${riseButton} />`}`
    }
    <${ChatPanel} game=${game} input=${chatInput} />
    <div class="overlay"><${Carried} desk=${desk} /></div>
    <${Loading} game=${game} />
    <${LinkNotice} link=${link} />
    ${shown.diagnostics && html`<${Diagnostics} game=${game} />`}
    ${
      shown.settings &&
      html`<${Settings} account=${account} mail=${mail} onLeave=${onLeave} onClose=${toggle("settings")} />`
    }
  </main>`;
}
