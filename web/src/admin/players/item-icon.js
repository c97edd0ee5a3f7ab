// @ts-check
/** @file The picture of an item, by its key. */

import { html } from "../../ui/html.js";
import { iconOf } from "../../view/items.js";

/** @param {{ item: string, names: import("../parts/names.js").Names }} props */
export const ItemIcon = ({ item, names: { catalogue, itemNumber } }) =>
  html`<img class="item-icon" src=${iconOf(catalogue, itemNumber(item))} alt="" loading="lazy" />`;
