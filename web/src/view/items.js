// @ts-check
/** @file The picture of an item, of gold, or of something inert. */

import goldUrl from "../../../sprites/icons/gold.png";
import unknownUrl from "../../../sprites/icons/unknown.png";
import { GOLD } from "../net/protocol.js";

/** @import { Catalogue } from "../net/catalogue.js" */

/** @type {(catalogue: Catalogue, item: number) => string} */
export const iconOf = ({ items }, item) => (item === GOLD ? goldUrl : (items[item]?.icon ?? unknownUrl));
