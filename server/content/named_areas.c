#include "content/named_areas.h"

#include "content/terminals.h"

enum { AREAS_MAX = 100 };

static NamedArea read_area(const ObjectReader *reader)
{
    const TiledObject *object = reader->object;
    Word name = word_folded(object->name);
    if (!(object->added_at ? word_is_key : word_is_name)(name.text))
        site_error(&reader->site, "an area's name must be " NAME_RULE);
    object_find_open_tile(reader, &(Tile){0});
    return (NamedArea){arena_copy_text(&reader->site.loader->snapshot->arena, name.text),
                       object->first, .last = object->last};
}

void named_areas_read(ZoneDraft *draft)
{
    const TiledMap *map = draft->map;
    size_t count = 0;
    for (size_t i = 0; i < map->object_count; i++)
        count += tiled_is_class(&map->objects[i], "area");
    if (count > AREAS_MAX)
        site_error(&draft->site, "has more than %d areas", AREAS_MAX);

    NamedArea *areas = arena_alloc(&draft->site.loader->snapshot->arena, count, sizeof *areas);
    draft->zone->areas = areas;
    ObjectReader reader = {.draft = draft};
    for (size_t i = 0; i < map->object_count; i++)
        if (tiled_is_class(&map->objects[i], "area")) {
            object_turn_to(&reader, &map->objects[i]);
            areas[draft->zone->area_count++] = read_area(&reader);
        }
}

void named_areas_note_object(ObjectReader *reader)
{
    if (!reader->site.pack) {
        object_doubt(reader, "a lone map has no quests, so this area is not used");
        terminals_note(reader, TERMINAL_AREA, 1, NULL);
        return;
    }
    NamedArea *area = (NamedArea *)&reader->draft->zone->areas[reader->areas_read++];
    area->script = object_script(reader, NULL);
    area->terminal = terminals_note(reader, TERMINAL_AREA, 1, area->script);
}
