// @ts-check
/** @file The picture and the name of an item, of gold, or of something inert. */

import goldUrl from "../../../sprites/icons/gold.png";
import unknownUrl from "../../../sprites/icons/unknown.png";
import { GOLD } from "../net/protocol.js";
import { t } from "../text/words.js";

/** @import { Catalogue } from "../net/catalogue.js" */

/** @type {(catalogue: Catalogue, item: number) => string} */
export const iconOf = ({ items }, item) => (item === GOLD ? goldUrl : (items[item]?.icon ?? unknownUrl));

/** @type {(catalogue: Catalogue, item: number) => string} */
export const nameOf = ({ items }, item) => items[item]?.name ?? t(item === GOLD ? "tag.gold" : "tag.inert");
