// @ts-check
/** @file Lets any part of the studio show a document, in whichever tab has it. No DOM. */

import { Signal } from "../game/signal.js";

/** @typedef {{ document: string, place?: string }} Target The place is a fault's. */

/** @type {Signal<[Target]>} */
export const targetWanted = new Signal();

/** @param {Target} target */
export const goTo = (target) => targetWanted.emit({ ...target });
