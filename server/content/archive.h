/* archive.h: a set of files in memory, by path. A Files can read from one.
 * A path in it is relative, has `/` between its names, and never climbs out.
 * Threads: any number may read one that no longer changes. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"

enum { ARCHIVE_PATH_MAX = 1024, ZIP_ENTRIES_MAX = 50000 };

typedef struct Archive Archive;

Archive *archive_create(void);
/* NULL is allowed. */
void archive_destroy(Archive *archive);

/* Copies the bytes, in place of any at that path, which is tidied as by files_join. False, with
 * nothing changed, if the path is empty, too long, absolute or leads outside. */
bool archive_put(Archive *archive, const char *path, const void *bytes, size_t size);
/* Likewise, as indented text. */
bool archive_put_json(Archive *archive, const char *path, const json_t *json);
/* NULL if there is none. A zero byte follows its bytes, and they last until that path is put again.
 */
const Buffer *archive_find(const Archive *archive, const char *path);

/* Its files, in the order in which they were first put. */
size_t archive_count(const Archive *archive);
const char *archive_path(const Archive *archive, size_t index);
/* The bytes of them all. */
size_t archive_size(const Archive *archive);
/* Keeps only what is inside `folder`, with paths that start from there. */
void archive_enter(Archive *archive, const char *folder);

/* Adds a ZIP's files, less what macOS and Windows slip in, unless they come to more than
 * `size_max` bytes. Returns NULL, or a cause that follows the ZIP's name, which the caller frees;
 * some files may then have been added. */
char *archive_read_zip(Archive *archive, const void *bytes, size_t size, size_t size_max);
/* Appends to `zip`. The same files always give the same bytes. */
void archive_write_zip(const Archive *archive, Buffer *zip);

/* Makes `folder`, if need be, and the folders inside it. It follows no link inside, and replaces
 * nothing: if any file is there already with other bytes, none is written. Returns NULL, or a whole
 * cause such as "a/b.png already exists", which the caller frees. */
char *archive_write_folder(const Archive *archive, const char *folder);
