#include "game/spots.h"

static void renew(World *world, Spot *spot)
{
    spot->body.health = 1;
    if (spot_is_resource(spot))
        spot->uses_left = rng_between(&world->rng, spot->def->uses.least, spot->def->uses.most);
}

Spot *spots_place(World *world, const SpotPlacement *placement)
{
    Spot *spot = mem_new(Spot);
    spot->body.kind = ENTITY_SPOT;
    spot->body.stats.health = 1;
    spot->def = placement->def;
    spot->terminal = placement->terminal;
    renew(world, spot);
    world_enrol(world, &spot->body);
    world_appear(world, &spot->body, placement->tile);
    cues_attach(&spot->body, placement->script, spot->def->script);
    cues_note_appearance(world, &spot->body);
    return spot;
}

Spot *spots_find_nearest(const World *world, const Player *player, const SpotDef *def)
{
    Tile here = player->body.tile;
    Spot *nearest = NULL;
    Search search = sectors_search(&world->others, area_around(here, VIEW_X, VIEW_Y));
    for (Entity *other; (other = search_next(&search));) {
        Spot *spot = as_spot(other);
        if (spot && spot->def == def &&
            (!nearest ||
             tile_distance(here, other->tile) < tile_distance(here, nearest->body.tile)))
            nearest = spot;
    }
    return nearest;
}

void spots_use(World *world, Spot *resource)
{
    if (--resource->uses_left)
        return;
    resource->body.health = 0;
    world_show_afresh(world, &resource->body);
    schedule_set(&world->schedule, &resource->body, world->now_ms + resource->def->regrow_ms);
}

int64_t spots_act(World *world, Spot *resource)
{
    renew(world, resource);
    world_show_afresh(world, &resource->body);
    return NEVER;
}
