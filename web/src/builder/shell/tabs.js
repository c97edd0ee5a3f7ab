// @ts-check
/** @file The studio's tabs. Each is made when it is first shown, and then kept. */

import mapUrl from "../../../../sprites/icons/map.png";
import publishUrl from "../../../../sprites/icons/feat_compass.png";
import scriptsUrl from "../../../../sprites/icons/loose_page.png";
import thingsUrl from "../../../../sprites/icons/bank.png";
import { MapEditor } from "../map/editor.js";
import { hasForm } from "../names.js";
import { isDrafted, Publish } from "../publish/page.js";
import { Scripts, isScript } from "../scripts/page.js";
import { Things } from "../things/page.js";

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
 * @property {(entry: import("../draft.js").Entry) => boolean} [counts] The tab says how many such documents there are.
 */

/** @type {Tab[]} */
export const TABS = [
  { label: "editor.title", icon: mapUrl, Page: MapEditor, has: (name) => name.startsWith("maps/") },
  { label: "things.title", icon: thingsUrl, Page: Things, has: hasForm },
  { label: "scripts.title", icon: scriptsUrl, Page: Scripts, has: isScript },
  { label: "publish.title", icon: publishUrl, Page: Publish, has: () => false, counts: isDrafted },
];
