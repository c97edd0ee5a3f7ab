/* A real zone thread, with the test standing in for both the store and the gateway. */
#include "game/stage.h"
#include "post_office.h"
#include "protocol/dispatch.h"
#include "protocol/message.h"
#include "protocol/save.pb-c.h"
#include "unit.h"
#include "zone/zone.h"

enum { ZONE = ADDRESS_FIRST_ZONE, ADA = 1, BO = 2 };

static const Content *content;
static Bus *bus;
static Zone *zone;
static PostOffice store, gateway;

static void set_up(void)
{
    content = stage_load_arena();
    bus = bus_create();
    store = post_office_open(bus, ADDRESS_STORE);
    gateway = post_office_open(bus, ADDRESS_GATEWAY);
    zone = zone_start(bus, ZONE, (ZoneSource){content, .def = content->start_zone},
                      (ZoneLimits){1, 100});
}

static void commit(const Pb__Batch *batch)
{
    bus_post(bus, ZONE, LETTER(COMMITTED, committed, batch->lease, ADDRESS_STORE));
}

/* Commits batches up to the one that releases the character, and returns its last save. */
static const Pb__SavedCharacter *commit_release(void)
{
    for (;;) {
        const Pb__Batch *batch = AWAIT(&store, BATCH)->batch;
        commit(batch);
        const Pb__Save *save = batch->saves[0];
        if (save->release)
            return message_unpack(&pb__saved_character__descriptor, save->state.data,
                                  save->state.len, &store.arena);
    }
}

static void tear_down(void)
{
    ck_assert(zone_finish(zone));
    post_office_close(&store);
    post_office_close(&gateway);
    bus_destroy(bus);
    content_release(content);
}

static void join_from(Node node, uint64_t character, uint64_t connection)
{
    Pb__Join request = PB__JOIN__INIT;
    request.gateway = node;
    request.character = character;
    request.connection = connection;
    bus_post(bus, ZONE, LETTER(JOIN, join, &request, ADDRESS_HOST));
}

static void join(uint64_t character, uint64_t connection)
{
    join_from(0, character, connection);
}

static void open_at(uint64_t epoch)
{
    Pb__Lease lease = *AWAIT(&store, OPEN)->open;
    lease.epoch = epoch;
    bus_post(bus, ZONE, LETTER(OPENED, opened, &lease, ADDRESS_STORE));
}

static void answer(const Pb__Claim *claim, bool granted)
{
    Pb__Claimed claimed = PB__CLAIMED__INIT;
    claimed.character = claim->character;
    claimed.ticket = claim->ticket;
    claimed.granted = granted;
    Pb__Standing standing = PB__STANDING__INIT;
    standing.name = message_text("Ada");
    claimed.standing = &standing;
    claimed.look = message_text("{}");
    bus_post(bus, ZONE, LETTER(CLAIMED, claimed, &claimed, ADDRESS_STORE));
}

static const Pb__Update *next_update(void)
{
    Dispatch first = {.all = AWAIT(&gateway, DELIVERIES)->deliveries};
    ck_assert(dispatch_next(&first));
    return message_unpack(&pb__update__descriptor, first.update.data, first.update.len,
                          &gateway.arena);
}

/* Returns Ada's first batch, which is not yet committed. */
static const Pb__Batch *let_ada_in(void)
{
    join(ADA, 1);
    open_at(1);
    answer(AWAIT(&store, CLAIM)->claim, true);
    const Pb__Update *first = next_update();
    ck_assert_ptr_nonnull(first->welcome);
    ck_assert_ptr_null(first->holdings);
    return AWAIT(&store, BATCH)->batch;
}

static void step_right(uint64_t connection, uint32_t sequence)
{
    Pb__Command command = PB__COMMAND__INIT;
    command.sequence = sequence;
    command.kind_case = PB__COMMAND__KIND_STEP;
    command.step = PB__DIRECTION__RIGHT;
    Pb__Order order = PB__ORDER__INIT;
    order.character = ADA;
    order.connection = connection;
    order.command = message_pack(&command.base, &gateway.arena);
    bus_post(bus, ZONE, LETTER(ORDER, order, &order, ADDRESS_GATEWAY));
}

START_TEST(while_the_store_is_silent_holdings_wait_but_walking_does_not)
{
    const Pb__Batch *batch = let_ada_in();
    ck_assert_uint_eq(AWAIT(&store, BATCH)->batch->lease->sequence, batch->lease->sequence);
    ck_assert(next_update()->vitals->paused);
    step_right(1, 1);
    const Pb__Update *stepped = next_update();
    ck_assert_uint_eq(stepped->moments[0]->n_steps, 1);
    ck_assert_ptr_null(stepped->holdings);

    commit(batch);
    ck_assert_uint_eq(next_update()->holdings->level, 1);
    ck_assert(!next_update()->vitals->paused);
    bus_post_stop(bus, ZONE);
    ck_assert_uint_eq(commit_release()->x, 2);
}
END_TEST

START_TEST(a_fenced_zone_drops_its_players_unsaved_and_opens_again)
{
    const Pb__Batch *batch = let_ada_in();
    step_right(1, 1);
    bus_post(bus, ZONE, LETTER(FENCED, fenced, batch->lease, ADDRESS_STORE));
    ck_assert_uint_eq(AWAIT(&gateway, REDIRECT)->redirect->connection, 1);

    join(ADA, 1);
    open_at(5);
    const Pb__Claim *claim = AWAIT(&store, CLAIM)->claim;
    ck_assert_uint_eq(claim->lease->epoch, 5);
    commit(batch); /* late, and from the old epoch */
    answer(claim, true);
    ck_assert_ptr_nonnull(next_update()->welcome);
    bus_post_stop(bus, ZONE);
    ck_assert_uint_eq(commit_release()->x, 1);
}
END_TEST

START_TEST(a_late_letter_about_an_older_socket_changes_nothing)
{
    commit(let_ada_in());
    join(ADA, 2);
    join(ADA, 1);
    Pb__Seat older = PB__SEAT__INIT;
    older.character = ADA;
    older.connection = 1;
    bus_post(bus, ZONE, LETTER(LEAVE, leave, &older, ADDRESS_GATEWAY));
    step_right(1, 8);
    step_right(2, 9);
    while (next_update()->ack != 9) {
    }
    bus_post_stop(bus, ZONE);
    ck_assert_uint_eq(commit_release()->x, 2);
}
END_TEST

START_TEST(a_join_during_a_release_waits_for_its_commit)
{
    commit(let_ada_in());
    ck_assert_ptr_nonnull(next_update()->holdings);
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = ADA;
    seat.connection = 1;
    bus_post(bus, ZONE, LETTER(LEAVE, leave, &seat, ADDRESS_GATEWAY));
    AWAIT(&gateway, LEFT);
    const Pb__Batch *release = NULL;
    while (!(release = AWAIT(&store, BATCH)->batch)->saves[0]->release) {
    }

    /* Had the join been answered at once, that would come before the answer to this leave. */
    join(ADA, 2);
    bus_post(bus, ZONE, LETTER(LEAVE, leave, &seat, ADDRESS_GATEWAY));
    ck_assert_int_eq(post_office_next(&gateway)->kind_case, PB__LETTER__KIND_LEFT);
    commit(release);
    /* No holdings come first: by now the new socket may have had newer ones from another zone. */
    const Pb__Letter *letter = post_office_next(&gateway);
    ck_assert_int_eq(letter->kind_case, PB__LETTER__KIND_REDIRECT);
    ck_assert_uint_eq(letter->redirect->connection, 2);
    bus_post_stop(bus, ZONE);
}
END_TEST

START_TEST(a_full_zone_says_so_and_an_unanswered_claim_is_repeated)
{
    join(ADA, 1);
    join(BO, 2);
    const Pb__Redirect *redirect = AWAIT(&gateway, REDIRECT)->redirect;
    ck_assert(redirect->cause == PB__REDIRECT__CAUSE__FULL && redirect->connection == 2);
    open_at(1);
    uint64_t ticket = AWAIT(&store, CLAIM)->claim->ticket;
    ck_assert_uint_eq(AWAIT(&store, CLAIM)->claim->ticket, ticket);
    bus_post_stop(bus, ZONE);
}
END_TEST

START_TEST(a_character_granted_after_its_player_was_turned_away_is_given_back)
{
    join(ADA, 1);
    open_at(1);
    const Pb__Claim *claim = AWAIT(&store, CLAIM)->claim;
    answer(claim, false);
    answer(claim, true);
    const Pb__Batch *batch = AWAIT(&store, BATCH)->batch;
    ck_assert(batch->saves[0]->release);
    ck_assert_uint_eq(batch->saves[0]->state.len, 0);
    commit(batch);
    bus_post_stop(bus, ZONE);
}
END_TEST

START_TEST(a_zone_says_that_it_has_emptied_until_there_is_room_to_hear_it)
{
    Pb__Lease *lease = let_ada_in()->lease;
    PostOffice social = {.mailbox = mailbox_open(bus, ADDRESS_SOCIAL, 1, NULL, NULL)};
    bus_post(bus, ADDRESS_SOCIAL, LETTER(IDLE, idle, 0, ADDRESS_NONE)); /* which fills it */
    bus_post(bus, ZONE, LETTER(FENCED, fenced, lease, ADDRESS_STORE));
    AWAIT(&gateway, REDIRECT);
    /* Its answer comes from a later step than the one that emptied the zone. */
    Pb__Seat seat = PB__SEAT__INIT;
    bus_post(bus, ZONE, LETTER(LEAVE, leave, &seat, ADDRESS_GATEWAY));
    AWAIT(&gateway, LEFT);

    post_office_next(&social);
    ck_assert_uint_eq(AWAIT(&social, PULSE)->pulse->n_characters, 0);
    bus_post_stop(bus, ZONE);
    post_office_close(&social);
}
END_TEST

enum { OTHER_GATEWAY = 2 };

static PostOffice open_other_gateway(void)
{
    return post_office_open(bus, address_at(OTHER_GATEWAY, ADDRESS_GATEWAY));
}

START_TEST(play_follows_the_newer_socket_to_another_gateway_and_an_older_one_is_told)
{
    PostOffice other = open_other_gateway();
    commit(let_ada_in());
    join_from(OTHER_GATEWAY, ADA, 3);
    ck_assert_uint_eq(AWAIT(&other, JOINED)->joined->connection, 3);
    const Pb__Deliveries *deliveries = AWAIT(&other, DELIVERIES)->deliveries;
    ck_assert(deliveries->connections[0] == 3 && deliveries->fresh[0]);

    join(ADA, 2);
    const Pb__Redirect *redirect = AWAIT(&gateway, REDIRECT)->redirect;
    ck_assert(redirect->cause == PB__REDIRECT__CAUSE__REPLACED && redirect->connection == 2);
    bus_post_stop(bus, ZONE);
    commit_release();
    post_office_close(&other);
}
END_TEST

START_TEST(a_gap_brings_a_fresh_view_to_that_gateways_players_alone)
{
    commit(let_ada_in());
    bus_post(bus, ZONE, LETTER(GAP, gap, OTHER_GATEWAY, ADDRESS_NONE));
    step_right(1, 1);
    const Pb__Update *update = NULL;
    do
        ck_assert_ptr_null((update = next_update())->welcome);
    while (update->ack != 1);

    bus_post(bus, ZONE, LETTER(GAP, gap, address_node(ADDRESS_GATEWAY), ADDRESS_NONE));
    ck_assert_uint_eq(AWAIT(&gateway, JOINED)->joined->connection, 1);
    ck_assert_ptr_nonnull(next_update()->welcome);
    bus_post_stop(bus, ZONE);
    commit_release();
}
END_TEST

START_TEST(a_character_whose_gateway_has_gone_waits_to_be_joined_by_another)
{
    PostOffice other = open_other_gateway();
    commit(let_ada_in());
    step_right(1, 1);
    while (next_update()->ack != 1) {
    }
    bus_post(bus, ZONE, LETTER(GONE, gone, address_at(0, ADDRESS_NONE), ADDRESS_NONE));
    step_right(1, 2); /* which no longer counts */
    AWAIT(&gateway, DELIVERIES);

    /* The store is not asked: the test answers no claim. */
    join_from(OTHER_GATEWAY, ADA, 2);
    ck_assert_uint_eq(AWAIT(&other, JOINED)->joined->connection, 2);
    bus_post_stop(bus, ZONE);
    ck_assert_uint_eq(commit_release()->x, 2);
    post_office_close(&other);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, while_the_store_is_silent_holdings_wait_but_walking_does_not);
    tcase_add_test(tests, a_fenced_zone_drops_its_players_unsaved_and_opens_again);
    tcase_add_test(tests, a_late_letter_about_an_older_socket_changes_nothing);
    tcase_add_test(tests, a_join_during_a_release_waits_for_its_commit);
    tcase_add_test(tests, a_full_zone_says_so_and_an_unanswered_claim_is_repeated);
    tcase_add_test(tests, a_character_granted_after_its_player_was_turned_away_is_given_back);
    tcase_add_test(tests, a_zone_says_that_it_has_emptied_until_there_is_room_to_hear_it);
    tcase_add_test(tests,
                   play_follows_the_newer_socket_to_another_gateway_and_an_older_one_is_told);
    tcase_add_test(tests, a_gap_brings_a_fresh_view_to_that_gateways_players_alone);
    tcase_add_test(tests, a_character_whose_gateway_has_gone_waits_to_be_joined_by_another);
}
