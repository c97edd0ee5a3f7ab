// @ts-check
/** @file How the members of the party stand, as the player sees them. */

import { entityOfMember, healthOf, maxHealthOf } from "../../net/model.js";

/** @import { Model } from "../../net/model.js" */

/**
 * @typedef {object} Mate
 * @property {import("../../net/protocol.js").PartyMember} member
 * @property {boolean} isLeader
 * @property {boolean} isOwn
 * @property {"offline" | "fallen" | "elsewhere" | "apart" | "far" | "near"} state `far` is in the zone, but out of view.
 * @property {boolean} isApart They are in another copy of the player's instance.
 * @property {number} id Their entity, or 0 if they are out of view.
 * @property {number} health
 * @property {number} maxHealth
 * @property {import("../../net/grid.js").Tile | undefined} tile If they are in the player's zone.
 */

/** @type {(model: Model, catalogue: import("../../net/catalogue.js").Catalogue) => Mate[]} The player too. */
export function matesOf(model, catalogue) {
  const { party, welcome } = model;
  if (!party) return [];
  return party.members.map((member, index) => {
    const { frame, away, zone, copy } = member;
    const isOwn = index === party.you;
    const entity = away ? undefined : entityOfMember(model, member);
    const seen = entity && {
      health: healthOf(model, catalogue, entity),
      max_health: maxHealthOf(model, catalogue, entity),
    };
    const { health = 0, max_health: maxHealth = 0 } = (isOwn && model.vitals) || seen || frame || {};
    const isOnMap = !away && zone === welcome?.zone;
    const isApart = isOnMap && !entity && copy !== party.members[party.you].copy;
    const isInZone = isOnMap && !isApart;
    const place = entity ? "near" : isInZone ? "far" : isApart ? "apart" : "elsewhere";
    return {
      member,
      isLeader: index === party.leader,
      isOwn,
      isApart,
      state: away ? "offline" : maxHealth && !health ? "fallen" : place,
      id: entity?.id ?? 0,
      health,
      maxHealth,
      tile: entity ?? (isInZone ? frame : undefined),
    };
  });
}

/** @type {(model: Model, name: string | undefined) => boolean} */
export const isInParty = ({ party }, name) => Boolean(party?.members.some((member) => member.name === name));

/** @param {Model} model */
export const leadsParty = ({ party }) => Boolean(party && party.leader === party.you);

/** The server's limit: see docs/limits.md. */
export const PARTY_MAX = 5;

/** @param {Model} model */
export const hasRoomInParty = ({ party }) => (party?.members.length ?? 0) < PARTY_MAX;
