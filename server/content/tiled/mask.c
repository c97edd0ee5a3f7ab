#include "content/tiled/mask.h"

#include <string.h>

#include "base/numbers.h"
#include "content/picture.h"

/* Each may decode a large image, and a real map needs one or two. */
enum { TILES_INSPECTED_MAX = 16 };

static bool is_marker(const Stamp *stamp)
{
    const char *name = node_text(stamp->tileset->node, "name");
    return strcasestr(name, "collision") || strcasestr(name, "mask");
}

static int32_t length_of(Reader *reader, const json_t *node, const char *key)
{
    return node_integer(reader, node, key, 0, 0, PIXELS_MAX);
}

/* Where the tile is in its image, which is `image_width` wide. */
static PicturePart part_of(Reader *reader, const Stamp *stamp, int32_t image_width)
{
    const Tileset *tileset = stamp->tileset;
    bool turned = stamp->flips & FLIP_DIAGONAL;
    PicturePart part = {.width = (int64_t)(turned ? stamp->size.y : stamp->size.x),
                        .height = (int64_t)(turned ? stamp->size.x : stamp->size.y)};
    if (tileset->is_collection) {
        part.x = length_of(reader, stamp->node, "x");
        part.y = length_of(reader, stamp->node, "y");
        return part;
    }
    int64_t margin = length_of(reader, tileset->node, "margin");
    int64_t spacing = length_of(reader, tileset->node, "spacing");
    int64_t columns = max64(1, (image_width - margin + spacing) / (part.width + spacing));
    part.x = margin + stamp->id % columns * (part.width + spacing);
    part.y = margin + stamp->id / columns * (part.height + spacing);
    return part;
}

/* False if its image cannot be read, for it is better to show a marker than to hide a wall. */
static bool looks_plain(Reader *reader, const Stamp *stamp)
{
    if (reader->tiles_inspected++ >= TILES_INSPECTED_MAX)
        return false;
    const Tileset *tileset = stamp->tileset;
    const json_t *node = tileset->is_collection ? stamp->node : tileset->node;
    char *path = files_beside(tileset->file, node_text(node, "image"));
    Buffer bytes = {0};
    int32_t width = 0;
    int32_t height = 0;
    bool plain = !files_read(reader->files, path, IMAGE_MAX_MIB, &bytes) &&
                 !picture_check(&bytes, &width, &height) &&
                 picture_is_plain(&bytes, part_of(reader, stamp, width));
    buffer_free(&bytes);
    free(path);
    return plain;
}

/* Why it seems to be a mask, or NULL. */
static const char *guess(Reader *reader, const Layer *layer, const Stamp *const *used, size_t count)
{
    if (!json_array_size(json_object_get(reader->map->manifest, "layers")))
        return NULL;
    if (layer->is_called_collision && layer->tint.parts[ALPHA] < 1)
        return "it is translucent";
    size_t markers = 0;
    for (size_t i = 0; i < count; i++)
        markers += is_marker(used[i]);
    if (markers == count)
        return "its tileset is named like one";
    if (layer->is_only_collision && count == 1 && looks_plain(reader, used[0]))
        return "its one tile is flat or translucent";
    return NULL;
}

bool layer_is_mask(Reader *reader, const Layer *layer, const Stamp *const *used, size_t count)
{
    const json_t *stated = node_property(layer->node, "mask");
    if (!layer->is_collision || stated)
        return layer->is_collision && value_is_true(stated);
    const char *reason = guess(reader, layer, used, count);
    if (reason)
        faults_add(reader->faults, FAULT_WARNING, reader->file, reader->place,
                   "is taken for a mask and not drawn, as %s; set its bool property \"mask\" to "
                   "false to draw it, or to true to agree",
                   reason);
    return reason != NULL;
}
