// @ts-check
/** @file What to offer an account, by its role: see docs/staff.md. */

/** @import { Account } from "./api.js" */
/** @typedef {"player" | "builder" | "moderator" | "admin"} Role */

/** @type {(account: Account, permission: string) => boolean} */
export const may = ({ permissions }, permission) => permission === "play" || permissions.includes(permission);

/** @param {Account} account */
export const isStaff = ({ role }) => role !== "player";
