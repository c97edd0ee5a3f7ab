// @ts-check
/** @file What this browser has seen before. Storage may be switched off, and then it has seen nothing. */

/** @typedef {"played" | "help"} Memory */

/** @param {Memory} memory */
export function hasSeen(memory) {
  try {
    return localStorage.getItem(`seen.${memory}`) !== null;
  } catch {
    return false;
  }
}

/** @param {Memory} memory */
export function markSeen(memory) {
  try {
    localStorage.setItem(`seen.${memory}`, "");
  } catch {
    // It will be shown again, which does no harm.
  }
}
