#include "content/spots.h"

#include "content/references.h"
#include "content/terminals.h"

/* A spawn in a wall has region 0. Then, or with no spawn, who knows where players were to be? */
static bool are_spawns_at_fault(const ObjectReader *reader)
{
    return table_get(&reader->spawn_regions, 0) ||
           (reader->site.pack && !reader->draft->spawn_count);
}

bool spots_check_room(const ObjectReader *reader, Tile tile)
{
    bool any_open = false;
    for (Direction side = 0; side <= DIR_COUNT; side++) { /* The last is the tile itself. */
        uint32_t region = grid_region(reader->draft->zone->grid, tile_step(tile, side));
        if (region && (table_get(&reader->spawn_regions, region) || are_spawns_at_fault(reader)))
            return true;
        any_open |= region != 0;
    }
    site_error(&reader->site, "nobody can stand beside it: %s",
               any_open ? "no path leads there from a spawn" : "it has walls on every side");
    return false;
}

static void read_spot(ObjectReader *reader, KindId kind)
{
    const TiledObject *object = reader->object;
    SpotPlacement spot = {.def = reference_resolve(&reader->site, kind, object->name)};
    if (!spot.def && !reader->site.pack)
        return; /* Another game's object: one warning will do. */
    area_next(&(AreaWalk){object->first, object->last, 1, 0}, &spot.tile);
    if (kind == KIND_STATION) {
        spot.script = object_script(reader, spot.def ? spot.def->script : NULL);
        spot.terminal = terminals_note(reader, TERMINAL_STATION, 1, spot.script);
    }
    if (!object->on_map)
        site_error(&reader->site, "is off the map");
    else if (((spot.def && spot.def->is_scenery) || spots_check_room(reader, spot.tile)) &&
             spot.def)
        array_push(&reader->spots, spot);
}

void spots_read_resource(ObjectReader *reader)
{
    read_spot(reader, KIND_RESOURCE);
}

void spots_read_station(ObjectReader *reader)
{
    read_spot(reader, KIND_STATION);
}
