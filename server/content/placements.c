#include "content/placements.h"

#include "content/beats.h"
#include "content/object_classes.h"
#include "content/references.h"
#include "content/terminals.h"

enum { SPILL_MAX = 2 };

/* 0 if it is at fault. */
static uint32_t read_count(const ObjectReader *reader)
{
    uint32_t count = (uint32_t)object_number(reader, &CREATURE_COUNT, CREATURE_COUNT.fallback);
    if (reader->placements.count + count <= PLACEMENTS_MAX)
        return count;
    site_error(&reader->site, "the map has more than %d monsters and NPCs", PLACEMENTS_MAX);
    return 0;
}

/* Returns how many found a tile of their own. */
static uint32_t spread(ObjectReader *reader, Placement placement, uint32_t count, bool within_reach)
{
    const Grid *grid = reader->draft->zone->grid;
    AreaWalk walk = {reader->object->first, reader->object->last, count * AREA_PROBES_PER_TILE, 0};
    uint32_t placed = 0;
    while (placed < count && object_next_open_tile(reader, &walk, &placement.home)) {
        uint64_t key = tile_key(placement.home);
        if (table_get(&reader->taken, key) || grid_is_gate(grid, placement.home) ||
            (within_reach && !table_get(&reader->spawn_regions, grid_region(grid, placement.home))))
            continue;
        table_put(&reader->taken, key, reader);
        array_push(&reader->placements, placement);
        placed++;
    }
    return placed;
}

/* Whoever adds to a map cannot know what else will stand there, so theirs make way. */
static uint32_t spill(ObjectReader *reader, Placement placement, uint32_t count)
{
    const TiledObject *object = reader->object;
    const TiledMap *map = reader->draft->map;
    TiledObject wider = *object;
    reader->object = &wider;
    uint32_t placed = 0;
    for (int32_t ring = 0; ring < SPILL_MAX; ring++) {
        wider.first =
            (Tile){wider.first.x - (wider.first.x > 0), wider.first.y - (wider.first.y > 0)};
        wider.last = (Tile){wider.last.x + (wider.last.x < map->width - 1),
                            wider.last.y + (wider.last.y < map->height - 1)};
        placed += spread(reader, placement, count - placed, true);
    }
    reader->object = object;
    return placed;
}

/* Whether each of the last `count` placements can. */
static bool can_reach_beat(const ObjectReader *reader, uint32_t count)
{
    const Placement *end = reader->placements.items + reader->placements.count;
    for (const Placement *placement = end - count; placement < end; placement++)
        if (!grid_connects(reader->draft->zone->grid, placement->home, placement->beat->stops[0]))
            return false;
    return true;
}

static void read_creatures(ObjectReader *reader, KindId kind)
{
    Placement placement = {.def = reference_resolve(&reader->site, kind, reader->object->name)};
    placement.facing =
        (Direction)object_choice(reader, "facing", FACINGS, "down, left, right or up");
    if (!placement.def && !reader->site.pack)
        return; /* Another game's object: one warning will do. */
    uint32_t count = read_count(reader);
    placement.beat = beats_find(reader);
    placement.script = object_script(reader, placement.def ? placement.def->script : NULL);
    if (!object_find_open_tile(reader, &placement.home) || !placement.def)
        return;

    placement.terminal = terminals_note(reader, kind == KIND_NPC ? TERMINAL_NPC : TERMINAL_MONSTER,
                                        (int32_t)count, placement.script);

    /* A gap sealed in a thicket is open too, but is the last place to put anyone. */
    uint32_t placed = spread(reader, placement, count, true);
    placed += spread(reader, placement, count - placed, false);
    if (reader->object->added_at)
        placed += spill(reader, placement, count - placed);
    if (!placed && count && grid_is_gate(reader->draft->zone->grid, placement.home))
        site_error(&reader->site, "is on a gate, which could shut on its home");
    else if (placed < count)
        site_error(&reader->site, "has free tiles for only %u of its count of %u", placed, count);
    else if (placed && placement.beat && !can_reach_beat(reader, placed))
        site_error(&reader->site, "has no path to its route");
}

void placements_read_monsters(ObjectReader *reader)
{
    read_creatures(reader, KIND_MONSTER);
}

void placements_read_npcs(ObjectReader *reader)
{
    read_creatures(reader, KIND_NPC);
}
