// @ts-check
/** @file What is wrong with one field: as far as its schema can tell, and by the content check. No DOM. */

import { currentIndex, entryOf } from "../draft.js";
import { fullKeyOf, stackPathOf } from "../names.js";
import { t } from "../words.js";
import { fits, isAbsent, widgetOf } from "./schema.js";

/** @import { Schema, Widget } from "./schema.js" */
/** @typedef {(schema: Schema, value: any, pack: string) => string | false} Check */

/** @type {Check} */
function checkNumber({ type, minimum: least = -Infinity, maximum: most = Infinity }, value) {
  if ([type].flat().includes("integer") && !Number.isInteger(value)) return t("mistake.whole");
  if (value < least) return t("mistake.low", { least });
  return value > most && t("mistake.high", { most });
}

/** @type {Check} */
function checkRange({ items }, [low, high], pack) {
  if (isAbsent(low) || isAbsent(high)) return t("mistake.ends");
  return checkNumber(items, low, pack) || checkNumber(items, high, pack) || (low > high && t("mistake.backwards"));
}

/** @type {Check} */
function checkText({ minLength = 0, maxLength = Infinity }, value) {
  const { length } = [...value];
  if (length < minLength) return t("mistake.required");
  return length > maxLength && t("mistake.long", { count: length - maxLength });
}

/** @type {(count: number, least?: number, most?: number) => string | false} */
const checkCount = (count, least = 0, most = Infinity) =>
  count < least ? t("mistake.few", { least }) : count > most && t("mistake.many", { most });

/** @type {Check} */
function checkReference(schema, value, pack) {
  const key = fullKeyOf(value, pack);
  const state = entryOf(`${schema["x-kind"]}/${key}`)?.state ?? "removed";
  return state === "removed" && t("mistake.unknown", { key });
}

/** @type {(list: "images" | "scripts") => Check} */
const checkFile = (list) => (_, value) => {
  const path = stackPathOf(value).toLowerCase();
  return !currentIndex()[list].some((known) => known.toLowerCase() === path) && t("mistake.noFile");
};

/** @type {(words: "mistake.name" | "mistake.colour") => Check} */
const checkPattern = (words) => (schema, value) => !new RegExp(schema.pattern ?? "").test(value) && t(words);

/** @type {Partial<Record<Widget, Check>>} */
const CHECKS = {
  number: checkNumber,
  range: checkRange,
  text: checkText,
  page: checkText,
  name: checkPattern("mistake.name"),
  story_flag: checkPattern("mistake.name"),
  colour: checkPattern("mistake.colour"),
  choice: (schema, value) => !schema.enum.includes(value.trim().toLowerCase()) && t("mistake.choice"),
  reference: checkReference,
  image: checkFile("images"),
  sheet: checkFile("images"),
  script: checkFile("scripts"),
  list: ({ minItems, maxItems }, value) => checkCount(value.length, minItems, maxItems),
  tally: ({ minProperties, maxProperties }, value) =>
    checkCount(Object.keys(value).length, minProperties, maxProperties),
};

/** @type {(schema: Schema, value: unknown, setting: { pack: string, isNeeded?: boolean }) => string | undefined} */
export function mistakeIn(schema, value, { pack, isNeeded }) {
  if (isAbsent(value)) return isNeeded ? t("mistake.required") : undefined;
  if (!fits(schema, value)) return t("mistake.misfit");
  return CHECKS[widgetOf(schema)]?.(schema, value, pack) || undefined;
}

/** @type {(place: string, step: string | number) => string} As the content check writes it: `stages[0].goals`. */
export const placeWithin = (place, step) =>
  typeof step === "number" ? `${place}[${step}]` : place ? `${place}.${step}` : step;

/** @type {(place: string, outer: string) => boolean} */
export const isWithin = (place, outer) =>
  !outer || (place.startsWith(outer) && /^($|[.[])/.test(place.slice(outer.length)));

/** @type {(document: string, place: string) => string} A definition's own key leads its faults' places. */
export const placeInForm = (document, place) => (document === "pack" ? place : place.replace(/^[^.[]*\.?/, ""));
