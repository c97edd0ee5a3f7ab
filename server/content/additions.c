#include "content/additions.h"

#include <string.h>

#include "content/references.h"
#include "content/shapes/placement.h"

enum { ADDITIONS_PER_FILE_MAX = 10000, PROPERTIES_MAX = 100 };

/* A zone's are a list, in the order of the packs and their files. */
typedef struct Addition {
    TiledObject object;
    struct Addition *next;
} Addition;

typedef struct Additions {
    Addition *first, *last;
} Additions;

Word additions_own_name(const Site *site, const char *name)
{
    char *text = mem_format("%s:%s", site->home ? site->home->name : "", word_folded(name).text);
    Word own = word_folded(text);
    free(text);
    return own;
}

void additions_offer(Guess *guess, const char *name)
{
    const char *colon = strchr(name, ':');
    guess_offer(guess, colon && !strchr(guess->typed, ':') ? colon + 1 : name, name);
}

static const char *keep(const Site *site, const char *text)
{
    return arena_copy_text(&site->loader->scratch, text);
}

/* As a map's would be: text, whatever its type. NULL if it is at fault. */
static const char *property_text(const Site *site, const json_t *value)
{
    if (json_is_object(value) || json_is_array(value)) {
        site_error(site, "must be text, a number, true or false");
        return NULL;
    }
    char *text = json_is_number(value)   ? mem_format("%.15g", json_number_value(value))
                 : json_is_string(value) ? mem_copy_text(json_string_value(value))
                 : json_is_null(value)   ? mem_copy_text("")
                                         : mem_copy_text(json_is_true(value) ? "true" : "false");
    const char *kept = word_trimmed(&site->loader->scratch, text);
    free(text);
    return kept;
}

static void read_properties(const Site *site, json_t *json, TiledObject *object)
{
    if (!json || json_is_null(json))
        return;
    if (!json_is_object(json) || json_object_size(json) > PROPERTIES_MAX) {
        site_error(site, "must be an object, in { }, of at most %d properties", PROPERTIES_MAX);
        return;
    }
    Arena *scratch = &site->loader->scratch;
    TiledProperty *properties = arena_alloc(scratch, json_object_size(json), sizeof *properties);
    object->properties = properties;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const char *name = json_object_iter_key(at);
        Site member = site_member(site, name);
        const char *text = property_text(&member, json_object_iter_value(at));
        if (text)
            properties[object->property_count++] =
                (TiledProperty){word_trimmed(scratch, name), .value = text};
    }
}

static TiledObject make_object(const Site *site, const PlacedObject *placed)
{
    static const char *const NAMED_BY_AUTHORS[] = {"spawn", "route", "area", NULL};
    Arena *scratch = &site->loader->scratch;
    bool has_own_name = *placed->name && word_choice(placed->class_name, NAMED_BY_AUTHORS) >= 0;
    Tile first = placed->corner;
    char *place = mem_format("%s, %s", site->file, site->place);
    TiledObject object = {
        .class_name = placed->class_name,
        .name = has_own_name ? keep(site, additions_own_name(site, placed->name).text)
                             : word_trimmed(scratch, placed->name),
        .place = keep(site, place),
        .first = first,
        .last = {first.x + placed->width - 1, first.y + placed->height - 1},
        .points = placed->points,
        .point_count = placed->point_count,
        .is_polygon = placed->is_closed,
        .added_at = arena_copy(scratch, site, sizeof *site),
    };
    free(place);
    return object;
}

static void read_addition(const Site *site, json_t *json, Additions *additions)
{
    Loader *loader = site->loader;
    size_t errors_before = loader->faults->error_count;
    /* Properties are the author's to name, so no shape describes them. */
    json_t *rest = json_copy(json);
    json_object_del(rest, "properties");
    PlacedObject placed = {.name = ""};
    json_decref(fields_read(site, &PLACEMENT_SHAPE, rest, &placed));
    json_decref(rest);

    Addition *addition = arena_new(&loader->scratch, Addition);
    if (loader->faults->error_count == errors_before)
        addition->object = make_object(site, &placed);
    Site properties = site_member(site, "properties");
    read_properties(&properties, json_object_get(json, "properties"), &addition->object);
    if (loader->faults->error_count > errors_before || !additions) {
        unread_add_json(&loader->unread, json);
        loader->additions_unread = true;
        return;
    }
    *(additions->last ? &additions->last->next : &additions->first) = addition;
    additions->last = addition;
}

static void read_file(Loader *loader, const Pack *pack)
{
    Site site = site_of_file(loader, pack, "placements.json");
    bool unreadable = false;
    json_t *file = site_read_object(&site, &unreadable);
    loader->additions_unread |= unreadable;
    size_t count = 0;
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
        Site list_site = site_member(&site, json_object_iter_key(at));
        const ZoneDef *zone = reference_resolve(&list_site, KIND_ZONE, json_object_iter_key(at));
        const json_t *list = json_object_iter_value(at);
        if (!json_is_array(list) && !json_is_null(list))
            site_error(&list_site, "must be a list of objects, in [ ]");
        if ((count += json_array_size(list)) > ADDITIONS_PER_FILE_MAX) {
            site_error(&site, "has more than %d objects", ADDITIONS_PER_FILE_MAX);
            loader->additions_unread = loader->unread.may_hold_anything = true;
            break;
        }
        for (size_t i = 0; i < json_array_size(list); i++) {
            Site element = site_element(&list_site, i);
            read_addition(&element, json_array_get(list, i),
                          zone ? &loader->additions[zone->id] : NULL);
        }
    }
    json_decref(file);
}

void additions_read(Loader *loader)
{
    loader->additions =
        arena_alloc(&loader->scratch, loader->snapshot->content.zone_count, sizeof(Additions));
    for (size_t i = 0; i < loader->packs.count; i++)
        read_file(loader, &loader->packs.items[i]);
}

void additions_join(const Loader *loader, const ZoneDef *zone, TiledMap *map)
{
    for (const Addition *addition = loader->additions[zone->id].first; addition;
         addition = addition->next)
        tiled_add_object(map, addition->object);
}
