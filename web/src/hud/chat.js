// @ts-check
/** @file The chat panel. On a narrow screen it is open for as long as it has the focus. */

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { call } from "../account/api.js";
import { say } from "../game/actions.js";
import { TEXT_MAX } from "../game/chat.js";
import { commandIn, runCommand } from "../game/commands.js";
import { keyWordOf } from "../input/key-names.js";
import { t } from "../text/words.js";
import { html, isTouchScreen, keepFocus, useElement, useRecent, useSignal } from "../ui/html.js";
import { CloseButton } from "../ui/parts.js";
import { preferencesChanged } from "../ui/preferences.js";
import { renderLines, stepAmongNames } from "./chat-log.js";

/** Scrolled to within this many pixels of its end, the log follows new lines. */
const FOLLOW_SLACK = 24;
/** What browsers report for a key that an input method has taken, even once `isComposing` is false. */
const IME_KEY_CODE = 229;
/** How long a phone shows the last lines while the panel is closed. */
const LINGER_MS = 10_000;

const openPanel = () => void window.open("/admin", "_blank", "noopener");

/** Sets `--covered` to the height of the on-screen keyboard, where the browser lays the page out behind it. */
function followKeyboard(/** @type {HTMLElement | null} */ panel) {
  const viewport = window.visualViewport;
  if (!viewport || !panel) return undefined;
  const listening = new AbortController();
  const follow = () => {
    const lengths = { "--covered": innerHeight - viewport.height - viewport.offsetTop, "--visible": viewport.height };
    for (const [name, pixels] of Object.entries(lengths))
      panel.style.setProperty(name, `calc(${Math.max(0, pixels)}px / var(--scale, 1))`);
  };
  for (const name of ["resize", "scroll"]) viewport.addEventListener(name, follow, { signal: listening.signal });
  return () => listening.abort();
}

/**
 * @param {object} props
 * @param {import("../game/game.js").Game} props.game
 * @param {import("../account/api.js").Account} props.account
 * @param {import("preact").RefObject<HTMLInputElement | null>} props.input
 * @param {import("./chat-log.js").Reader["onName"]} props.onName
 */
export function ChatPanel({ game, account, input, onName }) {
  const { chat } = game;
  const { isOpen } = chat;
  const { lines } = chat.tabs[chat.tab];
  const panel = useElement(HTMLElement);
  const log = useElement(HTMLElement);
  const following = useRef(true);
  const isFresh = useRecent(lines.at(-1), LINGER_MS);
  useSignal(chat.changed);
  useSignal(preferencesChanged);
  useEffect(() => followKeyboard(panel.current), []);

  const follow = () => following.current && log.current?.scrollTo(0, log.current.scrollHeight);
  const rejoin = () => ((following.current = true), follow());
  useLayoutEffect(() => void follow(), [lines.at(-1)]);
  useLayoutEffect(() => void rejoin(), [lines, isOpen]);
  const onScroll = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget: list }) =>
    (following.current = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_SLACK);

  // A mouse may select text; a finger must not fold the panel away.
  const onLogPress = isTouchScreen() ? keepFocus : undefined;
  const close = () => {
    chat.draft = "";
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  };
  const onEdit = (/** @type {string} */ unsent) => ((chat.draft = unsent), input.current?.focus());
  const rendered = useMemo(
    () => renderLines(lines, { ownName: account.name, onName, onEdit }),
    [lines, lines.at(-1), account.name],
  );
  const onFocusOut = (/** @type {FocusEvent} */ { relatedTarget }) =>
    chat.setOpen(relatedTarget instanceof Node && Boolean(panel.current?.contains(relatedTarget)));

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.isComposing || event.keyCode === IME_KEY_CODE || !input.current) return;
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.repeat) return;
    if (event.target !== input.current) return input.current.focus();
    submit(chat.draft);
  }

  /** @param {string} typed */
  function submit(typed) {
    const command = commandIn(typed);
    if (!command) {
      if (!typed.trim() || say(game, typed)) close();
      return;
    }
    // The open panel has room for a long answer.
    if (command.name === "help") chat.draft = "";
    else close();
    rejoin();
    runCommand(command, typed, { call, game, account, openPanel });
  }

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  const onLogKey = (event) => (event.key === "Escape" ? (event.stopPropagation(), close()) : stepAmongNames(event));

  const tabs = chat.shownTabs.map((tab) => {
    const { unread } = chat.tabs[tab];
    return html`<button role="tab" aria-selected=${tab === chat.tab} onClick=${() => chat.select(tab)}>
      ${t(`chat.tab.${tab}`)}${unread > 0 && html`<i class="unread">${Math.min(unread, 99)}</i>`}
    </button>`;
  });
  /** @param {"draft" | "recipient"} field */
  const boundTo = (field) => ({
    value: chat[field],
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) => (chat[field] = event.currentTarget.value),
  });
  const typing = { dir: "auto", autocomplete: "off", maxlength: TEXT_MAX, onKeyDown };

  return html`<section
    class="chat ${isFresh ? "" : "quiet"}"
    ref=${panel}
    aria-label=${t("chat.title")}
    onfocusin=${() => chat.setOpen(true)}
    onfocusout=${onFocusOut}
  >
    <nav role="tablist" onMouseDown=${keepFocus}>${tabs}</nav>
    <div class="log" role="log" ref=${log} onScroll=${onScroll} onMouseDown=${onLogPress} onKeyDown=${onLogKey}>
      ${rendered}
    </div>
    <div class="entry">
      ${
        chat.tab === "whispers" &&
        html`<input
          class="recipient"
          aria-label=${t("chat.recipient")}
          placeholder=${t("chat.recipient")}
          style=${{ "--letters": chat.recipient.length }}
          ...${boundTo("recipient")}
          ...${typing}
        />`
      }
      <input
        ref=${input}
        aria-label=${t("chat.message")}
        placeholder=${t(isOpen || isTouchScreen() ? `chat.prompt.${chat.tab}` : "chat.invitation", { key: keyWordOf("chat") })}
        enterkeyhint="send"
        ...${boundTo("draft")}
        ...${typing}
      />
      <${CloseButton} onClick=${close} />
    </div>
  </section>`;
}
