/* unread.h: the names in whatever could not be read. Private to content/.
 * A file with bad JSON may be where an item comes from, but only if it names the item. Knowing its
 * names lets a check of the whole world go on, without blaming what merely follows from a fault. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/buffer.h"

/* A zeroed one is empty. */
typedef struct {
    json_t *names; /* as keys */
    bool may_hold_anything;
    bool is_cut_short; /* Some file stops early, so its author may have meant more. */
} Unread;

void unread_add_text(Unread *unread, const char *text, size_t size);
void unread_add_file(Unread *unread, const Buffer *bytes);
void unread_add_json(Unread *unread, const json_t *json);
/* `key` is a name, with or without its pack. */
bool unread_may_mention(const Unread *unread, const char *key);
void unread_free(Unread *unread);
