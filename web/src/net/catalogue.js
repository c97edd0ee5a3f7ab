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
 * @property {boolean} bound It cannot be dropped, sold or traded.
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
 * @property {number} level
 * @property {number} health
 * @property {number} step_ms
 * @property {boolean} talks
 * @property {string | null} sheet
 * @property {string | null} portrait
 * @property {number[]} [look] Only a persona has one, which is drawn in place of those two.
 * @property {NpcKind} [usual] The kind that a persona is a copy of.
 * @property {LootRow[]} loot
 * @property {number | null} shop
 * @property {boolean} bank
 * @property {{ recipe: number, gold: number }[]} teaches
 * @property {boolean} boss
 * @property {{ below: number, pace: number }[]} phases
 * @property {string[]} found_in
 * @property {Whereabouts[]} places
 *
 * @typedef {{ image: string | null, frames: number, spent_image?: string | null }} SpotPicture
 *
 * @typedef {object} PartKind Logic is listed too, but never arrives.
 * @property {string} key
 * @property {string} name
 * @property {"plate" | "lever" | "gate" | "spawner" | "trap" | "lamp"} kind
 * @property {string | null} image Its frames, from off to on.
 * @property {string | null} side_image For a gate that runs from north to south.
 * @property {number} frames
 * @property {number} loop How many of the last frames repeat while it is on.
 * @property {boolean} see_through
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
 * @property {boolean} fixture A station that no recipe names.
 * @property {boolean} scenery A fixture that is only to be seen.
 * @property {SpotPicture[]} guises Holdings says which of them the player sees, if any.
 * @property {string[]} found_in
 * @property {Whereabouts[]} places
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
 * @typedef {[zone: number, x: number, y: number]} Whereabouts One tile stands for all that are near it.
 * @typedef {{ items: { item: number, count: number }[], gold: number, experience: number, recipe: number | null }} Rewards
 *
 * @typedef {object} Goal It has only the keys that apply; with no subject, any will do.
 * @property {"talk" | "use" | "kill" | "gather" | "craft" | "have" | "bring" | "wear" | "reach" | "level" | "quest" | "party"} do
 * @property {number} count
 * @property {string} [text] The author's words for it.
 * @property {number} [npc]
 * @property {number} [monster] An index into `npcs`.
 * @property {number} [fixture] An index into `spots`.
 * @property {number} [item]
 * @property {import("./protocol.js").WearSlot} [slot]
 * @property {number} [zone]
 * @property {string} [area]
 * @property {number} [quest]
 * @property {Whereabouts[]} [places] Where a quest's goal can be done, or its item be had. It may be empty.
 *
 * @typedef {object} Quest
 * @property {string} key
 * @property {string} name
 * @property {boolean} main
 * @property {boolean} finale The story ends with it.
 * @property {number} level Suggested.
 * @property {number | null} giver An NPC. A quest with neither this nor `fixture` cannot be abandoned.
 * @property {number | null} fixture
 * @property {Whereabouts[]} places Where it is offered.
 * @property {{ journal: string, goals: Goal[] }[]} stages
 * @property {Rewards} rewards
 *
 * @typedef {object} Achievement
 * @property {string} key
 * @property {string} name
 * @property {string} description
 * @property {string | null} icon
 * @property {Goal} goal
 * @property {import("../map/rect.js").Rect[]} [areas] The tiles of its goal's area, if that has one.
 * @property {Rewards} rewards
 *
 * @typedef {object} Zone
 * @property {string} key
 * @property {string} name
 * @property {string} map_url
 * @property {number} width
 * @property {number} height
 * @property {boolean} instance Each party gets its own copy.
 * @property {{ x: number, y: number, to: Whereabouts }[]} portals Each by an open tile near its middle.
 *
 * @typedef {{ key: string, name: string, sells: Price[], buys: Price[] }} Shop
 * @typedef {{ key: string, name: string, description: string | null, icon: string | null, levels: number[] }} Profession
 * @typedef {{ experience: number, health: number, energy: number, damage: number, skills: number[] }} Level
 * @typedef {{ key: string, name: string, colours?: string[], sheet?: string, portrait?: string }} LookOption
 * @typedef {{ key: string, name: string, slots?: string[], options: LookOption[] }} LookPart
 * @typedef {{ outline?: string, parts: LookPart[] }} Looks
 *
 * @typedef {object} PackLanguage
 * @property {string} tag
 * @property {string} name
 * @property {string} direction
 * @property {boolean} [machine_translated]
 * @property {string} [url] Of its translations, if it has any.
 * @property {boolean} [texts] Whether those have any of the packs' texts.
 * @property {boolean} [interface] Likewise.
 * @property {string[]} [originals] The texts that are written in it, unless it is the usual language.
 *
 * @typedef {object} Catalogue
 * @property {Skill[]} skills
 * @property {Item[]} items
 * @property {EffectKind[]} effects
 * @property {NpcKind[]} npcs
 * @property {SpotKind[]} spots
 * @property {PartKind[]} parts
 * @property {Shop[]} shops
 * @property {Profession[]} professions
 * @property {Recipe[]} recipes
 * @property {Quest[]} quests
 * @property {Achievement[]} achievements
 * @property {Zone[]} zones
 * @property {Level[]} levels
 * @property {Looks} looks
 * @property {string} language The one that most texts are written in.
 * @property {PackLanguage[]} languages
 * @property {(import("../themes.js").Theme & { key: string, name: string })[]} themes
 */

/** @typedef {"shop" | "teacher" | "bank"} Service */

/** @type {(kind: NpcKind) => Service[]} What an NPC offers besides talk. */
export function servicesOf({ shop, teaches, bank }) {
  const offers = { shop: shop !== null, teacher: teaches.length > 0, bank };
  return /** @type {Service[]} */ (Object.keys(offers)).filter((service) => offers[service]);
}
