#include "content/beats.h"

#include "content/additions.h"

enum { ROUTE_POINTS_MAX = 256 };

static bool check_points(const ObjectReader *reader)
{
    const Grid *grid = reader->draft->zone->grid;
    const Tile *points = reader->object->points;
    size_t count = reader->object->point_count;
    if (count < 2 || count > ROUTE_POINTS_MAX) {
        site_error(&reader->site, "a route must be a polyline or a polygon of 2 to %d points",
                   ROUTE_POINTS_MAX);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        if (!grid_connects(grid, points[0], points[i])) {
            site_error(&reader->site, "its point on the tile %d, %d %s", points[i].x, points[i].y,
                       grid_is_open(grid, points[i]) ? "has no path to its first"
                                                     : "is in a wall, or off the map");
            return false;
        }
    return true;
}

/* A line is walked there and back, which makes a round of it too. */
static const Beat *make_beat(const TiledObject *route, Arena *arena)
{
    size_t points = route->point_count, count = route->is_polygon ? points : 2 * points - 2;
    Tile *stops = arena_alloc(arena, count, sizeof *stops);
    for (size_t i = 0; i < count; i++)
        stops[i] = route->points[i < points ? i : count - i];
    return arena_copy(arena, &(Beat){stops, count}, sizeof(Beat));
}

void beats_read_route(ObjectReader *reader)
{
    Word name = word_folded(reader->object->name);
    if (json_object_get(reader->beat_numbers, name.text))
        site_error(&reader->site, "an earlier route has the same name");
    json_object_set_new_nocheck(reader->beat_numbers, name.text,
                                json_integer((json_int_t)reader->beats.count));
    Arena *arena = &reader->site.loader->snapshot->arena;
    array_push(&reader->beats, check_points(reader) ? make_beat(reader->object, arena) : NULL);
}

const Beat *beats_find(const ObjectReader *reader)
{
    const char *name = object_property(reader, "patrol");
    if (!name)
        return NULL;
    json_t *numbers = reader->beat_numbers;
    const json_t *number = json_object_get(numbers, additions_own_name(&reader->site, name).text);
    if (!number)
        number = json_object_get(numbers, word_folded(name).text);
    if (number)
        return reader->beats.items[json_integer_value(number)];
    if (reader->site.loader->additions_unread)
        return NULL;

    Guess guess = {.typed = name};
    void *at = loader_may_guess(reader->site.loader) ? json_object_iter(numbers) : NULL;
    for (; at; at = json_object_iter_next(numbers, at))
        additions_offer(&guess, json_object_iter_key(at));
    site_error(&reader->site, "the map has no route \"%s\"%s", name, guess_hint(&guess).text);
    return NULL;
}
