#include "game/cues.h"

#include "game/world.h"

static const Tile NOWHERE = {-1, -1};

void cues_attach(Entity *entity, const ScriptDef *placed, const ScriptDef *usual)
{
    entity->script = placed ? placed : usual;
    entity->answers = script_names(entity->script, as_npc(entity) ? HOOK_TALK : HOOK_USE);
}

void cues_note_appearance(World *world, Entity *entity)
{
    if (entity->script)
        array_push(&world->cues, (Cue){CUE_APPEARED, .subject = entity});
}

/* For the areas that hold the one tile and not the other. */
static void note_areas(World *world, CueKind kind, Player *player, Tile inside, Tile outside)
{
    for (size_t i = 0; i < world->zone->area_count; i++) {
        const NamedArea *area = &world->zone->areas[i];
        Area tiles = {area->first, area->last};
        if (area_holds(tiles, inside) && !area_holds(tiles, outside))
            array_push(&world->cues, (Cue){kind, .player = player, .area = area});
    }
}

void cues_note_move(World *world, Player *player, Tile from)
{
    if (!world->content->script_count)
        return;
    note_areas(world, CUE_LEFT, player, from, player->body.tile);
    note_areas(world, CUE_ENTERED, player, player->body.tile, from);
}

void cues_note_entry(World *world, Player *player)
{
    array_push(&world->cues, (Cue){CUE_ENTERED, .player = player});
    note_areas(world, CUE_ENTERED, player, player->body.tile, NOWHERE);
}

void cues_note_exit(World *world, Player *player)
{
    note_areas(world, CUE_LEFT, player, player->body.tile, NOWHERE);
    array_push(&world->cues, (Cue){CUE_LEFT, .player = player});
}

void cues_note_all(World *world)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Entity *entity = world_entity(world, id);
        if (as_player(entity))
            cues_note_entry(world, as_player(entity));
        else if (entity)
            cues_note_appearance(world, entity);
    }
}
