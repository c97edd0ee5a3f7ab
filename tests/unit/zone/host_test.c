#include "post_office.h"
#include "unit.h"
#include "zone/host.h"

static Bus *bus;
static PostOffice gateway;

/* With room for nobody, a zone answers each join at once, and stays empty. */
static Address zone_that_answers(void)
{
    Pb__Join join = PB__JOIN__INIT;
    bus_post(bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
    return AWAIT(&gateway, REDIRECT)->from;
}

START_TEST(an_idle_zone_is_stopped_unless_a_join_was_on_its_way)
{
    Faults faults = {0};
    const char *pack = SOURCE_DIR "/tests/fixtures/arena";
    Library *library = library_open(&(ContentSources){&pack, .pack_count = 1}, &faults);
    faults_free(&faults);
    bus = bus_create();
    gateway = post_office_open(bus, ADDRESS_GATEWAY);
    Host *host = host_start(bus, library, (ZoneLimits){0, 100}, 0);

    Address first = zone_that_answers();
    bus_post(bus, ADDRESS_HOST, LETTER(IDLE, idle, 0, first));
    ck_assert_uint_eq(zone_that_answers(), first);

    bus_post(bus, ADDRESS_HOST, LETTER(IDLE, idle, 2, first));
    ck_assert_uint_gt(zone_that_answers(), first);
    ck_assert_int_eq(bus_post(bus, first, LETTER(IDLE, idle, 0, first)), POST_NO_SUCH_ADDRESS);

    ck_assert(host_stop(host));
    post_office_close(&gateway);
    bus_destroy(bus);
    library_close(library);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_idle_zone_is_stopped_unless_a_join_was_on_its_way);
}
