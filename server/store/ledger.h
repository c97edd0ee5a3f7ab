/* ledger.h: the record of every movement of items or gold. It serves operators and tests: the game
 * never reads it, so pruning it takes nothing from anyone.
 * Threads: the store's writer, for what changes it. */
#pragma once

#include "protocol/bus.pb-c.h"
#include "store/store.h"

/* Adds the batch's entries, within the open transaction. */
void ledger_record(Db *db, const Pb__Batch *batch, int64_t now_ms);

/* Whether the oldest entry is beyond a limit. It only reads. */
bool ledger_overflows(Db *db, LedgerLimits limits, int64_t now_ms);
/* Deletes those of the oldest entries that are beyond a limit: few enough not to delay a commit. */
void ledger_prune(Db *db, LedgerLimits limits, int64_t now_ms);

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
