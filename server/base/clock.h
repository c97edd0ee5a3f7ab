/* clock.h: the two clocks. Durations use the steady one, which no change of the date can move. */
#pragma once

#include <stdint.h>
#include <time.h>

#define CLOCK_NEVER INT64_MAX
#define DAY_MS INT64_C(86400000)

int64_t clock_steady_ms(void);
int64_t clock_steady_us(void);
/* Since 1970, for what is stored or shown. */
int64_t clock_wall_ms(void);
/* A steady time, as a condition variable on CLOCK_MONOTONIC takes it. */
struct timespec clock_timespec(int64_t steady_ms);
