/* versions.h: what builders have published. Each version is kept for ever, and the last is current.
 * Version 0 has no documents. Functions that change anything run in a StoreJob. */
#pragma once

#include <jansson.h>

#include "store/store.h"

/* A condition on a row of `published`. */
#define IN_VERSION(version) "since <= " version " AND coalesce(until > " version ", TRUE)"

enum { VERSION_DOCUMENTS_LISTED_MAX = 200 };

typedef struct {
    int64_t author, time_ms;
    const char *note;
} NewVersion;

int64_t versions_current(Db *db);
/* Each returns the new version. This one empties the draft into it. */
int64_t versions_publish(Db *db, NewVersion version);
/* The draft keeps whatever differs from it. */
int64_t versions_restore(Db *db, int64_t restored, NewVersion version);

/* A new {versions, next}, newest first. `after` is a version, or INT64_MAX for the first page. */
json_t *versions_page(Db *db, int64_t after);
