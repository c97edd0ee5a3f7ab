// @ts-check
/** @file Whether the studio covers the game. Unlike the rest of this folder, every player's page has this. No DOM. */

import { Signal } from "../game/signal.js";

export const studioMoved = new Signal();

let isShown = false;
/** @type {import("../game/game.js").Game} */
let game;

/** The studio outlasts a game: a play-test is a new one. */
export const gameBeneath = () => game;

/** @param {import("../game/game.js").Game} next */
export const layBeneath = (next) => void (game = next);

export const isStudioShown = () => isShown;

export function openStudio() {
  isShown = true;
  studioMoved.emit();
}

/** It keeps all that it has open. */
export function hideStudio() {
  isShown = false;
  studioMoved.emit();
}
