#include <unistd.h>

#include "base/memory.h"
#include "gateway/link.h"
#include "gateway/peers.h"
#include "gateway/switchboard.h"
#include "post_office.h"
#include "unit.h"

enum { ADA = 1, OLD_SOCKET = 1, NEW_SOCKET = 2, HERE = ADDRESS_FIRST_ZONE, THERE };

static void clear_board(Switchboard *board)
{
    while (board->by_character.count)
        link_destroy(table_next(&board->by_character, &(size_t){0}));
    table_free(&board->by_character);
    table_free(&board->by_connection);
    bus_destroy(board->bus);
}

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

    post_office_close(&there);
    clear_board(&board);
}
END_TEST

static void count_leave(void *count, const Pb__Letter *letter)
{
    *(int *)count += letter->kind_case == PB__LETTER__KIND_LEAVE;
}

static int take_leaves(Mailbox *zone)
{
    int count = 0;
    mailbox_drain(zone, count_leave, &count);
    return count;
}

static Link *create_here(Switchboard *board, uint64_t character)
{
    Link *link = link_create(board, character, character);
    link->zone = HERE;
    return link;
}

START_TEST(a_crowd_that_drops_at_once_leaves_in_turns_and_all_within_ten_seconds)
{
    enum { CROWD = 8000 };
    uv_loop_t loop = {.time = 1000};
    Switchboard board = {.loop = &loop, .bus = bus_create()};
    Mailbox *zone = mailbox_open(board.bus, HERE, 1 << 20, NULL, NULL);
    static Link *links[CROWD];
    for (uint64_t i = 0; i < CROWD; i++) {
        links[i] = create_here(&board, i + 1);
        link_socket_closed(links[i]);
    }
    ck_assert_int_eq(take_leaves(zone), 201);

    /* The zone never answers, so each count includes the repeats of the earlier ones. */
    const struct {
        uint64_t after_ms;
        int leaves;
    } LATER[] = {{1000, 701}, {9000, CROWD}};
    for (size_t turn = 0; turn < COUNT_OF(LATER); turn++) {
        loop.time += LATER[turn].after_ms;
        for (size_t i = 0; i < CROWD; i++)
            link_tend(links[i], 0);
        ck_assert_int_eq(take_leaves(zone), LATER[turn].leaves);
    }

    mailbox_close(zone);
    clear_board(&board);
}
END_TEST

START_TEST(one_who_is_kicked_leaves_ahead_of_a_crowd_that_has_dropped)
{
    enum { CROWD = 300 };
    uv_loop_t loop;
    uv_loop_init(&loop);
    WebSockets *sockets = websockets_start(&loop, (WebSocketHandlers){0});
    Switchboard board = {.loop = &loop, .bus = bus_create()};
    Mailbox *zone = mailbox_open(board.bus, HERE, 1 << 20, NULL, NULL);
    Peer peer = peer_connect(sockets);
    Link *kicked = create_here(&board, ADA);
    kicked->socket = peer.socket;
    for (uint64_t i = 1; i <= CROWD; i++)
        link_socket_closed(create_here(&board, ADA + i));
    ck_assert_int_lt(take_leaves(zone), CROWD);

    link_dismiss(kicked, PB__CLOSE__CLOSE_KICKED);
    ck_assert_int_eq(take_leaves(zone), 1);

    shutdown(peer.fd, SHUT_WR);
    peers_finish(sockets, &loop);
    close(peer.fd);
    mailbox_close(zone);
    clear_board(&board);
}
END_TEST

START_TEST(a_link_lasts_until_social_has_room_to_hear_that_its_player_has_gone)
{
    uv_loop_t loop = {0};
    Switchboard board = {.loop = &loop, .bus = bus_create()};
    PostOffice social = {.mailbox = mailbox_open(board.bus, ADDRESS_SOCIAL, 1, NULL, NULL)};
    bus_post(board.bus, ADDRESS_SOCIAL, LETTER(IDLE, idle, 0, ADDRESS_NONE)); /* which fills it */
    Link *link = create_here(&board, ADA);
    link_socket_closed(link);
    ck_assert_uint_eq(board.by_character.count, 1);

    post_office_next(&social);
    loop.time += LINK_RESEND_MS;
    link_tend(link, 0);
    ck_assert_uint_eq(AWAIT(&social, PRESENCE)->presence->zone, ADDRESS_NONE);
    ck_assert_uint_eq(board.by_character.count, 0);
    post_office_close(&social);
    clear_board(&board);
}
END_TEST

enum { ZONE_HOST = 2, OTHER_HOST, SESSION = 7 };

/* Ada plays, by a real socket, in a zone of another node. */
static struct {
    uv_loop_t loop;
    WebSockets *sockets;
    Switchboard board;
    Peer peer;
    Link *link;
    Address zone;
    PostOffice store, social, zone_office;
} far;

static void play_far_away(void)
{
    uv_loop_init(&far.loop);
    far.sockets = websockets_start(&far.loop, (WebSocketHandlers){0});
    far.board = (Switchboard){.loop = &far.loop, .bus = bus_create()};
    far.zone = address_at(ZONE_HOST, HERE);
    far.store = post_office_open(far.board.bus, ADDRESS_STORE);
    far.social = post_office_open(far.board.bus, ADDRESS_SOCIAL);
    far.zone_office = post_office_open(far.board.bus, far.zone);
    far.peer = peer_connect(far.sockets);
    far.link = link_create(&far.board, ADA, NEW_SOCKET);
    far.link->socket = far.peer.socket;
    far.link->session = (Session){.id = SESSION, .account = ADA, .expires_ms = INT64_MAX};
    far.link->state = LINK_JOINING;
    link_joined(far.link, NEW_SOCKET, far.zone);
    AWAIT(&far.social, PRESENCE);
}

static void stop_playing(void)
{
    shutdown(far.peer.fd, SHUT_WR);
    peers_finish(far.sockets, &far.loop);
    close(far.peer.fd);
    post_office_close(&far.store);
    post_office_close(&far.social);
    post_office_close(&far.zone_office);
    clear_board(&far.board);
}

/* Whether an update from there reaches Ada. */
static bool is_relayed(Address zone, bool fresh)
{
    Pb__Deliveries deliveries = PB__DELIVERIES__INIT;
    deliveries.n_connections = deliveries.n_sizes = deliveries.n_fresh = 1;
    deliveries.connections = &(uint64_t){NEW_SOCKET};
    deliveries.sizes = &(uint32_t){1};
    deliveries.fresh = &(protobuf_c_boolean){fresh};
    deliveries.updates = (ProtobufCBinaryData){1, &(uint8_t){0}};
    switchboard_read(&far.board, LETTER(DELIVERIES, deliveries, &deliveries, zone));
    char frame[16];
    return read(far.peer.fd, frame, sizeof frame) > 0;
}

static void tend_later(void)
{
    far.loop.time += LINK_RESEND_MS;
    link_tend(far.link, 0);
}

START_TEST(after_a_gap_only_a_fresh_view_is_relayed_and_one_that_is_late_is_asked_for)
{
    play_far_away();
    switchboard_read(&far.board, LETTER(GAP, gap, OTHER_HOST, ADDRESS_NONE));
    ck_assert(is_relayed(far.zone, false));

    switchboard_read(&far.board, LETTER(GAP, gap, ZONE_HOST, ADDRESS_NONE));
    ck_assert(!is_relayed(far.zone, false));
    tend_later();
    ck_assert_uint_eq(AWAIT(&far.zone_office, JOIN)->join->connection, NEW_SOCKET);
    ck_assert(is_relayed(far.zone, true));
    ck_assert(is_relayed(far.zone, false));
    stop_playing();
}
END_TEST

START_TEST(the_players_of_a_host_that_has_gone_are_located_again_and_hear_no_more_from_it)
{
    play_far_away();
    switchboard_read(&far.board, LETTER(GONE, gone, address_at(OTHER_HOST, 0), ADDRESS_NONE));
    switchboard_read(&far.board, LETTER(GONE, gone, address_at(ZONE_HOST, THERE), ADDRESS_NONE));
    ck_assert_int_eq(far.link->state, LINK_PLAYING);

    switchboard_read(&far.board, LETTER(GONE, gone, address_at(ZONE_HOST, 0), ADDRESS_NONE));
    ck_assert_uint_eq(AWAIT(&far.store, LOCATE)->locate->character, ADA);
    Address successor = address_at(OTHER_HOST, HERE);
    link_joined(far.link, NEW_SOCKET, successor);
    link_joined(far.link, NEW_SOCKET, far.zone); /* It was only paused. */
    ck_assert(!is_relayed(far.zone, true));
    ck_assert(is_relayed(successor, true));
    stop_playing();
}
END_TEST

START_TEST(after_a_gap_with_home_social_is_told_again_and_an_ended_session_is_found_out)
{
    play_far_away();
    switchboard_read(&far.board, LETTER(GAP, gap, address_node(ADDRESS_STORE), ADDRESS_NONE));
    ck_assert_uint_eq(AWAIT(&far.social, PRESENCE)->presence->zone, far.zone);
    for (int unanswered = 0; unanswered < 2; unanswered++) {
        tend_later();
        ck_assert_int_eq(AWAIT(&far.store, LOCATE)->locate->session, SESSION);
    }

    Pb__Join answer = PB__JOIN__INIT;
    answer.connection = NEW_SOCKET;
    answer.session = PB__JOIN__SESSION__ENDED;
    switchboard_read(&far.board, LETTER(LOCATED, located, &answer, ADDRESS_STORE));
    ck_assert_ptr_null(far.link->socket);
    AWAIT(&far.zone_office, LEAVE);
    stop_playing();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_link_lasts_until_social_has_room_to_hear_that_its_player_has_gone);
    tcase_add_test(tests, a_late_join_of_an_older_socket_is_undone_and_leaves_play_where_it_is);
    tcase_add_test(tests, a_crowd_that_drops_at_once_leaves_in_turns_and_all_within_ten_seconds);
    tcase_add_test(tests, one_who_is_kicked_leaves_ahead_of_a_crowd_that_has_dropped);
    tcase_add_test(tests,
                   after_a_gap_only_a_fresh_view_is_relayed_and_one_that_is_late_is_asked_for);
    tcase_add_test(tests,
                   the_players_of_a_host_that_has_gone_are_located_again_and_hear_no_more_from_it);
    tcase_add_test(tests,
                   after_a_gap_with_home_social_is_told_again_and_an_ended_session_is_found_out);
}
