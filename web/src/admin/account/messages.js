// @ts-check
/** @file The words of the account page. */

export const ACCOUNT = {};
