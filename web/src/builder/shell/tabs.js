// @ts-check
/** @file The studio's tabs. Each is made when it is first shown, and then kept. */

/**
 * @typedef {{ x: number, y: number }} Tile
 *
 * @typedef {object} TabProps
 * @property {boolean} isActive It can be seen. Otherwise it should neither draw nor take keys.
 * @property {import("../going.js").Target} [target] The last of its documents that was asked for; a new object each time.
 * @property {string} zone The key of the zone being edited: at first, the one in which the builder stands.
 * @property {Tile} [at] Where the builder stood, if that was in `zone`.
 * @property {(zone: string) => void} onZone
 * @property {(tile: Tile) => void} onMiddle Says where a play-test should begin. It renders nothing again.
 *
 * @typedef {object} Tab
 * @property {import("../words.js").MessageKey} label
 * @property {string} icon
 * @property {import("preact").ComponentType<TabProps>} Page
 * @property {(document: string) => boolean} has The first tab that has a document shows it.
 */

/** @type {Tab[]} */
export const TABS = [];
