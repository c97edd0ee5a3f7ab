/* files.h: the one way in which content is read. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/buffer.h"
#include "content/archive.h"
#include "content/faults.h"
#include "content/totals.h"

/* A pack that seems to be a folder of that name, beside a Files' root. */
typedef struct {
    const char *name;
    const char *root;       /* where it really is */
    const Archive *archive; /* or NULL, if it is on the disk */
} Neighbour;

/* Where content comes from. A zeroed Files reads anywhere, as a lone map may. */
typedef struct {
    const char *root;  /* From files_join. Unless NULL, only what is inside it can be read. */
    struct Memo *memo; /* may be NULL */
    Totals *totals;    /* likewise */
    /* Unless NULL, it holds what is inside `root` (by default "."), and the disk is not read. */
    const Archive *archive;
    /* Unless NULL, these can be read too. With no `root`, only they can, and they lie in ".". */
    const Neighbour *neighbours;
    size_t neighbour_count;
    /* Unless NULL, it gives the path in `archive` that any path stands for, or NULL if none does.
     */
    const char *(*match)(void *matcher, const char *path);
    void *matcher;
    json_t *stamps; /* Unless NULL, an object that notes each file asked for, as it then was. */
} Files;

typedef struct {
    int descriptor;
    const uint8_t *bytes; /* in place of a descriptor, in an archive */
    size_t size;          /* when it was opened; no more is ever read */
} File;

/* These two work on the text alone: they drop each `.`, undo each `..` and take `\` for `/`. An
 * absolute `path` stands as it is. Free the result. */
char *files_join(const char *folder, const char *path);
/* For a path that `file` holds, which starts from the file's folder. */
char *files_beside(const char *file, const char *path);
/* The rest of `path`, if it is inside `root`; otherwise NULL. Both come from files_join. */
const char *files_inside(const char *root, const char *path);

/* `path` comes from files_join or files_beside, and is also what a fault calls the file.
 * Replaces the contents of `bytes`, and leaves a zero byte after them. Returns NULL, or a cause
 * that follows the file's name, such as "does not exist"; it lasts until the thread's next read. */
const char *files_read(const Files *files, const char *path, size_t size_max_mib, Buffer *bytes);
/* Likewise, but only opens it. The descriptor is the caller's to close, unless it is -1. */
const char *files_open(const Files *files, const char *path, size_t size_max_mib, File *file);
/* As files_read, but at most `size` bytes from `offset`. */
const char *files_read_part(const File *file, size_t offset, size_t size, Buffer *bytes);
/* The cause that files_read returns, this very pointer, when there is no such file. */
extern const char FILE_MISSING[];
/* It reads nothing, and is true too of what is there but cannot be read. */
bool files_exists(const Files *files, const char *path);
/* Whether each file in those `stamps` is certainly still as it was. It reads none of them. */
bool files_are_unchanged(Files files, json_t *stamps);
/* The names in a folder, as the keys of an object, in order, each with whether it is itself a
 * folder, which a link is not. Empty if it cannot be read. */
json_t *files_list(const Files *files, const char *folder);

/* As files_read, but counts its values too: once parsed, one can take a hundred times its text. */
const char *files_read_json_text(const Files *files, const char *path, size_t size_max_mib,
                                 Buffer *bytes);
/* An object or array. On NULL, these have added an error. A byte-order mark is passed over. */
json_t *files_parse_json(const char *path, const Buffer *bytes, Faults *faults);
json_t *files_read_json(const Files *files, const char *path, size_t size_max_mib, Faults *faults);
