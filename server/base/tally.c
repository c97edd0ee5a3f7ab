#include "base/tally.h"

#include <assert.h>
#include <stdatomic.h>

const int64_t TALLY_BOUNDS_US[] = {100,   250,   500,   1000,   2500,   5000,
                                   10000, 25000, 50000, 100000, 500000, 2000000};

static _Atomic int64_t figures[FIGURE_COUNT], statuses[TALLY_STATUS_LAST + 1];

static struct {
    _Atomic int64_t buckets[TALLY_BUCKETS], sum_us;
} timings[TIMING_COUNT];

void tally_add(Figure counter)
{
    figures[counter]++;
}

void tally_shift(Figure figure, int64_t change)
{
    figures[figure] += change;
}

void tally_set(Figure gauge, int64_t value)
{
    figures[gauge] = value;
}

void tally_add_status(unsigned http_status)
{
    assert(http_status <= TALLY_STATUS_LAST);
    statuses[http_status]++;
}

void tally_time(Timing timing, int64_t took_us)
{
    int bucket = 0;
    while (bucket < TALLY_BUCKETS - 1 && took_us > TALLY_BOUNDS_US[bucket])
        bucket++;
    timings[timing].buckets[bucket]++;
    timings[timing].sum_us += took_us;
}

int64_t tally_figure(Figure figure)
{
    return figures[figure];
}

int64_t tally_status(unsigned http_status)
{
    return statuses[http_status];
}

Times tally_times(Timing timing)
{
    Times times = {.sum_us = timings[timing].sum_us};
    for (int i = 0; i < TALLY_BUCKETS; i++)
        times.buckets[i] = timings[timing].buckets[i];
    return times;
}
