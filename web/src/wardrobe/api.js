// @ts-check
/** @file Calls the routes for a player's own sprites: see docs/api-sprites.md. */

import { call } from "../account/api.js";
import { Signal } from "../game/signal.js";

/** What the player has, or wears, is no longer as it was fetched. */
export const spritesChanged = new Signal();

/** @type {(path: string, body: object) => Promise<any>} */
const change = (path, body) => call(path, body).finally(() => spritesChanged.emit());

/** @param {number | null} id Null for the game's own look. */
export const wearSprite = (id) => change("/api/sprites/wear", { id });
