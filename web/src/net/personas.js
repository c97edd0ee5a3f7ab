// @ts-check
/** @file NPCs to which a script has given a name or a look of their own. */

import { phrase } from "../text/phrases.js";

/** @import { Catalogue, NpcKind } from "./catalogue.js" */
/** @import { Persona } from "./protocol.js" */

/** @type {(kind: NpcKind, persona: Persona | undefined) => NpcKind} The kind itself, unless that changes it. */
export function inPersona(kind, persona) {
  if (!persona || !(persona.name || persona.look.length || (persona.talks && !kind.talks))) return kind;
  const look = persona.look.length ? persona.look : undefined;
  return { ...kind, usual: kind, name: phrase(persona.name) || kind.name, talks: kind.talks || persona.talks, look };
}

/** @type {(catalogue: Catalogue, entity: { npc: number, persona?: Persona } | undefined) => NpcKind | undefined} */
export const npcKindOf = ({ npcs }, entity) =>
  entity?.npc ? inPersona(npcs[entity.npc - 1], entity.persona) : undefined;
