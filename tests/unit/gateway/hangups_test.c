#include <signal.h>
#include <unistd.h>

#include "gateway/peers.h"
#include "unit.h"

enum { CROWD = 400 };

typedef struct {
    Peer peer;
    int messages;
    bool closed;
} Guest;

static uv_loop_t loop;
static WebSockets *all;
static Guest guests[CROWD];

static void on_received(void *owner, const uint8_t *bytes, size_t size)
{
    (void)bytes, (void)size;
    ((Guest *)owner)->messages++;
}

static void on_closed(void *owner)
{
    ((Guest *)owner)->closed = true;
}

/* Each sends a last message, and hangs up. Returns when the first have been closed. */
static void drop_crowd(void)
{
    signal(SIGPIPE, SIG_IGN);
    uv_loop_init(&loop);
    all = websockets_start(&loop, (WebSocketHandlers){on_received, on_closed});
    for (Guest *guest = guests; guest < guests + CROWD; guest++) {
        *guest = (Guest){.peer = peer_connect(all)};
        websocket_set_owner(guest->peer.socket, guest);
        const uint8_t frame[] = {0x82, 0x81, 0, 0, 0, 0, 'x'};
        ck_assert_int_eq(write(guest->peer.fd, frame, sizeof frame), sizeof frame);
        close(guest->peer.fd);
    }
    while (websockets_count(all) == CROWD)
        uv_run(&loop, UV_RUN_ONCE);
}

static void close_the_rest(void)
{
    while (websockets_count(all))
        uv_run(&loop, UV_RUN_ONCE);
}

START_TEST(a_crowd_that_hangs_up_is_closed_in_turns_and_its_last_words_are_heard)
{
    drop_crowd();
    ck_assert_uint_gt(websockets_count(all), CROWD / 2);
    close_the_rest();
    for (Guest *guest = guests; guest < guests + CROWD; guest++) {
        ck_assert_int_eq(guest->messages, 1);
        ck_assert(guest->closed);
    }
    peers_finish(all, &loop);
}
END_TEST

START_TEST(one_that_waits_is_sent_nothing_and_its_owner_may_give_it_up)
{
    drop_crowd();
    Guest *last = &guests[CROWD - 1];
    ck_assert(!websocket_send(last->peer.socket, (const uint8_t[]){0}, 1));
    websocket_close(last->peer.socket, PB__CLOSE__CLOSE_REPLACED);
    close_the_rest();
    ck_assert_int_eq(last->messages, 0);
    ck_assert(!last->closed);
    peers_finish(all, &loop);
}
END_TEST

START_TEST(stopping_frees_those_that_wait_without_telling_their_owners)
{
    drop_crowd();
    peers_finish(all, &loop);
    ck_assert(!guests[CROWD - 1].closed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_crowd_that_hangs_up_is_closed_in_turns_and_its_last_words_are_heard);
    tcase_add_test(tests, one_that_waits_is_sent_nothing_and_its_owner_may_give_it_up);
    tcase_add_test(tests, stopping_frees_those_that_wait_without_telling_their_owners);
}
