// @ts-check
/** @file A key as words. It imports nothing, since the build uses it before anything is generated. */

/** @param {string} name Such as `iron_sword`, as a heading. */
export const spelledOut = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
