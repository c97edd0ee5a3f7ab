#include "daemon/database.h"

#include "base/clock.h"
#include "daemon/mishaps.h"
#include "simulation.h"
#include "store/characters.h"
#include "store/migrate.h"
#include "store/standings.h"

enum { FAILS_ONE_IN = 200 };

Db *database_create(void)
{
    Db *db = db_open(":memory:", true);
    if (!db || !migrate(db, ":memory:"))
        abort(); /* The cause is logged. */
    return db;
}

const Answers *database_answer(Simulation *sim, const Pb__Letter *letter)
{
    Db *db = sim->database.db;
    Answers *answers = &sim->database.answers;
    answers_clear(answers);
    db_run(db, "BEGIN", NULL);
    characters_answer(db, letter, answers);
    if (standings_have_changed(db))
        standings_take_changes(db, clock_wall_ms(), answers);
    bool commits = !mishaps_befall(sim, FAILS_ONE_IN);
    db_run(db, commits ? "COMMIT" : "ROLLBACK", NULL);
    expect(sim, !db_failed(db), "a statement has failed");
    if (!commits)
        answers_clear(answers);

    if (letter->kind_case == PB__LETTER__KIND_BATCH)
        books_follow(sim, letter->batch);
    owners_follow(sim, letter);
    return answers;
}

void database_restart(Simulation *sim)
{
    expect(sim, characters_free_all(sim->database.db), "the daemon cannot start again");
    owners_read(sim);
}

void database_digest(Simulation *sim)
{
    Db *db = sim->database.db;
    const char *sql =
        "SELECT json_array(account, owner, zone, safe_zone, hex(state)) FROM character"
        " UNION ALL SELECT json_array(key, epoch, sequence) FROM zone"
        " UNION ALL SELECT json_array(id, zone, cause, about, item, count, giver, taker) FROM "
        "ledger";
    for (sqlite3_stmt *row = db_query(db, sql, NULL); row; row = db_next(db)) {
        const uint8_t *text = sqlite3_column_text(row, 0);
        size_t size = (size_t)sqlite3_column_bytes(row, 0);
        crypto_generichash_update(&sim->digest, text, size);
    }
    expect(sim, !db_failed(db), "the database cannot be read");
}
