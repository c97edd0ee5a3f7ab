// @ts-check
/** @file A sprite as reviewers see it, and what can be decided about it: see docs/api-sprites.md. */

import { t } from "../words.js";

/**
 * @typedef {"pending" | "approved" | "rejected" | "revoked"} Status
 * @typedef {Exclude<Status, "pending">} Verdict
 * @typedef {object} Sprite
 * @property {number} id
 * @property {number} version
 * @property {string} title
 * @property {Status} status
 * @property {string} reason
 * @property {number} created_ms
 * @property {number | null} decided_ms
 * @property {number} player
 * @property {string} player_name
 * @property {string | null} staff_name
 * @property {boolean} can_undo
 * @property {Record<Status | "sanctions", number>} history
 * @property {{ id: number, reason: string, player_name: string | null, exact: boolean } | null} resembles
 *   Without a name, that art has gone with its account.
 */

export const LIST_ROUTE = "/api/admin/sprites";

/** @type {Record<Status, { tone: "good" | "bad" | "warn", canApprove: boolean, refusal?: Verdict }>} */
export const STATUSES = {
  pending: { tone: "warn", canApprove: true, refusal: "rejected" },
  approved: { tone: "good", canApprove: false, refusal: "revoked" },
  rejected: { tone: "bad", canApprove: true },
  revoked: { tone: "bad", canApprove: true },
};

/** In the order of their number keys. */
export const REASONS = /** @type {const} */ (["offensive", "sexual", "stolen", "broken", "misleading"]);

/** @param {Sprite} sprite */
export const titleOf = ({ title }) => title || t("sprite.untitled");
