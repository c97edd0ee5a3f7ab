/* shape.h: the outline of an object, and the cells that it covers. */
#pragma once

#include "content/tiled/reader.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point least, most;
} Box;

typedef struct {
    Tile first, last;
} Area;

typedef struct {
    ARRAY(Point) points; /* at least one */
    bool open;           /* a line, with no inside */
} Shape;

/* Both replace the shape's points. An object's are relative to its position, and not yet turned. */
void shape_of_object(Reader *reader, const json_t *object, Shape *shape);
void shape_of_box(Box box, Shape *shape);
/* Turns the shape by the object's rotation, and moves it to the object's position. */
void shape_place(Reader *reader, const json_t *object, Shape *shape);
/* Moves the shape by `offset`, then changes its unit from pixels to tiles. */
void shape_to_tiles(const Reader *reader, Point offset, Shape *shape);
Box shape_bounds(const Shape *shape);
Box box_union(Box a, Box b);

/* These take boxes and shapes in tiles. An area has at least one cell, and may be off the map. */
Tile cell_under(Point point);
/* The cells that the box reaches more than a sliver into, or else those that hold its middle. */
Area area_covered(Box box);
/* The cells whose middles are in the box, or else those that hold its own middle. */
Area area_mostly_covered(Box box);
/* Returns false if nothing is left, and then leaves the nearest cells. */
bool area_clip(const TiledMap *map, Area *area);

/* Adds the flags to each cell of the map that is in the area. */
void area_mark(Reader *reader, Area area, uint8_t flags);
/* Likewise where the shape has more than a sliver, or runs through however thin. Uses it up. */
void shape_mark(Reader *reader, Shape *shape, uint8_t flags);
/* Records that a picture lies over the area. */
void area_mark_drawn(Reader *reader, Area area);

static inline uint8_t wall_flags(bool stops_sight)
{
    return stops_sight ? CELL_BLOCKED | CELL_OPAQUE : CELL_BLOCKED;
}
