// @ts-check
/** @file A conversation with an NPC or a fixture: a face, a page, and the answers to it. */

import { useLayoutEffect } from "preact/hooks";
import shopUrl from "../../../sprites/icons/shop.png";
import { actionOf } from "../input/bindings.js";
import { inPersona } from "../net/personas.js";
import { ChoiceKind, PageSpeaker } from "../net/protocol.js";
import { t } from "../text/words.js";
import { classes, html, useElement } from "../ui/html.js";
import { Button, CloseButton } from "../ui/parts.js";
import { MARK_IMAGES } from "../view/markers.js";
import { Face, Rewards } from "./parts.js";

/** @import { Answer, Talk } from "./logic/talk.js" */

/** @type {Partial<Record<number, "offer" | "due" | "waiting">>} By the kind of choice. */
const MARKS = {
  [ChoiceKind.OFFER]: "offer",
  [ChoiceKind.ACCEPT]: "offer",
  [ChoiceKind.PROCEED]: "due",
  [ChoiceKind.REMINDER]: "waiting",
};
/** @type {Record<string, number | undefined>} */
const STRIDES = { ArrowUp: -1, ArrowDown: 1 };
/** @type {unknown[]} The actions whose keys give the answer that has the focus. */
const CONFIRMING = ["interact", "attack", "guide"];

/** @type {(talk: Talk, buttons: HTMLElement[], code: string) => (() => void) | undefined} Any other key is play. */
function deedOfKey(talk, buttons, code) {
  const focused = buttons.findIndex((button) => button === document.activeElement);
  const stride = STRIDES[code];
  if (code === "Escape") return () => talk.leave();
  if (stride && buttons.length > 1)
    return () => buttons.at((focused < 0 ? Math.min(0, stride) : focused + stride) % buttons.length)?.focus();
  if (/^Digit[1-9]$/.test(code)) return () => talk.answers.at(Number(code.at(-1)) - 1)?.run();
  const isFree = focused >= 0 || !document.activeElement?.matches("button, a");
  return isFree && CONFIRMING.includes(actionOf(code)) ? talk.answers.at(Math.max(0, focused))?.run : undefined;
}

/** @param {{ answer: Answer, number: number, isLeading: boolean }} props */
function AnswerButton({ answer: { text, lang, choice, run }, number, isLeading }) {
  const mark = choice && MARKS[choice.kind];
  return html`<${Button}
    kind=${isLeading ? "primary" : "choice"}
    aria-keyshortcuts=${number < 10 ? number : undefined}
    onClick=${run}
  >
    <kbd aria-hidden="true">${number}</kbd>
    ${mark && html`<img src=${MARK_IMAGES[mark]} alt=${t(`talk.mark.${mark}`)} />`}
    ${choice?.kind === ChoiceKind.SERVICES && html`<img src=${shopUrl} alt="" />`}
    <span lang=${lang} dir="auto">${text}</span>
  <//>`;
}

/** @param {import("./parts.js").TalkProps} props */
export function Conversation({ desk, talk }) {
  const { catalogue } = desk;
  const { conversation, host, answers, pagesLeft } = talk;
  const list = useElement(HTMLElement);
  const buttonsOf = () => [...(list.current?.querySelectorAll("button") ?? [])];
  const isTyping = () => document.activeElement?.matches("input") || document.querySelector("dialog[open]");
  useLayoutEffect(() => {
    if (!isTyping()) buttonsOf().at(0)?.focus({ preventScroll: true });
  }, [conversation, pagesLeft]);
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const isTheirs = isTyping() || event.ctrlKey || event.metaKey || event.altKey;
      const deed = !isTheirs && deedOfKey(talk, buttonsOf(), event.code);
      if (!deed) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) deed();
    };
    addEventListener("keydown", press, { capture: true });
    return () => removeEventListener("keydown", press, { capture: true });
  }, [talk]);

  const { npc: number = 0, persona } = desk.game.model.entities.get(conversation?.host ?? 0) ?? {};
  const npc = number - 1;
  const page = talk.page ?? {
    speaker: npc < 0 ? PageSpeaker.NARRATOR : PageSpeaker.NPC,
    npc,
    persona,
    text: "",
    original: "",
  };
  const speaker = catalogue.npcs[page.npc];
  const { text, lang } = talk.wordsOf(page);
  const name = talk.speakerOf(page) || (npc < 0 && host?.name);
  const offer = catalogue.quests[answers.find(({ choice }) => choice?.kind === ChoiceKind.ACCEPT)?.choice?.quest ?? -1];
  const about = catalogue.quests[(conversation?.quest ?? 0) - 1];
  const isLeading = (/** @type {Answer} */ { choice }) =>
    answers.length === 1 || choice?.kind === ChoiceKind.ACCEPT || choice?.kind === ChoiceKind.PROCEED;
  return html`<section
    class="conversation panel"
    role="dialog"
    aria-label=${t("talk.title", { name: host?.name ?? "" })}
  >
    <${Face} desk=${desk} speaker=${page.speaker} npc=${speaker && inPersona(speaker, page.persona)} />
    <header>
      ${name && html`<h2><bdi>${name}</bdi></h2>`}
      <small>${about?.name}</small>
      <${CloseButton} onClick=${() => talk.leave()} />
    </header>
    <div class="speech">
      <p class=${classes({ narration: page.speaker === PageSpeaker.NARRATOR })} key=${text} lang=${lang} dir="auto">
        ${text}
      </p>
      ${offer && html`<${Rewards} desk=${desk} rewards=${offer.rewards} isTitled />`}
    </div>
    <div class="replies" ref=${list}>
      ${answers.map((answer, index) => html`<${AnswerButton} answer=${answer} number=${index + 1} isLeading=${isLeading(answer)} />`)}
    </div>
  </section>`;
}
