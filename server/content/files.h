/* files.h: the one way in which content is read. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/buffer.h"
#include "content/faults.h"
#include "content/totals.h"

/* Where content comes from. A zeroed Files reads anywhere, as a lone map may. */
typedef struct {
    const char *root;  /* From files_join. Unless NULL, only what is inside it can be read. */
    struct Memo *memo; /* may be NULL */
    Totals *totals;    /* likewise */
} Files;

typedef struct {
    int descriptor;
    size_t size; /* when it was opened; no more is ever read */
} File;

/* These two work on the text alone: they drop each `.`, undo each `..` and take `\` for `/`. An
 * absolute `path` stands as it is. Free the result. */
char *files_join(const char *folder, const char *path);
/* For a path that `file` holds, which starts from the file's folder. */
char *files_beside(const char *file, const char *path);

/* `path` comes from files_join or files_beside, and is also what a fault calls the file.
 * Replaces the contents of `bytes`, and leaves a zero byte after them. Returns NULL, or a cause
 * that follows the file's name, such as "does not exist"; it lasts until the thread's next read. */
const char *files_read(const Files *files, const char *path, size_t size_max_mib, Buffer *bytes);
/* Likewise, but only opens it. The descriptor is the caller's to close, and -1 after a failure. */
const char *files_open(const Files *files, const char *path, size_t size_max_mib, File *file);
/* As files_read, but at most `size` bytes from `offset`. */
const char *files_read_part(const File *file, size_t offset, size_t size, Buffer *bytes);
/* The cause that files_read returns, this very pointer, when there is no such file. */
extern const char FILE_MISSING[];
/* The names in a folder, as the keys of an object, in order. Empty if it cannot be read. */
json_t *files_list(const char *folder);

/* As files_read, but counts its values too: once parsed, one can take a hundred times its text. */
const char *files_read_json_text(const Files *files, const char *path, size_t size_max_mib,
                                 Buffer *bytes);
/* An object or array. On NULL, these have added an error. A byte-order mark is passed over. */
json_t *files_parse_json(const char *path, const Buffer *bytes, Faults *faults);
json_t *files_read_json(const Files *files, const char *path, size_t size_max_mib, Faults *faults);
