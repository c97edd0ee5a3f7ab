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

static struct {
    int letters, flushes;
    Address to;
    bool wakes;
    PostResult result;
} carried;

static PostResult carry(void *context, Address to, const Pb__Letter *letter, bool wakes)
{
    (void)context, (void)letter;
    carried.letters++;
    carried.to = to;
    carried.wakes = wakes;
    return carried.result;
}

static void flush(void *context)
{
    (void)context;
    carried.flushes++;
}

START_TEST(a_node_hands_its_carrier_only_the_letters_that_have_no_mailbox_here)
{
    const Node us = UINT32_MAX, them = 2;
    const Pb__Letter *letter = LETTER(IDLE, idle, 0, 0);
    bus = bus_create();
    bus_connect(bus, us, (Carrier){carry, .flush = flush});
    Mailbox *mailbox = mailbox_open(bus, bus_own(bus, HERE), 1, NULL, NULL);
    ck_assert_int_eq(bus_post(bus, address_at(us, HERE), letter), POST_OK);
    ck_assert_int_eq(bus_post(bus, address_at(us, HERE), letter), POST_FULL);
    ck_assert_int_eq(bus_post(bus, ADDRESS_NONE, letter), POST_NO_SUCH_ADDRESS);
    /* Or a letter that has crossed would be sent on again. */
    ck_assert_int_eq(bus_deliver(bus, ADDRESS_STORE, letter, true), POST_NO_SUCH_ADDRESS);
    ck_assert_int_eq(carried.letters, 0);

    ck_assert_int_eq(bus_post(bus, address_at(them, HERE), letter), POST_OK);
    ck_assert(carried.to == address_at(them, HERE) && carried.wakes);
    carried.result = POST_FULL;
    ck_assert_int_eq(bus_post_quietly(bus, ADDRESS_STORE, letter), POST_FULL);
    ck_assert(carried.to == ADDRESS_STORE && !carried.wakes);

    ck_assert_int_eq(carried.flushes, 0);
    mailbox_wait(mailbox, 0);
    ck_assert_int_eq(carried.flushes, 1);
    mailbox_close(mailbox);
    bus_destroy(bus);
}
END_TEST

START_TEST(a_full_mailbox_still_hears_of_a_clusters_losses)
{
    bus = bus_create();
    Mailbox *mailbox = mailbox_open(bus, HERE, 1, NULL, NULL);
    bus_post(bus, HERE, LETTER(IDLE, idle, 0, 0));
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(GAP, gap, 1, 0)), POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(GONE, gone, 1, 0)), POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(ROLL, roll, &(Pb__Roll)PB__ROLL__INIT, 0)),
                     POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(EVICT, evict, "core:village", 0)), POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(DRAIN, drain, &(Pb__Empty)PB__EMPTY__INIT, 0)),
                     POST_OK);
    ck_assert_int_eq(bus_post(bus, HERE, LETTER(IDLE, idle, 1, 0)), POST_FULL);
    mailbox_close(mailbox);
    bus_destroy(bus);
}
END_TEST

START_TEST(a_letter_that_repacking_spoils_is_dropped_and_the_next_is_read)
{
    static const uint8_t PADDED_FIELD_0[] = {0x80, 0, 0};
    Pb__Letter *odd = pb__letter__unpack(NULL, sizeof PADDED_FIELD_0, PADDED_FIELD_0);
    ck_assert_ptr_nonnull(odd);
    bus = bus_create();
    Mailbox *mailbox = mailbox_open(bus, HERE, USUAL_MAILBOX_BYTES, NULL, NULL);
    bus_deliver(bus, HERE, odd, true);
    bus_post_stop(bus, HERE);
    mailbox_drain(mailbox, read_in_order, NULL);
    ck_assert_uint_eq(received[0], 0);
    ck_assert_int_eq(stops, 1);
    mailbox_close(mailbox);
    bus_destroy(bus);
    pb__letter__free_unpacked(odd, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_threads_letters_arrive_once_and_in_order);
    tcase_add_test(tests, posting_fails_when_full_or_closed_but_a_stop_gets_in);
    tcase_add_test(tests, a_node_hands_its_carrier_only_the_letters_that_have_no_mailbox_here);
    tcase_add_test(tests, a_full_mailbox_still_hears_of_a_clusters_losses);
    tcase_add_test(tests, a_letter_that_repacking_spoils_is_dropped_and_the_next_is_read);
}
