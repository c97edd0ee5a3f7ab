#include "zone/editions.h"

#include "game/renewal.h"
#include "zone/scripting.h"

static void move_residents(World *world)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Player *player = as_player(world_entity(world, id));
        if (!player)
            continue;
        Resident *resident = player->owner;
        resident->player = player;
        resident->viewer.wants_fresh_view = true;
    }
}

void editions_follow(Zone *zone)
{
    if (!zone->library || library_edition(zone->library) == zone->edition_seen ||
        !renewal_is_possible(zone->world))
        return;
    const Content *content = library_borrow(zone->library);
    const ZoneDef *def = content_zone(content, zone->def->key);
    zone->edition_seen = content->edition;
    zone->is_withdrawn = !def || zone_is_instanced(def) != zone_is_instanced(zone->def);
    if (zone->is_withdrawn) {
        content_release(content);
        return;
    }

    World *world = renewal_create(zone->world, content, def, rng_next(&zone->seeds));
    move_residents(world);
    scripts_destroy(zone->scripts);
    game_destroy(zone->world);
    content_release(zone->content);
    zone->world = world;
    zone->content = content;
    zone->def = def;
    scripting_start(zone);
}
