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

/** @type {(name: string, value: object) => void} Keeps it for the next page in this tab. */
export function handOn(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // That page starts afresh.
  }
}

/** @type {(name: string) => any} What was handed on, once. */
export function takeOver(name) {
  try {
    const text = sessionStorage.getItem(name);
    sessionStorage.removeItem(name);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
