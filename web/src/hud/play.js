// @ts-check
/** @file The game's screen: the world, and the panels over it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fetchAccount } from "../account/api.js";
import { Settings } from "../account/settings.js";
import { attack } from "../game/actions.js";
import { Game } from "../game/game.js";
import { listenToKeys } from "../input/keyboard.js";
import { listenToPointer } from "../input/pointer.js";
import { html, useElement, useFrames, useSignal } from "../ui/html.js";
import { hasSeen, markSeen } from "../ui/memory.js";
import { loadContent } from "../view/content.js";
import { WorldView } from "../view/world.js";
import { ChatPanel } from "./chat.js";
import { Diagnostics } from "./diagnostics.js";
import { Menu } from "./menu.js";
import { Minimap } from "./minimap.js";
import { Death, Help, LinkNotice, Loading, Notices, Wounds } from "./notices.js";
import { SkillBar } from "./skill-bar.js";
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
      (nowMs) => view.draw(nowMs),
      listenToPointer(game, view, listening.signal),
    ];
    Object.assign(window, { tilehold: { game, view } }); // For the console, and for tests to read.
    return () => listening.abort();
  }, [game]);
  useFrames((nowMs) => jobs.current.forEach((job) => job(nowMs)));

  return html`<canvas class="world" ref=${canvas} />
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
  const [shown, setShown] = useState(() => ({ help: !hasSeen("help"), settings: false, diagnostics: false }));
  const chatInput = useElement(HTMLInputElement);
  const riseButton = useElement(HTMLButtonElement);
  useSignal(game.changed);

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
        <${SkillBar} game=${game} stage=${stage} />
        <${Menu} game=${game} stage=${stage} onChat=${openChat} onHelp=${toggleHelp} onSettings=${toggle("settings")} />
        ${shown.help && html`<${Help} onClose=${toggleHelp} />`}
        <${Notices} game=${game} /> ${game.isDead && html`<${Death} game=${game} button=${riseButton} />`}`
    }
    <${ChatPanel} game=${game} input=${chatInput} />
    <${Loading} game=${game} />
    <${LinkNotice} link=${link} />
    ${shown.diagnostics && html`<${Diagnostics} game=${game} />`}
    ${
      shown.settings &&
      html`<${Settings} account=${account} mail=${mail} onLeave=${onLeave} onClose=${toggle("settings")} />`
    }
  </main>`;
}
