// @ts-check
/** @file Names controls, so that the arrow can find them. */

/** @type {(verb: string, subject: string | number | undefined) => { "data-cue": string }} A control's attribute. */
export const cue = (verb, subject) => ({ "data-cue": `${verb} ${subject}` });

/** @param {string[]} names Each a verb, a space and a subject. The first that is on show is found. */
export const findCued = (names) =>
  names
    .flatMap((name) => [...document.querySelectorAll(`[data-cue="${name}"]`)])
    .find((control) => control.getClientRects().length);
