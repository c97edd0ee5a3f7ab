/* Two ends of a channel, and between them a network that loses, repeats and reorders. */
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "cluster/channel.h"
#include "protocol/message.h"
#include "unit.h"

enum { SEEDS = 400, TURNS = 400, BUNDLE_MAX = 40 };

typedef struct {
    Channel channel;
    uint64_t gaps;
    ARRAY(Buffer) sent;
    ARRAY(const Pb__Crossing *) in_flight; /* from this end */
    size_t awaited;                        /* the index of the other's next bundle */
    size_t landed;
    bool was_warned; /* of a loss, since the last bundle landed */
    /* The other has missed something, and all that it sends from this number on should say so. */
    ARRAY(uint64_t) confessions;
} End;

static int seed;
static Rng rng;
static Arena arena;
static End ends[2];

#define expect(condition) ((condition) ? (void)0 : ck_abort_msg("seed %d: %s", seed, #condition))

static size_t any_below(size_t count)
{
    return (size_t)rng_between(&rng, 0, (int32_t)count - 1);
}

/* Bundles are often of one size, so that a piece of one would fit the hole in another. */
static Buffer invent_bundle(size_t index)
{
    Buffer bundle = {0};
    buffer_append(&bundle, &index, sizeof index);
    for (size_t left = any_below(2) ? BUNDLE_MAX : any_below(BUNDLE_MAX); left; left--)
        *buffer_extend(&bundle, 1) = (uint8_t)rng_next(&rng);
    return bundle;
}

static void send_from(End *end, bool is_empty)
{
    Buffer bundle = is_empty ? (Buffer){0} : invent_bundle(end->sent.count);
    size_t piece_max = any_below(2) ? 16 : 1 + any_below(2 * (size_t)BUNDLE_MAX), offset = 0;
    do {
        Pb__Crossing crossing = channel_cut(&end->channel, &bundle, piece_max, &offset);
        expect(crossing.piece.len <= piece_max);
        crossing.gaps = end->gaps;
        array_push(&end->in_flight, message_copy(&crossing.base, &arena));
    } while (offset < bundle.size);
    if (!is_empty)
        array_push(&end->sent, bundle);
}

static void check_bundle(End *end, const End *other, ProtobufCBinaryData bundle)
{
    size_t index = 0;
    expect(bundle.len >= sizeof index);
    memcpy(&index, bundle.data, sizeof index);
    expect(index >= end->awaited && index < other->sent.count);
    expect(buffer_equals(&other->sent.items[index], bundle.data, bundle.len));
    expect(index == end->awaited || end->was_warned);
    end->awaited = index + 1;
    end->landed++;
    end->was_warned = false;
}

/* True if the crossing is the first to come of those sent since one of the other's losses. */
static bool take_confessions(End *end, uint64_t sequence)
{
    size_t before = end->confessions.count, kept = 0;
    for (size_t i = 0; i < before; i++)
        if (end->confessions.items[i] > sequence)
            end->confessions.items[kept++] = end->confessions.items[i];
    end->confessions.count = kept;
    return kept < before;
}

static void receive_at(End *end, End *other, const Pb__Crossing *crossing)
{
    Landing landing = channel_receive(&end->channel, crossing);
    expect(landing.they_missed == take_confessions(end, crossing->sequence));
    if (landing.we_missed) {
        end->gaps++;
        end->was_warned = true;
        array_push(&other->confessions, end->channel.sent + 1);
    }
    if (landing.bundle.len)
        check_bundle(end, other, landing.bundle);
}

typedef struct {
    size_t loses, repeats, reorders; /* in a hundred */
} Weather;

static void carry_one(End *from, End *to, Weather weather)
{
    const Pb__Crossing **flying = from->in_flight.items;
    size_t index = any_below(100) < weather.reorders ? any_below(from->in_flight.count) : 0;
    if (any_below(100) >= weather.loses)
        receive_at(to, from, flying[index]);
    if (any_below(100) >= weather.repeats)
        memmove(flying + index, flying + index + 1,
                (--from->in_flight.count - index) * sizeof *flying);
}

/* Ends with the empty crossings of a quiet pair, which all arrive. */
static void converse(Weather weather)
{
    rng = rng_seeded((uint64_t)seed);
    for (int turn = 0; turn < TURNS; turn++) {
        size_t side = any_below(2);
        send_from(&ends[side], !any_below(8));
        for (size_t left = any_below(8); left && ends[side].in_flight.count; left--)
            carry_one(&ends[side], &ends[!side], weather);
    }
    for (size_t turn = 0; turn < 4; turn++) {
        End *from = &ends[turn % 2], *to = &ends[!(turn % 2)];
        while (from->in_flight.count)
            carry_one(from, to, weather);
        send_from(from, true);
        carry_one(from, to, (Weather){0});
    }
}

static void clear_ends(void)
{
    for (End *end = ends; end < ends + 2; end++) {
        channel_free(&end->channel);
        while (end->sent.count)
            buffer_free(&end->sent.items[--end->sent.count]);
        array_free(&end->sent);
        array_free(&end->in_flight);
        array_free(&end->confessions);
        *end = (End){0};
    }
    arena_free(&arena);
}

START_TEST(what_lands_is_whole_in_order_and_once_and_both_ends_learn_of_each_loss)
{
    static const size_t RATES[] = {0, 1, 10, 50};
    size_t landed = 0, lost = 0;
    for (seed = 0; seed < SEEDS; seed++) {
        converse((Weather){RATES[seed % 4], RATES[seed / 4 % 4], RATES[seed / 16 % 4]});
        for (size_t side = 0; side < 2; side++) {
            const End *end = &ends[side], *other = &ends[!side];
            expect(end->awaited == other->sent.count || end->was_warned);
            expect(!end->confessions.count);
            landed += end->landed;
            lost += other->sent.count - end->landed;
        }
        clear_ends();
    }
    ck_assert_uint_gt(landed, 10000);
    ck_assert_uint_gt(lost, 10000);
}
END_TEST

START_TEST(repeats_alone_lose_nothing_and_raise_no_alarm)
{
    converse((Weather){.repeats = 50});
    ck_assert_uint_eq(ends[0].landed, ends[1].sent.count);
    ck_assert_uint_eq(ends[1].landed, ends[0].sent.count);
    ck_assert_uint_eq(ends[0].gaps + ends[1].gaps, 0);
    clear_ends();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_lands_is_whole_in_order_and_once_and_both_ends_learn_of_each_loss);
    tcase_add_test(tests, repeats_alone_lose_nothing_and_raise_no_alarm);
}
