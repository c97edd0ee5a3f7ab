#include "content/tiled/mask.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "content/memo.h"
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

/* Where a tile is in its image, for any width of that. */
typedef struct {
    PicturePart first; /* the image's first tile */
    int64_t spacing, index;
} TilePlace;

static TilePlace place_of(Reader *reader, const Stamp *stamp)
{
    const Tileset *tileset = stamp->tileset;
    bool turned = stamp->flips & FLIP_DIAGONAL;
    TilePlace place = {.first = {.width = (int64_t)(turned ? stamp->size.y : stamp->size.x),
                                 .height = (int64_t)(turned ? stamp->size.x : stamp->size.y)}};
    if (tileset->is_collection) {
        place.first.x = length_of(reader, stamp->node, "x");
        place.first.y = length_of(reader, stamp->node, "y");
    } else {
        place.first.x = place.first.y = length_of(reader, tileset->node, "margin");
        place.spacing = length_of(reader, tileset->node, "spacing");
        place.index = stamp->id;
    }
    return place;
}

static PicturePart part_at(TilePlace place, int32_t image_width)
{
    PicturePart part = place.first;
    int64_t columns =
        max64(1, (image_width - part.x + place.spacing) / (part.width + place.spacing));
    part.x += place.index % columns * (part.width + place.spacing);
    part.y += place.index / columns * (part.height + place.spacing);
    return part;
}

/* False if the image cannot be read, for it is better to show a marker than to hide a wall. */
static bool inspect(const Files *files, const char *path, TilePlace place)
{
    Buffer bytes = {0};
    int32_t width = 0;
    int32_t height = 0;
    bool plain = !files_read(files, path, IMAGE_MAX_MIB, &bytes) &&
                 !picture_check(&bytes, files->totals, &width, &height) &&
                 picture_is_plain(&bytes, files->totals, part_at(place, width));
    buffer_free(&bytes);
    return plain;
}

static bool looks_plain(Reader *reader, const Stamp *stamp)
{
    if (reader->tiles_inspected++ >= TILES_INSPECTED_MAX)
        return false;
    const Tileset *tileset = stamp->tileset;
    const json_t *node = tileset->is_collection ? stamp->node : tileset->node;
    char *path = files_beside(tileset->file, node_text(node, "image"));
    TilePlace place = place_of(reader, stamp);
    char *subject = mem_format("tile %" PRId64 " of %" PRId64 "x%" PRId64 " from %" PRId64
                               ",%" PRId64 " spaced %" PRId64,
                               place.index, place.first.width, place.first.height, place.first.x,
                               place.first.y, place.spacing);
    const json_t *known = memo_find(reader->files, path, subject);
    bool plain = known ? json_is_true(known) : inspect(reader->files, path, place);
    if (!known)
        memo_keep(reader->files, path, subject, json_boolean(plain), strlen(subject));
    free(subject);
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
