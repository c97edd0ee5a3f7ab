/* contents.h: the bytes of builders' documents, each kept once under its revision.
 * What is added is loose, and a sweep deletes it unless a document uses it by then. So one thread
 * at a time adds, uses and sweeps. */
#pragma once

#include "base/buffer.h"
#include "store/store.h"

typedef struct {
    const char *revision;
    const Buffer *bytes;
} NewContent;

/* Takes as many commits as it needs for players' saves to go in between. False if one failed. */
bool contents_add(Store *store, const NewContent *contents, size_t count);
/* Likewise. */
void contents_sweep(Store *store);

/* Appends them to `bytes`. */
void contents_read(Db *db, const char *revision, Buffer *bytes);
