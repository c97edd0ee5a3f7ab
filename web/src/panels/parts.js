// @ts-check
/** @file Small parts that several windows use. */

import { useMemo } from "preact/hooks";
import goldUrl from "../../../sprites/icons/gold.png";
import unknownUrl from "../../../sprites/icons/unknown.png";
import { professionLevel } from "../net/holdings.js";
import { GOLD, INERT } from "../net/protocol.js";
import { t } from "../text/words.js";
import { classes, html } from "../ui/html.js";
import { Bar } from "../ui/parts.js";
import { progressOf } from "./logic/gear.js";

/** @typedef {{ desk: import("./logic/desk.js").Desk }} DeskProps */

/** @param {Pick<import("./logic/thing.js").Thing, "icon" | "item">} thing */
export const iconOf = ({ icon, item }) => (item === GOLD ? goldUrl : item === INERT ? unknownUrl : icon);

/** @type {(count: number, isShort?: boolean) => string} */
export const goldWords = (count, isShort) => t(isShort ? "item.goldShort" : "item.gold", { count });

/** @param {{ count: number, isShort?: boolean }} props `isShort` marks a price that the player cannot pay. */
export const Gold = ({ count, isShort }) =>
  html`<span class=${classes({ coins: true, bad: isShort })} role="img" aria-label=${goldWords(count, isShort)}>
    <img src=${goldUrl} alt="" />${t("number", { count })}
  </span>`;

/** @param {DeskProps & { profession: number }} props */
export function Progress({ desk: { catalogue, holdings }, profession }) {
  const { name, levels } = catalogue.professions[profession];
  const { level, value, max } = progressOf(levels, holdings?.professions[profession] ?? 0);
  const label = max ? t("profession.progress", { name, value, max, level: level + 1 }) : t("profession.top", { name });
  return html`<div title=${label}>
    <${Bar} kind="experience" label=${label} value=${max ? value : 1} max=${max} />
  </div>`;
}

/** @type {(desk: DeskProps["desk"], profession: number) => string} */
export const rankOf = ({ catalogue, holdings }, profession) =>
  t("profession.rank", {
    name: catalogue.professions[profession].name,
    level: professionLevel(holdings, catalogue, profession),
  });

/**
 * Renders again only when the desk, the player's own state or one of `others` has changed. Most updates are only
 * steps and blows, which change none of them.
 * @type {(desk: DeskProps["desk"], render: () => unknown, others?: unknown[]) => unknown}
 */
export function useDeskMemo({ revision, catalogue, game: { weapon, model } }, render, others = []) {
  return useMemo(render, [revision, catalogue, weapon, model.holdings, model.vitals, ...others]);
}
