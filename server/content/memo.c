#include "content/memo.h"

#include "base/memory.h"

/* A tree takes some ten times as much memory as its text. */
enum { MEMO_SIZE_MAX = 16 << 20 };

/* With the root, so that one pack's file is still outside another. */
static char *key_of(const Files *files, const char *path, const char *subject)
{
    return mem_format("%s\n%s\n%s", subject, files->root ? files->root : "", path);
}

json_t *memo_find(const Files *files, const char *path, const char *subject)
{
    char *key = key_of(files, path, subject);
    json_t *made = files->memo ? json_object_get(files->memo->entries, key) : NULL;
    free(key);
    return made;
}

void memo_keep(const Files *files, const char *path, const char *subject, json_t *made, size_t size)
{
    Memo *memo = files->memo;
    if (!memo || memo->size + size > MEMO_SIZE_MAX) {
        json_decref(made);
        return;
    }
    if (!memo->entries)
        memo->entries = json_object();
    char *key = key_of(files, path, subject);
    json_object_set_new_nocheck(memo->entries, key, made);
    memo->size += size;
    free(key);
}

void memo_free(Memo *memo)
{
    json_decref(memo->entries);
    *memo = (Memo){0};
}
