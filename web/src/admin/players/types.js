// @ts-check
/** @file The shapes in which the API tells of players: see docs/api-staff.md. */

/**
 * @typedef {object} Listed
 * @property {number} id
 * @property {string} name
 * @property {import("../session.js").Role} role
 * @property {number} created_ms
 * @property {number | null} seen_ms
 * @property {boolean} online
 * @property {string | null} zone
 * @property {boolean} muted
 * @property {boolean} banned
 *
 * @typedef {object} Sanction
 * @property {number} id
 * @property {"mute" | "ban"} kind
 * @property {string} reason
 * @property {number | null} staff
 * @property {string | null} staff_name
 * @property {number} created_ms
 * @property {number | null} expires_ms
 * @property {number | null} lifted_ms
 * @property {boolean} active
 *
 * @typedef {{ item: string, count: number }} Amount
 * @typedef {Amount & { slot: number }} Stack
 * @typedef {{ zone: string, x: number, y: number, level: number, experience: number, gold: number, bank_gold: number,
 *   bag: Stack[], worn: Stack[], bank: Stack[] }} Character
 *
 * @typedef {object} Details
 * @property {number | null} deleted_ms
 * @property {boolean} outranks_you
 * @property {boolean} is_you
 * @property {Record<string, string> | null} look
 * @property {number | null} sprite
 * @property {Character | null} character
 * @property {Sanction[]} sanctions
 * @property {Amount[]} grants
 * @property {number} reports_against
 * @property {number} reports_made
 * @property {string | null} [email]
 * @property {boolean} [email_confirmed]
 * @property {string | null} [address]
 * @property {boolean} [second_factor]
 *
 * @typedef {Listed & Details} Player
 */

export {};
