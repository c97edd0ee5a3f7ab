// @ts-check
/** @file Names controls, so that the arrow can find them. */

/** @type {(verb: string, subject: string | number | undefined) => { "data-cue": string }} A control's attribute. */
export const cue = (verb, subject) => ({ "data-cue": `${verb} ${subject}` });

/** @param {string} name The verb, a space and the subject. */
export const findCued = (name) =>
  [...document.querySelectorAll(`[data-cue="${name}"]`)].find((control) => control.getClientRects().length);
