/* How much each thread lets wait for it while it is busy. */

#include "game/stage.h"
#include "gateway/links.h"
#include "limit.h"
#include "store/desk.h"
#include "zone/steps.h"

enum { LETTER_BYTES = 1024, ENVELOPE_BYTES_MAX = 32 };

/* Returns about how many bytes it took. */
static int64_t fill(Address address)
{
    static uint8_t bytes[LETTER_BYTES];
    Pb__Order order = PB__ORDER__INIT;
    order.command = (ProtobufCBinaryData){sizeof bytes - ENVELOPE_BYTES_MAX / 2, bytes};
    int64_t taken = 0;
    while (bus_post(desk.bus, address, LETTER(ORDER, order, &order, HERE)) == POST_OK)
        taken += LETTER_BYTES;
    return taken;
}

static void assert_about(int64_t taken, const char *row)
{
    int64_t most = limit(row, 0);
    ck_assert_int_le(llabs(taken - most), most / LETTER_BYTES * ENVELOPE_BYTES_MAX);
}

START_TEST(a_zone_takes_only_so_much)
{
    const Content *content = stage_load_arena();
    Zone *zone = steps_open(desk.bus, HERE + 1, (ZoneSource){content, .def = content->start_zone},
                            (ZoneLimits){1, 100}, 1, 0);
    assert_about(fill(HERE + 1), "Letters that wait for a zone");
    steps_close(zone);
    content_release(content);
}
END_TEST

START_TEST(the_gateway_takes_only_so_much)
{
    uv_loop_t loop;
    uv_loop_init(&loop);
    Links *links = links_start(&loop, desk.bus, 1);
    assert_about(fill(ADDRESS_GATEWAY), "Letters that wait for the gateway");
    links_stop(links);
    uv_run(&loop, UV_RUN_DEFAULT);
    links_free(links);
    ck_assert_int_eq(uv_loop_close(&loop), 0);
}
END_TEST

/* On the store's own thread, which meanwhile reads nothing. */
static bool fill_store(Db *db, void *taken)
{
    (void)db;
    *(int64_t *)taken = fill(ADDRESS_STORE);
    return false;
}

START_TEST(the_store_takes_only_so_much)
{
    int64_t taken = 0;
    store_write(desk.store, fill_store, &taken);
    assert_about(taken, "Letters that wait for the store");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, desk_set_up, desk_tear_down);
    tcase_add_test(tests, a_zone_takes_only_so_much);
    tcase_add_test(tests, the_gateway_takes_only_so_much);
    tcase_add_test(tests, the_store_takes_only_so_much);
}
