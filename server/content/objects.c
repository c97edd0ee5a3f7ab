#include "content/objects.h"

#include <string.h>

#include "base/table.h"
#include "content/area.h"
#include "content/references.h"

enum {
    SPAWNS_MAX = 1000,
    PORTALS_MAX = 1000,
    PLACEMENTS_MAX = 50000,
    TILES_SEARCHED_MAX = 4 * GRID_SIDE_MAX * GRID_SIDE_MAX,
};

/* One object, and what the map's objects have given so far. */
typedef struct {
    ZoneDraft *draft;
    const TiledObject *object;
    Site site;
    ARRAY(Portal) portals;
    ARRAY(Placement) placements;
    Table taken;         /* the tiles that are homes */
    Table spawn_regions; /* the regions that players can be in */
} Reading;

#define doubt(reading, ...)                                                                        \
    faults_add(&(reading)->draft->doubts, FAULT_WARNING, "", (reading)->site.place, __VA_ARGS__)

static void turn_to(Reading *reading, const TiledObject *object)
{
    reading->object = object;
    reading->site = site_member(&reading->draft->site, object->place);
}

/* NULL if it is absent or blank, as Tiled leaves a property that was never filled in. */
static const char *property(const Reading *reading, const char *name)
{
    const char *value = tiled_property(reading->object, name);
    return value && *word_folded(value).text ? value : NULL;
}

/* The first of `choices` is the default. */
static int choose(const Reading *reading, const char *name, const char *const *choices,
                  const char *in_words)
{
    const char *value = property(reading, name);
    int choice = value ? word_choice(value, choices) : 0;
    if (choice < 0)
        site_error(&reading->site, "\"%s\" must be %s, not \"%s\"", name, in_words, value);
    return choice < 0 ? 0 : choice;
}

static bool next_open_tile(const Reading *reading, AreaWalk *walk, Tile *tile)
{
    ZoneDraft *draft = reading->draft;
    while (reading->object->on_map && draft->tiles_searched++ < TILES_SEARCHED_MAX &&
           area_next(walk, tile))
        if (grid_is_open(draft->zone->grid, *tile))
            return true;
    return false;
}

/* Finds one near the object's middle, or adds an error. */
static bool find_open_tile(const Reading *reading, Tile *tile)
{
    const TiledObject *object = reading->object;
    AreaWalk walk = {object->first, object->last, AREA_PROBES_PER_TILE, 0};
    if (next_open_tile(reading, &walk, tile))
        return true;
    if (!object->on_map)
        site_error(&reading->site, "is off the map");
    else if (reading->draft->tiles_searched > TILES_SEARCHED_MAX)
        site_error(&reading->site, "the map's objects cover more than %d tiles of wall",
                   TILES_SEARCHED_MAX);
    else
        site_error(&reading->site, "is in a wall");
    return false;
}

static const Spawn *find_spawn(const ZoneDraft *draft, const char *name)
{
    Word wanted = word_folded(name);
    for (size_t i = 0; *wanted.text && i < draft->spawn_count; i++)
        if (strcmp(word_folded(draft->spawns[i].object->name).text, wanted.text) == 0)
            return &draft->spawns[i];
    return NULL;
}

static bool is_safe(const Reading *reading)
{
    static const char *const FLAGS[] = {"false", "true", "0", "1", NULL};
    return choose(reading, "safe", FLAGS, "true or false") % 2;
}

static void read_spawn(Reading *reading)
{
    ZoneDraft *draft = reading->draft;
    if (find_spawn(draft, reading->object->name))
        site_error(&reading->site, "an earlier spawn has the same name");
    Spawn spawn = {reading->object, {-1, -1}};
    Tile tile;
    if (find_open_tile(reading, &tile))
        spawn.tile = tile;
    draft->spawns[draft->spawn_count++] = spawn;
}

void objects_read_spawns(ZoneDraft *draft)
{
    const TiledMap *map = draft->map;
    size_t count = 0;
    for (size_t i = 0; i < map->object_count; i++)
        count += tiled_is_class(&map->objects[i], "spawn");
    if (!count)
        site_error(&draft->site, "has no object of the class \"spawn\", where players arrive");
    else if (count > SPAWNS_MAX)
        site_error(&draft->site, "has more than %d spawns", SPAWNS_MAX);
    if (!count || count > SPAWNS_MAX)
        return;

    draft->spawns = arena_alloc(&draft->site.loader->scratch, count, sizeof(Spawn));
    Reading reading = {.draft = draft};
    for (size_t i = 0; i < map->object_count; i++)
        if (tiled_is_class(&map->objects[i], "spawn")) {
            turn_to(&reading, &map->objects[i]);
            read_spawn(&reading);
        }

    const Spawn *named = find_spawn(draft, "start"), *usual = named ? named : draft->spawns;
    draft->zone->spawn = usual->tile;
    for (const Spawn *spawn = draft->spawns; spawn < draft->spawns + count; spawn++) {
        turn_to(&reading, spawn->object);
        if (spawn == usual)
            draft->zone->safe = is_safe(&reading);
        else if (is_safe(&reading))
            doubt(&reading, "\"safe\" counts only on the default spawn");
    }
}

static void note_spawn(Reading *reading)
{
    if (!reading->site.pack)
        doubt(reading, "a lone map has one start, so this spawn is not used");
}

static Tile find_arrival(const Reading *reading, const ZoneDef *zone)
{
    const ZoneDraft *there = &reading->site.loader->drafts[zone->id];
    const char *name = property(reading, "spawn");
    if (!name || !there->spawn_count)
        return zone->spawn;
    const Spawn *spawn = find_spawn(there, name);
    if (spawn)
        return spawn->tile;

    Guess guess = {.typed = name};
    for (size_t i = 0; i < there->spawn_count; i++)
        guess_offer(&guess, there->spawns[i].object->name, there->spawns[i].object->name);
    site_error(&reading->site, "the zone \"%s\" has no spawn \"%s\"%s", zone->key, name,
               guess_hint(&guess).text);
    return zone->spawn;
}

static void refuse_spawns_under(const Reading *reading, const Portal *portal)
{
    for (size_t i = 0; i < reading->draft->spawn_count; i++) {
        const Spawn *spawn = &reading->draft->spawns[i];
        if (spawn->tile.x >= portal->first.x && spawn->tile.x <= portal->last.x &&
            spawn->tile.y >= portal->first.y && spawn->tile.y <= portal->last.y)
            site_error(&reading->site, "covers a spawn (%s), so players would arrive on a portal",
                       spawn->object->place);
    }
}

static void read_portal(Reading *reading)
{
    const Site *site = &reading->site;
    if (!site->pack) {
        doubt(reading, "a lone map has no other zone for a portal to lead to");
        return;
    }
    if (reading->portals.count == PORTALS_MAX) {
        site_error(site, "the map has more than %d portals", PORTALS_MAX);
        return;
    }
    Portal portal = {.first = reading->object->first, .last = reading->object->last};
    Tile open;
    if (find_open_tile(reading, &open))
        refuse_spawns_under(reading, &portal);

    const char *zone = property(reading, "zone");
    if (!zone)
        site_error(site, "a portal needs the property \"zone\"");
    else if ((portal.zone = reference_resolve(site, KIND_ZONE, zone)))
        portal.arrival = find_arrival(reading, portal.zone);
    array_push(&reading->portals, portal);
}

/* 0 if it is at fault. */
static uint32_t read_count(const Reading *reading)
{
    const char *value = property(reading, "count");
    Word word = word_folded(value ? value : "1");
    char *end = NULL;
    double count = strtod(word.text, &end);
    if (*end || !(count >= 1 && count <= PLACEMENTS_MAX) || count != (uint32_t)count)
        site_error(&reading->site, "\"count\" must be a whole number from 1 to %d, not \"%s\"",
                   PLACEMENTS_MAX, value);
    else if (reading->placements.count + (size_t)count > PLACEMENTS_MAX)
        site_error(&reading->site, "the map has more than %d monsters and NPCs", PLACEMENTS_MAX);
    else
        return (uint32_t)count;
    return 0;
}

/* Returns how many found a tile of their own. */
static uint32_t spread(Reading *reading, Placement placement, uint32_t count, bool within_reach)
{
    const Grid *grid = reading->draft->zone->grid;
    AreaWalk walk = {reading->object->first, reading->object->last, count * AREA_PROBES_PER_TILE,
                     0};
    uint32_t placed = 0;
    while (placed < count && next_open_tile(reading, &walk, &placement.home)) {
        uint64_t key = (uint64_t)placement.home.y * GRID_SIDE_MAX + (uint64_t)placement.home.x;
        if (table_get(&reading->taken, key) ||
            (within_reach &&
             !table_get(&reading->spawn_regions, grid_region(grid, placement.home))))
            continue;
        table_put(&reading->taken, key, reading);
        array_push(&reading->placements, placement);
        placed++;
    }
    return placed;
}

static void read_creatures(Reading *reading, KindId kind)
{
    static const char *const FACINGS[] = {
        [DIR_DOWN] = "down", [DIR_LEFT] = "left", [DIR_RIGHT] = "right", [DIR_UP] = "up", NULL};
    Placement placement = {.def = reference_resolve(&reading->site, kind, reading->object->name)};
    placement.facing = (Direction)choose(reading, "facing", FACINGS, "down, left, right or up");
    if (!placement.def && !reading->site.pack)
        return; /* Another game's object: one warning will do. */
    uint32_t count = read_count(reading);
    if (!find_open_tile(reading, &placement.home) || !placement.def)
        return;

    /* A gap sealed in a thicket is open too, but is the last place to put anyone. */
    uint32_t placed = spread(reading, placement, count, true);
    placed += spread(reading, placement, count - placed, false);
    if (placed < count)
        site_error(&reading->site, "has free tiles for only %u of its count of %u", placed, count);
}

static void read_monsters(Reading *reading)
{
    read_creatures(reading, KIND_MONSTER);
}

static void read_npcs(Reading *reading)
{
    read_creatures(reading, KIND_NPC);
}

static const struct ObjectClass {
    const char *name;
    void (*read)(Reading *reading);
    const char *properties[3]; /* ends with NULL */
} CLASSES[] = {
    {"spawn", note_spawn, {"safe"}},
    {"portal", read_portal, {"zone", "spawn"}},
    {"monster", read_monsters, {"count", "facing"}},
    {"npc", read_npcs, {"count", "facing"}},
};

/* Authors may keep properties of their own, so only a near miss is worth a word. */
static void doubt_properties(const Reading *reading, const char *const *known)
{
    for (size_t i = 0; i < reading->object->property_count; i++) {
        Guess guess = {.typed = reading->object->properties[i].name};
        for (const char *const *name = known; *name; name++)
            guess_offer(&guess, *name, *name);
        if (guess.best && guess.distance)
            doubt(reading, "unknown property \"%s\"%s", guess.typed, guess_hint(&guess).text);
    }
}

static void read_object(Reading *reading)
{
    const TiledObject *object = reading->object;
    for (const struct ObjectClass *class = CLASSES; class < CLASSES + COUNT_OF(CLASSES); class ++)
        if (tiled_is_class(object, class->name)) {
            doubt_properties(reading, class->properties);
            class->read(reading);
            return;
        }
    if (object->is_scenery)
        return;

    Guess guess = {.typed = object->class_name};
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        guess_offer(&guess, CLASSES[i].name, CLASSES[i].name);
    if (*object->class_name)
        doubt(reading, "the class \"%s\" is unknown, so it does nothing%s", object->class_name,
              guess_hint(&guess).text);
    else
        doubt(reading, "has no class, so it does nothing");
}

static void *copy_to(Arena *arena, const void *items, size_t count, size_t size)
{
    return count ? memcpy(arena_alloc(arena, count, size), items, count * size) : NULL;
}

void objects_read_rest(ZoneDraft *draft)
{
    ZoneDef *zone = draft->zone;
    Reading reading = {.draft = draft};
    table_put(&reading.spawn_regions, grid_region(zone->grid, zone->spawn), draft);
    for (size_t i = 0; i < draft->spawn_count; i++)
        table_put(&reading.spawn_regions, grid_region(zone->grid, draft->spawns[i].tile), draft);

    for (size_t i = 0; i < draft->map->object_count; i++) {
        turn_to(&reading, &draft->map->objects[i]);
        if (reading.object != draft->start_object)
            read_object(&reading);
    }

    Arena *arena = &draft->site.loader->snapshot->arena;
    zone->portal_count = reading.portals.count;
    zone->portals = copy_to(arena, reading.portals.items, zone->portal_count, sizeof(Portal));
    zone->placement_count = reading.placements.count;
    zone->placements =
        copy_to(arena, reading.placements.items, zone->placement_count, sizeof(Placement));
    array_free(&reading.portals);
    array_free(&reading.placements);
    table_free(&reading.taken);
    table_free(&reading.spawn_regions);
}
