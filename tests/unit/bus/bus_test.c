#include "base/clock.h"
#include "base/thread.h"
#include "bus/bus.h"
#include "unit.h"

enum { HERE = ADDRESS_FIRST_ZONE, SENDERS = 3, LETTERS = 5000 };

static Bus *bus;
static uint64_t received[SENDERS];
static int stops;

static void read_in_order(void *context, const Pb__Letter *letter)
{
    (void)context;
    if (letter->kind_case == PB__LETTER__KIND_STOP)
        stops++;
    else if (letter->idle != received[letter->from]++)
        ck_abort_msg("a letter came out of order");
}

static void *send_all(void *sender)
{
    Address from = *(Address *)sender;
    for (uint64_t i = 0; i < LETTERS;)
        i += bus_post(bus, HERE, LETTER(IDLE, idle, i, from)) == POST_OK;
    bus_post_stop(bus, HERE);
    return NULL;
}

START_TEST(each_threads_letters_arrive_once_and_in_order)
{
    bus = bus_create();
    Mailbox *mailbox = mailbox_open(bus, HERE, 4096, NULL, NULL);
    Address senders[SENDERS] = {0, 1, 2};
    pthread_t threads[SENDERS];
    for (size_t i = 0; i < SENDERS; i++)
        threads[i] = thread_start("sender", send_all, &senders[i]);
    while (stops < SENDERS) {
        mailbox_wait(mailbox, CLOCK_NEVER);
        mailbox_drain(mailbox, read_in_order, NULL);
    }
    for (size_t i = 0; i < SENDERS; i++) {
        pthread_join(threads[i], NULL);
        ck_assert_uint_eq(received[i], LETTERS);
    }
    mailbox_close(mailbox);
    bus_destroy(bus);
}
END_TEST

START_TEST(posting_fails_when_full_or_closed_but_a_stop_gets_in)
{
    bus = bus_create();
    Mailbox *mailbox = mailbox_open(bus, HERE, 1, NULL, NULL);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(IDLE, idle, 0, 0)), POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(IDLE, idle, 1, 0)), POST_FULL);
    bus_post_stop(bus, HERE);
    mailbox_drain(mailbox, read_in_order, NULL);
    ck_assert_uint_eq(received[0], 1);
    ck_assert_int_eq(stops, 1);

    ck_assert_int_eq(bus_post(bus, HERE, LETTER(IDLE, idle, 1, 0)), POST_OK);
    mailbox_close(mailbox);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(IDLE, idle, 2, 0)), POST_NO_SUCH_ADDRESS);
    bus_destroy(bus);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_threads_letters_arrive_once_and_in_order);
    tcase_add_test(tests, posting_fails_when_full_or_closed_but_a_stop_gets_in);
}
