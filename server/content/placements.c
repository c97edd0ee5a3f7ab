#include "content/placements.h"

#include "content/beats.h"
#include "content/references.h"

enum { PLACEMENTS_MAX = 50000, SPILL_MAX = 2 };

/* 0 if it is at fault. */
static uint32_t read_count(const ObjectReader *reader)
{
    const char *value = object_property(reader, "count");
    Word word = word_folded(value ? value : "1");
    char *end = NULL;
    double count = strtod(word.text, &end);
    if (*end || !(count >= 1 && count <= PLACEMENTS_MAX) || count != (uint32_t)count)
        site_error(&reader->site, "\"count\" must be a whole number from 1 to %d, not \"%s\"",
                   PLACEMENTS_MAX, value);
    else if (reader->placements.count + (size_t)count > PLACEMENTS_MAX)
        site_error(&reader->site, "the map has more than %d monsters and NPCs", PLACEMENTS_MAX);
    else
        return (uint32_t)count;
    return 0;
}

/* Returns how many found a tile of their own. */
static uint32_t spread(ObjectReader *reader, Placement placement, uint32_t count, bool within_reach)
{
    const Grid *grid = reader->draft->zone->grid;
    AreaWalk walk = {reader->object->first, reader->object->last, count * AREA_PROBES_PER_TILE, 0};
    uint32_t placed = 0;
    while (placed < count && object_next_open_tile(reader, &walk, &placement.home)) {
        uint64_t key = (uint64_t)placement.home.y * GRID_SIDE_MAX + (uint64_t)placement.home.x;
        if (table_get(&reader->taken, key) ||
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
    static const char *const FACINGS[] = {
        [DIR_DOWN] = "down", [DIR_LEFT] = "left", [DIR_RIGHT] = "right", [DIR_UP] = "up", NULL};
    Placement placement = {.def = reference_resolve(&reader->site, kind, reader->object->name)};
    placement.facing =
        (Direction)object_choice(reader, "facing", FACINGS, "down, left, right or up");
    if (!placement.def && !reader->site.pack)
        return; /* Another game's object: one warning will do. */
    uint32_t count = read_count(reader);
    placement.beat = beats_find(reader);
    if (!object_find_open_tile(reader, &placement.home) || !placement.def)
        return;

    /* A gap sealed in a thicket is open too, but is the last place to put anyone. */
    uint32_t placed = spread(reader, placement, count, true);
    placed += spread(reader, placement, count - placed, false);
    if (reader->object->added_at)
        placed += spill(reader, placement, count - placed);
    if (placed < count)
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
