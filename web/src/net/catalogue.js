// @ts-check
/** @file The shape of the catalogue that `Welcome` names: see docs/protocol.md. */

/**
 * @typedef {object} Skill
 * @property {string} key
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} icon
 * @property {string | null} family
 * @property {number} range
 * @property {boolean} sight
 * @property {number} cost
 * @property {number} cooldown_ms
 * @property {number} power
 * @property {number} knockback
 * @property {"swing" | "shoot"} pose
 * @property {string | null} projectile
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} icon
 * @property {string} family
 * @property {[number, number]} damage
 * @property {number} skill
 * @property {string | null} sheet
 *
 * @typedef {object} NpcKind
 * @property {string} key
 * @property {string} name
 * @property {boolean} hostile
 * @property {number} level
 * @property {number} health
 * @property {number} step_ms
 * @property {boolean} talks
 * @property {string | null} sheet
 * @property {string | null} portrait
 *
 * @typedef {{ experience: number, health: number, energy: number, damage: number }} Level
 * @typedef {{ key: string, name: string, colours?: string[], sheet?: string, portrait?: string }} LookOption
 * @typedef {{ key: string, name: string, slots?: string[], options: LookOption[] }} LookPart
 * @typedef {{ outline?: string, parts: LookPart[] }} Looks
 * @typedef {{ skills: Skill[], items: Item[], npcs: NpcKind[], levels: Level[], looks: Looks }} Catalogue
 */

export {};
