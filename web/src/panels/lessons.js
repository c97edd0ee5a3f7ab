// @ts-check
/** @file The recipes that a teacher sells. */

import { countOf, knowsRecipe, professionLevel } from "../net/holdings.js";
import { GOLD } from "../net/protocol.js";
import { asList, t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { classes, html } from "../ui/html.js";
import { linesOf, toned } from "./logic/describe.js";
import { matches, searchOf } from "./logic/search.js";
import { itemThing } from "./logic/thing.js";
import { Gold, goldWords } from "./parts.js";
import { NoMatch, SearchBox } from "./search-box.js";
import { ThingSlot } from "./thing-slot.js";

/** @import { DeskProps } from "./parts.js" */

/** @param {DeskProps & { recipe: number, gold: number }} props */
function Lesson({ desk, recipe, gold }) {
  const { catalogue, holdings, pending } = desk;
  const { makes, inputs, profession, level } = catalogue.recipes[recipe];
  const isKnown = knowsRecipe(holdings, catalogue, recipe);
  const isPending = pending.all("learn").includes(recipe);
  const rank = t("profession.rank", { name: catalogue.professions[profession].name, level });
  const tone = professionLevel(holdings, catalogue, profession) < level ? "bad" : undefined;
  const takes = asList(inputs.map(({ item, count }) => t("item.times", { name: catalogue.items[item].name, count })));
  const learn = {
    label: t("lesson.learn", { count: gold }),
    run: () => pending.send({ learn: recipe }),
    isObvious: true,
  };
  const product = itemThing(desk, `lesson ${recipe}`, makes);
  const thing = {
    ...product,
    isPending,
    lines: () =>
      linesOf(...product.lines(), t("lesson.takes", { inputs: takes }), toned(t("lesson.needs", { rank }), tone)),
    actions: () => (isKnown || isPending ? [] : [learn]),
  };
  const isShort = gold > countOf(holdings, GOLD);
  const detail = `${rank}, ${isKnown ? t("lesson.known") : goldWords(gold, isShort)}`;
  return html`<${ThingSlot} ...${{ desk, thing, detail }} kind=${classes({ row: true, locked: isKnown })}>
    <span class="name">${thing.name} <small class=${tone}>${rank}</small></span>
    ${isKnown ? html`<small>${t("lesson.known")}</small>` : html`<${Gold} count=${gold} isShort=${isShort} />`}
  <//>`;
}

/** @param {DeskProps} props */
export function Lessons({ desk }) {
  const { items, recipes } = desk.catalogue;
  const { text } = searchOf(desk, "lessons");
  const lessons = desk.host?.teaches.filter(({ recipe }) => matches(text, items[recipes[recipe].makes].name)) ?? [];
  return html`<${SearchBox} desk=${desk} list="lessons" />
    <${Grid} label=${t("service.teacher")} kind="rows scrolls list">
      ${lessons.map((lesson) => html`<${Lesson} key=${lesson.recipe} desk=${desk} ...${lesson} />`)}
      ${!lessons.length && html`<${NoMatch} />`}
    <//>`;
}
