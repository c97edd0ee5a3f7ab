#include "content/unread.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "content/words.h"

void unread_add_text(Unread *unread, const char *text, size_t size)
{
    if (!unread->names)
        unread->names = json_object();
    char name[NAME_LENGTH_MAX + 1];
    size_t length = 0;
    for (size_t i = 0; i <= size; i++) {
        unsigned char letter = i < size ? (unsigned char)text[i] : ' ';
        if (isalnum(letter) || letter == '_') {
            if (length < NAME_LENGTH_MAX)
                name[length++] = (char)tolower(letter);
        } else if (letter && length) { /* UTF-16 has a zero after each letter. */
            name[length] = '\0';
            json_object_set_new_nocheck(unread->names, name, json_null());
            length = 0;
        }
    }
}

void unread_add_file(Unread *unread, const Buffer *bytes)
{
    unread_add_text(unread, (const char *)bytes->bytes, bytes->size);
    ptrdiff_t depth = 0;
    for (size_t i = 0; i < bytes->size; i++)
        depth += (bytes->bytes[i] == '{') - (bytes->bytes[i] == '}');
    unread->is_cut_short |= depth > 0 || !memchr(bytes->bytes, '}', bytes->size);
}

void unread_add_json(Unread *unread, const json_t *json)
{
    char *text = json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT);
    unread_add_text(unread, text, strlen(text));
    free(text);
}

bool unread_may_mention(const Unread *unread, const char *key)
{
    const char *colon = strchr(key, ':');
    return unread->may_hold_anything || json_object_get(unread->names, colon ? colon + 1 : key);
}

void unread_free(Unread *unread)
{
    json_decref(unread->names);
}
