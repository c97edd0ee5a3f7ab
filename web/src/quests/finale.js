// @ts-check
/** @file The card that closes a story: who the character has become, and what is left to find. */

import { useEffect } from "preact/hooks";
import starUrl from "../../../sprites/icons/feat_star.png";
import { stop } from "../game/actions.js";
import { PageSpeaker } from "../net/protocol.js";
import { featureTune } from "../sound/cues.js";
import { t } from "../text/words.js";
import { html, useElement, useFocusReturn, useRecent } from "../ui/html.js";
import { Face, Rewards } from "./parts.js";

/** @import { GuideProps } from "./parts.js" */

/** A breath after the last words. */
const PAUSE_MS = 700;
const CONFETTI = 24;
/** The most achievements whose icons are shown. */
const MEDALS_MAX = 30;

/** @type {(label: string, value: string) => unknown} */
const figure = (label, value) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;

/** @param {GuideProps & { quest: number, holdings: import("../net/protocol.js").Holdings }} props */
function Card({ desk, guide, quest, holdings }) {
  const { quests, achievements } = desk.catalogue;
  const { profiles, you } = desk.game.model;
  const dialog = useElement(HTMLDialogElement);
  useFocusReturn();
  useEffect(() => {
    // One press too many may have set the player walking to the next quest.
    stop(desk.game);
    dialog.current?.showModal();
    return featureTune("finale");
  }, []);
  const close = () => guide.herald.showEnding(undefined);
  /** @type {(some: unknown[], all: unknown[]) => string} */
  const share = (some, all) => t("unit.of", { value: some.length, max: all.length });
  const isComplete = holdings.quests_done.length + holdings.achievements.length === quests.length + achievements.length;
  const medals = holdings.achievements.slice(0, MEDALS_MAX).map((number) => achievements[number]);

  // The heading takes the focus, so that a key that is still turning pages does not close it.
  return html`<dialog
    ref=${dialog}
    class="finale"
    aria-labelledby="finale-title"
    aria-describedby="finale-record"
    onClose=${close}
  >
    <div class="confetti" aria-hidden="true">
      ${Array.from({ length: CONFETTI }, (_, index) => html`<i style=${{ "--share": index / CONFETTI, "--turn": (index * 7) % 11 }} />`)}
    </div>
    <section class="panel">
      <h2 id="finale-title" tabindex="-1" autofocus>${t("finale.title")}</h2>
      <${Face} desk=${desk} speaker=${PageSpeaker.PLAYER} />
      <div id="finale-record">
        <h3><bdi>${profiles.get(you)?.name}</bdi></h3>
        <dl>
          ${figure(t("finale.level"), t("number", { count: holdings.level }))}
          ${figure(t("finale.quests"), share(holdings.quests_done, quests))}
          ${achievements.length > 0 && figure(t("journal.tab.achievement"), share(holdings.achievements, achievements))}
        </dl>
      </div>
      <p class="medals">
        ${medals.map(({ icon, name }) => html`<img src=${icon ?? starUrl} alt=${name} title=${name} />`)}
      </p>
      <${Rewards} desk=${desk} rewards=${quests[quest].rewards} isTitled />
      <p class="parting">${t(isComplete ? "finale.complete" : "finale.more")}</p>
      <button type="button" class="primary" onClick=${close}>${t("finale.onward")}</button>
    </section>
  </dialog>`;
}

/** @param {GuideProps} props It waits for the last words to be read. */
export function Finale({ desk, guide }) {
  const { talk, herald } = guide;
  const { holdings, game } = desk;
  const quest = herald.ending;
  const isDue = quest !== undefined && !talk.conversation && !talk.asides.length && !game.isDead;
  const isPausing = useRecent(isDue, PAUSE_MS);
  return isDue && !isPausing && holdings && html`<${Card} ...${{ desk, guide, quest, holdings }} />`;
}
