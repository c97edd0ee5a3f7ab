#include "content/object_reader.h"

#include "content/scripts/sources.h"
#include "content/tiled/plain.h"

enum { TILES_SEARCHED_MAX = 4 * GRID_SIDE_MAX * GRID_SIDE_MAX };

void object_turn_to(ObjectReader *reader, const TiledObject *object)
{
    reader->object = object;
    reader->site =
        object->added_at ? *object->added_at : site_member(&reader->draft->site, object->place);
}

const char *object_property(const ObjectReader *reader, const char *name)
{
    const char *value = tiled_property(reader->object, name);
    return value && *word_folded(value).text ? value : NULL;
}

int object_choice(const ObjectReader *reader, const char *name, const char *const *choices,
                  const char *in_words)
{
    const char *value = object_property(reader, name);
    int choice = value ? word_choice(value, choices) : 0;
    if (choice < 0)
        site_error(&reader->site, "\"%s\" must be %s, not \"%s\"", name, in_words, value);
    return choice < 0 ? 0 : choice;
}

bool object_flag(const ObjectReader *reader, const char *name)
{
    static const char *const FLAGS[] = {"false", "true", "0", "1", NULL};
    return object_choice(reader, name, FLAGS, "true or false") % 2;
}

int32_t object_number(const ObjectReader *reader, const Field *field, int32_t fallback)
{
    const char *value = object_property(reader, field->key);
    if (!value)
        return fallback;
    Word word = word_folded(value);
    char *end = NULL;
    double number = strtod(word.text, &end);
    if (!*end && number >= field->least && number <= field->most && number == (int32_t)number)
        return (int32_t)number;
    site_error(&reader->site, "\"%s\" must be a whole number from %d to %d, not \"%s\"", field->key,
               field->least, field->most, value);
    return 0;
}

static bool is_a_file(const TiledObject *object, const char *value)
{
    for (size_t i = 0; i < object->property_count; i++)
        if (object->properties[i].value == value)
            return object->properties[i].is_file;
    return false;
}

/* The way to a script from the pack that defines the zone, whose map may lie in another. */
static char *path_of_script(const ObjectReader *reader, const char *written)
{
    const char *root = reader->site.pack->files.root;
    if (is_a_file(reader->object, written)) { /* Tiled's own picker gives the way from the map. */
        char *file = files_beside(reader->site.file, written), *path = plain_path_from(root, file);
        free(file);
        return path;
    }
    char *map = plain_path_from(root, reader->site.file);
    const char *stack_path = files_inside("..", map);
    char *path = stack_path ? mem_format("../%s/%s", word_folder(stack_path).text, written)
                            : mem_copy_text(written);
    free(map);
    return path;
}

const ScriptDef *object_script(const ObjectReader *reader, const ScriptDef *usual)
{
    const char *written = object_property(reader, "script");
    if (!written || !reader->site.pack)
        return written ? sources_read(&reader->site, written) : usual;
    char *path = path_of_script(reader, written);
    const ScriptDef *script = sources_read(&reader->site, path);
    free(path);
    return script;
}

bool object_next_open_tile(const ObjectReader *reader, AreaWalk *walk, Tile *tile)
{
    ZoneDraft *draft = reader->draft;
    while (reader->object->on_map && draft->tiles_searched++ < TILES_SEARCHED_MAX &&
           area_next(walk, tile))
        if (grid_is_open(draft->zone->grid, *tile))
            return true;
    return false;
}

bool object_find_open_tile(const ObjectReader *reader, Tile *tile)
{
    const TiledObject *object = reader->object;
    AreaWalk walk = {object->first, object->last, AREA_PROBES_PER_TILE, 0};
    if (object_next_open_tile(reader, &walk, tile))
        return true;
    if (!object->on_map)
        site_error(&reader->site, "is off the map");
    else if (reader->draft->tiles_searched > TILES_SEARCHED_MAX)
        site_error(&reader->site, "the map's objects cover more than %d tiles of wall",
                   TILES_SEARCHED_MAX);
    else
        site_error(&reader->site, "is in a wall");
    return false;
}
