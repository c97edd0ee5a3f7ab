/* ledger_reading.h: finds entries of the ledger, for staff and for operators. An account's are
 * found by walking its chain, so the cost does not depend on how many others there are. */
#pragma once

#include <jansson.h>

#include "store/store.h"

typedef struct {
    int64_t account;  /* 0 for the world */
    const char *name; /* NULL for the world, or an account that has been deleted */
} LedgerParty;

typedef struct {
    int64_t id, time_ms;
    const char *zone, *cause, *about /* or NULL */, *item;
    int64_t count;
    LedgerParty giver, taker;
} LedgerRow;

typedef struct {
    int64_t account;  /* that gave or took; 0 for any */
    const char *item; /* a key, with or without its pack; NULL for any */
    int32_t limit;
} LedgerFilter;

/* Calls `visit` with the latest entries that match, oldest first. A row lasts until that returns.
 */
void ledger_read(Db *db, LedgerFilter filter, void (*visit)(const LedgerRow *row));

/* A page of docs/api-staff.md: an account's entries before `after`, or its latest if that is 0.
 * `item` is as in a filter. Returns a new reference. */
json_t *ledger_page(Db *db, int64_t account, const char *item, int64_t after);
/* An account's latest entries as its owner may see them, newest first, in a new array. */
json_t *ledger_own(Db *db, int64_t account, int32_t limit);
