#include "store/ledger.h"

#include "base/clock.h"
#include "store/db.h"

enum { PRUNE_ENTRIES_MAX = 2000 };

/* Ids have no gaps, so the newest gives the count without a scan. */
#define BEYOND_LIMITS "(time_ms < ?1 OR id <= (SELECT max(id) FROM ledger) - ?2)"
#define OLDEST_ID "(SELECT min(id) FROM ledger)"

void ledger_record(Db *db, const Pb__Batch *batch, int64_t now_ms)
{
    for (size_t i = 0; i < batch->n_ledger; i++) {
        const Pb__LedgerEntry *entry = batch->ledger[i];
        const ProtobufCEnumValue *cause = protobuf_c_enum_descriptor_get_value(
            &pb__receipt__cause__descriptor, (int)entry->cause);
        db_run(db,
               "INSERT INTO ledger (time_ms, zone, cause, about, item, count, giver, taker)"
               " VALUES (?, ?, lower(?), nullif(?, ''), ?, ?, nullif(?, 0), nullif(?, 0))",
               DB_VALUES(db_int(now_ms), db_text(batch->lease->zone), db_text(cause->name),
                         db_text(entry->about), db_text(entry->item), db_int(entry->count),
                         db_id(entry->giver), db_id(entry->taker)));
    }
}

static DbValue earliest_kept(LedgerLimits limits, int64_t now_ms)
{
    return db_int(now_ms - limits.days * DAY_MS);
}

bool ledger_overflows(Db *db, LedgerLimits limits, int64_t now_ms)
{
    bool overflows =
        db_query(db, "SELECT 1 FROM ledger WHERE id = " OLDEST_ID " AND " BEYOND_LIMITS,
                 DB_VALUES(earliest_kept(limits, now_ms), db_int(limits.entries)));
    /* An unfinished query would hold its snapshot, which keeps the log from being reused. */
    db_next(db);
    return overflows;
}

void ledger_prune(Db *db, LedgerLimits limits, int64_t now_ms)
{
    db_run(db, "DELETE FROM ledger WHERE id < " OLDEST_ID " + ?3 AND " BEYOND_LIMITS,
           DB_VALUES(earliest_kept(limits, now_ms), db_int(limits.entries),
                     db_int(PRUNE_ENTRIES_MAX)));
}
