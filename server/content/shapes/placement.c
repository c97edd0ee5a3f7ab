#include "content/shapes/placement.h"

#include <string.h>

#include "content/shapes/common.h"

enum { POINTS_OF_ROUTE_MAX = 256, OBJECT_NAME_MAX = 2 * NAME_LENGTH_MAX + 1 };

static void finish_placement(const Reading *reading)
{
    const PlacedObject *object = reading->record;
    if (!object->class_name)
        return;
    bool is_route = strcmp(object->class_name, "route") == 0;
    if (!is_route)
        reading_refuse(reading, "points", "except on a route");
    reading_refuse_without(reading, "closed", "points");
    static const char *const CORNER[] = {"x", "y"};
    for (size_t i = 0; i < COUNT_OF(CORNER); i++)
        if (!is_route && !reading_has(reading, CORNER[i]))
            site_member_error(reading->site, CORNER[i], "is required");
}

// clang-format off
static const Shape POINT = {(const Field[]){
    {"x", FIELD_NUMBER, "Its column.", .required = true, .most = GRID_SIDE_MAX - 1, KEPT(Tile, x)},
    {"y", FIELD_NUMBER, "Its row.", .required = true, .most = GRID_SIDE_MAX - 1, KEPT(Tile, y)},
    {0},
}, NULL};

const Shape PLACEMENT_SHAPE = {(const Field[]){
    {"class", FIELD_NAME, "A class of map object, such as portal, monster or npc.",
     .required = true, KEPT(PlacedObject, class_name)},
    {"name", FIELD_TEXT, "Its name, as in a map. A monster's, for instance, is its key.",
     .most = OBJECT_NAME_MAX, KEPT(PlacedObject, name)},
    {"x", FIELD_NUMBER, "Its left column, in tiles from 0. All but a route need it.",
     .no_default = true, .most = GRID_SIDE_MAX - 1, KEPT(PlacedObject, corner.x)},
    {"y", FIELD_NUMBER, "Its top row, in tiles from 0. All but a route need it.",
     .no_default = true, .most = GRID_SIDE_MAX - 1, KEPT(PlacedObject, corner.y)},
    {"width", FIELD_NUMBER, "In tiles.", .least = 1, .most = GRID_SIDE_MAX, .fallback = 1,
     KEPT(PlacedObject, width)},
    {"height", FIELD_NUMBER, "In tiles.", .least = 1, .most = GRID_SIDE_MAX, .fallback = 1,
     KEPT(PlacedObject, height)},
    {"points", FIELD_LIST, "The tiles of a route.", .no_default = true, .least = 2,
     .most = POINTS_OF_ROUTE_MAX, RECORDS(Tile, POINT), KEPT_LIST(PlacedObject, points, point_count)},
    {"closed", FIELD_FLAG, "Whether a route is walked round, and not there and back.",
     KEPT(PlacedObject, is_closed)},
    {0},
}, finish_placement};
// clang-format on
