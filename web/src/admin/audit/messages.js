// @ts-check
/** @file The words of the audit page. */

export const AUDIT = {};
