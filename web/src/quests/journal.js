// @ts-check
/** @file The journal: quests under way, on offer and finished, achievements, and what has been said. */

import { useState } from "preact/hooks";
import starUrl from "../../../sprites/icons/feat_star.png";
import { Window } from "../panels/window.js";
import { t } from "../text/words.js";
import { classes, html } from "../ui/html.js";
import { Bar, Button, Icon } from "../ui/parts.js";
import { prefer, preferences } from "../ui/preferences.js";
import { PIN_IMAGES } from "../view/markers.js";
import { featsOf } from "./logic/agenda.js";
import { Rewards, Tasks, Tick, scrolling } from "./parts.js";

/** @import { Entry } from "./logic/agenda.js" */
/** @import { GuideProps } from "./parts.js" */
/** @typedef {(typeof TABS)[number]} Tab */

const TABS = /** @type {const} */ (["active", "offered", "done", "achievement", "heard"]);

/** @param {GuideProps & { entry: Entry }} props */
function Choices({ desk, guide, entry }) {
  const [isAsking, setAsking] = useState(false);
  const { giver, fixture } = desk.catalogue.quests[entry.number];
  const canAbandon = entry.standing === "active" && (giver ?? fixture) !== null;
  const lead = () => (desk.close("journal"), guide.takeStep());
  const isTracked = entry === guide.tracked;
  function abandon() {
    if (!isAsking) return setAsking(true);
    desk.game.send({ abandon: entry.number });
    if (isTracked) guide.track(undefined);
  }
  return html`${isAsking && html`<p class="hint" role="status">${t("journal.abandon.explain")}</p>`}
    <footer>
      <${Button} kind="primary" onClick=${isTracked ? lead : () => guide.track(entry.key)}
        >${t(isTracked ? "journal.lead" : "journal.track")}<//
      >
      ${canAbandon && html`<${Button} onClick=${abandon}>${t(isAsking ? "journal.abandon.sure" : "journal.abandon")}<//>`}
    </footer>`;
}

/** @param {GuideProps & { entry: Entry, isOpen: boolean, onToggle: () => void }} props */
function Quest({ desk, guide, entry, isOpen, onToggle }) {
  const { stages, rewards, finale } = desk.catalogue.quests[entry.number];
  const isDone = entry.standing === "done";
  const replay = () => (desk.close("journal"), guide.herald.showEnding(entry.number));
  const past = stages.slice(0, entry.stage).map(({ journal }) => html`<li><${Tick} />${journal}</li>`);
  return html`<li class="quest">
    <${Button} aria-expanded=${isOpen} onClick=${onToggle}>
      ${entry === guide.tracked && html`<img src=${PIN_IMAGES.goal} alt=${t("journal.tracked")} />`}
      <span>${entry.name}</span>
      <small>${t(entry.isMain ? "journal.main" : "journal.side", { level: entry.level })}</small>
    <//>
    ${
      isOpen &&
      html`<div>
        ${!isDone && html`<p class="story">${entry.story}</p>`}
        ${entry.standing === "active" && html`<${Tasks} ...${{ desk, guide, entry }} />`}
        <${Rewards} desk=${desk} rewards=${rewards} isTitled />
        ${!isDone && html`<${Choices} ...${{ desk, guide, entry }} />`}
        ${isDone && finale && html`<${Button} onClick=${replay}>${t("journal.ending")}<//>`}
        ${
          past.length > 0 &&
          html`<ul class="past">
            ${past}
          </ul>`
        }
      </div>`
    }
  </li>`;
}

/** @param {import("../panels/parts.js").DeskProps & ReturnType<typeof featsOf>[number]} props */
function Feat({ desk, number, count, isEarned }) {
  const { name, description, icon, goal, rewards } = desk.catalogue.achievements[number];
  const tally = { value: count, max: goal.count };
  return html`<li class=${classes({ feat: true, earned: isEarned })}>
    <${Icon} icon=${icon ?? starUrl} name=${name} />
    <div>
      <h3>${name}</h3>
      <p>${description}</p>
      ${!isEarned && goal.count > 1 && html`<${Bar} kind="energy" label=${name} ...${tally}>${t("unit.of", tally)}<//>`}
      <${Rewards} desk=${desk} rewards=${rewards} />
    </div>
    ${isEarned && html`<${Tick} />`}
  </li>`;
}

/** @param {import("./logic/transcript.js").Passage} props */
const Passage = ({ about, lines }) =>
  html`<li class="passage">
    ${about && html`<h3>${about}</h3>`}
    ${lines.map(
      ({ name, text }, index) =>
        html`<p class=${classes({ story: !name })} dir="auto">
          ${name && name !== lines[index - 1]?.name && html`<bdi>${name}</bdi>`}${text}
        </p>`,
    )}
  </li>`;

/** @param {GuideProps} props */
export function Journal({ desk, guide }) {
  const { catalogue, holdings } = desk;
  const { agenda, tracked, talk } = guide;
  const [tab, setTab] = useState(/** @type {Tab} */ (tracked?.standing ?? "active"));
  const [openKey, setOpenKey] = useState(tracked?.key);
  const feats = holdings ? featsOf(catalogue, holdings) : [];
  const entriesOf = (/** @type {Tab} */ name) => agenda.filter(({ standing }) => standing === name);
  const show = (/** @type {Tab} */ name) => (setTab(name), setOpenKey(entriesOf(name).at(0)?.key));

  const tabs = TABS.map(
    (name) =>
      html`<${Button} role="tab" aria-selected=${name === tab} onClick=${() => show(name)}
        >${t(`journal.tab.${name}`)}<//
      >`,
  );
  function rowsOfTab() {
    if (tab === "achievement") return feats.map((feat) => html`<${Feat} desk=${desk} ...${feat} />`);
    if (tab === "heard") return (talk.transcript?.passages ?? []).map((passage) => html`<${Passage} ...${passage} />`);
    return entriesOf(tab).map((entry) => {
      const isOpen = entry.key === openKey;
      const onToggle = () => setOpenKey(isOpen ? undefined : entry.key);
      return html`<${Quest} key=${entry.key} ...${{ desk, guide, entry, isOpen, onToggle }} />`;
    });
  }
  const rows = rowsOfTab();
  const { isGuided } = preferences();
  const note =
    tab === "achievement" && t("journal.earned", { value: holdings?.achievements.length ?? 0, max: feats.length });
  return html`<${Window} desk=${desk} name="journal" title=${t("journal.title")} note=${note}>
    <nav class="tabs" role="tablist">${tabs}</nav>
    <div class="entries scrolls" key=${tab} ...${scrolling(t(`journal.tab.${tab}`))}>
      ${
        rows.length
          ? html`<ul>
              ${rows}
            </ul>`
          : html`<p class="hint">${t(`journal.none.${tab}`)}</p>`
      }
    </div>
    <${Button} kind="switch" role="switch" aria-checked=${isGuided} onClick=${() => prefer({ isGuided: !isGuided })}>
      <i aria-hidden="true">${isGuided && html`<${Tick} />`}</i>${t("journal.arrow")}
    <//>
  <//>`;
}
