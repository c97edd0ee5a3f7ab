/* clock.h: the clocks. Durations use the steady one, which no change of the date can move. */
#pragma once

#include <stdint.h>
#include <time.h>

#define CLOCK_NEVER INT64_MAX
#define DAY_MS INT64_C(86400000)

int64_t clock_steady_ms(void);
int64_t clock_steady_us(void);
/* Since 1970, for what is stored or shown. */
int64_t clock_wall_ms(void);
/* The same, but held back while a jump ahead is doubted. For what cannot be undone, such as
 * deleting by age. */
int64_t clock_trusted_ms(void);
/* Says what the date was at a steady time. Until the first call, the system's clock is trusted. */
void clock_trust(int64_t date_ms, int64_t steady_ms);
/* From the steady clock to the system's, to the nearest millisecond. */
int64_t clock_date_offset_ms(void);
void clock_sleep_ms(int64_t duration_ms);
/* How far the steady clock is past a multiple of the tick when zones tick. It is 0 until it is set,
 * as machines that must keep one beat do. */
int32_t clock_phase_ms(void);
void clock_set_phase(int32_t phase_ms);
/* A steady time, as a condition variable on CLOCK_MONOTONIC takes it. */
struct timespec clock_timespec(int64_t steady_ms);
