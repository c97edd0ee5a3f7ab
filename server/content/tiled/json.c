/* json.c: lifts the tile data out of JSON text, and gives Jansson the rest. */
#include <stdio.h>
#include <string.h>

#include "content/tiled/document.h"

static const char SPACES[] = " \t\r\n";

/* Just past the string that opens at `quote`, or at the text's end. */
static const char *past_string(const char *quote)
{
    const char *at = quote + 1;
    while (*(at += strcspn(at, "\"\\")) == '\\')
        at += at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

/* The last character of the value that opens at `first`, if it is a flat array or a string that
 * needs no unescaping. Base64's decoder passes over the backslash of `\/`. */
static const char *end_of_data(const char *first)
{
    if (*first != '[' && *first != '"')
        return NULL;
    const char *at = first + 1;
    while (*(at += strcspn(at, "[]{\"\\")) == '\\' && at[1] == '/')
        at += 2;
    return *at == (*first == '[' ? ']' : '"') ? at : NULL;
}

/* Where the value starts, if the string from `quote` to `past` is the key "data". */
static const char *start_of_data(const char *quote, const char *past)
{
    if (strncmp(quote, "\"data\"", strlen("\"data\"")) != 0)
        return NULL;
    past += strspn(past, SPACES);
    return *past == ':' ? past + 1 + strspn(past + 1, SPACES) : NULL;
}

static void append_note(Buffer *rest, const char *text, const char *first, const char *last)
{
    char note[32];
    int length = snprintf(note, sizeof note, "%" JSON_INTEGER_FORMAT " ",
                          document_note((size_t)(first + 1 - text), (size_t)(last - first - 1)));
    buffer_append(rest, note, (size_t)length);
    /* Later faults must still name the right line. */
    for (const char *at = first; (at = memchr(at, '\n', (size_t)(last - at))); at++)
        buffer_append(rest, at, 1);
}

static bool lift_data(Reader *reader, const Buffer *bytes, Buffer *rest)
{
    const char *text = (const char *)bytes->bytes;
    const char *copied = text;
    for (const char *at = text; *(at += strcspn(at, "\",[{"));) {
        if (*at != '"') {
            at++;
            if (!reader_spend(reader, BUDGET_VALUES, 1))
                return false;
            continue;
        }
        const char *quote = at;
        at = past_string(quote);
        const char *first = start_of_data(quote, at);
        const char *last = first ? end_of_data(first) : NULL;
        if (last) {
            buffer_append(rest, copied, (size_t)(first - copied));
            append_note(rest, text, first, last);
            at = copied = last + 1;
        }
    }
    buffer_append(rest, copied, bytes->size - (size_t)(copied - text));
    return true;
}

/* Before Tiled 1.2, properties were an object from names to values. */
static void list_properties(json_t *node)
{
    json_t *list = json_array();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(node, "properties"), name, value)
        json_array_append_new(list, json_pack("{sssO}", "name", name, "value", value));
    json_object_set_new(node, "properties", list);
}

/* And a tileset had two objects keyed by tile id. */
static void list_tiles(json_t *tileset)
{
    json_t *by_id = json_object();
    json_object_update(by_id, json_object_get(tileset, "tiles"));
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(tileset, "tileproperties"), id, value) {
        if (!json_object_get(by_id, id))
            json_object_set_new(by_id, id, json_object());
        json_object_set(json_object_get(by_id, id), "properties", value);
    }
    json_t *list = json_array();
    json_object_foreach(by_id, id, value) {
        json_object_set_new(value, "id", json_string(id));
        json_array_append(list, value);
    }
    json_object_set_new(tileset, "tiles", list);
    json_decref(by_id);
}

/* NOLINTNEXTLINE(misc-no-recursion): Jansson limits the depth. */
static void modernise(json_t *node)
{
    if (json_is_object(json_object_get(node, "tiles")) || json_object_get(node, "tileproperties"))
        list_tiles(node);
    if (json_is_object(json_object_get(node, "properties")))
        list_properties(node);

    static const char *const LISTS[] = {"layers", "objects", "tilesets", "tiles"};
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        size_t index = 0;
        json_t *child = NULL;
        json_array_foreach(json_object_get(node, LISTS[i]), index, child)
            modernise(child);
    }
}

void document_parse_json(Reader *reader, Document *document)
{
    Buffer rest = {0};
    if (lift_data(reader, &document->bytes, &rest))
        document->root = files_parse_json(document->path, &rest, reader->faults);
    buffer_free(&rest);
    if (document->root)
        modernise(document->root);
    else
        reader->place_failed = reader->failed = true;
}
