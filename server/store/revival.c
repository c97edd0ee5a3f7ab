#include "store/revival.h"

#include "base/memory.h"
#include "store/db.h"
#include "store/seal.h"

/* An older format lacks some of them. */
static const char *const VOIDED_TABLES[] = {"session", "token", "setup", "invitation", "outbox"};

bool revival_prepare(const char *path)
{
    Db *db = db_open(path, true);
    if (!db)
        return false;
    /* A copy that fails is thrown away, so it needs no journal on disk. */
    db_script(db, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; BEGIN");
    seal_remove(db);
    for (size_t i = 0; i < COUNT_OF(VOIDED_TABLES); i++) {
        char *sql = mem_format("DELETE FROM %s", VOIDED_TABLES[i]);
        if (db_has_table(db, VOIDED_TABLES[i]))
            db_script(db, sql);
        free(sql);
    }
    /* Past any epoch that a cluster's zones, which may still be running, have reached since. */
    if (db_has_table(db, "zone"))
        db_script(db, "UPDATE zone SET epoch = epoch + (1 << 32), sequence = 0;"
                      "UPDATE character SET owner = NULL WHERE owner IS NOT NULL");
    db_script(db, "COMMIT");
    bool prepared = !db_failed(db);
    db_close(db);
    return prepared;
}
