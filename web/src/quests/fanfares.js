// @ts-check
/** @file Asides and fanfares. They let clicks through, and go by themselves. A screen reader has them from the log. */

import { useEffect } from "preact/hooks";
import starUrl from "../../../sprites/icons/feat_star.png";
import journalUrl from "../../../sprites/icons/journal.png";
import { inPersona } from "../net/personas.js";
import { html } from "../ui/html.js";
import { CloseButton, Icon } from "../ui/parts.js";
import { Face, Rewards } from "./parts.js";

/** @import { Milestone } from "./logic/milestones.js" */
/** @import { GuideProps, TalkProps } from "./parts.js" */

/** How long words stay: long enough for a slow reader who is also playing. */
const READING = { leastMs: 2500, letterMs: 55 };
/** The rest wait their turn. */
const FANFARES_SHOWN = 2;

/** @type {(subject: unknown, text: string, end: () => void) => void} */
const useReadingTime = (subject, text, end) =>
  useEffect(() => {
    const timer = subject ? setTimeout(end, READING.leastMs + text.length * READING.letterMs) : undefined;
    return () => clearTimeout(timer);
  }, [subject]);

/** @param {TalkProps} props */
function Aside({ desk, talk }) {
  const [line] = talk.asides;
  useReadingTime(line, line?.text ?? "", () => talk.dismissAside());
  if (!line) return null;
  const { speaker, npc, persona, name, text } = line;
  const kind = desk.catalogue.npcs.find(({ key }) => key === npc);
  return html`<div class="remark" key=${line}>
    <${Face} desk=${desk} speaker=${speaker} npc=${kind && inPersona(kind, persona)} />
    <p dir="auto">${name && html`<strong>${name}</strong>`}${text}</p>
    <${CloseButton} onClick=${() => talk.dismissAside()} />
  </div>`;
}

/** @param {GuideProps & { fanfare: Milestone }} props */
function Fanfare({ desk, guide, fanfare }) {
  const { kind, heading, text, icon, rewards, skills = [] } = fanfare;
  useReadingTime(fanfare, text, () => guide.herald.dismiss(fanfare));
  // One that a conversation or a portal cuts short is stale by the time that it could come back.
  useEffect(() => () => guide.herald.dismiss(fanfare), []);
  const icons =
    kind === "level"
      ? skills.flatMap((skill) => desk.catalogue.skills[skill]?.icon ?? [])
      : [icon ?? (kind === "achievement" ? starUrl : journalUrl)];
  return html`<div class="fanfare for-${kind}">
    ${icons.map((url) => html`<${Icon} icon=${url} name="" />`)}
    <div>
      <strong>${heading}</strong>
      <p>${text}</p>
      ${rewards && html`<${Rewards} desk=${desk} rewards=${rewards} />`}
    </div>
  </div>`;
}

/** @param {GuideProps} props They wait for a conversation to end, and for the closing card. */
export function Fanfares({ desk, guide }) {
  const { talk, herald } = guide;
  if (talk.conversation) return null;
  const room = herald.ending === undefined ? FANFARES_SHOWN - Math.sign(talk.asides.length) : 0;
  const fanfares = herald.fanfares.slice(0, room);
  return html`<div class="fanfares">
    ${fanfares.map((fanfare) => html`<${Fanfare} key=${fanfare} ...${{ desk, guide, fanfare }} />`)}
    <${Aside} desk=${desk} talk=${talk} />
  </div>`;
}
