#include "base/disk.h"
#include "protocol/message.h"
#include "store/db.h"
#include "store/desk.h"
#include "store/revival.h"
#include "unit.h"

static Address here = HERE;

static const Pb__Claimed *claim(Pb__Lease lease, const char *expected_zone)
{
    Pb__Claim request = PB__CLAIM__INIT;
    request.lease = &lease;
    request.character = ADA;
    request.expected_zone = message_text(expected_zone);
    const Pb__Letter *answer = desk_ask(LETTER(CLAIM, claim, &request, here));
    return answer->kind_case == PB__LETTER__KIND_CLAIMED && answer->claimed->granted
               ? answer->claimed
               : NULL;
}

/* It releases the character if there is a destination. */
static const Pb__Letter *batch_of(Pb__Lease lease, uint64_t sequence, char state,
                                  const char *destination)
{
    Pb__Save character = PB__SAVE__INIT;
    character.character = ADA;
    character.state = (ProtobufCBinaryData){state != 0, (uint8_t *)&state};
    character.zone = destination ? message_text(destination) : lease.zone;
    character.release = destination != NULL;
    lease.sequence = sequence;
    Pb__Batch batch = PB__BATCH__INIT;
    batch.lease = &lease;
    batch.saves = (Pb__Save *[]){&character};
    batch.n_saves = 1;
    return message_copy(&LETTER(BATCH, batch, &batch, here)->base, &desk.office.arena);
}

/* False if the zone is fenced. */
static bool save(Pb__Lease lease, uint64_t sequence, char state, const char *destination)
{
    return desk_ask(batch_of(lease, sequence, state, destination))->kind_case ==
           PB__LETTER__KIND_COMMITTED;
}

static const char *locate(void)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = ADA;
    return desk_ask(LETTER(LOCATE, locate, &seat, here))->located->zone;
}

START_TEST(a_character_has_one_owner_and_a_claim_waits_for_its_release)
{
    Pb__Lease village = desk_open_zone("village"), forest = desk_open_zone("forest");
    ck_assert_str_eq(locate(), "");
    ck_assert_str_eq(claim(village, "")->standing->name, "Ada");
    ck_assert_ptr_nonnull(claim(village, ""));
    ck_assert_ptr_null(claim(forest, ""));
    ck_assert_str_eq(locate(), "village");

    ck_assert(save(village, 1, 'a', "forest"));
    ck_assert_str_eq(locate(), "forest");
    ck_assert_ptr_null(claim(village, "village"));
    ck_assert_int_eq(claim(forest, "forest")->state.data[0], 'a');

    /* The old owner can no longer touch it. */
    ck_assert(save(village, 2, 'b', NULL));
    ck_assert_int_eq(claim(forest, "forest")->state.data[0], 'a');
}
END_TEST

START_TEST(only_the_next_batch_applies_and_repeats_are_acknowledged)
{
    Pb__Lease village = desk_open_zone("village");
    claim(village, "");
    ck_assert(save(village, 1, 'a', NULL));
    ck_assert(save(village, 2, 'b', NULL));
    ck_assert(save(village, 1, 'x', NULL));
    ck_assert(save(village, 2, 'y', NULL));
    ck_assert(!save(village, 4, 'z', NULL));
    ck_assert_int_eq(claim(village, "")->state.data[0], 'b');
}
END_TEST

START_TEST(opening_a_zone_again_fences_the_old_one_and_frees_its_characters)
{
    Pb__Lease old = desk_open_zone("village"), forest = desk_open_zone("forest");
    claim(old, "");
    save(old, 1, 'a', NULL);
    ck_assert_uint_gt(desk_open_zone("village").epoch, old.epoch);
    ck_assert(!save(old, 2, 'b', NULL));
    ck_assert_ptr_null(claim(old, "village"));
    ck_assert_int_eq(claim(forest, "village")->state.data[0], 'a');
}
END_TEST

START_TEST(a_restart_frees_a_character_whose_zone_never_opens_again)
{
    Pb__Lease removed = desk_open_zone("removed");
    claim(removed, "");
    save(removed, 1, 'a', NULL);
    desk_restart(ROOMY_LEDGER);
    ck_assert_int_eq(claim(desk_open_zone("village"), locate())->state.data[0], 'a');
}
END_TEST

START_TEST(a_deleted_account_is_neither_saved_nor_claimed)
{
    Pb__Lease village = desk_open_zone("village");
    claim(village, "");
    desk_run_sql("DELETE FROM account");
    ck_assert(save(village, 1, 'a', NULL));
    ck_assert_ptr_null(claim(village, ""));
}
END_TEST

static bool rename_and_decline(Db *db, void *context)
{
    (void)context;
    db_script(db, "UPDATE account SET name = 'Bo'");
    return false;
}

START_TEST(a_job_that_declines_or_fails_leaves_no_trace)
{
    ck_assert_int_eq(store_write(desk.store, rename_and_decline, NULL), WRITE_DECLINED);
    ck_assert_int_eq(desk_run_sql("UPDATE account SET name = 'Bo'; UPDATE account SET name = NULL"),
                     WRITE_FAILED);
    ck_assert_str_eq(claim(desk_open_zone("village"), "")->standing->name, "Ada");
}
END_TEST

START_TEST(a_log_that_has_grown_is_cut_back)
{
    char *log = mem_format("%s-wal", desk.path);
    desk_run_sql("CREATE TABLE ballast AS SELECT zeroblob(17 << 20)");
    ck_assert_int_gt(disk_file_bytes(log), 17 * MIB);
    desk_open_zone("village");
    ck_assert_int_le(disk_file_bytes(log), 16 * MIB);
    free(log);
}
END_TEST

START_TEST(a_database_from_a_newer_version_is_refused)
{
    desk_run_sql("PRAGMA user_version = 1000");
    desk_restart(ROOMY_LEDGER);
    ck_assert_ptr_null(desk.store);
}
END_TEST

START_TEST(a_batch_that_fails_is_undone_whole_and_spoils_no_other)
{
    Pb__Lease village = desk_open_zone("village");
    claim(village, "");
    desk_run_sql("CREATE TRIGGER fault BEFORE UPDATE OF sequence ON zone WHEN new.sequence = 1"
                 " BEGIN SELECT raise(ABORT, 'injected'); END");
    /* Posted quietly, so that it shares a transaction with the next letter. */
    bus_post_quietly(desk.bus, ADDRESS_STORE, batch_of(village, 1, 'a', "forest"));
    ck_assert_uint_eq(claim(village, "")->state.len, 0);
}
END_TEST

START_TEST(a_release_with_no_state_frees_the_character_as_it_was)
{
    Pb__Lease village = desk_open_zone("village");
    claim(village, "");
    save(village, 1, 'a', NULL);
    save(village, 2, 0, "");
    ck_assert_int_eq(claim(desk_open_zone("forest"), "village")->state.data[0], 'a');
}
END_TEST

START_TEST(a_standing_that_met_a_full_mailbox_comes_later_even_if_a_retry_fails)
{
    post_office_close(&desk.office);
    desk.office = (PostOffice){.mailbox = mailbox_open(desk.bus, HERE, 1, NULL, NULL)};
    claim(desk_open_zone("village"), "");

    /* The first fills the mailbox. */
    desk_run_sql("UPDATE account SET name = 'Bea'");
    desk_run_sql("UPDATE account SET name = 'Cleo'");
    desk_run_sql("CREATE TRIGGER fault BEFORE INSERT ON changed"
                 " BEGIN SELECT raise(ABORT, 'a fault'); END");
    ck_assert_str_eq(AWAIT(&desk.office, STANDING)->standing->name, "Bea");
    desk_run_sql("DROP TRIGGER fault");
    ck_assert_str_eq(AWAIT(&desk.office, STANDING)->standing->name, "Cleo");
}
END_TEST

enum { FAR = INT32_MAX }; /* the highest node */

static void move_desk_to(Node node)
{
    post_office_close(&desk.office);
    here = address_at(node, HERE);
    desk.office = post_office_open(desk.bus, here);
}

static Pb__Lease open_on(Node node, const char *zone)
{
    move_desk_to(node);
    Pb__Lease lease = PB__LEASE__INIT;
    lease.zone = message_text(zone);
    lease.epoch = desk_ask(LETTER(OPEN, open, &lease, here))->opened->epoch;
    return lease;
}

static void call_roll(Node only)
{
    Pb__Roll roll = PB__ROLL__INIT;
    roll.nodes = &only;
    roll.n_nodes = 1;
    bus_post(desk.bus, ADDRESS_STORE, LETTER(ROLL, roll, &roll, ADDRESS_HOST));
}

START_TEST(a_roll_fences_the_zones_of_absent_hosts_and_frees_their_characters)
{
    Pb__Lease forest = open_on(1, "forest"), village = open_on(FAR, "village");
    claim(village, "");
    save(village, 1, 'a', NULL);
    move_desk_to(1);
    call_roll(1);
    ck_assert(!save(village, 2, 'b', NULL));
    ck_assert(!save(village, 1, 'b', NULL));
    ck_assert_int_eq(claim(forest, "village")->state.data[0], 'a');
}
END_TEST

START_TEST(a_roll_leaves_the_zones_of_a_host_that_is_on_it)
{
    Pb__Lease village = open_on(FAR, "village");
    claim(village, "");
    save(village, 1, 'a', NULL);
    call_roll(FAR);
    ck_assert(save(village, 2, 'b', NULL));
    ck_assert_ptr_null(claim(open_on(FAR, "forest"), "village"));
}
END_TEST

START_TEST(after_a_gap_a_host_is_sent_its_characters_standings_again)
{
    claim(open_on(FAR, "village"), "");
    bus_post(desk.bus, ADDRESS_STORE, LETTER(GAP, gap, FAR, ADDRESS_NONE));
    ck_assert_str_eq(AWAIT(&desk.office, STANDING)->standing->name, "Ada");

    /* Another's gap brings nothing: it would come before one of these answers. */
    bus_post(desk.bus, ADDRESS_STORE, LETTER(GAP, gap, 1, ADDRESS_NONE));
    ck_assert_str_eq(locate(), "village");
    ck_assert_str_eq(locate(), "village");
}
END_TEST

static Pb__Join__Session check_session(int64_t session)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = ADA;
    seat.session = session;
    return desk_ask(LETTER(LOCATE, locate, &seat, here))->located->session;
}

START_TEST(a_gateway_that_asks_is_told_whether_a_session_lasts)
{
    desk_run_sql("INSERT INTO account (name, look) VALUES ('Bo', '{}');"
                 "INSERT INTO session VALUES (7, 1, x'07', 1 << 60), (8, 2, x'08', 1 << 60)");
    ck_assert_int_eq(check_session(0), PB__JOIN__SESSION__UNASKED);
    ck_assert_int_eq(check_session(7), PB__JOIN__SESSION__LASTS);
    ck_assert_int_eq(check_session(8), PB__JOIN__SESSION__ENDED); /* It is Bo's. */
    desk_run_sql("DELETE FROM session WHERE id = 7");
    ck_assert_int_eq(check_session(7), PB__JOIN__SESSION__ENDED);
}
END_TEST

static PostResult carry_nowhere(void *context, Address to, const Pb__Letter *letter, bool wakes)
{
    (void)context, (void)to, (void)letter, (void)wakes;
    return POST_NO_SUCH_ADDRESS;
}

static void flush_nothing(void *context)
{
    (void)context;
}

/* Returns a lease from before, under which Ada was saved once. */
static Pb__Lease stop_home(void)
{
    Pb__Lease village = open_on(FAR, "village");
    claim(village, "");
    save(village, 1, 'a', NULL);
    store_close(desk.store);
    bus_connect(desk.bus, 1, (Carrier){carry_nowhere, .flush = flush_nothing});
    return village;
}

START_TEST(a_zone_keeps_its_epoch_and_its_characters_while_home_restarts)
{
    Pb__Lease village = stop_home();
    desk.store = store_open(desk.path, desk.bus, ROOMY_LEDGER);
    ck_assert(save(village, 2, 'b', NULL));
    ck_assert_int_eq(claim(village, "")->state.data[0], 'b');
    ck_assert_ptr_null(claim(open_on(FAR, "forest"), "village"));
}
END_TEST

START_TEST(no_zone_that_outlives_a_restore_can_save_whatever_epoch_it_has_reached)
{
    Pb__Lease village = stop_home();
    ck_assert(revival_prepare(desk.path));
    desk.store = store_open(desk.path, desk.bus, ROOMY_LEDGER);
    ck_assert(!save(village, 2, 'b', NULL));
    ck_assert_int_eq(claim(open_on(FAR, "forest"), "village")->state.data[0], 'a');
    ck_assert_uint_gt(open_on(FAR, "village").epoch, village.epoch + UINT32_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, desk_set_up, desk_tear_down);
    tcase_add_test(tests, a_character_has_one_owner_and_a_claim_waits_for_its_release);
    tcase_add_test(tests, only_the_next_batch_applies_and_repeats_are_acknowledged);
    tcase_add_test(tests, opening_a_zone_again_fences_the_old_one_and_frees_its_characters);
    tcase_add_test(tests, a_restart_frees_a_character_whose_zone_never_opens_again);
    tcase_add_test(tests, a_deleted_account_is_neither_saved_nor_claimed);
    tcase_add_test(tests, a_job_that_declines_or_fails_leaves_no_trace);
    tcase_add_test(tests, a_log_that_has_grown_is_cut_back);
    tcase_add_test(tests, a_database_from_a_newer_version_is_refused);
    tcase_add_test(tests, a_batch_that_fails_is_undone_whole_and_spoils_no_other);
    tcase_add_test(tests, a_release_with_no_state_frees_the_character_as_it_was);
    tcase_add_test(tests, a_standing_that_met_a_full_mailbox_comes_later_even_if_a_retry_fails);
    tcase_add_test(tests, a_roll_fences_the_zones_of_absent_hosts_and_frees_their_characters);
    tcase_add_test(tests, a_roll_leaves_the_zones_of_a_host_that_is_on_it);
    tcase_add_test(tests, after_a_gap_a_host_is_sent_its_characters_standings_again);
    tcase_add_test(tests, a_gateway_that_asks_is_told_whether_a_session_lasts);
    tcase_add_test(tests, a_zone_keeps_its_epoch_and_its_characters_while_home_restarts);
    tcase_add_test(tests, no_zone_that_outlives_a_restore_can_save_whatever_epoch_it_has_reached);
}
