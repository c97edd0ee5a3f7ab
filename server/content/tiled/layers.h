/* layers.h: a map's layers, each with what it inherits from its groups, and their readers. */
#pragma once

#include "content/tiled/document.h"
#include "content/tiled/node.h"
#include "content/tiled/shape.h"

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP } LayerKind;

typedef struct {
    json_t *node;
    LayerKind kind;
    const char *name, *place;
    bool visible;
    Colour tint; /* Its alpha includes the opacity. */
    Point offset;
    bool is_over; /* It draws over the characters. */
    bool is_collision, stops_sight;
    bool is_called_collision; /* by a name or class, and not just given the property */
    bool is_only_collision;   /* Its name says nothing else. */
} Layer;

typedef ARRAY(Layer) Layers;

/* In file order, without the groups. */
void layers_list(Reader *reader, const Document *document, Layers *layers);
/* From the layer's pixels to the map's. */
Point layer_offset(const Reader *reader, const Layer *layer);
/* Adds a layer that is drawn to the manifest. Returns its entry. */
json_t *layer_describe(Reader *reader, const Layer *layer, Point offset);

void tile_layer_read(Reader *reader, const Document *document, const Layer *layer);
void object_layer_read(Reader *reader, const Layer *layer);
void image_layer_read(Reader *reader, const Layer *layer);
