// @ts-check
/** @file Lets each tab finish saving before a play-test, a check, a publish or closing. No DOM. */

/**
 * @typedef {object} Saver
 * @property {() => boolean} isUnsaved
 * @property {() => Promise<unknown>} finish Rejects, with words for the builder, if something stays unsaved.
 */

/** @type {Set<Saver>} */
const savers = new Set();

/** @type {(saver: Saver) => () => void} Gives a way to take it off again. */
export function addSaver(saver) {
  savers.add(saver);
  return () => void savers.delete(saver);
}

export const isAnyUnsaved = () => [...savers].some((saver) => saver.isUnsaved());

export const finishSaving = () => Promise.all([...savers].map((saver) => saver.finish()));
