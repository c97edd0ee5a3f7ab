#include "content/objects.h"

#include <string.h>

#include "content/links.h"
#include "content/object_classes.h"
#include "content/terminals.h"

/* Authors may keep properties of their own, so only a near miss is worth a word. */
static void doubt_properties(const ObjectReader *reader, const Field *known)
{
    for (size_t i = 0; i < reader->object->property_count; i++) {
        Guess guess = {.typed = reader->object->properties[i].name};
        for (const Field *field = known; field->key; field++)
            guess_offer(&guess, field->key, field->key);
        if (guess.best && guess.distance && !links_is_link(&reader->object->properties[i]))
            object_doubt(reader, "unknown property \"%s\"%s", guess.typed, guess_hint(&guess).text);
    }
}

static void read_object(ObjectReader *reader)
{
    const TiledObject *object = reader->object;
    for (const ObjectClass *class = OBJECT_CLASSES; class->name; class ++)
        if (tiled_is_class(object, class->name)) {
            doubt_properties(reader, class->fields + 1);
            reader->class = class;
            class->read(reader);
            return;
        }
    if (object->is_scenery)
        return;

    Guess guess = {.typed = object->class_name};
    for (const ObjectClass *class = OBJECT_CLASSES; class->name; class ++)
        guess_offer(&guess, class->name, class->name);
    if (*object->class_name)
        object_doubt(reader, "the class \"%s\" is unknown, so it does nothing%s",
                     object->class_name, guess_hint(&guess).text);
    else
        object_doubt(reader, "has no class, so it does nothing");
}

/* Either the routes, which other objects name, or the rest. */
static void read_objects(ObjectReader *reader, bool routes)
{
    const ZoneDraft *draft = reader->draft;
    Loader *loader = draft->site.loader;
    for (size_t i = 0; i < draft->map->object_count; i++) {
        const TiledObject *object = &draft->map->objects[i];
        if (object == draft->start_object || tiled_is_class(object, "route") != routes)
            continue;
        size_t errors_before = loader->faults->error_count;
        object_turn_to(reader, object);
        read_object(reader);
        if (loader->faults->error_count > errors_before)
            unread_add_text(&loader->unread, object->name, strlen(object->name));
    }
}

static void *copy_to(Arena *arena, const void *items, size_t count, size_t size)
{
    return count ? memcpy(arena_alloc(arena, count, size), items, count * size) : NULL;
}

void objects_read(ZoneDraft *draft)
{
    Loader *loader = draft->site.loader;
    ZoneDef *zone = draft->zone;
    ObjectReader reader = {.draft = draft, .beat_numbers = json_object()};
    table_put(&reader.spawn_regions, grid_region(zone->grid, zone->spawn), draft);
    for (size_t i = 0; i < draft->spawn_count; i++)
        table_put(&reader.spawn_regions, grid_region(zone->grid, draft->spawns[i].tile), draft);

    terminals_begin(&reader);
    read_objects(&reader, true);
    read_objects(&reader, false);
    links_read(&reader);

    Arena *arena = &loader->snapshot->arena;
    zone->portal_count = reader.portals.count;
    zone->portals = copy_to(arena, reader.portals.items, zone->portal_count, sizeof(Portal));
    zone->placement_count = reader.placements.count;
    zone->placements =
        copy_to(arena, reader.placements.items, zone->placement_count, sizeof(Placement));
    zone->spot_count = reader.spots.count;
    zone->spots = copy_to(arena, reader.spots.items, zone->spot_count, sizeof(SpotPlacement));
    array_free(&reader.spots);
    array_free(&reader.portals);
    array_free(&reader.placements);
    array_free(&reader.beats);
    json_decref(reader.beat_numbers);
    array_free(&reader.wired);
    table_free(&reader.part_tiles);
    table_free(&reader.taken);
    table_free(&reader.spawn_regions);
}
