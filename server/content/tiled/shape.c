#include "content/tiled/shape.h"

#include <math.h>

#include "base/numbers.h"
#include "content/tiled/node.h"
#include "content/tiled/shrink.h"

enum { ELLIPSE_POINTS = 64, DEGREES_MAX = 360000 };

/* In tiles. An edge that rounding has put this far over a grid line is still on it. */
static const double SLACK = 1.0 / 1024;
/* In tiles. A shape that reaches no further into a cell was not meant to. */
static const double SLIVER = 0.2;

void shape_of_box(Box box, Shape *shape)
{
    shape->points.count = 0;
    shape->open = false;
    array_push(&shape->points, box.least);
    array_push(&shape->points, (Point){box.most.x, box.least.y});
    array_push(&shape->points, box.most);
    array_push(&shape->points, (Point){box.least.x, box.most.y});
}

/* Two half circles, at the ends of the box's longer side. */
static void add_capsule(Point size, Shape *shape)
{
    double radius = fmin(fabs(size.x), fabs(size.y)) / 2;
    Point reach = {fabs(size.x) / 2 - radius, fabs(size.y) / 2 - radius};
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        double angle = 2 * M_PI * (i + 0.5) / ELLIPSE_POINTS;
        Point way = {cos(angle), sin(angle)};
        array_push(&shape->points, (Point){size.x / 2 + copysign(reach.x, way.x) + radius * way.x,
                                           size.y / 2 + copysign(reach.y, way.y) + radius * way.y});
    }
}

void shape_of_object(Reader *reader, const json_t *object, Shape *shape)
{
    const json_t *line = json_object_get(object, "polyline");
    const json_t *points = line ? line : json_object_get(object, "polygon");
    Point size = {node_pixels(reader, object, "width"), node_pixels(reader, object, "height")};
    if (node_has(object, "point"))
        size = (Point){0, 0};

    shape->points.count = 0;
    if (json_array_size(points) && reader_spend(reader, BUDGET_VALUES, json_array_size(points))) {
        size_t index = 0;
        const json_t *point = NULL;
        json_array_foreach(points, index, point)
            array_push(&shape->points,
                       (Point){node_pixels(reader, point, "x"), node_pixels(reader, point, "y")});
        shape->open = line || shape->points.count < 3;
        return;
    }
    shape->open = size.x == 0 || size.y == 0;
    if (shape->open) {
        array_push(&shape->points, (Point){0, 0});
        array_push(&shape->points, size);
    } else if (node_has(object, "ellipse")) {
        for (int i = 0; i < ELLIPSE_POINTS; i++) {
            double angle = 2 * M_PI * i / ELLIPSE_POINTS;
            array_push(&shape->points,
                       (Point){size.x * (1 + cos(angle)) / 2, size.y * (1 + sin(angle)) / 2});
        }
    } else if (node_has(object, "capsule")) {
        add_capsule(size, shape);
    } else {
        shape_of_box((Box){{0, 0}, size}, shape);
    }
}

void shape_place(Reader *reader, const json_t *object, Shape *shape)
{
    Point origin = {node_pixels(reader, object, "x"), node_pixels(reader, object, "y")};
    double angle =
        node_number(reader, object, "rotation", 0, -DEGREES_MAX, DEGREES_MAX) * M_PI / 180;
    for (size_t i = 0; i < shape->points.count; i++) {
        Point point = shape->points.items[i];
        shape->points.items[i] = (Point){origin.x + point.x * cos(angle) - point.y * sin(angle),
                                         origin.y + point.x * sin(angle) + point.y * cos(angle)};
    }
}

void shape_to_tiles(const Reader *reader, Point offset, Shape *shape)
{
    for (size_t i = 0; i < shape->points.count; i++) {
        Point *point = &shape->points.items[i];
        *point = (Point){(point->x + offset.x) / reader->tile_width,
                         (point->y + offset.y) / reader->tile_height};
    }
}

Box box_union(Box a, Box b)
{
    return (Box){{fmin(a.least.x, b.least.x), fmin(a.least.y, b.least.y)},
                 {fmax(a.most.x, b.most.x), fmax(a.most.y, b.most.y)}};
}

Box shape_bounds(const Shape *shape)
{
    const Point *points = shape->points.items;
    Box box = {points[0], points[0]};
    for (size_t i = 1; i < shape->points.count; i++)
        box = box_union(box, (Box){points[i], points[i]});
    return box;
}

/* The cell that holds a coordinate. One that is far off the map stays so, within int32_t. */
static int32_t cell_at(double coordinate)
{
    return (int32_t)floor(fmax(-2 * GRID_SIDE_MAX, fmin(coordinate, 2 * GRID_SIDE_MAX)));
}

Tile cell_under(Point point)
{
    return (Tile){cell_at(point.x + SLACK), cell_at(point.y + SLACK)};
}

static Area area_touched(Box box)
{
    Tile first = cell_under(box.least);
    return (Area){
        first,
        {max32(first.x, cell_at(box.most.x - SLACK)), max32(first.y, cell_at(box.most.y - SLACK))}};
}

/* The cells that are left when each side moves in by `margin`, but not past the middle. */
static Area area_within(Box box, double margin)
{
    Point middle = {(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2};
    return area_touched(
        (Box){{fmin(box.least.x + margin, middle.x), fmin(box.least.y + margin, middle.y)},
              {fmax(box.most.x - margin, middle.x), fmax(box.most.y - margin, middle.y)}});
}

Area area_covered(Box box)
{
    return area_within(box, SLIVER);
}

Area area_mostly_covered(Box box)
{
    return area_within(box, 0.5);
}

static Tile nearest_on_map(const TiledMap *map, Tile tile)
{
    return (Tile){max32(0, min32(tile.x, map->width - 1)),
                  max32(0, min32(tile.y, map->height - 1))};
}

bool area_clip(const TiledMap *map, Area *area)
{
    bool overlaps = area->last.x >= 0 && area->last.y >= 0 && area->first.x < map->width &&
                    area->first.y < map->height;
    *area = (Area){nearest_on_map(map, area->first), nearest_on_map(map, area->last)};
    return overlaps;
}

/* Clips the area, and pays for visiting it. False if there is nothing to visit. */
static bool area_take(Reader *reader, Area *area)
{
    return area->first.x <= area->last.x && area_clip(&reader->map->shown, area) &&
           reader_spend(reader, BUDGET_CELLS,
                        (size_t)(area->last.x - area->first.x + 1) *
                            (size_t)(area->last.y - area->first.y + 1));
}

void area_mark(Reader *reader, Area area, uint8_t flags)
{
    if (area_take(reader, &area))
        for (int32_t y = area.first.y; y <= area.last.y; y++)
            for (int32_t x = area.first.x; x <= area.last.x; x++)
                reader->map->cells[map_index(&reader->map->shown, (Tile){x, y})] |= flags;
}

void area_mark_drawn(Reader *reader, Area area)
{
    if (area_take(reader, &area))
        for (int32_t y = area.first.y; y <= area.last.y; y++)
            for (int32_t x = area.first.x; x <= area.last.x; x++)
                map_mark_drawn(reader->map, map_index(&reader->map->shown, (Tile){x, y}), true);
}

/* Where the edge is at that height, or its nearer end. It is not level. */
static double x_at(Point top, Point bottom, double y)
{
    return top.x + (bottom.x - top.x) * fmax(0, fmin((y - top.y) / (bottom.y - top.y), 1));
}

/* An edge along a grid line marks the cells to its right, or below it. */
static void mark_edge(Reader *reader, Point top, Point bottom, int32_t row, uint8_t flags)
{
    Area rows = area_touched((Box){top, bottom});
    if (row < rows.first.y || row > rows.last.y)
        return;
    bool level = top.y == bottom.y;
    double a = level ? top.x : x_at(top, bottom, row);
    double b = level ? bottom.x : x_at(top, bottom, row + 1);
    area_mark(reader, area_touched((Box){{fmin(a, b), row}, {fmax(a, b), row}}), flags);
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The cells that the outline passes through, and those whose middles are inside it. */
static void mark_row(Reader *reader, const Shape *shape, int32_t row, double *crossings,
                     uint8_t flags)
{
    const Point *points = shape->points.items;
    size_t count = 0;
    double middle = row + 0.5;
    size_t edge_count = shape->points.count - (shape->open && shape->points.count > 1);
    for (size_t i = 0; i < edge_count; i++) {
        Point a = points[i];
        Point b = points[(i + 1) % shape->points.count];
        Point top = a.y < b.y ? a : b;
        Point bottom = a.y < b.y ? b : a;
        mark_edge(reader, top, bottom, row, flags);
        if (!shape->open && top.y <= middle && middle < bottom.y)
            crossings[count++] = x_at(top, bottom, middle);
    }
    qsort(crossings, count, sizeof *crossings, compare_numbers);
    for (size_t i = 0; i + 1 < count; i += 2)
        area_mark(
            reader,
            (Area){{cell_at(crossings[i] + 0.5), row}, {cell_at(crossings[i + 1] - 0.5), row}},
            flags);
}

/* Keeps the points inside the area, and off its far edges, which belong to the next cells. */
static void confine(Shape *shape, Area area)
{
    for (size_t i = 0; i < shape->points.count; i++) {
        Point *point = &shape->points.items[i];
        *point = (Point){fmax(area.first.x, fmin(point->x, area.last.x + 1 - 2 * SLACK)),
                         fmax(area.first.y, fmin(point->y, area.last.y + 1 - 2 * SLACK))};
    }
}

void shape_mark(Reader *reader, Shape *shape, uint8_t flags)
{
    enum { CELLS_PER_EDGE = 16 }; /* what an edge costs, for the time that it takes */
    Area rows = area_covered(shape_bounds(shape));
    shape_shrink(shape, SLIVER);
    confine(shape, rows);
    if (!area_clip(&reader->map->shown, &rows))
        return;
    double *crossings = mem_alloc(shape->points.count, sizeof *crossings);
    for (int32_t row = rows.first.y; row <= rows.last.y; row++)
        if (reader_spend(reader, BUDGET_CELLS, shape->points.count * CELLS_PER_EDGE))
            mark_row(reader, shape, row, crossings, flags);
    free(crossings);
}
