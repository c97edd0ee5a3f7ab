/* A zone on the test's own clock, under each strain of the gateway. */
#include "game/stage.h"
#include "limit.h"
#include "post_office.h"
#include "protocol/dispatch.h"
#include "protocol/message.h"
#include "zone/state.h"
#include "zone/steps.h"

enum {
    ZONE = ADDRESS_FIRST_ZONE + 2,
    ADA = 1,
    BO = 2,
    CROWD = 200,
    WATCH_MS = 100,
    A_WHILE_TICKS = 60
};

static const Content *content;
static Bus *bus;
static Zone *zone;
static PostOffice store, gateway;
static int64_t now_ms;

static void count_deliveries(void *count, const Pb__Letter *letter)
{
    *(int *)count += letter->kind_case == PB__LETTER__KIND_DELIVERIES;
}

/* True if Ada was sent anything. */
static bool tick(void)
{
    now_ms = steps_due_ms(zone);
    ck_assert(steps_run(zone, now_ms));
    int count = 0;
    mailbox_drain(gateway.mailbox, count_deliveries, &count);
    return count;
}

static void join(uint64_t character)
{
    Pb__Join join = PB__JOIN__INIT;
    join.character = join.connection = character;
    bus_post(bus, ZONE, LETTER(JOIN, join, &join, ADDRESS_HOST));
    steps_run(zone, now_ms);
}

static void grant_claim(void)
{
    const Pb__Claim *claim = AWAIT(&store, CLAIM)->claim;
    Pb__Standing standing = PB__STANDING__INIT;
    standing.name = message_text("Ada");
    Pb__Claimed claimed = PB__CLAIMED__INIT;
    claimed.character = claim->character;
    claimed.ticket = claim->ticket;
    claimed.granted = true;
    claimed.standing = &standing;
    claimed.look = message_text("{}");
    bus_post(bus, ZONE, LETTER(CLAIMED, claimed, &claimed, ADDRESS_STORE));
}

static void let_ada_in(void)
{
    join(ADA);
    Pb__Lease lease = *AWAIT(&store, OPEN)->open;
    lease.epoch = 1;
    bus_post(bus, ZONE, LETTER(OPENED, opened, &lease, ADDRESS_STORE));
    tick();
    grant_claim();
    ck_assert(tick());
}

static void set_up(void)
{
    content = stage_load_arena();
    bus = bus_create();
    store = post_office_open(bus, ADDRESS_STORE);
    gateway = post_office_open(bus, ADDRESS_GATEWAY);
    now_ms = 1013;
    zone = steps_open(bus, ZONE, (ZoneSource){content, .def = content->start_zone},
                      (ZoneLimits){CROWD, WATCH_MS}, 1, now_ms);
    let_ada_in();
}

static void tear_down(void)
{
    steps_close(zone);
    post_office_close(&store);
    post_office_close(&gateway);
    bus_destroy(bus);
    content_release(content);
}

static void tell_strain(Pb__Strain strain)
{
    bus_post(bus, ZONE, LETTER(STRAIN, strain, strain, ADDRESS_GATEWAY));
    tick();
}

static void announce(void)
{
    Pb__ChatLine line = PB__CHAT_LINE__INIT;
    line.text = message_text("Hear this");
    Pb__Tell tell = PB__TELL__INIT;
    tell.line = &line;
    bus_post(bus, ZONE, LETTER(TELL, tell, &tell, ADDRESS_SOCIAL));
}

static int ms_to_overhear(void)
{
    announce();
    int waited_ms = TICK_MS;
    while (!tick())
        waited_ms += TICK_MS;
    return waited_ms;
}

START_TEST(a_zone_takes_its_turn_only_while_the_gateway_is_busy)
{
    ck_assert_int_eq(steps_due_ms(zone) % TICK_MS, 0);
    tell_strain(STRAIN(BUSY));
    ck_assert_int_eq(steps_due_ms(zone), now_ms + TICK_MS + ZONE * TURN_MS % TICK_MS);
    tick();
    ck_assert_int_eq(steps_due_ms(zone), now_ms + TICK_MS);
    tell_strain(STRAIN(EASY));
    ck_assert_int_eq(steps_due_ms(zone) % TICK_MS, 0);
}
END_TEST

START_TEST(what_is_watched_waits_longer_until_the_gateway_stops_asking)
{
    ck_assert_int_eq(ms_to_overhear(), WATCH_MS);
    tell_strain(STRAIN(BUSY));
    ck_assert_int_eq(ms_to_overhear(), WATCH_MS);
    tell_strain(STRAIN(SLOWED));
    ck_assert_int_eq(ms_to_overhear(), WATCH_MS_MAX);
    for (int i = 0; i < A_WHILE_TICKS; i++)
        tick();
    ck_assert_int_eq(ms_to_overhear(), WATCH_MS);
}
END_TEST

START_TEST(a_line_waits_for_a_fresh_view_that_has_been_put_off)
{
    for (uint64_t character = ADA + 1; character <= CROWD; character++)
        join(character);
    for (int i = 1; i < CROWD; i++)
        grant_claim();
    announce();

    for (int welcomed = 1; welcomed < CROWD;) {
        steps_run(zone, steps_due_ms(zone));
        Dispatch dispatch = {.all = AWAIT(&gateway, DELIVERIES)->deliveries};
        while (dispatch_next(&dispatch)) {
            const Pb__Update *update = message_unpack(&pb__update__descriptor, dispatch.update.data,
                                                      dispatch.update.len, &gateway.arena);
            if (dispatch.connection != ADA)
                ck_assert_uint_eq(update->n_chat, dispatch.fresh ? 1 : 0);
            welcomed += dispatch.fresh;
        }
    }
}
END_TEST

START_TEST(a_pause_of_the_process_is_not_taken_for_the_stores_silence)
{
    while (!zone->saves.batch)
        tick();
    steps_run(zone, now_ms + 60000);
    ck_assert(!zone->world->paused);
    for (int i = 0; i < A_WHILE_TICKS; i++)
        tick();
    ck_assert(zone->world->paused);
}
END_TEST

static void count_claims(void *count, const Pb__Letter *letter)
{
    *(int *)count += letter->kind_case == PB__LETTER__KIND_CLAIM;
}

static int claims_within(int64_t duration_ms)
{
    int count = 0;
    for (int64_t until_ms = now_ms + duration_ms; now_ms < until_ms;)
        tick();
    mailbox_drain(store.mailbox, count_claims, &count);
    return count;
}

static void brief(const Pb__Attendance *asker, uint64_t party)
{
    Pb__Fellowship fellowship = PB__FELLOWSHIP__INIT;
    fellowship.party = party;
    Pb__Briefing briefing = PB__BRIEFING__INIT;
    briefing.character = asker->character;
    briefing.question = asker->question;
    briefing.fellowship = &fellowship;
    Pb__Briefings briefings = PB__BRIEFINGS__INIT;
    briefings.briefings = (Pb__Briefing *[]){&briefing};
    briefings.n_briefings = 1;
    bus_post(bus, ZONE, LETTER(BRIEFINGS, briefings, &briefings, ADDRESS_SOCIAL));
}

START_TEST(a_player_has_their_party_from_their_first_tick_though_a_letter_is_lost)
{
    PostOffice social = post_office_open(bus, ADDRESS_SOCIAL);
    join(BO);
    AWAIT(&social, MUSTER);
    ck_assert_int_eq(claims_within(1000), 0);
    brief(AWAIT(&social, MUSTER)->muster->attendances[0], 7);
    steps_run(zone, now_ms);
    grant_claim();
    steps_run(zone, now_ms);
    const Resident *resident = table_get(&zone->by_character, BO);
    ck_assert_uint_eq(resident->player->party.id, 7);
    post_office_close(&social);
}
END_TEST

START_TEST(a_silent_social_only_delays_a_login)
{
    PostOffice social = post_office_open(bus, ADDRESS_SOCIAL);
    join(BO);
    ck_assert_int_eq(claims_within(limit("A login's wait to hear of its party", 0)), 0);
    ck_assert_int_eq(claims_within(TICK_MS), 1);
    post_office_close(&social);
}
END_TEST

START_TEST(social_hears_of_a_new_name_at_once)
{
    PostOffice social = post_office_open(bus, ADDRESS_SOCIAL);
    Pb__Standing standing = PB__STANDING__INIT;
    standing.character = ADA;
    standing.name = message_text("Adele");
    bus_post(bus, ZONE, LETTER(STANDING, standing, &standing, ADDRESS_STORE));
    tick();
    ck_assert_str_eq(AWAIT(&social, MUSTER)->muster->attendances[0]->member->name, "Adele");
    post_office_close(&social);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_zone_takes_its_turn_only_while_the_gateway_is_busy);
    tcase_add_test(tests, what_is_watched_waits_longer_until_the_gateway_stops_asking);
    tcase_add_test(tests, a_pause_of_the_process_is_not_taken_for_the_stores_silence);
    tcase_add_test(tests, a_line_waits_for_a_fresh_view_that_has_been_put_off);
    tcase_add_test(tests, a_player_has_their_party_from_their_first_tick_though_a_letter_is_lost);
    tcase_add_test(tests, a_silent_social_only_delays_a_login);
    tcase_add_test(tests, social_hears_of_a_new_name_at_once);
}
