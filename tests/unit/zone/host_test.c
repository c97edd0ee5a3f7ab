#include <stdatomic.h>

#include "post_office.h"
#include "protocol/message.h"
#include "unit.h"
#include "zone/host.h"

static Bus *bus;
static PostOffice gateway;
static Library *library;
static char *start_key;

static void set_up(void)
{
    Faults faults = {0};
    const char *pack = SOURCE_DIR "/tests/fixtures/arena";
    library = library_open(&(ContentSources){&pack, .pack_count = 1}, &faults);
    faults_free(&faults);
    const Content *content = library_borrow(library);
    start_key = mem_copy_text(content->start_zone->key);
    content_release(content);
    bus = bus_create();
    gateway = post_office_open(bus, ADDRESS_GATEWAY);
}

static void tear_down(void)
{
    post_office_close(&gateway);
    bus_destroy(bus);
    free(start_key);
    library_close(library);
}

/* With room for nobody, a zone answers each join at once, and stays empty. */
static Address zone_that_answers(void)
{
    Pb__Join join = PB__JOIN__INIT;
    bus_post(bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
    return AWAIT(&gateway, REDIRECT)->from;
}

START_TEST(an_idle_zone_is_stopped_unless_a_join_was_on_its_way)
{
    Host *host = host_start(bus, library, (ZoneLimits){0, 100}, 0);

    Address first = zone_that_answers();
    bus_post(bus, ADDRESS_HOST, LETTER(IDLE, idle, 0, first));
    ck_assert_uint_eq(zone_that_answers(), first);

    bus_post(bus, ADDRESS_HOST, LETTER(IDLE, idle, 2, first));
    ck_assert_uint_gt(zone_that_answers(), first);
    ck_assert_int_eq(bus_post(bus, first, LETTER(IDLE, idle, 0, first)), POST_NO_SUCH_ADDRESS);

    ck_assert(host_stop(host));
}
END_TEST

static atomic_bool grants_leases;
static atomic_int leases_held;

static bool take(void *context, const char *key)
{
    (void)context, (void)key;
    bool is_granted = grants_leases;
    leases_held += is_granted;
    return is_granted;
}

static void give_up(void *context, const char *key)
{
    (void)context, (void)key;
    leases_held--;
}

static Host *start_leased(void)
{
    return host_start_leased(bus, library, (ZoneLimits){0, 100},
                             (Tenure){take, .give_up = give_up});
}

static void post_join(const char *berth)
{
    Pb__Join join = PB__JOIN__INIT;
    join.berth = message_text(berth);
    bus_post(bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
}

static void stop_unanswered(Host *host)
{
    ck_assert(host_stop(host));
    ck_assert_int_eq(leases_held, 0);
    bus_post_stop(bus, ADDRESS_GATEWAY);
    ck_assert_int_eq(post_office_next(&gateway)->kind_case, PB__LETTER__KIND_STOP);
}

START_TEST(a_zone_does_not_start_without_its_lease)
{
    Host *host = start_leased();
    post_join(start_key);
    stop_unanswered(host);
}
END_TEST

START_TEST(a_zone_that_this_edition_lacks_does_not_start)
{
    grants_leases = true;
    Host *host = start_leased();
    char *copy = mem_format("%s/1", start_key);
    post_join("arena:unheard_of");
    post_join(copy); /* It is not instanced. */
    stop_unanswered(host);
    free(copy);
}
END_TEST

START_TEST(an_evicted_zone_gives_up_its_lease_and_a_draining_host_starts_no_more)
{
    grants_leases = true;
    Host *host = start_leased();
    Address first = zone_that_answers();
    bus_post(bus, ADDRESS_HOST, LETTER(EVICT, evict, "arena:unheard_of", ADDRESS_NONE));
    ck_assert_uint_eq(zone_that_answers(), first);

    bus_post(bus, ADDRESS_HOST, LETTER(EVICT, evict, start_key, ADDRESS_NONE));
    ck_assert_uint_gt(zone_that_answers(), first);
    ck_assert_int_eq(leases_held, 1);

    bus_post(bus, ADDRESS_HOST, LETTER(DRAIN, drain, &(Pb__Empty)PB__EMPTY__INIT, ADDRESS_NONE));
    post_join(start_key);
    stop_unanswered(host);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, an_idle_zone_is_stopped_unless_a_join_was_on_its_way);
    tcase_add_test(tests, a_zone_does_not_start_without_its_lease);
    tcase_add_test(tests, a_zone_that_this_edition_lacks_does_not_start);
    tcase_add_test(tests, an_evicted_zone_gives_up_its_lease_and_a_draining_host_starts_no_more);
}
