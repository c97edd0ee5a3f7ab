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
