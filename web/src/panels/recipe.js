// @ts-check
/** @file One recipe: what it makes and takes, where to get what is missing, and the making of it. */

import { stop } from "../game/actions.js";
import { bestTool } from "../net/holdings.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { Button, Icon } from "../ui/parts.js";
import { Lines } from "../ui/tip.js";
import { statLines } from "./logic/describe.js";
import { craft } from "./logic/goods.js";
import { obstaclesOf, sourcesOf } from "./logic/sources.js";
import { itemThing } from "./logic/thing.js";
import { ThingSlot } from "./thing-slot.js";

/** @import { Prospect } from "./logic/recipes.js" */
/** @import { DeskProps } from "./parts.js" */
/** @typedef {(recipe: number) => void} OnFollow */

const SOURCES_SHOWN = 3;

/** @param {{ sources: import("./logic/sources.js").Source[], onFollow: OnFollow }} props */
const Sources = ({ sources, onFollow }) =>
  html`<ul class="sources">
    ${sources
      .slice(0, SOURCES_SHOWN)
      .map(
        ({ text, recipe }) =>
          html`<li>
            ${recipe === undefined ? text : html`<${Button} kind="link" onClick=${() => onFollow(recipe)}>${text}<//>`}
          </li>`,
      )}
    ${!sources.length && html`<li>${t("source.unknown")}</li>`}
  </ul>`;

/** @param {DeskProps & Prospect["inputs"][number] & { onFollow: OnFollow }} props */
function Input({ desk, item, have, need, banked, onFollow }) {
  const sources = sourcesOf(desk.catalogue, item);
  const base = itemThing(desk, "input", item);
  const recipe = sources.find((source) => source.recipe !== undefined)?.recipe;
  const thing = {
    ...base,
    lines: () => [...base.lines(), ...sources.slice(0, SOURCES_SHOWN).map(({ text }) => ({ text }))],
    actions: () =>
      recipe === undefined ? [] : [{ label: t("craft.follow"), run: () => onFollow(recipe), isObvious: true }],
  };
  const inBank = banked > 0 ? t("craft.banked", { count: banked }) : "";
  const tally = t("unit.of", { value: have, max: need });
  return html`<li>
    <${ThingSlot} desk=${desk} thing=${thing} kind="row" detail=${`${inBank} ${tally}`.trim()}>
      <span class="name">${thing.name}</span>
      ${inBank && html`<small>${inBank}</small>`}
      <b class=${have < need ? "bad" : "good"}>${tally}</b>
    <//>
    ${have < need && html`<${Sources} sources=${sources} onFollow=${onFollow} />`}
  </li>`;
}

/** @param {DeskProps & { prospect: Prospect }} props The tool and the station, where they are no obstacle. */
function Means({ desk, prospect: { recipe, lacks } }) {
  const { catalogue, holdings } = desk;
  const tool = recipe.tool && catalogue.items[bestTool(holdings, catalogue, recipe.tool) ?? -1];
  const station = lacks.includes("station") ? undefined : catalogue.spots[recipe.station ?? -1];
  /** @type {(name: string, icon: string | null, note: string) => unknown} */
  const rowOf = (name, icon, note) =>
    html`<li class="slot row">
      <${Icon} icon=${icon} name=${name} /><span class="name">${name}</span><small>${note}</small>
    </li>`;
  return [
    tool && rowOf(tool.name, tool.icon, t("craft.toolAtHand")),
    station &&
      rowOf(
        station.name,
        catalogue.professions[recipe.profession].icon,
        t(recipe.station === desk.station ? "craft.stationHere" : "craft.stationNear"),
      ),
  ];
}

/** @param {DeskProps & { prospect: Prospect, back?: { name: string, go: () => void }, onFollow: OnFollow }} props */
export function Recipe({ desk, prospect, back, onFollow }) {
  const { catalogue, holdings } = desk;
  const { makes, count, time_ms, experience } = prospect.recipe;
  const item = catalogue.items[makes];
  const obstacles = obstaclesOf(catalogue, holdings, prospect).map(
    ({ text, sources }) =>
      html`<li class="obstacle">
        <p>${text}</p>
        <${Sources} sources=${sources} onFollow=${onFollow} />
      </li>`,
  );
  return html`${back && html`<${Button} kind="link" onClick=${back.go}>${t("craft.back", { name: back.name })}<//>`}
    <header>
      <h3>${count > 1 ? t("item.times", { name: item.name, count }) : item.name}</h3>
      <small
        >${t(experience ? "craft.takesAndGives" : "craft.takes", { seconds: time_ms / 1000, count: experience })}</small
      >
    </header>
    <div class="stats"><${Lines} lines=${statLines(catalogue, holdings, item)} /></div>
    <ul class="needs" aria-label=${t("craft.needs")}>
      ${obstacles}${prospect.inputs.map((input) => html`<${Input} desk=${desk} onFollow=${onFollow} ...${input} />`)}
      <${Means} desk=${desk} prospect=${prospect} />
    </ul>`;
}

/** @param {DeskProps & { work: import("../net/protocol.js").Work }} props */
function Working({ desk: { catalogue, game }, work }) {
  const bar = useElement(HTMLElement);
  useFrames((nowMs) => {
    const done = 1 - Math.max(0, game.model.vitalsAtMs + work.remaining_ms - nowMs) / work.duration_ms;
    bar.current?.style.setProperty("--fill", `${100 * Math.max(0, done)}%`);
  });
  const { name, icon } = catalogue.items[catalogue.recipes[work.recipe - 1].makes];
  const label = t("craft.making", { name, count: work.left });
  // This button appears under the pointer, where the second half of a double click would land on it.
  const onStop = (/** @type {MouseEvent} */ { detail }) => detail < 2 && stop(game);
  return html`<footer>
    ${icon && html`<${Icon} icon=${icon} name=${name} />`}
    <div class="bar work" ref=${bar} role="progressbar" aria-label=${label}><span>${label}</span></div>
    <${Button} onClick=${onStop}>${t("craft.stop")}<//>
  </footer>`;
}

/** @param {DeskProps & { prospect: Prospect | undefined }} props The buttons that begin the work, or its progress. */
export function Workbench({ desk, prospect }) {
  const work = desk.game.model.vitals?.work;
  if (work?.recipe) return html`<${Working} desk=${desk} work=${work} />`;
  if (!prospect) return null;
  const { number, recipe, lacks, times } = prospect;
  const make = (/** @type {number} */ count) => craft(desk, number, count);
  const ask = () => desk.ask({ title: t("craft.one"), item: recipe.makes, most: times, onAnswer: make });
  return html`<footer>
    <${Button} kind="primary" disabled=${lacks.length > 0} onClick=${() => make(1)} ...${cue("craft", number)}
      >${t("craft.one")}<//
    >
    ${
      !lacks.length &&
      times > 1 &&
      html`<${Button} onClick=${ask}>${t("craft.some")}<//>
        <${Button} onClick=${() => make(times)}>${t("count.all", { count: times })}<//>`
    }
  </footer>`;
}
