#include "game/stencil.h"

#include "grid/sight.h"

/* Where a tile lies from an origin: along the way to an aim and across it, each multiplied by the
 * length of that way, so that all stays whole. */
typedef struct {
    int32_t along, across;
} Bearing;

static Bearing bearing_of(Tile origin, Tile aim, Tile tile)
{
    Tile way = {aim.x - origin.x, aim.y - origin.y}, at = {tile.x - origin.x, tile.y - origin.y};
    return (Bearing){at.x * way.x + at.y * way.y, abs(at.x * way.y - at.y * way.x)};
}

static int32_t squared_distance(Tile a, Tile b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* To the far edge of the last tile, or a circle would have a spike on each side. */
static bool is_within(Tile centre, int32_t radius, Tile tile)
{
    return squared_distance(centre, tile) <= radius * (radius + 1);
}

static bool shape_holds(const Marking *marking, Tile origin, Tile aim, Tile tile)
{
    Bearing bearing = bearing_of(origin, aim, tile);
    int32_t size = marking->size, width = marking->width;
    bool is_ahead = bearing.along > 0 || tile_equal(tile, origin);
    switch (marking->shape) {
    case MARK_CIRCLE:
        return is_within(origin, size, tile);
    case MARK_RING:
        return is_within(origin, size, tile) && !is_within(origin, size - width, tile);
    case MARK_LINE:
        return is_ahead && is_within(origin, size, tile) &&
               4 * bearing.across * bearing.across < width * width * squared_distance(origin, aim);
    case MARK_CONE:
        return is_ahead && is_within(origin, size, tile) && bearing.across <= bearing.along;
    case MARK_PATCHES:
        return is_within(origin, width / 2, tile);
    default:
        return true;
    }
}

static Area view_of(const Stencil *stencil)
{
    return area_around(stencil->user, VIEW_X, VIEW_Y);
}

static void set_covered(Stencil *stencil, Tile tile, bool covered)
{
    Tile corner = view_of(stencil).first;
    stencil->covered[tile.y - corner.y][tile.x - corner.x] = covered;
}

bool stencil_covers(const Stencil *stencil, Tile tile)
{
    Tile corner = view_of(stencil).first;
    return stencil->covered[tile.y - corner.y][tile.x - corner.x];
}

void stencil_add(Stencil *stencil, const Marking *marking, Tile origin, Tile aim)
{
    int32_t reach = marking->shape == MARK_ROOM ? VIEW_X : max32(marking->size, marking->width);
    Area area = area_overlap(view_of(stencil), area_around(origin, reach, reach));
    for (Tile tile = area.first; tile.y <= area.last.y; tile.y++)
        for (tile.x = area.first.x; tile.x <= area.last.x; tile.x++)
            if (shape_holds(marking, origin, aim, tile) && grid_is_open(stencil->grid, tile) &&
                sight_is_clear(stencil->grid, origin, tile))
                set_covered(stencil, tile, true);
}

void stencil_cut_beyond(Stencil *stencil, Tile aim, Tile end)
{
    int32_t furthest = bearing_of(stencil->user, aim, end).along;
    Area view = view_of(stencil);
    for (Tile tile = view.first; tile.y <= view.last.y; tile.y++)
        for (tile.x = view.first.x; tile.x <= view.last.x; tile.x++)
            if (bearing_of(stencil->user, aim, tile).along > furthest)
                set_covered(stencil, tile, false);
}

Direction stencil_follow_line(Tile origin, Tile aim, Tile tile)
{
    Direction sideways = aim.x > origin.x ? DIR_RIGHT : DIR_LEFT;
    Direction upright = aim.y > origin.y ? DIR_DOWN : DIR_UP;
    return bearing_of(origin, aim, tile_step(tile, sideways)).across <=
                   bearing_of(origin, aim, tile_step(tile, upright)).across
               ? sideways
               : upright;
}
