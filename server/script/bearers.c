#include "script/bearers.h"

Thing *bearer_thing(const Scripts *scripts, Bearer bearer)
{
    const ZoneDef *zone = scripts->world->zone;
    if (bearer.thing || bearer.item)
        return bearer.thing;
    if (bearer.entity)
        return things_find_entity(scripts, bearer.entity);
    if (bearer.part)
        return things_find(scripts, THING_PART, terminal_id(scripts->world, bearer.part));
    return bearer.area ? things_find(scripts, THING_AREA, (uint32_t)(bearer.area - zone->areas))
                       : things_find(scripts, THING_ZONE, 0);
}

const ScriptDef *bearer_script(const Scripts *scripts, Bearer bearer)
{
    if (bearer.thing)
        return bearer.thing->script;
    if (bearer.entity)
        return bearer.entity->script;
    if (bearer.area)
        return bearer.area->script;
    if (bearer.part)
        return bearer.part->script;
    return bearer.item ? bearer.item->script : scripts->world->zone->script;
}

Thing *bearer_push(lua_State *lua, Bearer bearer)
{
    if (bearer.item)
        lua_pushstring(lua, bearer.item->key);
    else if (bearer.thing)
        things_push(lua, bearer.thing);
    else if (bearer.entity)
        return things_push_entity(lua, bearer.entity);
    else if (bearer.part)
        return things_push_part(lua, bearer.part);
    else
        return bearer.area ? things_push_area(lua, bearer.area) : things_push_zone(lua);
    return bearer.thing;
}

/* What a map places is never freed, and what one object places has ids in a row. */
static EntityId first_entity_of(Scripts *scripts, TerminalId id)
{
    const World *world = scripts->world;
    if (!scripts->first_entities) {
        scripts->first_entities = mem_alloc(world->zone->wiring.count, sizeof(EntityId));
        for (size_t entity = world->entities.count; entity-- > 1;) {
            const TerminalDef *terminal = things_terminal_of(world->entities.items[entity]);
            if (terminal)
                scripts->first_entities[terminal_id(world, terminal)] = (EntityId)entity;
        }
    }
    return scripts->first_entities[id];
}

bool bearer_next_of(Scripts *scripts, TerminalId id, uint32_t *cursor, Bearer *bearer)
{
    const ZoneDef *zone = scripts->world->zone;
    const TerminalDef *terminal = &zone->wiring.terminals[id];
    *bearer = (Bearer){.part = terminal->part ? terminal : NULL};
    for (size_t i = 0; terminal->kind == TERMINAL_AREA && i < zone->area_count; i++)
        if (zone->areas[i].terminal == terminal)
            bearer->area = &zone->areas[i];
    if (terminal->part || terminal->kind == TERMINAL_AREA)
        return (*cursor)++ == 0;
    while (!bearer->entity && *cursor < (uint32_t)terminal->count)
        bearer->entity = world_entity(scripts->world, first_entity_of(scripts, id) + (*cursor)++);
    return bearer->entity;
}
