#include "gateway/link.h"
#include "post_office.h"
#include "unit.h"

enum { ADA = 1, OLD_SOCKET = 1, NEW_SOCKET = 2, HERE = ADDRESS_FIRST_ZONE, THERE };

START_TEST(a_late_join_of_an_older_socket_is_undone_and_leaves_play_where_it_is)
{
    uv_loop_t loop = {0};
    Switchboard board = {.loop = &loop, .bus = bus_create()};
    PostOffice there = post_office_open(board.bus, THERE);
    Link *link = link_create(&board, ADA, NEW_SOCKET);
    link->state = LINK_JOINING;
    link_joined(link, NEW_SOCKET, HERE);

    link_joined(link, OLD_SOCKET, THERE);
    ck_assert_int_eq(link->state, LINK_PLAYING);
    ck_assert_uint_eq(link->zone, HERE);
    ck_assert_uint_eq(AWAIT(&there, LEAVE)->leave->connection, OLD_SOCKET);

    link_destroy(link);
    table_free(&board.by_character);
    table_free(&board.by_connection);
    post_office_close(&there);
    bus_destroy(board.bus);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_late_join_of_an_older_socket_is_undone_and_leaves_play_where_it_is);
}
