// @ts-check
/** @file How the player likes the game to look, sound and be worked. They belong to the browser, not to the account. */

import { Signal } from "../game/signal.js";
import { recall, remember } from "./memory.js";

const DEFAULTS = {
  /** Volumes, from 0 to 100. */
  volume: 70,
  effects: 80,
  music: 60,
  /** Steps closer than the widest view. */
  zoom: 0,
  isStill: false,
  /** @type {string[]} Tags, which come before the browser's own. */
  languages: [],
  /** A key, or nothing to follow the system. */
  theme: "",
  /** Whether an arrow points to the tracked goal. */
  isGuided: true,
  /** @type {Record<string, unknown>} The keys of each action that has been rebound. */
  keys: {},
  /** @type {Record<string, unknown>} What each key has been seen to type. */
  layout: {},
};

/** The most that each number may be. The least is 0. */
export const PREFERENCE_MAX = { volume: 100, effects: 100, music: 100, zoom: 3 };

/** @typedef {typeof DEFAULTS} Preferences */

export const preferencesChanged = new Signal();

/** @type {Preferences | undefined} */
let current;

/** @type {(name: string, value: unknown) => boolean} Storage may hold anything. */
function isValid(name, value) {
  const most = /** @type {Record<string, number | undefined>} */ (PREFERENCE_MAX)[name];
  if (most) return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
  return value !== null && typeof value === typeof DEFAULTS[/** @type {keyof Preferences} */ (name)];
}

/** @param {object} values */
const validOf = (values) => Object.fromEntries(Object.entries(values).filter(([name, value]) => isValid(name, value)));

/** @returns {Readonly<Preferences>} */
export const preferences = () => (current ??= { ...DEFAULTS, ...validOf(recall("preferences") ?? {}) });

/** @param {Partial<Preferences>} changes Any that are out of range are passed over. */
export function prefer(changes) {
  current = { ...preferences(), ...validOf(changes) };
  // Only the changes, so that another tab's are kept.
  remember("preferences", { ...recall("preferences"), ...validOf(changes) });
  preferencesChanged.emit();
}
