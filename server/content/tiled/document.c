#include "content/tiled/document.h"

#include <string.h>

#include "content/memo.h"
#include "content/tiled/node.h"

static TileText text_at(const Document *document, json_int_t note)
{
    if ((size_t)note_offset(note) + note_size(note) > document->window->file.size)
        return (TileText){.start = ""}; /* The file itself had a number there. */
    return (TileText){document->window, .offset = note_offset(note), .size = note_size(note)};
}

TileText document_data(const Document *document, const json_t *data)
{
    if (json_is_string(data))
        return (TileText){.start = json_string_value(data), .size = json_string_length(data)};
    return text_at(document, json_integer_value(data));
}

static bool take_whole(double number, int32_t least, int32_t most, int32_t *whole)
{
    *whole = number >= least && number <= most ? (int32_t)number : least;
    return *whole == number;
}

bool document_take_piece(Document *document, json_int_t note, ChunkPlace place)
{
    Piece piece = {.data = text_at(document, note)};
    bool sound = take_whole(place.x, -COORDINATE_MAX, COORDINATE_MAX, &piece.corner.x) &&
                 take_whole(place.y, -COORDINATE_MAX, COORDINATE_MAX, &piece.corner.y) &&
                 take_whole(place.width, 1, GRID_SIDE_MAX, &piece.width) &&
                 take_whole(place.height, 1, GRID_SIDE_MAX, &piece.height);
    if (sound)
        array_push(&document->pieces, piece);
    return sound;
}

bool document_take_chunk(Document *document, const json_t *node)
{
    enum { CHUNK_FIELDS = 5 };
    const json_t *data = json_object_get(node, "data");
    ChunkPlace place = {
        value_number(json_object_get(node, "x")),
        value_number(json_object_get(node, "y")),
        value_number(json_object_get(node, "width")),
        value_number(json_object_get(node, "height")),
    };
    return json_object_size(node) == CHUNK_FIELDS && json_is_integer(data) &&
           document_take_piece(document, json_integer_value(data), place);
}

static void parse(Reader *reader, Document *document)
{
    Span text;
    for (size_t offset = 0; (text = window_at(document->window, offset)).size;
         offset += text.size) {
        for (size_t i = 0; i < text.size; i++) {
            if (text.start[i] == '<' || text.start[i] == '{') {
                (text.start[i] == '<' ? document_parse_xml : document_parse_json)(reader, document);
                return;
            }
        }
    }
    reader_fail(reader, "is %s", document->window->file.size ? "neither XML nor JSON" : "empty");
}

bool document_open(Reader *reader, const char *path, const char *kind, Document *document)
{
    *document = (Document){.path = path, .window = mem_new(Window)};
    document->window->reader = reader;
    bool is_map = strcmp(kind, "map") == 0;
    size_t size_max_mib = is_map ? MAP_FILE_MAX_MIB : PART_FILE_MAX_MIB;
    const char *failure = files_open(reader->files, path, size_max_mib, &document->window->file);
    if (failure && is_map)
        return reader_fail(reader, "%s", failure);
    if (failure)
        return reader_fail(reader, "the %s %s %s", kind, path, failure);

    const char *file = reader->file;
    const char *place = reader->place;
    reader_enter(reader, path, "");
    parse(reader, document);
    const char *found = node_text(document->root, "type");
    if (*found && !text_is(found, kind))
        reader_fail(reader, "is a \"%s\" file, not a Tiled %s", found, kind);
    reader->file = file;
    reader->place = place;
    return !reader->place_failed;
}

void document_close(Document *document)
{
    json_decref(document->root);
    window_close(document->window);
    free(document->window);
    array_free(&document->pieces);
}

json_t *document_read(Reader *reader, const char *path, const char *kind)
{
    json_t *root = NULL;
    /* Each map pays for it, so that its limits do not depend on the others. */
    json_int_t values = 0, text_bytes = 0;
    if (json_unpack(memo_find(reader->files, path, kind), "[oII]", &root, &values, &text_bytes) ==
        0) {
        bool paid = reader_spend(reader, BUDGET_VALUES, (size_t)values) &&
                    reader_spend(reader, BUDGET_TEXT_BYTES, (size_t)text_bytes);
        return paid ? json_incref(root) : NULL;
    }

    const size_t *spent = reader->spent;
    size_t values_before = spent[BUDGET_VALUES], text_before = spent[BUDGET_TEXT_BYTES];
    Document document;
    if (document_open(reader, path, kind, &document)) {
        root = json_incref(document.root);
        values = (json_int_t)(spent[BUDGET_VALUES] - values_before);
        text_bytes = (json_int_t)(spent[BUDGET_TEXT_BYTES] - text_before);
        memo_keep(reader->files, path, kind, json_pack("[OII]", root, values, text_bytes),
                  document.window->file.size);
    }
    document_close(&document);
    return root;
}
