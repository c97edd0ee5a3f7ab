// @ts-check
/** @file The words of the players page. */

export const PLAYERS = {};
