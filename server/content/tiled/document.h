/* document.h: a file of Tiled's, in either syntax, as a tree in the shape of today's JSON.
 * A tree of millions of tile ids would take gigabytes, so those stay as text in the file,
 * and a `data` field holds only a note of where they are. Likewise, each sound chunk of an
 * infinite map is only an index into `pieces`. */
#pragma once

#include "content/tiled/lift.h"
#include "content/tiled/reader.h"

enum { COORDINATE_MAX = 1 << 24 };

/* Base64, or numbers between commas. */
typedef struct {
    Window *window; /* NULL if the text is in the tree, as that of an unusual file is */
    union {
        size_t offset;
        const char *start;
    };
    size_t size;
} TileText;

/* A chunk of an infinite map's layer, or the whole of a finite one's. */
typedef struct {
    TileText data;
    Tile corner; /* in the file's tiles */
    int32_t width, height;
} Piece;

typedef struct {
    const char *path;
    Window *window;
    json_t *root;
    ARRAY(Piece) pieces;
} Document;

typedef struct {
    double x, y, width, height;
} ChunkPlace;

/* `kind` is "map", "tileset" or "template". A file that cannot be read is a fault of the current
 * place. Returns false after failing. Close the document either way. */
bool document_open(Reader *reader, const char *path, const char *kind, Document *document);
void document_close(Document *document);
/* For a file without tile data. The caller owns a reference to the result, which other maps may
 * share, and which is NULL after failing. */
json_t *document_read(Reader *reader, const char *path, const char *kind);

/* The text of a `data` field. */
TileText document_data(const Document *document, const json_t *data);

/* For the two syntaxes, which set `root` unless they fail. */
void document_parse_json(Reader *reader, Document *document);
void document_parse_xml(Reader *reader, Document *document);
/* If the node is a sound chunk and no more, adds it to `pieces` and returns true. */
bool document_take_chunk(Document *document, const json_t *node);
/* The same, from its fields. */
bool document_take_piece(Document *document, json_int_t note, ChunkPlace place);
