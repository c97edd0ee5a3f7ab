// @ts-check
/** @file Names what the API gives by key. A key that the packs no longer define stands for itself. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { GOLD } from "../../net/protocol.js";
import { phrase } from "../../text/phrases.js";
import { tongues } from "../../text/tongues.js";
import { remember } from "../../view/pictures.js";
import { get } from "../api.js";
import { useSession } from "../session.js";
import { t } from "../words.js";

/** @import { Catalogue } from "../../net/catalogue.js" */
/** @typedef {ReturnType<typeof namesFrom>} Names */

export const GOLD_KEY = "gold";

/** @param {{ key: string, name: string }[]} things */
function namer(things = []) {
  const names = new Map(things.map(({ key, name }) => [key, name]));
  return (/** @type {string} */ key) => names.get(key) ?? key;
}

/** @param {string} key Of a running zone. An instance's ends in the number of its copy. */
export const withoutCopy = (key) => key.split("/")[0];

/** @param {{ key: string, name: string }[]} [zones] */
function zoneNamer(zones) {
  const name = namer(zones?.map(({ key, name }) => ({ key, name: phrase(name) })));
  return (/** @type {string} */ key) => name(withoutCopy(key)) + key.slice(withoutCopy(key).length);
}

/**
 * @param {Catalogue} catalogue
 * @param {{ key: string, name: string }[]} [zones]
 */
export function namesFrom(catalogue, zones) {
  const { items, recipes, npcs, spots, shops, quests, achievements } = catalogue;
  const allItems = [{ key: GOLD_KEY, name: t("item.goldName") }, ...items];
  const item = namer(allItems);
  return {
    catalogue,
    /** Gold, then the rest by name. */
    items: [allItems[0], ...[...items].sort((a, b) => a.name.localeCompare(b.name))],
    item,
    zone: zoneNamer(zones),
    npc: namer(npcs),
    spot: namer(spots),
    shop: namer(shops),
    quest: namer(quests),
    achievement: namer(achievements),
    recipe: namer(recipes.map(({ key, makes }) => ({ key, name: items[makes].name }))),
    /** @param {string} key Its place in the catalogue, which is past the end if it has none. */
    itemNumber(key) {
      const number = items.findIndex((each) => each.key === key);
      return key === GOLD_KEY ? GOLD : number < 0 ? items.length : number;
    },
    /** @param {{ item: string, count: number }} amount */
    goods: ({ item: key, count }) =>
      key === GOLD_KEY ? t("item.gold", { count }) : t("item.times", { name: item(key), count }),
  };
}

const loadZones = async () => (await get("/api/admin/dashboard", { since_ms: Number.MAX_SAFE_INTEGER })).zones;

/** The zones' names are loaded once for all pages. Until then, a zone goes by its key. */
export function useNames() {
  const { catalogue } = useSession();
  const loading = remember("zones", loadZones);
  const [zones, setZones] = useState(loading.value);
  useEffect(() => void loading.ready.then(setZones), [loading]);
  return useMemo(() => namesFrom(catalogue, zones), [catalogue, zones, tongues]);
}
