/* bearers.h: whatever can have a script, before any script has been given it as a Thing. */
#pragma once

#include "script/things.h"

/* One of these or, with none, the zone. */
typedef struct {
    Entity *entity;
    const NamedArea *area;
    const TerminalDef *part;
    const ItemDef *item;
    Thing *thing;
} Bearer;

/* NULL if it has none yet. */
Thing *bearer_thing(const Scripts *scripts, Bearer bearer);
/* The one that the packs give it, or NULL. */
const ScriptDef *bearer_script(const Scripts *scripts, Bearer bearer);
/* An item is pushed as its key, and gives NULL. */
Thing *bearer_push(lua_State *lua, Bearer bearer);

/* What a terminal stands for: one thing, or each of an object's NPCs that is in the world. Start
 * *cursor at 0. False when there are no more. */
bool bearer_next_of(Scripts *scripts, TerminalId id, uint32_t *cursor, Bearer *bearer);
