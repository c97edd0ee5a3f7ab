#include "base/clock.h"
#include "protocol/message.h"
#include "store/db.h"
#include "store/desk.h"
#include "store/ledger.h"
#include "unit.h"

/* `sql` is a literal. */
static int64_t number_from(const char *sql)
{
    Db *db = store_read_begin(desk.store);
    int64_t number = sqlite3_column_int64(db_query(db, sql, NULL), 0);
    ck_assert(store_read_end(desk.store, db));
    return number;
}

static int64_t entry_count(void)
{
    return number_from("SELECT count(*) FROM ledger");
}

static void add_entries(int count, int64_t time_ms)
{
    char *sql =
        mem_format("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d)"
                   " INSERT INTO ledger (time_ms, zone, cause, item, count)"
                   " SELECT %lld, 'village', 'start', 'gold', i FROM n",
                   count, (long long)time_ms);
    ck_assert_int_eq(desk_run_sql(sql), WRITE_COMMITTED);
    free(sql);
}

/* The lease's next batch, in which Ada gathers 3 ore. */
static const Pb__Letter *gathering(Pb__Lease *lease)
{
    Pb__LedgerEntry entry = PB__LEDGER_ENTRY__INIT;
    entry.cause = PB__RECEIPT__CAUSE__GATHER;
    entry.about = message_text("pack:lode");
    entry.item = message_text("pack:ore");
    entry.count = 3;
    entry.taker = ADA;
    lease->sequence++;
    Pb__Batch batch = PB__BATCH__INIT;
    batch.lease = lease;
    batch.ledger = (Pb__LedgerEntry *[]){&entry};
    batch.n_ledger = 1;
    return message_copy(&LETTER(BATCH, batch, &batch, HERE)->base, &desk.office.arena);
}

START_TEST(a_batch_is_recorded_once_however_often_it_is_sent)
{
    Pb__Lease village = desk_open_zone("village");
    const Pb__Letter *batch = gathering(&village);
    desk_ask(batch);
    ck_assert_int_eq(desk_ask(batch)->kind_case, PB__LETTER__KIND_COMMITTED);
    ck_assert_int_eq(entry_count(), 1);
    ck_assert(
        number_from("SELECT (zone, cause, about, item, count, giver, taker)"
                    " IS ('village', 'gather', 'pack:lode', 'pack:ore', 3, NULL, 1) FROM ledger"));
}
END_TEST

START_TEST(a_batch_that_is_fenced_or_fails_is_not_recorded)
{
    Pb__Lease old = desk_open_zone("village"), village = desk_open_zone("village");
    ck_assert_int_eq(desk_ask(gathering(&old))->kind_case, PB__LETTER__KIND_FENCED);
    desk_run_sql("CREATE TRIGGER fault BEFORE UPDATE OF sequence ON zone"
                 " BEGIN SELECT raise(ABORT, 'injected'); END");
    bus_post(desk.bus, ADDRESS_STORE, gathering(&village));
    desk_open_zone("forest");
    ck_assert_int_eq(entry_count(), 0);
}
END_TEST

/* The limit "The ledger". */
START_TEST(the_oldest_entries_make_way_for_new_ones)
{
    desk_restart((LedgerLimits){.days = 1, .entries = 3});
    Pb__Lease village = desk_open_zone("village");
    for (int i = 1; i <= 5; i++) {
        desk_ask(gathering(&village));
        ck_assert_int_eq(entry_count(), i < 3 ? i : 3);
    }
    ck_assert_int_eq(number_from("SELECT min(id) FROM ledger"), 3);
}
END_TEST

static bool prune_to_one(Db *db, void *context)
{
    (void)context;
    ledger_prune(db, (LedgerLimits){.days = 1, .entries = 1}, clock_wall_ms());
    return true;
}

START_TEST(one_pruning_deletes_only_a_little)
{
    add_entries(5000, clock_wall_ms());
    store_write(desk.store, prune_to_one, NULL);
    ck_assert_int_eq(entry_count(), 3000);
}
END_TEST

static const struct {
    LedgerLimits limits;
    int kept;
} LOWERED[] = {{{.days = 3, .entries = 50}, 50}, {{.days = 1, .entries = 1000000}, 10}};

START_TEST(lowered_limits_are_met_while_nobody_plays)
{
    add_entries(9000, clock_wall_ms() - DAY_MS - 1);
    add_entries(10, clock_wall_ms() - DAY_MS + 600000);
    desk_restart(LOWERED[_i].limits);
    /* The store tells nobody that it has pruned, so look. */
    while (entry_count() > LOWERED[_i].kept)
        mailbox_wait(desk.office.mailbox, clock_steady_ms() + 10);
    desk_open_zone("village");
    ck_assert_int_eq(entry_count(), LOWERED[_i].kept);
}
END_TEST

START_TEST(a_subcommand_prunes_nothing)
{
    add_entries(10, clock_wall_ms() - DAY_MS);
    store_close(store_open_beside(desk.path));
    ck_assert_int_eq(entry_count(), 10);
}
END_TEST

/* A full zone, where every slot of every bag, body and bank holds an item with the longest key. */
START_TEST(the_largest_batch_gets_through_though_it_outweighs_the_mailbox)
{
    enum { PLAYERS = 1000, STATE_BYTES = (30 + 6 + 120) * (48 + 1 + 48 + 12) };
    desk_run_sql("WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT 999)"
                 " INSERT INTO account (name, look) SELECT i, '{}' FROM n");
    Pb__Lease village = desk_open_zone("village");
    desk_run_sql("INSERT INTO character (account, owner) SELECT id, 'village' FROM account");

    Arena *arena = &desk.office.arena;
    Pb__Batch *batch = gathering(&village)->batch;
    ProtobufCBinaryData state = {STATE_BYTES, arena_alloc(arena, STATE_BYTES, 1)};
    batch->saves = arena_alloc(arena, PLAYERS, sizeof *batch->saves);
    while (batch->n_saves < PLAYERS) {
        Pb__Save *save = batch->saves[batch->n_saves++] = arena_new(arena, Pb__Save);
        pb__save__init(save);
        save->character = batch->n_saves;
        save->state = state;
    }
    ck_assert_int_eq(desk_ask(LETTER(BATCH, batch, batch, HERE))->kind_case,
                     PB__LETTER__KIND_COMMITTED);
    ck_assert_int_eq(number_from("SELECT sum(length(state)) FROM character"),
                     (int64_t)PLAYERS * STATE_BYTES);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, desk_set_up, desk_tear_down);
    tcase_add_test(tests, a_batch_is_recorded_once_however_often_it_is_sent);
    tcase_add_test(tests, a_batch_that_is_fenced_or_fails_is_not_recorded);
    tcase_add_test(tests, the_oldest_entries_make_way_for_new_ones);
    tcase_add_test(tests, one_pruning_deletes_only_a_little);
    tcase_add_loop_test(tests, lowered_limits_are_met_while_nobody_plays, 0, COUNT_OF(LOWERED));
    tcase_add_test(tests, a_subcommand_prunes_nothing);
    tcase_add_test(tests, the_largest_batch_gets_through_though_it_outweighs_the_mailbox);
}
