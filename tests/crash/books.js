/** @file What the database holds, and what a bot was told, in one form, so that they can be compared. */

import { GOLD, Pocket, ShortcutKind } from "../../web/src/net/protocol.js";
import { decodeCharacter, sql } from "../support/database.js";
import { finishedIn } from "./story.js";

/**
 * @typedef {object} Estate All that is of value, by key.
 * @property {{ pocket: number, slot: number, item: string, count: number }[]} stacks Gold is in slot 0.
 * @property {number} experience
 * @property {Record<string, number>} professions Those with any experience.
 * @property {string[]} recipes
 * @property {Record<number, string>} bar By slot.
 * @property {string[]} finished The quests that are done, and the achievements that are earned.
 * @property {{ fact: string, value: number }[]} [facts] Only in a save, as is the next.
 * @property {{ name: string, value: string }[]} [variables]
 */

function estateOf({ stacks, gold, bank_gold, experience, professions, recipes, bar, finished, facts, variables }) {
  const purses = [
    { pocket: Pocket.BAG, slot: 0, item: "gold", count: gold },
    { pocket: Pocket.BANK, slot: 0, item: "gold", count: bank_gold },
  ];
  return {
    stacks: [...stacks, ...purses].filter(({ count }) => count).sort((a, b) => a.pocket - b.pocket || a.slot - b.slot),
    experience,
    professions: Object.fromEntries(professions.filter(([, points]) => points)),
    recipes: [...recipes].sort(),
    bar,
    finished,
    facts,
    variables,
  };
}

function savedEstate(saved) {
  const stacksOf = (pocket, stacks) => stacks.map(({ slot, item, count }) => ({ pocket, slot, item, count }));
  return estateOf({
    ...saved,
    stacks: [
      ...stacksOf(Pocket.BAG, saved.bag),
      ...stacksOf(Pocket.WORN, saved.worn),
      ...stacksOf(Pocket.BANK, saved.bank),
    ],
    professions: saved.professions.map(({ profession, experience }) => [profession, experience]),
    bar: Object.fromEntries(saved.bar.map(({ slot, skill, item }) => [slot, skill || item])),
    finished: finishedIn(saved.facts),
  });
}

export const itemKey = (catalogue, item) => (item === GOLD ? "gold" : catalogue.items[item].key);

export function barOf(catalogue, bar) {
  const lists = { [ShortcutKind.SKILL]: catalogue.skills, [ShortcutKind.ITEM]: catalogue.items };
  const shortcuts = bar?.shortcuts ?? [];
  return Object.fromEntries(
    shortcuts.flatMap(({ kind, id }, i) => (lists[kind] ? [[i + 1, lists[kind][id].key]] : [])),
  );
}

export const toldEstate = (catalogue, holdings) =>
  estateOf({
    ...holdings,
    stacks: holdings.stacks.map(({ pocket, slot, item, count }) => ({
      pocket,
      slot,
      item: itemKey(catalogue, item),
      count,
    })),
    professions: holdings.professions.map((points, id) => [catalogue.professions[id].key, points]),
    recipes: holdings.recipes.map((id) => catalogue.recipes[id].key),
    bar: barOf(catalogue, holdings.bar),
    finished: [
      ...holdings.quests_done.map((id) => catalogue.quests[id].key),
      ...holdings.achievements.map((id) => catalogue.achievements[id].key),
    ],
  });

/**
 * The database at one instant: `estates` by name, the ledger's `entries` since the `earlier` books,
 * with names for their parties, how much has been `granted` and no longer waits, the `guilds`, and the
 * `complaints` of SQLite's own checks.
 */
export function readBooks(daemon, earlier) {
  const since = earlier?.lastEntry ?? 0;
  const nameOf = (party) => `(SELECT name FROM account WHERE id = ${party})`;
  const [characters, entries, granted, guilds, ...verdicts] = sql(
    daemon,
    `BEGIN;
     SELECT json_group_object(name, hex(state)) FROM account LEFT JOIN character ON id = account;
     SELECT json_group_array(json_object('id', id, 'zone', zone, 'cause', cause, 'about', about, 'item', item,
         'count', count, 'giver', ${nameOf("giver")}, 'taker', ${nameOf("taker")}))
       FROM (SELECT * FROM ledger WHERE id > ${since} ORDER BY id);
     SELECT (SELECT total(json_extract(detail, '$.count')) FROM audit WHERE action = 'grant')
          - (SELECT total(number) FROM pending WHERE kind = 'GRANTED');
     SELECT json_group_array(name) FROM guild JOIN guild_member ON guild = id;
     PRAGMA integrity_check;
     PRAGMA foreign_key_check;`,
  ).split("\n");
  const estates = Object.entries(JSON.parse(characters)).map(([name, hex]) => [
    name,
    savedEstate(decodeCharacter(hex)),
  ]);
  const books = { estates: Object.fromEntries(estates), entries: JSON.parse(entries) };
  return {
    ...books,
    granted: Number(granted),
    guilds: JSON.parse(guilds),
    lastEntry: books.entries.at(-1)?.id ?? since,
    complaints: verdicts.filter((line) => line !== "ok"),
  };
}
