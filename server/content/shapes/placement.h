/* placement.h: one object of placements.json, less its properties. Private to content/. */
#pragma once

#include "content/fields.h"

typedef struct {
    const char *class_name, *name;
    Tile corner;
    int32_t width, height;
    const Tile *points;
    size_t point_count;
    bool is_closed;
} PlacedObject;

extern const Shape PLACEMENT_SHAPE;
