/* memo.h: what a load has already made of its files, since many zones share a tileset.
 * It is only a short cut: whatever is not found here is made afresh. */
#pragma once

#include "content/files.h"

/* A zeroed Memo is empty. */
typedef struct Memo {
    json_t *entries;
    size_t size;
} Memo;

/* `subject` says what was made of the file. The result is NULL if none was kept, and otherwise
 * lasts as long as the memo of `files`. Nothing may change it. */
json_t *memo_find(const Files *files, const char *path, const char *subject);
/* Takes over `made`, and drops it if there is no room. `size` is about how long
 * it is as text. */
void memo_keep(const Files *files, const char *path, const char *subject, json_t *made,
               size_t size);
void memo_free(Memo *memo);
