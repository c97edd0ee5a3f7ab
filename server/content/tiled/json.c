/* json.c: lifts the tile data and the chunks out of JSON text, and gives Jansson the rest. */
#include <string.h>

#include "content/tiled/document.h"
#include "content/tiled/lift.h"

/* Just past the string that opens at `quote`, or at the text's end. */
static const char *past_string(const char *quote)
{
    const char *at = quote + 1;
    while (*(at += strcspn(at, "\"\\")) == '\\')
        at += at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

/* Passes any spaces, and then as much of `word` as comes next. True if that is all of it. */
static bool pass(const char **at, const char *word)
{
    while (is_space(**at))
        ++*at;
    for (; *word && **at == *word; word++)
        ++*at;
    return !*word;
}

/* A chunk with its keys in Tiled's order. A map may have 65,536 to a layer, and Jansson would take
 * as long over them as all their tiles do. */
static bool take_usual_chunk(Document *document, const char *at)
{
    enum { DATA, HEIGHT, WIDTH, X, Y, FIELDS };
    static const char *const KEYS[FIELDS] = {"\"data\"", "\"height\"", "\"width\"", "\"x\"",
                                             "\"y\""};
    json_int_t values[FIELDS];
    for (size_t i = 0; i < FIELDS; i++) {
        if (!pass(&at, i ? "," : "{") || !pass(&at, KEYS[i]) || !pass(&at, ":"))
            return false;
        char *end = NULL;
        values[i] = strtoll(at, &end, 10);
        if (end == at)
            return false;
        at = end;
    }
    ChunkPlace place = {(double)values[X], (double)values[Y], (double)values[WIDTH],
                        (double)values[HEIGHT]};
    return pass(&at, "}") && document_take_piece(document, values[DATA], place);
}

static bool take_any_chunk(Document *document, Span text)
{
    json_t *node = json_loadb(text.start, text.size, JSON_REJECT_DUPLICATES, NULL);
    bool taken = document_take_chunk(document, node);
    json_decref(node);
    return taken;
}

/* Swaps the object from `opening` to the end of `rest` for its index, if it is a chunk. */
static void lift_chunk(Document *document, Buffer *rest, size_t opening)
{
    *buffer_extend(rest, 1) = 0;
    Span text = {(const char *)rest->bytes + opening, --rest->size - opening};
    json_int_t index = (json_int_t)document->pieces.count;
    if (take_usual_chunk(document, text.start) || take_any_chunk(document, text)) {
        rest->size = opening;
        lift_append_stand_in(rest, "", index, " ", span_count_lines(text));
    }
}

static bool lift_chunks(Reader *reader, Document *document, const Buffer *whole, Buffer *rest)
{
    const char *text = (const char *)whole->bytes;
    const char *copied = text;
    size_t opening = 0; /* in `rest`, of the latest object, or 0 once that has closed */
    bool has_data = false;
    for (const char *at = text; *(at += strcspn(at, "\",[{}"));) {
        const char *mark = at++;
        if (*mark == '"') {
            at = past_string(mark);
            has_data |= strncmp(mark, "\"data\"", strlen("\"data\"")) == 0;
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
    buffer_append(rest, copied, whole->size - (size_t)(copied - text));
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
    if (json_object_get(node, "object")) /* a template's */
        modernise(json_object_get(node, "object"));
}

void document_parse_json(Reader *reader, Document *document)
{
    Buffer lifted = {0}, rest = {0};
    lift_from_json(document->window, &lifted);
    bool is_whole = !reader->place_failed && lift_chunks(reader, document, &lifted, &rest);
    buffer_free(&lifted);
    if (is_whole)
        document->root = files_parse_json(document->path, &rest, reader->faults);
    buffer_free(&rest);
    if (document->root)
        modernise(document->root);
    else
        reader->place_failed = reader->failed = true;
}
