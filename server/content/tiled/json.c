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

static size_t count_lines(const char *text, const char *end)
{
    size_t count = 0;
    for (; (text = memchr(text, '\n', (size_t)(end - text))); text++)
        count++;
    return count;
}

/* It takes as many lines as what it stands for, so that later faults name the right one. */
static void append_number(Buffer *rest, json_int_t number, size_t lines)
{
    char text[32];
    int length = snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT " ", number);
    buffer_append(rest, text, (size_t)length);
    memset(buffer_extend(rest, lines), '\n', lines);
}

/* Swaps the object from `opening` to the end of `rest` for its index, if it is a chunk. */
static void lift_chunk(Document *document, Buffer *rest, size_t opening)
{
    const char *text = (const char *)rest->bytes + opening;
    size_t size = rest->size - opening;
    json_t *node = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    json_int_t index = (json_int_t)document->pieces.count;
    if (document_take_chunk(document, node)) {
        rest->size = opening;
        append_number(rest, index, count_lines(text, text + size));
    }
    json_decref(node);
}

static bool lift_data(Reader *reader, Document *document, Buffer *rest)
{
    const char *text = (const char *)document->bytes.bytes;
    const char *copied = text;
    size_t opening = 0; /* in `rest`, of the latest object, or 0 once that has closed */
    bool has_data = false;
    for (const char *at = text; *(at += strcspn(at, "\",[{}"));) {
        const char *mark = at++;
        if (*mark == '"') {
            at = past_string(mark);
            const char *first = start_of_data(mark, at);
            const char *last = first ? end_of_data(first) : NULL;
            if (!last)
                continue;
            buffer_append(rest, copied, (size_t)(first - copied));
            append_number(rest,
                          document_note((size_t)(first + 1 - text), (size_t)(last - first - 1)),
                          count_lines(first, last));
            at = copied = last + 1;
            has_data = true;
        } else if (*mark == '}') {
            buffer_append(rest, copied, (size_t)(at - copied));
            copied = at;
            if (opening && has_data)
                lift_chunk(document, rest, opening);
            opening = 0;
        } else if (!reader_spend(reader, BUDGET_VALUES, 1)) {
            return false;
        } else if (*mark == '{') {
            opening = rest->size + (size_t)(mark - copied);
            has_data = false;
        }
    }
    buffer_append(rest, copied, document->bytes.size - (size_t)(copied - text));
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
    if (lift_data(reader, document, &rest))
        document->root = files_parse_json(document->path, &rest, reader->faults);
    buffer_free(&rest);
    if (document->root)
        modernise(document->root);
    else
        reader->place_failed = reader->failed = true;
}
