// @ts-check
/** @file What this browser has seen before. Storage may be switched off, and then it has seen nothing. */

/** @typedef {"played" | "help"} Memory */

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, which does no harm.
  }
}

/** @type {(name: string) => any} Undefined if nothing was remembered. */
export function recall(name) {
  try {
    const text = localStorage.getItem(name);
    return text === null ? undefined : text && JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function forget(name) {
  try {
    localStorage.removeItem(name);
  } catch {
    // Then it was never remembered.
  }
}

/** @type {(prefix: string) => string[]} */
export function rememberedUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {Memory} memory */
export const hasSeen = (memory) => recall(`seen.${memory}`) !== undefined;

/** @param {Memory} memory */
export const markSeen = (memory) => remember(`seen.${memory}`, true);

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
