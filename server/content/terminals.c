#include "content/terminals.h"

#include <string.h>

#include "content/links.h"
#include "content/object_classes.h"
#include "content/references.h"
#include "content/spots.h"

enum { TERMINALS_MAX = 50000, SEEN_TILES_MAX = 50000, PART_SIDE_MAX = 32 };

static bool is_too_large(const TiledObject *object)
{
    return object->last.x - object->first.x >= PART_SIDE_MAX ||
           object->last.y - object->first.y >= PART_SIDE_MAX;
}

/* Its faults are reported when the object's turn comes. */
static const PartDef *peek_at_part(const Site *site, const TiledObject *object)
{
    Faults *faults = site->loader->faults, ignored = {0};
    site->loader->faults = &ignored;
    const PartDef *part =
        reference_resolve(object->added_at ? object->added_at : site, KIND_PART, object->name);
    site->loader->faults = faults;
    faults_free(&ignored);
    return part;
}

uint8_t *terminals_mark_gates(const Site *site, const TiledMap *map)
{
    uint8_t *cells = NULL;
    size_t marked = 0, unknown = 0;
    for (size_t i = 0; i < map->object_count && unknown < FAULTS_WITH_GUESSES_MAX; i++) {
        const TiledObject *object = &map->objects[i];
        if (!tiled_is_class(object, "part") || !object->on_map || is_too_large(object))
            continue;
        const PartDef *part = peek_at_part(site, object);
        unknown += !part;
        if (!part || part->kind != TERMINAL_GATE)
            continue;
        if (!cells)
            cells = mem_copy(map->cells, (size_t)map->width * (size_t)map->height);
        for (int32_t y = object->first.y; y <= object->last.y; y++)
            for (int32_t x = object->first.x; x <= object->last.x; x++) {
                uint8_t *cell = &cells[(size_t)y * (size_t)map->width + (size_t)x];
                if (!*cell && marked++ < GRID_GATES_MAX)
                    *cell = CELL_GATE;
            }
    }
    return cells;
}

static bool may_be_terminal(const TiledObject *object)
{
    return tiled_is_class(object, "part") || links_is_wired(object);
}

void terminals_begin(ObjectReader *reader)
{
    const TiledMap *map = reader->draft->map;
    size_t count = 0;
    for (size_t i = 0; i < map->object_count && count < TERMINALS_MAX; i++)
        count += may_be_terminal(&map->objects[i]);
    reader->terminals =
        arena_alloc(&reader->draft->site.loader->snapshot->arena, count, sizeof(TerminalDef));
}

static const TerminalDef *terminals_add(ObjectReader *reader, TerminalDef terminal)
{
    if (reader->wired.count == TERMINALS_MAX) {
        site_error(&reader->site, "the map has more than %d parts and linked objects",
                   TERMINALS_MAX);
        return NULL;
    }
    TerminalDef *kept = &reader->terminals[reader->wired.count];
    *kept = terminal;
    array_push(&reader->wired, reader->object);
    return kept;
}

const TerminalDef *terminals_note(ObjectReader *reader, TerminalKind kind, int32_t count,
                                  const ScriptDef *script)
{
    const TiledObject *object = reader->object;
    TerminalDef terminal = {kind, .first = object->first, .last = object->last, .count = count,
                            .script = script};
    return links_is_wired(object) ? terminals_add(reader, terminal) : NULL;
}

_Static_assert(GRID_GATES_MAX == 16384, "a fault below names it");

/* Returns the cause of a fault, or NULL. */
static const char *take_tile(ObjectReader *reader, TerminalKind kind, Tile tile)
{
    const Grid *grid = reader->draft->zone->grid;
    if (!grid_is_open(grid, tile))
        return "covers a wall";
    if (kind == TERMINAL_TRAP)
        return NULL;
    if (kind == TERMINAL_GATE && !grid_is_gate(grid, tile))
        return "takes the map's gates past 16384 tiles";
    if (table_get(&reader->part_tiles, tile_key(tile)))
        return "shares a tile with a plate, a gate or a spawner";
    table_put(&reader->part_tiles, tile_key(tile), reader);
    return NULL;
}

static bool check_gate(const ObjectReader *reader, const TerminalDef *gate)
{
    const ZoneDraft *draft = reader->draft;
    for (size_t i = 0; i <= draft->spawn_count; i++) {
        Tile spawn = i < draft->spawn_count ? draft->spawns[i].tile : draft->zone->spawn;
        if (spawn.x >= gate->first.x && spawn.x <= gate->last.x && spawn.y >= gate->first.y &&
            spawn.y <= gate->last.y) {
            site_error(&reader->site, "covers a spawn, so players would arrive in a gate");
            return false;
        }
    }
    return true;
}

static bool cover_floor(ObjectReader *reader, const TerminalDef *terminal)
{
    if (is_too_large(reader->object)) {
        site_error(&reader->site, "is more than %d tiles wide or tall", PART_SIDE_MAX);
        return false;
    }
    for (Tile tile = terminal->first; tile.y <= terminal->last.y; tile.y++)
        for (tile.x = terminal->first.x; tile.x <= terminal->last.x; tile.x++) {
            const char *cause = take_tile(reader, terminal->kind, tile);
            if (cause) {
                site_error(&reader->site, "%s, at %d,%d", cause, tile.x, tile.y);
                return false;
            }
        }
    return terminal->kind != TERMINAL_GATE || check_gate(reader, terminal);
}

/* Each tile that players see is an entity. */
static bool count_tiles(ObjectReader *reader, const TerminalDef *terminal)
{
    reader->seen_tiles += (size_t)(terminal->last.x - terminal->first.x + 1) *
                          (size_t)(terminal->last.y - terminal->first.y + 1);
    if (reader->seen_tiles > SEEN_TILES_MAX)
        site_error(&reader->site, "the map's parts cover more than %d tiles", SEEN_TILES_MAX);
    return reader->seen_tiles <= SEEN_TILES_MAX;
}

static bool place_part(ObjectReader *reader, TerminalDef *terminal)
{
    const TiledObject *object = reader->object;
    if (!terminal_is_seen(terminal))
        return true; /* Logic may lie in the margin. */
    if (!object->on_map) {
        site_error(&reader->site, "is off the map");
        return false;
    }
    if (terminal->kind != TERMINAL_LEVER && terminal->kind != TERMINAL_LAMP)
        return cover_floor(reader, terminal) && count_tiles(reader, terminal);
    area_next(&(AreaWalk){object->first, object->last, 1, 0}, &terminal->first);
    terminal->last = terminal->first;
    return (terminal->kind == TERMINAL_LAMP || spots_check_room(reader, terminal->first)) &&
           count_tiles(reader, terminal);
}

static bool read_spawner(const ObjectReader *reader, TerminalDef *spawner)
{
    const char *key = object_property(reader, "monster");
    spawner->count = object_number(reader, &SPAWNER_COUNT, SPAWNER_COUNT.fallback);
    spawner->monster = key ? reference_resolve(&reader->site, KIND_MONSTER, key) : NULL;
    if (!key)
        site_error(&reader->site, "a spawner needs the property \"monster\"");
    else if (spawner->monster && spawner->monster->is_boss)
        site_error(&reader->site, "\"%s\" is a boss, so it cannot be spawned", key);
    return spawner->monster && !spawner->monster->is_boss;
}

/* Whether that kind of part has the property. */
static bool takes(const ObjectReader *reader, const PartDef *part, const char *key)
{
    const Field *field = reader->class->fields;
    while (strcmp(field->key, key) != 0)
        field++;
    return field_suits_part(field, part);
}

static void doubt_strays(const ObjectReader *reader, const PartDef *part)
{
    for (const Field *field = reader->class->fields; field->key; field++)
        if (!field_suits_part(field, part) && object_property(reader, field->key))
            object_doubt(reader, "\"%s\" has no meaning on a part of the kind \"%s\"", field->key,
                         PART_KIND_NAMES[part->kind]);
}

void terminals_read_part(ObjectReader *reader)
{
    const TiledObject *object = reader->object;
    const PartDef *part = reference_resolve(&reader->site, KIND_PART, object->name);
    if (!part)
        return;
    TerminalDef terminal = {(TerminalKind)part->kind, part, .first = object->first,
                            .last = object->last};
    doubt_strays(reader, part);
    terminal.script = object_script(reader, part->script);
    terminal.starts_on = takes(reader, part, "on") && object_flag(reader, "on");
    if (takes(reader, part, "delay_ms"))
        terminal.delay_ms = object_number(reader, &OBJECT_DELAY, part->delay_ms);
    bool is_sound = terminal.kind != TERMINAL_SPAWNER || read_spawner(reader, &terminal);
    if (place_part(reader, &terminal) && is_sound)
        terminals_add(reader, terminal);
}
