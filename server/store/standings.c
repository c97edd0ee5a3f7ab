#include "store/standings.h"

#include "base/numbers.h"
#include "protocol/message.h"
#include "store/pending.h"
#include "store/reports.h"
#include "store/sanctions.h"
#include "store/ties.h"

static int64_t read_muted_ms(Db *db, uint64_t character, int64_t now_ms)
{
    Sanction mute;
    if (!sanctions_find(db, (int64_t)character, SANCTION_MUTE, now_ms, &mute))
        return 0;
    return mute.expires_ms ? mute.expires_ms - now_ms : -1;
}

static void read_ignored(Db *db, Pb__Standing *standing, Arena *arena)
{
    ARRAY(uint64_t) ids = {0};
    sqlite3_stmt *row = db_query(db, "SELECT ignored FROM ignoring WHERE account = ?",
                                 DB_VALUES(db_id(standing->character)));
    for (; row; row = db_next(db))
        array_push(&ids, (uint64_t)sqlite3_column_int64(row, 0));
    standing->ignored = arena_copy(arena, ids.items, ids.count * sizeof *ids.items);
    standing->n_ignored = ids.count;
    array_free(&ids);
}

/* Counting stops at 100, since every player's save waits behind this. */
static Pb__Duty *read_duty(Db *db, uint64_t character, Role role, Arena *arena)
{
    Pb__Duty *duty = message_new(arena, pb__duty);
    sqlite3_stmt *row = db_query(
        db,
        "SELECT (SELECT count(*) FROM (SELECT 1 FROM sprite WHERE status = 'pending' LIMIT 100)),"
        "       (SELECT count(*) FROM (SELECT 1 FROM report WHERE outcome IS NULL"
        "                              AND account != ? LIMIT 100))",
        DB_VALUES(db_int(reports_hidden_from((int64_t)character, role))));
    if (row) {
        duty->sprites = (uint32_t)sqlite3_column_int(row, 0);
        duty->reports = (uint32_t)sqlite3_column_int(row, 1);
    }
    return duty;
}

Pb__Standing *standings_read(Db *db, uint64_t character, int64_t now_ms, Arena *arena)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT name, sprite, role, created_ms, quiet_minutes * 60000"
                                 " FROM account, policy WHERE id = ?",
                                 DB_VALUES(db_id(character)));
    if (!row)
        return NULL;
    Pb__Standing *standing = message_new(arena, pb__standing);
    standing->character = character;
    standing->name = arena_copy_text(arena, db_column_text(row, 0));
    standing->sprite = (uint64_t)sqlite3_column_int64(row, 1);
    Role role = ROLE_PLAYER;
    role_parse(db_column_text(row, 2), &role);
    /* An age below 0, after the clock was put back, must not silence anyone for longer. */
    int64_t age_ms = max64(0, now_ms - sqlite3_column_int64(row, 3));
    if (role == ROLE_PLAYER)
        standing->quiet_ms = (uint64_t)max64(0, sqlite3_column_int64(row, 4) - age_ms);

    standing->muted_ms = read_muted_ms(db, character, now_ms);
    standing->duty = role_may(role, MAY_REVIEW) ? read_duty(db, character, role, arena) : NULL;
    standing->may_build = role_may(role, MAY_BUILD);
    read_ignored(db, standing, arena);
    pending_read(db, standing, arena);
    standing->ties = ties_read(db, (int64_t)character, now_ms, arena);
    return standing;
}

bool standings_have_changed(Db *db)
{
    return db_has_row(db, "SELECT 1 FROM changed LIMIT 1", NULL);
}

typedef struct {
    uint64_t character;
    Address zone;
} Residence;

void standings_take_changes(Db *db, int64_t now_ms, Answers *answers)
{
    db_run(db,
           "INSERT INTO changed SELECT id FROM account"
           " WHERE role != 'player' AND EXISTS (SELECT 1 FROM changed WHERE account = 0)"
           " ON CONFLICT DO NOTHING",
           NULL);
    /* One who has no owner is read when it is claimed. */
    ARRAY(Residence) owned = {0};
    sqlite3_stmt *row = db_query(db,
                                 "SELECT account, address FROM changed"
                                 " CROSS JOIN character USING (account) JOIN zone ON key = owner",
                                 NULL);
    for (; row; row = db_next(db))
        array_push(&owned, (Residence){(uint64_t)sqlite3_column_int64(row, 0),
                                       (Address)sqlite3_column_int64(row, 1)});
    db_run(db, "DELETE FROM changed", NULL);

    Arena arena = {0};
    for (size_t i = 0; i < owned.count; i++) {
        Pb__Standing *standing = standings_read(db, owned.items[i].character, now_ms, &arena);
        if (standing)
            answers_add(answers, owned.items[i].zone,
                        LETTER(STANDING, standing, standing, ADDRESS_STORE));
        arena_reset(&arena);
    }
    arena_free(&arena);
    array_free(&owned);
}

void standings_mark_changed(Db *db, uint64_t character)
{
    db_run(db, "INSERT INTO changed VALUES (?) ON CONFLICT DO NOTHING",
           DB_VALUES(db_id(character)));
}

void standings_mark_node_changed(Db *db, Node node)
{
    db_run(db,
           "INSERT INTO changed SELECT account FROM zone CROSS JOIN character ON owner = key"
           " WHERE address >> 32 = ? ON CONFLICT DO NOTHING",
           DB_VALUES(db_int(node)));
}
