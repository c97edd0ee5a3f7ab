/* things.h: the zone, its areas, parts, NPCs, stations and players, as scripts see them. One thing
 * in the world is always one Thing, on which each pack can keep fields of its own. */
#pragma once

#include "script/state.h"

#define THING_TYPE "thing"

/* NULL unless a script has been given it. */
Thing *things_find(const Scripts *scripts, ThingKind kind, uint32_t index);
Thing *things_find_entity(const Scripts *scripts, const Entity *entity);
/* That of the object that placed an NPC or a station, or NULL. `entity` may be NULL too. */
const TerminalDef *things_terminal_of(Entity *entity);

/* These push it, and make it if need be. The entity is no drop. */
Thing *things_push_entity(lua_State *lua, Entity *entity);
Thing *things_push_area(lua_State *lua, const NamedArea *area);
Thing *things_push_part(lua_State *lua, const TerminalDef *part);
Thing *things_push_zone(lua_State *lua);
/* One that has not gone. */
void things_push(lua_State *lua, const Thing *thing);

/* An argument, or an error unless it is one of those kinds. */
Thing *things_check(lua_State *lua, int index, unsigned kinds);
/* NULL if it is no thing. */
Thing *things_test(lua_State *lua, int index);
const char *things_noun(ThingKind kind);
/* Pushes the fields that the running script's pack has set on it; or nil, and returns false. Both
 * of these take an index from the bottom of the stack. */
bool things_push_fields(lua_State *lua, int index, bool creates);
void things_push_name(lua_State *lua, int index);

/* Lets go of the entities that the world is about to free. */
void things_sweep(Scripts *scripts);
/* Call it when one of its tasks has ended. */
void things_release(Scripts *scripts, Thing *thing);
/* Removes what the program has added, and drops its pack's fields on those whose hooks it ran. */
void things_disown(Scripts *scripts, const Program *program);
/* On every thing. */
void things_forget_fields(Scripts *scripts, const char *pack);

/* NULL unless it has one that is still in the world, if only as a corpse. */
static inline Entity *thing_body(const Thing *thing)
{
    return thing->entity && thing->entity->present ? thing->entity : NULL;
}

static inline bool thing_has_gone(const Thing *thing)
{
    return thing->is_forgotten || (thing->entity && !thing->entity->present);
}

static inline Tile thing_tile(const Thing *thing)
{
    return thing->entity ? thing->entity->tile : thing->tile;
}
