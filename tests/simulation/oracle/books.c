#include "oracle/books.h"

#include <strings.h>

#include "oracle/rewards.h"
#include "oracle/terms.h"
#include "protocol/message.h"
#include "simulation.h"

static bool read_estate(Simulation *sim, uint64_t character, Estate *estate)
{
    sqlite3_stmt *row = db_query(sim->database.db, "SELECT state FROM character WHERE account = ?",
                                 DB_VALUES(db_id(character)));
    const uint8_t *bytes = row ? sqlite3_column_blob(row, 0) : NULL;
    *estate = (Estate){0};
    if (!bytes)
        return false;
    const Pb__SavedCharacter *saved =
        message_unpack(&pb__saved_character__descriptor, bytes,
                       (size_t)sqlite3_column_bytes(row, 0), &sim->scratch);
    expect(sim, saved, "the save of character %" PRIu64 " is damaged", character);
    estate_read_save(sim, saved, estate);
    return true;
}

void books_open(Simulation *sim, uint64_t character)
{
    Book *book = &sim->books.of[character];
    Estate estate;
    book->has_started = read_estate(sim, character, &estate);
    book->carried = estate.carried;
    book->banked = estate.banked;
}

void books_audit(Simulation *sim, uint64_t character)
{
    Book *book = &sim->books.of[character];
    Estate estate;
    bool is_saved = read_estate(sim, character, &estate);
    expect_tally(sim, &estate.carried, &book->carried, "the saved bag, clothes and purse",
                 character);
    expect_tally(sim, &estate.banked, &book->banked, "the saved bank", character);
    expect_tally(sim, &book->rewards, &estate.rewards, "the rewards", character);
    expect(sim, estate.experience >= book->experience, "character %" PRIu64 " has lost experience",
           character);
    book->experience = estate.experience;

    if (is_saved && estate.fingerprint != book->fingerprints[book->saves % SAVES_REMEMBERED])
        book->fingerprints[++book->saves % SAVES_REMEMBERED] = estate.fingerprint;
}

void books_check_told(Simulation *sim, uint64_t character, const Pb__Holdings *holdings)
{
    Book *book = &sim->books.of[character];
    uint64_t fingerprint = estate_fingerprint_holdings(sim, holdings);
    uint64_t save =
        (uint64_t)max64((int64_t)book->latest_told, (int64_t)book->saves - SAVES_REMEMBERED + 1);
    while (save <= book->saves && book->fingerprints[save % SAVES_REMEMBERED] != fingerprint)
        save++;
    expect(sim, save <= book->saves,
           "character %" PRIu64 " was told of holdings that are not on disk", character);
    book->latest_told = save;
    sim->coverage->happenings[SEEN_HOLDINGS]++;
}

static Pb__Receipt__Cause cause_named(const Simulation *sim, const char *name)
{
    const ProtobufCEnumDescriptor *causes = &pb__receipt__cause__descriptor;
    for (unsigned i = 0; i < causes->n_values; i++)
        if (strcasecmp(name, causes->values[i].name) == 0)
            return (Pb__Receipt__Cause)causes->values[i].value;
    fail(sim, "the ledger has the cause \"%s\"", name);
}

/* A batch that is applied adds its own rows, and one that is not adds none. */
static Rows read_new_rows(Simulation *sim, const Pb__Batch *batch)
{
    Db *db = sim->database.db;
    Row *rows = arena_alloc(&sim->scratch, batch->n_ledger, sizeof *rows);
    size_t count = 0;
    const char *sql =
        "SELECT id, cause, about, item, count, giver, taker FROM ledger WHERE id > ? ORDER BY id";
    DbValue last_row = db_int(sim->books.last_row);
    for (sqlite3_stmt *row = db_query(db, sql, &last_row); row; row = db_next(db)) {
        expect(sim, count < batch->n_ledger, "the ledger has more rows than were sent");
        sim->books.last_row = sqlite3_column_int64(row, 0);
        rows[count++] = (Row){
            .cause = cause_named(sim, db_column_text(row, 1)),
            .about = arena_copy_text(&sim->scratch, db_column_text(row, 2)),
            .ware = ware_by_key(sim, db_column_text(row, 3)),
            .count = sqlite3_column_int64(row, 4),
            .giver = (uint64_t)sqlite3_column_int64(row, 5),
            .taker = (uint64_t)sqlite3_column_int64(row, 6),
        };
    }
    return (Rows){rows, rows + count};
}

/* The world's own book is number 0, and is never audited. */
static void enter(Simulation *sim, const Row *row)
{
    expect(sim, row->count > 0 && row->giver <= CHARACTERS && row->taker <= CHARACTERS,
           "a row of the ledger makes no sense");
    Book *giver = &sim->books.of[row->giver], *taker = &sim->books.of[row->taker];
    Tally *from = row->cause == PB__RECEIPT__CAUSE__WITHDRAW ? &giver->banked : &giver->carried;
    bool is_grant = row->cause == PB__RECEIPT__CAUSE__GRANT;
    bool to_bank = row->cause == PB__RECEIPT__CAUSE__DEPOSIT || (is_grant && *row->about);
    Tally *to = to_bank ? &taker->banked : &taker->carried;
    sim->grants.entered += is_grant ? row->count : 0;
    from->of[row->ware] -= row->count;
    to->of[row->ware] += row->count;
    if (is_reward(row->cause)) {
        giver->rewards.of[row->ware] -= row->count;
        taker->rewards.of[row->ware] += row->count;
    }
    sim->coverage->causes[row->cause]++;
}

void books_follow(Simulation *sim, const Pb__Batch *batch)
{
    bool is_touched[CHARACTERS + 1] = {0};
    Rows rows = read_new_rows(sim, batch);
    for (const Row *row = rows.next; row < rows.end; row++) {
        enter(sim, row);
        is_touched[row->giver] = is_touched[row->taker] = true;
    }
    terms_check(sim, reign_of(sim, batch->lease), rows);
    if (batch->n_applied)
        staff_audit(sim);

    for (size_t i = 0; i < batch->n_saves; i++)
        is_touched[batch->saves[i]->character] = true;
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        if (is_touched[character])
            books_audit(sim, character);
    sim->coverage->happenings[SEEN_BATCHES]++;
}
