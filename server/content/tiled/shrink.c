#include "content/tiled/shrink.h"

#include <math.h>

static double distance(Point a, Point b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

/* Of length 1. The points differ. */
static Point direction(Point from, Point to)
{
    double length = distance(from, to);
    return (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* An edge of no length has no direction. */
static void drop_repeats(Shape *shape)
{
    Point *points = shape->points.items;
    size_t count = 1;
    for (size_t i = 1; i < shape->points.count; i++)
        if (distance(points[count - 1], points[i]) > 0)
            points[count++] = points[i];
    shape->points.count =
        count - (!shape->open && count > 1 && distance(points[count - 1], *points) == 0);
}

static Point drawn_back(Point end, Point neighbour, double margin)
{
    Point way = direction(end, neighbour);
    margin = fmin(margin, distance(end, neighbour) / 2);
    return (Point){end.x + way.x * margin, end.y + way.y * margin};
}

static void shorten_line(Point *points, size_t count, double margin)
{
    Point first = drawn_back(points[0], points[1], margin);
    points[count - 1] = drawn_back(points[count - 1], points[count - 2], margin);
    points[0] = first;
}

/* The area over the perimeter, which for a strip is half its width. Negative if anticlockwise. */
static double half_thickness(const Point *points, size_t count)
{
    double area = 0;
    double perimeter = 0;
    for (size_t i = 0; i < count; i++) {
        Point a = points[i];
        Point b = points[(i + 1) % count];
        area += (a.x - b.x) * (a.y + b.y) / 2;
        perimeter += distance(a, b);
    }
    return area / perimeter;
}

static void inset_outline(Point *points, size_t count, double margin)
{
    static const double BLUNTNESS_MIN = 0.25; /* or the tip of a spike would move without limit */
    double inset = fmax(-margin, fmin(half_thickness(points, count), margin));
    Point first = points[0];
    Point in = direction(points[count - 1], first);
    for (size_t i = 0; i < count; i++) {
        Point out = direction(points[i], i + 1 < count ? points[i + 1] : first);
        /* To where its two edges meet, once each has moved sideways. */
        double mitre = inset / fmax(1 + in.x * out.x + in.y * out.y, BLUNTNESS_MIN);
        points[i].x -= (in.y + out.y) * mitre;
        points[i].y += (in.x + out.x) * mitre;
        in = out;
    }
}

void shape_shrink(Shape *shape, double margin)
{
    drop_repeats(shape);
    if (shape->points.count > 1)
        (shape->open ? shorten_line : inset_outline)(shape->points.items, shape->points.count,
                                                     margin);
}
