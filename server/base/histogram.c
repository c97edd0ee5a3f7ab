#include "base/histogram.h"

enum { PER_OCTAVE = 1 << HISTOGRAM_PRECISION_BITS };

static unsigned bucket_of(uint64_t value)
{
    unsigned dropped_bits = 0;
    while (value >> dropped_bits >> HISTOGRAM_PRECISION_BITS > 1)
        dropped_bits++;
    return dropped_bits * PER_OCTAVE + (unsigned)(value >> dropped_bits);
}

static uint64_t top_of(unsigned bucket)
{
    unsigned dropped_bits = bucket < PER_OCTAVE ? 0 : bucket / PER_OCTAVE - 1;
    uint64_t kept = bucket - dropped_bits * PER_OCTAVE;
    return kept << dropped_bits | (((uint64_t)1 << dropped_bits) - 1);
}

void histogram_add(Histogram *histogram, uint64_t value)
{
    histogram->buckets[bucket_of(value)]++;
    histogram->count++;
    if (value > histogram->greatest)
        histogram->greatest = value;
}

uint64_t histogram_percentile(const Histogram *histogram, unsigned percent)
{
    uint64_t seen = 0;
    for (unsigned bucket = 0; top_of(bucket) < histogram->greatest; bucket++) {
        seen += histogram->buckets[bucket];
        if (seen * 100 >= histogram->count * percent)
            return top_of(bucket);
    }
    return histogram->greatest;
}
