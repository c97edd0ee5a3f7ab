// @ts-check
/** @file The crafting window: the professions, and their recipes to choose from. */

import { useRef, useState } from "preact/hooks";
import lockUrl from "../../../sprites/icons/lock.png";
import { professionLevel } from "../net/holdings.js";
import { Errand } from "../quests/tracker.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { Grid } from "../ui/grid.js";
import { classes, html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Slot } from "../ui/slot.js";
import { itemLines, linesOf, toned } from "./logic/describe.js";
import { prospectsOf } from "./logic/recipes.js";
import { matches, searchOf } from "./logic/search.js";
import { obstaclesOf } from "./logic/sources.js";
import { Progress, rankOf } from "./parts.js";
import { Recipe, Workbench } from "./recipe.js";
import { NoMatch, SearchBox } from "./search-box.js";
import { Window } from "./window.js";

/** @import { Prospect } from "./logic/recipes.js" */
/** @import { DeskProps } from "./parts.js" */

/** @param {DeskProps & { prospect: Prospect, isChosen: boolean, onChoose: () => void }} props */
function RecipeSlot({ desk: { catalogue, holdings }, prospect, isChosen, onChoose }) {
  const { recipe, lacks, times } = prospect;
  const { name, icon } = catalogue.items[recipe.makes];
  const lines = () =>
    linesOf(
      ...itemLines(catalogue, holdings, recipe.makes),
      ...obstaclesOf(catalogue, holdings, prospect).map(({ text }) => toned(text, "bad")),
    );
  const [gravest] = lacks;
  const kind = classes({ current: isChosen, unwanted: gravest, unlearned: gravest === "learning" });
  const count = gravest
    ? gravest === "level" && t("craft.level", { level: recipe.level })
    : String(times * recipe.count);
  return html`<${Slot}
    ...${{ name, icon, lines, kind }}
    detail=${count}
    isQuiet=${isChosen}
    aria-pressed=${isChosen}
    onUse=${onChoose}
    ...${cue("recipe", prospect.number)}
  >
    ${count && html`<b class="count ${gravest ? "bad" : "good"}">${count}</b>`}
    ${gravest === "learning" && html`<img class="badge" src=${lockUrl} alt="" />`}
  <//>`;
}

/**
 * The lists to choose from: the station's recipes, every recipe, and each profession's.
 * @type {(desk: DeskProps["desk"]) => { id: string, name: string, icon?: string | null, profession?: number,
 *   has: (recipe: Prospect["recipe"]) => boolean }[]}
 */
function filtersOf(desk) {
  const { catalogue, station } = desk;
  /** @type {ReturnType<typeof filtersOf>} */
  const filters = [{ id: "all", name: t("craft.all"), has: () => true }];
  if (station !== undefined) {
    filters.unshift({
      id: `station ${station}`,
      name: catalogue.spots[station].name,
      has: (it) => it.station === station,
    });
  }
  catalogue.professions.forEach(({ key, icon }, profession) => {
    const has = (/** @type {Prospect["recipe"]} */ recipe) => recipe.profession === profession;
    if (catalogue.recipes.some(has)) filters.push({ id: key, name: rankOf(desk, profession), icon, profession, has });
  });
  return filters;
}

/** @param {import("../quests/parts.js").GuideProps & { spots: number[] }} props `spots` are the kinds in view. */
export function Crafting({ desk, guide, spots }) {
  const { catalogue, holdings, station } = desk;
  const [choice, setChoice] = useState({ station, filter: "" });
  /** The recipes followed, from the one chosen to the one on show. */
  const [trail, setTrail] = useState(/** @type {number[]} */ ([]));
  /** Kept on show although making it changes the order. */
  const shown = useRef((desk.game.model.vitals?.work?.recipe ?? 0) - 1);

  const filters = filtersOf(desk);
  const filter = filters.find(({ id }) => id === choice.filter && station === choice.station) ?? filters[0];
  const { text } = searchOf(desk, "recipes");
  const prospects = prospectsOf(catalogue, holdings, spots);
  const listed = prospects.filter(
    ({ recipe }) =>
      filter.has(recipe) &&
      matches(
        text,
        ...[recipe.makes, ...recipe.inputs.map(({ item }) => item)].map((item) => catalogue.items[item].name),
      ),
  );
  const root = listed.find(({ number }) => number === shown.current) ?? listed.at(0);
  const path = trail[0] === root?.number ? trail : [];
  const prospect = prospects.find(({ number }) => number === path.at(-1)) ?? root;
  shown.current = root?.number ?? -1;

  const choose = (/** @type {number} */ number) => ((shown.current = number), setTrail([number]));
  const follow = (/** @type {number} */ number) => setTrail([...(path.length ? path : [shown.current]), number]);
  const previous = catalogue.recipes[path.at(-2) ?? -1];
  const back = previous && { name: catalogue.items[previous.makes].name, go: () => setTrail(path.slice(0, -1)) };

  const tabs = filters.map(
    ({ id, name, icon, profession }) =>
      html`<${Button}
        role="tab"
        aria-label=${name}
        title=${name}
        aria-selected=${id === filter.id}
        onClick=${() => setChoice({ station, filter: id })}
      >
        ${icon ? html`<img src=${icon} alt="" /><b class="count">${professionLevel(holdings, catalogue, profession ?? 0)}</b>` : html`<span>${name}</span>`}
        ${profession !== undefined && html`<${Progress} desk=${desk} profession=${profession} />`}
      <//>`,
  );
  const slots = listed.map(
    (it) =>
      html`<${RecipeSlot}
        key=${it.number}
        desk=${desk}
        prospect=${it}
        isChosen=${it === prospect}
        onChoose=${() => choose(it.number)}
      />`,
  );
  const note = prospect && rankOf(desk, prospect.recipe.profession);
  return html`<${Window} desk=${desk} name="crafting" title=${t("crafting.title")} note=${note}>
    <${Errand} desk=${desk} guide=${guide} />
    <nav class="tabs" role="tablist" aria-label=${t("profession.all")}>${tabs}</nav>
    <${SearchBox} desk=${desk} list="recipes" />
    <${Grid} label=${t("craft.recipes")} kind="recipes scrolls">${slots}${!root && html`<${NoMatch} />`}<//>
    <div class="recipe scrolls" key=${prospect?.number}>
      ${prospect && html`<${Recipe} desk=${desk} prospect=${prospect} back=${back} onFollow=${follow} />`}
    </div>
    <${Workbench} desk=${desk} prospect=${prospect} />
  <//>`;
}
