// @ts-check
/** @file The chat panel. On a narrow screen it is open for as long as it has the focus. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../game/actions.js";
import { TABS, TAB_OF, TEXT_MAX } from "../game/chat.js";
import { Channel } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html, isTouchScreen, keepFocus, useElement, useSignal } from "../ui/html.js";
import { CloseButton } from "../ui/parts.js";

/** @import { Line, Tab } from "../game/chat.js" */

/** Scrolled to within this many pixels of its end, the log follows new lines. */
const FOLLOW_SLACK = 24;
/** What browsers report for a key that an input method has taken, even once `isComposing` is false. */
const IME_KEY_CODE = 229;

/** @type {(line: Line, onName: (name: string) => void) => unknown} */
function lineOf({ id, channel, from = "", to, text }, onName) {
  if (channel === undefined) return html`<p key=${id} class="note">${text}</p>`;
  const tab = TAB_OF[channel];
  const name = to || from;
  const speaker =
    channel === Channel.NPC
      ? html`<bdi class="npc">${name}</bdi>`
      : html`<button tabindex="-1" title=${t("chat.whisperTo", { name })} onClick=${() => onName(name)}>
          <bdi>${name}</bdi>
        </button>`;
  const mark = tab === "nearby" ? "" : `${t(to ? "chat.mark.sent" : `chat.mark.${/** @type {"zone"} */ (tab)}`)} `;
  return html`<p key=${id} class=${tab}>${mark}${speaker}${t("chat.says")}<bdi class="said">${text}</bdi></p>`;
}

/** Sets `--covered` to the height of the on-screen keyboard, where the browser lays the page out behind it. */
function followKeyboard(/** @type {HTMLElement | null} */ panel) {
  const viewport = window.visualViewport;
  if (!viewport || !panel) return undefined;
  const listening = new AbortController();
  const follow = () => {
    panel.style.setProperty("--covered", `${Math.max(0, innerHeight - viewport.height - viewport.offsetTop)}px`);
    panel.style.setProperty("--visible", `${viewport.height}px`);
  };
  for (const name of ["resize", "scroll"]) viewport.addEventListener(name, follow, { signal: listening.signal });
  return () => listening.abort();
}

/** @param {{ game: import("../game/game.js").Game, input: import("preact").RefObject<HTMLInputElement | null> }} props */
export function ChatPanel({ game, input }) {
  const { chat } = game;
  const { lines } = chat.tabs[chat.tab];
  const panel = useElement(HTMLElement);
  const log = useElement(HTMLElement);
  const following = useRef(true);
  const [isOpen, setOpen] = useState(false);
  useSignal(chat.changed);
  useEffect(() => followKeyboard(panel.current), []);

  useEffect(() => {
    if (input.current && chat.refused) input.current.value ||= chat.refused.typed;
  }, [chat.refused]);

  const follow = () => following.current && log.current?.scrollTo(0, log.current.scrollHeight);
  const rejoin = () => ((following.current = true), follow());
  useLayoutEffect(() => void follow(), [lines.at(-1)]);
  useLayoutEffect(() => void rejoin(), [lines, isOpen]);
  const onScroll = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget: list }) =>
    (following.current = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_SLACK);

  // A mouse may select text; a finger must not fold the panel away.
  const onLogPress = isTouchScreen() ? keepFocus : undefined;
  const close = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  const onName = (/** @type {string} */ name) => (chat.whisperTo(name), input.current?.focus());
  const rendered = useMemo(() => lines.map((line) => lineOf(line, onName)), [lines, lines.at(-1)]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.isComposing || event.keyCode === IME_KEY_CODE || !input.current) return;
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.repeat) return;
    if (event.target !== input.current) return input.current.focus();
    const typed = input.current.value.trim();
    if (typed && !say(game, typed)) return;
    input.current.value = "";
    close();
  }

  const tabs = /** @type {Tab[]} */ (Object.keys(TABS)).map((tab) => {
    const { unread } = chat.tabs[tab];
    return html`<button role="tab" aria-selected=${tab === chat.tab} onClick=${() => chat.select(tab)}>
      ${t(`chat.tab.${tab}`)}${unread > 0 && html`<i class="unread">${Math.min(unread, 99)}</i>`}
    </button>`;
  });
  const onRecipient = (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
    (chat.recipient = event.currentTarget.value);
  const typing = { dir: "auto", autocomplete: "off", maxlength: TEXT_MAX, onKeyDown };

  return html`<section
    class="chat"
    ref=${panel}
    aria-label=${t("chat.title")}
    onfocusin=${() => setOpen(true)}
    onfocusout=${() => setOpen(false)}
  >
    <nav role="tablist" onMouseDown=${keepFocus}>${tabs}</nav>
    <div class="log" role="log" ref=${log} onScroll=${onScroll} onMouseDown=${onLogPress}>${rendered}</div>
    <div class="entry">
      ${
        chat.tab === "whispers" &&
        html`<input
          class="recipient"
          aria-label=${t("chat.recipient")}
          placeholder=${t("chat.recipient")}
          value=${chat.recipient}
          onInput=${onRecipient}
          ...${typing}
        />`
      }
      <input
        ref=${input}
        aria-label=${t("chat.message")}
        placeholder=${t(isOpen || isTouchScreen() ? `chat.prompt.${chat.tab}` : "chat.invitation")}
        enterkeyhint="send"
        ...${typing}
      />
      <${CloseButton} onClick=${close} />
    </div>
  </section>`;
}
