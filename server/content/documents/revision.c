#include "content/documents/revision.h"

#include <sodium.h>
#include <stdio.h>

Revision revision_of(const void *bytes, size_t size)
{
    Revision revision;
    uint8_t hash[sizeof revision.text / 2];
    crypto_generichash(hash, sizeof hash, bytes, size, NULL, 0);
    sodium_bin2hex(revision.text, sizeof revision.text, hash, sizeof hash);
    return revision;
}

Revision revision_from(const char *text)
{
    Revision revision;
    snprintf(revision.text, sizeof revision.text, "%s", text);
    return revision;
}
