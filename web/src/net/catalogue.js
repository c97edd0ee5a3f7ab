// @ts-check
/** @file The shape of the catalogue that `Welcome` names: see docs/protocol.md. */

/**
 * @typedef {[least: number, most: number]} Range
 * @typedef {{ health: number, energy: number, damage: number, armour: number }} Stats
 * @typedef {{ item: number, count: Range, chance: number }} LootRow
 * @typedef {{ item: number, gold: number }} Price
 *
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
 * @property {"enemy" | "around" | "ally" | "self"} target
 * @property {number} radius
 * @property {Range | null} heal
 * @property {number | null} effect
 * @property {number} effect_chance
 * @property {{ shape: string, warning_ms: number, charges: boolean } | null} marks And the rest of its keys.
 *
 * @typedef {object} Item
 * @property {string} key
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} icon
 * @property {number} stack
 * @property {number} value
 * @property {number} level
 * @property {import("./protocol.js").WearSlot | null} slot
 * @property {Stats} stats
 * @property {string | null} sheet
 * @property {string[]} hides The keys of parts of a look.
 * @property {string | null} family
 * @property {Range | null} damage
 * @property {number | null} skill
 * @property {string | null} tool
 * @property {number} tool_speed
 * @property {ItemUse | null} use
 *
 * @typedef {object} ItemUse
 * @property {number} health
 * @property {number} energy
 * @property {number | null} effect
 * @property {number[]} cures
 * @property {number | null} teaches
 * @property {number} cooldown_ms
 *
 * @typedef {object} EffectKind
 * @property {string} key
 * @property {string} name
 * @property {string | null} description
 * @property {string | null} icon
 * @property {string | null} colour
 * @property {number} duration_ms
 * @property {number} every_ms
 * @property {number} damage
 * @property {number} heal
 * @property {number} energy
 * @property {number} speed
 * @property {boolean} stuns
 * @property {Stats} stats
 *
 * @typedef {object} NpcKind
 * @property {string} key
 * @property {string} name
 * @property {boolean} hostile
 * @property {boolean} [boss]
 * @property {number} level
 * @property {number} health
 * @property {number} step_ms
 * @property {boolean} talks
 * @property {string | null} sheet
 * @property {string | null} portrait
 * @property {LootRow[]} loot
 * @property {number | null} shop
 * @property {boolean} bank
 * @property {{ recipe: number, gold: number }[]} teaches
 * @property {boolean} boss
 * @property {{ below: number, pace: number }[]} phases
 * @property {string[]} found_in
 *
 * @typedef {object} SpotKind A resource or, with no loot, a station.
 * @property {string} key
 * @property {string} name
 * @property {string | null} image
 * @property {number} frames
 * @property {string | null} spent_image
 * @property {LootRow[]} loot
 * @property {number | null} profession
 * @property {number} level
 * @property {number} experience
 * @property {string | null} tool
 * @property {number} time_ms
 * @property {string[]} found_in
 *
 * @typedef {object} Recipe
 * @property {string} key
 * @property {number} makes
 * @property {number} count
 * @property {{ item: number, count: number }[]} inputs
 * @property {number} profession
 * @property {number} level
 * @property {number} experience
 * @property {string | null} tool
 * @property {number} time_ms
 * @property {number | null} station
 * @property {boolean} learned
 *
 * @typedef {{ key: string, name: string, sells: Price[], buys: Price[] }} Shop
 * @typedef {{ key: string, name: string, description: string | null, icon: string | null, levels: number[] }} Profession
 * @typedef {{ experience: number, health: number, energy: number, damage: number, skills: number[] }} Level
 * @typedef {{ key: string, name: string, colours?: string[], sheet?: string, portrait?: string }} LookOption
 * @typedef {{ key: string, name: string, slots?: string[], options: LookOption[] }} LookPart
 * @typedef {{ outline?: string, parts: LookPart[] }} Looks
 *
 * @typedef {object} Catalogue
 * @property {Skill[]} skills
 * @property {Item[]} items
 * @property {EffectKind[]} effects
 * @property {NpcKind[]} npcs
 * @property {SpotKind[]} spots
 * @property {Shop[]} shops
 * @property {Profession[]} professions
 * @property {Recipe[]} recipes
 * @property {Level[]} levels
 * @property {Looks} looks
 */

/** @typedef {"shop" | "teacher" | "bank"} Service */

/** @type {(kind: NpcKind) => Service[]} What an NPC offers besides talk. */
export function servicesOf({ shop, teaches, bank }) {
  const offers = { shop: shop !== null, teacher: teaches.length > 0, bank };
  return /** @type {Service[]} */ (Object.keys(offers)).filter((service) => offers[service]);
}
