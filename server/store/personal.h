/* personal.h: what the database holds about one account, for its owner to take away. It leaves out
 * secrets, who on the staff did what, and others' words. */
#pragma once

#include <jansson.h>

#include "store/store.h"

/* Each list has its latest. */
enum { PERSONAL_LEDGER_MAX = 20000, PERSONAL_LIST_MAX = 1000 };

/* A new reference to the object that docs/api.md describes, read from one snapshot; or NULL if
 * there is no such account. `db` is a reader's, and is left in a transaction for store_read_end. */
json_t *personal_data(Db *db, int64_t account, int64_t now_ms);
