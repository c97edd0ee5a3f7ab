/* histogram.h: percentiles of any number of measurements, in a fixed size.
 * Each power of two is cut into 32 buckets, so an answer is at most 1/32 too high, and is exact
 * below 64. A zeroed Histogram is empty. */
#pragma once

#include <stdint.h>

enum {
    HISTOGRAM_PRECISION_BITS = 5,
    HISTOGRAM_BUCKETS = (64 - HISTOGRAM_PRECISION_BITS + 1) << HISTOGRAM_PRECISION_BITS,
};

typedef struct {
    uint64_t count, greatest;
    uint64_t buckets[HISTOGRAM_BUCKETS];
} Histogram;

void histogram_add(Histogram *histogram, uint64_t value);
/* A value that `percent` in a hundred of those added do not exceed; 0 if there are none. */
uint64_t histogram_percentile(const Histogram *histogram, unsigned percent);
