// @ts-check
/** @file The words of the dashboard page. */

export const DASHBOARD = {};
