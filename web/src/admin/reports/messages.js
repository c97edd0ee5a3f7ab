// @ts-check
/** @file The words of the reports page. */

export const REPORTS = {};
