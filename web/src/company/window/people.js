// @ts-check
/** @file A list of friends or of a guild's members, with where each is. */

import { useState } from "preact/hooks";
import { searchOf } from "../../panels/logic/search.js";
import { NoMatch, SearchBox } from "../../panels/search-box.js";
import { phrase } from "../../text/phrases.js";
import { asSpan } from "../../text/time.js";
import { t } from "../../text/words.js";
import { Grid } from "../../ui/grid.js";
import { classes, html } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { inOrder, isOnline } from "../logic/roll.js";

/** @import { Person } from "../logic/roll.js" */

/** Rows are drawn this many at a time, so that a full guild costs little more than a small one. */
const BATCH = 50;
/** A shorter list is all in sight, and needs no search. */
const SEARCHED_MIN = 8;

/** @param {Person} person */
function whereWords({ zone_name, seen_ms }) {
  if (zone_name !== null) return phrase(zone_name);
  const seconds = seen_ms ? (Date.now() - seen_ms) / 1000 : 0;
  return seconds < 120 ? t("mate.offline") : t("company.seen", { time: asSpan(seconds) });
}

/** @param {import("./parts.js").PageProps & { list: "friends" | "roster", people: Person[] }} props */
export function People({ desk, onSomeone, list, people }) {
  const [limit, setLimit] = useState(BATCH);
  const { profiles, you } = desk.game.model;
  const hasSearch = people.length >= SEARCHED_MIN;
  const found = inOrder(people, hasSearch ? searchOf(desk, list).text : "");
  const rows = found.slice(0, limit).map((person) => {
    const { player, player_name: name, rank } = person;
    const isOwn = name === profiles.get(you)?.name;
    return html`<${Button}
      key=${player}
      kind=${classes({ person: true, online: isOnline(person), own: isOwn })}
      aria-haspopup=${!isOwn && "dialog"}
      aria-disabled=${isOwn}
      onClick=${() => isOwn || onSomeone({ name, rank, isOffline: !isOnline(person) })}
    >
      <span class="heading"><bdi>${name}</bdi>${rank === "leader" && html`<i class="crown" />`}</span>
      ${rank && html`<small class="rank">${t(`rank.${rank}`)}</small>`}
      <small class="where">${whereWords(person)}</small>
    <//>`;
  });
  const more = found.length - limit;
  return html`<h3>${t("company.online", { count: people.filter(isOnline).length, all: people.length })}</h3>
    ${hasSearch && html`<${SearchBox} desk=${desk} list=${list} />`}
    <${Grid} kind="rows" label=${t(`company.${list}`)}>
      ${rows}
      ${more > 0 && html`<${Button} key="more" onClick=${() => setLimit(limit + BATCH)}>${t("company.more", { count: more })}<//>`}
    <//>
    ${!found.length && html`<${NoMatch} />`}`;
}
