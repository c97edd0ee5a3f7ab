#include <arpa/inet.h>
#include <unistd.h>

#include "gateway/conduct.h"
#include "limit.h"
#include "unit.h"

enum { START_MS = 1000000 };

#define TRAFFIC "All traffic, pings included"

static Conduct conduct;
static int64_t now_ms;
static int peer, ours;

/* Over TCP, since the kernel's counts are part of the verdict. */
static void connect_peer(void)
{
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct sockaddr *any = (struct sockaddr *)&address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(!bind(listener, any, sizeof address) && !listen(listener, 1));
    getsockname(listener, any, &(socklen_t){sizeof address});
    peer = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(peer, any, sizeof address), 0);
    tcp_send_at_once(peer);
    ours = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    close(listener);
    now_ms = START_MS;
    conduct = (Conduct){.heard_ms = now_ms};
}

/* The last of the verdicts in that time. */
static Verdict review_for(int64_t duration_ms)
{
    Verdict verdict = CONDUCT_FINE;
    for (int64_t end_ms = now_ms + duration_ms; now_ms < end_ms;) {
        now_ms += CONDUCT_REVIEW_MS;
        verdict = conduct_review(&conduct, ours, now_ms);
    }
    return verdict;
}

static void send_packets(int64_t count, size_t size)
{
    uint8_t bytes[1024] = {0};
    while (count--)
        ck_assert(write(peer, bytes, size) == (ssize_t)size &&
                  recv(ours, bytes, size, MSG_WAITALL) == (ssize_t)size);
}

START_TEST(messages_may_come_in_a_burst_and_then_at_a_pace)
{
    int64_t every_ms = limit("Messages", 1);
    for (int64_t left = limit("Messages", 0); left; left--)
        ck_assert(conduct_hear(&conduct, now_ms));
    Conduct spent = conduct;
    ck_assert(!conduct_hear(&spent, now_ms + every_ms - 1));
    ck_assert(conduct_hear(&conduct, now_ms + every_ms));
}
END_TEST

START_TEST(bytes_that_are_no_message_count_too)
{
    send_packets(limit(TRAFFIC, 0) / 1024, 1024);
    ck_assert_int_eq(review_for(limit(TRAFFIC, 2)), CONDUCT_FINE);
    send_packets(limit(TRAFFIC, 0) / 1024, 1024);
    send_packets(1, 1);
    ck_assert_int_eq(review_for(limit(TRAFFIC, 2)), CONDUCT_FLOODING);
}
END_TEST

START_TEST(packets_that_are_no_message_count_too)
{
    send_packets(limit(TRAFFIC, 1), 1);
    ck_assert_int_eq(review_for(limit(TRAFFIC, 2)), CONDUCT_FINE);
    send_packets(limit(TRAFFIC, 1) + 1, 1);
    ck_assert_int_eq(review_for(limit(TRAFFIC, 2)), CONDUCT_FLOODING);
}
END_TEST

START_TEST(a_silent_peer_is_pinged_and_then_given_up)
{
    int64_t silence_ms = limit("Silence", 0), ping_ms = limit("Silence", 1);
    ck_assert_int_eq(review_for(ping_ms - CONDUCT_REVIEW_MS), CONDUCT_FINE);
    ck_assert_int_eq(review_for(CONDUCT_REVIEW_MS), CONDUCT_WANTS_PING);
    conduct.pinged = true;
    ck_assert_int_eq(review_for(silence_ms - ping_ms - CONDUCT_REVIEW_MS), CONDUCT_FINE);
    ck_assert_int_eq(review_for(CONDUCT_REVIEW_MS), CONDUCT_SILENT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, connect_peer, NULL);
    tcase_add_test(tests, messages_may_come_in_a_burst_and_then_at_a_pace);
    tcase_add_test(tests, bytes_that_are_no_message_count_too);
    tcase_add_test(tests, packets_that_are_no_message_count_too);
    tcase_add_test(tests, a_silent_peer_is_pinged_and_then_given_up);
}
