// @ts-check
/**
 * @file Which play-test the page is in. Its address says so, which survives a reload and serves as an invitation.
 * Like opening.js, every player's page has this.
 */

/** @returns {number} 0 in the real world. */
export const playtestAttended = () => Number(/^#playtest=(\d{1,10})$/.exec(globalThis.location?.hash)?.[1] ?? 0);

/** @param {number} playtest */
export function attend(playtest) {
  history.replaceState(null, "", playtest ? `/#playtest=${playtest}` : "/");
  dispatchEvent(new Event("hashchange"));
}
