#include "store/characters.h"

#include "base/clock.h"
#include "base/memory.h"
#include "protocol/message.h"
#include "store/ledger.h"
#include "store/pending.h"
#include "store/standings.h"

bool characters_free_all(Db *db)
{
    db_script(db, "BEGIN IMMEDIATE;"
                  "UPDATE zone SET epoch = epoch + 1, sequence = 0;"
                  "UPDATE character SET owner = NULL WHERE owner IS NOT NULL;"
                  "COMMIT");
    return !db_failed(db);
}

static bool is_on_roll(const Pb__Roll *roll, Node node)
{
    for (size_t i = 0; i < roll->n_nodes; i++)
        if (roll->nodes[i] == node)
            return true;
    return false;
}

static void free_absent(Db *db, const Pb__Roll *roll)
{
    ARRAY(Node) absent = {0};
    sqlite3_stmt *row = db_query(db, "SELECT DISTINCT address >> 32 FROM zone WHERE address", NULL);
    for (; row; row = db_next(db))
        if (!is_on_roll(roll, (Node)sqlite3_column_int64(row, 0)))
            array_push(&absent, (Node)sqlite3_column_int64(row, 0));
    for (size_t i = 0; i < absent.count; i++) {
        const DbValue *node = DB_VALUES(db_int(absent.items[i]));
        db_run(db,
               "UPDATE character SET owner = NULL"
               " WHERE owner IN (SELECT key FROM zone WHERE address >> 32 = ?)",
               node);
        db_run(db,
               "UPDATE zone SET epoch = epoch + 1, sequence = 0, address = 0"
               " WHERE address >> 32 = ?",
               node);
    }
    array_free(&absent);
}

static Pb__Join__Session check_session(Db *db, const Pb__Seat *seat)
{
    if (!seat->session)
        return PB__JOIN__SESSION__UNASKED;
    return db_has_row(db, "SELECT 1 FROM session WHERE id = ? AND account = ?",
                      DB_VALUES(db_int(seat->session), db_id(seat->character)))
               ? PB__JOIN__SESSION__LASTS
               : PB__JOIN__SESSION__ENDED;
}

static void locate(Db *db, const Pb__Seat *seat, Address from, Answers *answers)
{
    Pb__Join join = PB__JOIN__INIT;
    join.character = seat->character;
    join.connection = seat->connection;
    join.session = check_session(db, seat);
    sqlite3_stmt *row =
        db_query(db, "SELECT coalesce(owner, zone), safe_zone FROM character WHERE account = ?",
                 DB_VALUES(db_id(seat->character)));
    if (row) {
        join.zone = message_text(db_column_text(row, 0));
        join.safe_zone = message_text(db_column_text(row, 1));
    }
    answers_add(answers, from, LETTER(LOCATED, located, &join, ADDRESS_STORE));
}

static void open_zone(Db *db, const Pb__Lease *request, Address from, Answers *answers)
{
    db_run(db, "UPDATE character SET owner = NULL WHERE owner = ?",
           DB_VALUES(db_text(request->zone)));
    sqlite3_stmt *row =
        db_query(db,
                 "INSERT INTO zone (key, epoch, sequence, address) VALUES (?1, 1, 0, ?2)"
                 " ON CONFLICT DO UPDATE SET epoch = epoch + 1, sequence = 0, address = ?2"
                 " RETURNING epoch",
                 DB_VALUES(db_text(request->zone), db_id(from)));
    if (!row)
        return;
    Pb__Lease lease = *request;
    lease.epoch = (uint64_t)sqlite3_column_int64(row, 0);
    row = db_query(db, "SELECT state FROM zone_state WHERE zone = ?",
                   DB_VALUES(db_text(request->zone)));
    if (row) {
        lease.state.data = (uint8_t *)sqlite3_column_blob(row, 0);
        lease.state.len = (size_t)sqlite3_column_bytes(row, 0);
    }
    answers_add(answers, from, LETTER(OPENED, opened, &lease, ADDRESS_STORE));
}

/* The last batch applied under this lease, or -1 if its epoch is over. */
static int64_t last_sequence(Db *db, const Pb__Lease *lease)
{
    sqlite3_stmt *row = db_query(db, "SELECT sequence FROM zone WHERE key = ? AND epoch = ?",
                                 DB_VALUES(db_text(lease->zone), db_id(lease->epoch)));
    return row ? sqlite3_column_int64(row, 0) : -1;
}

static void read_character(Db *db, Pb__Claimed *claimed)
{
    sqlite3_stmt *row = db_query(
        db, "SELECT look, state FROM account LEFT JOIN character ON id = account WHERE id = ?",
        DB_VALUES(db_id(claimed->character)));
    if (claimed->granted && row) {
        claimed->look = message_text(db_column_text(row, 0));
        claimed->state.data = (uint8_t *)sqlite3_column_blob(row, 1);
        claimed->state.len = (size_t)sqlite3_column_bytes(row, 1);
    }
}

static void claim(Db *db, const Pb__Claim *request, Address from, Answers *answers)
{
    if (last_sequence(db, request->lease) < 0) {
        answers_add(answers, from, LETTER(FENCED, fenced, request->lease, ADDRESS_STORE));
        return;
    }
    DbValue character = db_id(request->character);
    db_run(db, "INSERT OR IGNORE INTO character (account) SELECT id FROM account WHERE id = ?",
           DB_VALUES(character));

    int64_t now_ms = clock_wall_ms();
    Pb__Claimed claimed = PB__CLAIMED__INIT;
    claimed.character = request->character;
    claimed.ticket = request->ticket;
    claimed.granted =
        db_run(db,
               "UPDATE character SET owner = ?2, seen_ms = ?4"
               " WHERE account = ?1 AND (owner = ?2 OR (owner IS NULL AND zone = ?3))",
               DB_VALUES(character, db_text(request->lease->zone), db_text(request->expected_zone),
                         db_int(now_ms)));
    if (claimed.granted)
        claimed.standing = standings_read(db, request->character, now_ms, &answers->arena);
    read_character(db, &claimed);
    answers_add(answers, from, LETTER(CLAIMED, claimed, &claimed, ADDRESS_STORE));
}

/* For a play-test, which owns nobody. */
static void lend_copy(Db *db, uint64_t character, Address from, Answers *answers)
{
    Pb__Claimed copy = PB__CLAIMED__INIT;
    copy.character = character;
    copy.standing = standings_read(db, character, clock_wall_ms(), &answers->arena);
    copy.granted = copy.standing && copy.standing->may_build;
    read_character(db, &copy);
    answers_add(answers, from, LETTER(CLAIMED, claimed, &copy, ADDRESS_STORE));
}

/* A save for a character that this zone does not own changes nothing: its account was deleted. */
static void apply_save(Db *db, const char *zone, const Pb__Save *save, int64_t now_ms)
{
    if (save->state.len)
        db_run(db,
               "UPDATE character SET state = ?, zone = ?, safe_zone = ?, seen_ms = ?"
               " WHERE account = ? AND owner = ?",
               DB_VALUES(db_blob(save->state.data, save->state.len), db_text(save->zone),
                         db_text(save->safe_zone), db_int(now_ms), db_id(save->character),
                         db_text(zone)));
    /* Apart, since even to set the same owner rewrites its index and checks its key. */
    if (save->release)
        db_run(db, "UPDATE character SET owner = NULL WHERE account = ? AND owner = ?",
               DB_VALUES(db_id(save->character), db_text(zone)));
}

static void apply_batch(Db *db, const Pb__Batch *batch, Address from, Answers *answers)
{
    Pb__Lease *lease = batch->lease;
    int64_t last = last_sequence(db, lease);
    if (last < 0 || lease->sequence > (uint64_t)last + 1) {
        answers_add(answers, from, LETTER(FENCED, fenced, lease, ADDRESS_STORE));
        return;
    }
    bool is_repeat = lease->sequence <= (uint64_t)last;
    if (!is_repeat) {
        int64_t now_ms = clock_wall_ms();
        for (size_t i = 0; i < batch->n_saves; i++)
            apply_save(db, lease->zone, batch->saves[i], now_ms);
        for (size_t i = 0; i < batch->n_applied; i++)
            pending_delete(db, batch->applied[i]);
        if (batch->state.len)
            db_run(db,
                   "INSERT INTO zone_state VALUES (?1, ?2) ON CONFLICT DO UPDATE SET state = ?2",
                   DB_VALUES(db_text(lease->zone), db_blob(batch->state.data, batch->state.len)));
        ledger_record(db, batch, now_ms);
        db_run(db, "UPDATE zone SET sequence = ? WHERE key = ?",
               DB_VALUES(db_id(lease->sequence), db_text(lease->zone)));
    }
    answers_add(answers, from, LETTER(COMMITTED, committed, lease, ADDRESS_STORE));
}

void characters_answer(Db *db, const Pb__Letter *letter, Answers *answers)
{
    switch (letter->kind_case) {
    case PB__LETTER__KIND_LOCATE:
        locate(db, letter->locate, letter->from, answers);
        break;
    case PB__LETTER__KIND_OPEN:
        open_zone(db, letter->open, letter->from, answers);
        break;
    case PB__LETTER__KIND_CLAIM:
        claim(db, letter->claim, letter->from, answers);
        break;
    case PB__LETTER__KIND_COPY:
        lend_copy(db, letter->copy, letter->from, answers);
        break;
    case PB__LETTER__KIND_BATCH:
        apply_batch(db, letter->batch, letter->from, answers);
        break;
    case PB__LETTER__KIND_ROLL:
        free_absent(db, letter->roll);
        break;
    case PB__LETTER__KIND_GAP:
        standings_mark_node_changed(db, letter->gap);
        break;
    default:
        break;
    }
}
