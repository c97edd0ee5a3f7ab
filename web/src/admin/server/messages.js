// @ts-check
/** @file The words of the server page. */

export const SERVER = {};
