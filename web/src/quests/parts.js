// @ts-check
/** @file Small parts that the conversation, the tracker, the journal and the fanfares share. */

import doneUrl from "../../../sprites/ui/mark-done.png";
import { PageSpeaker } from "../net/protocol.js";
import { Gold } from "../panels/parts.js";
import { t } from "../text/words.js";
import { classes, html } from "../ui/html.js";
import { Icon, Picture } from "../ui/parts.js";
import { lookPortrait } from "../view/looks.js";
import { npcPortrait } from "../view/sheets.js";
import { SpritePortrait } from "../wardrobe/portrait.js";
import { directionsOf, goalWords, tallyWords } from "./logic/wording.js";

/** @import { DeskProps } from "../panels/parts.js" */
/** @typedef {DeskProps & { guide: import("./logic/guide.js").Guide }} GuideProps */
/** @typedef {DeskProps & { talk: import("./logic/talk.js").Talk }} TalkProps */

/** @param {string} label The attributes of a region that can take the focus, where the arrows scroll and do not walk. */
export const scrolling = (label) => ({
  role: "region",
  tabindex: 0,
  "aria-label": label,
  onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key.startsWith("Arrow") && event.stopPropagation(),
});

export const Tick = () => html`<img class="done-mark" src=${doneUrl} alt=${t("goal.met")} />`;

/** @param {DeskProps & { speaker: number, npc?: import("../net/catalogue.js").NpcKind }} props Narration has none. */
export function Face({ desk: { game, catalogue }, speaker, npc }) {
  const own = speaker === PageSpeaker.PLAYER ? game.model.profiles.get(game.model.you) : undefined;
  const kind = speaker === PageSpeaker.NPC ? npc : undefined;
  const look = own?.look ?? kind?.look;
  const loading = look ? lookPortrait(catalogue.looks, look) : kind && npcPortrait(kind);
  if (!loading) return null;
  return html`<div class=${classes({ face: true, own })}>
    <div class="portrait">
      ${own?.sprite ? html`<${SpritePortrait} id=${own.sprite} />` : html`<${Picture} key=${loading} loading=${loading} />`}
    </div>
  </div>`;
}

/** @param {DeskProps & { rewards: import("../net/catalogue.js").Rewards, isTitled?: boolean }} props */
export function Rewards({ desk: { catalogue }, rewards: { items, gold, experience, recipe }, isTitled }) {
  /** @type {(item: number, text: string) => unknown} */
  const goods = (item, text) => {
    const { icon } = catalogue.items[item];
    return html`<span>${icon && html`<${Icon} icon=${icon} name="" />`}${text}</span>`;
  };
  const made = catalogue.recipes[recipe ?? -1]?.makes;
  const parts = [
    experience > 0 && html`<span class="good">${t("rewards.experience", { count: experience })}</span>`,
    gold > 0 && html`<${Gold} count=${gold} />`,
    ...items.map(({ item, count }) => {
      const { name } = catalogue.items[item];
      return goods(item, count > 1 ? t("item.times", { name, count }) : name);
    }),
    made !== undefined && goods(made, t("rewards.recipe", { name: catalogue.items[made].name })),
  ].filter(Boolean);
  return (
    parts.length > 0 && html`<p class="rewards">${isTitled && html`<small>${t("rewards.title")}</small>`}${parts}</p>`
  );
}

/** @param {GuideProps & { entry: import("./logic/agenda.js").Entry }} props In spans, so that a button can hold them. */
export function Tasks({ desk: { catalogue }, guide, entry }) {
  return entry.tasks.map((task) => {
    const { goal, count, state } = task;
    const isNext = task === guide.task;
    const directions = isNext ? directionsOf(catalogue, task, guide.routeOf(task.step)) : [];
    return html`<span class=${classes({ task: true, [state]: true, next: isNext })}>
      <span>${goalWords(catalogue, goal)}</span>
      ${state === "met" ? html`<${Tick} />` : html`<b key=${count}>${tallyWords(goal, count)}</b>`}
      ${state === "waiting" && html`<span class="unseen">${t("goal.waiting")}</span>`}
      ${directions.map((words) => html`<small>${words}</small>`)}
    </span>`;
  });
}
