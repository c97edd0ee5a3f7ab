/* terrains.c: turns the terrains and Wang sets from before Tiled 1.5 into today's. */
#include <string.h>

#include "content/tiled/plain/parts.h"

/* A Wang id goes clockwise from the top edge, so its odd places are the corners. */
enum { WANG_PLACES = 8, CORNERS = 4, COLOURS_MAX = 255 };

/* From a list, or from numbers between commas. -1 stands for what is missing or no colour. */
static void read_colours(const json_t *value, int *colours, size_t count)
{
    const char *text = json_string_value(value);
    for (size_t i = 0; i < count; i++) {
        char *end = NULL;
        double number = text ? strtod(text, &end) : value_number(json_array_get(value, i));
        colours[i] =
            (!text || end != text) && number >= 0 && number <= COLOURS_MAX ? (int)number : -1;
        if (text)
            text = strchr(text, ',') ? strchr(text, ',') + 1 : "";
    }
}

/* Corners once had colours of their own, which now follow the `edge_colours`. */
static json_t *wang_id_of(const json_t *value, int edge_colours)
{
    int colours[WANG_PLACES];
    read_colours(value, colours, WANG_PLACES);
    const char *text = json_string_value(value);
    json_t *id = json_array();
    for (size_t i = 0; i < WANG_PLACES; i++) {
        int colour =
            text && !strchr(text, ',') ? (int)(strtoul(text, NULL, 16) >> 4 * i & 0xf) : colours[i];
        json_array_append_new(id,
                              json_integer(colour <= 0 ? 0 : colour + (int)(i % 2) * edge_colours));
    }
    return id;
}

static void tidy_wang_set(json_t *set)
{
    json_t *edges = json_object_get(set, "edgecolors");
    json_t *corners = json_object_get(set, "cornercolors");
    int edge_colours = (int)json_array_size(edges);
    if (edges || corners) {
        const char *type = !edge_colours ? "corner" : json_array_size(corners) ? "mixed" : "edge";
        json_object_update_new(set, json_pack("{ss s[]}", "type", type, "colors"));
        json_array_extend(json_object_get(set, "colors"), edges);
        json_array_extend(json_object_get(set, "colors"), corners);
        json_object_del(set, "edgecolors");
        json_object_del(set, "cornercolors");
    }
    size_t index = 0;
    json_t *tile = NULL;
    json_array_foreach(json_object_get(set, "wangtiles"), index, tile)
        json_object_set_new(tile, "wangid",
                            wang_id_of(json_object_get(tile, "wangid"), edge_colours));
}

static json_t *wang_tile_of(json_t *tile)
{
    int corners[CORNERS]; /* top left, top right, bottom left, bottom right */
    read_colours(json_object_get(tile, "terrain"), corners, CORNERS);
    return json_pack("{sO s[iiiiiiii]}", "tileid", json_object_get(tile, "id"), "wangid", 0,
                     corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1);
}

static json_t *wang_set_of_terrains(json_t *tileset, json_t *terrains)
{
    static const char *const COLOURS[] = {"#ff0000", "#00ff00", "#0000ff", "#ff7700", "#00e9ff"};
    size_t index = 0;
    json_t *node = NULL;
    json_array_foreach(terrains, index, node)
        json_object_set_new(node, "color", json_string(COLOURS[index % COUNT_OF(COLOURS)]));
    json_t *tiles = json_array();
    json_array_foreach(json_object_get(tileset, "tiles"), index, node) {
        if (json_object_get(node, "terrain"))
            json_array_append_new(tiles, wang_tile_of(node));
        json_object_del(node, "terrain");
    }
    return json_pack("{ss ss sO so}", "name", "Terrains", "type", "corner", "colors", terrains,
                     "wangtiles", tiles);
}

void plain_tidy_terrains(json_t *tileset)
{
    size_t index = 0;
    json_t *set = NULL;
    json_array_foreach(json_object_get(tileset, "wangsets"), index, set)
        tidy_wang_set(set);

    json_t *terrains = json_object_get(tileset, "terrains");
    if (json_array_size(terrains)) {
        json_object_update_missing_new(tileset, json_pack("{s[]}", "wangsets"));
        json_array_append_new(json_object_get(tileset, "wangsets"),
                              wang_set_of_terrains(tileset, terrains));
    }
    /* The reader has already moved what the last two held. */
    json_object_del(tileset, "terrains");
    json_object_del(tileset, "tileproperties");
    json_object_del(tileset, "tilepropertytypes");
}
