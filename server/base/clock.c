#include "base/clock.h"

#include "base/numbers.h"

/* From the steady clock to the trusted date. */
static _Atomic int64_t trusted_offset_ms = CLOCK_NEVER / 2;
static _Atomic int32_t tick_phase_ms;

static int64_t read_us(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_steady_us(void)
{
    return read_us(CLOCK_MONOTONIC);
}

int64_t clock_steady_ms(void)
{
    return clock_steady_us() / 1000;
}

int64_t clock_wall_ms(void)
{
    return read_us(CLOCK_REALTIME) / 1000;
}

int64_t clock_trusted_ms(void)
{
    return min64(clock_wall_ms(), clock_steady_ms() + trusted_offset_ms);
}

void clock_trust(int64_t date_ms, int64_t steady_ms)
{
    trusted_offset_ms = date_ms - steady_ms;
}

int64_t clock_date_offset_ms(void)
{
    return (read_us(CLOCK_REALTIME) - clock_steady_us() + 500) / 1000;
}

void clock_sleep_ms(int64_t duration_ms)
{
    struct timespec duration = clock_timespec(duration_ms);
    nanosleep(&duration, NULL);
}

int32_t clock_phase_ms(void)
{
    return tick_phase_ms;
}

void clock_set_phase(int32_t phase_ms)
{
    tick_phase_ms = phase_ms;
}

struct timespec clock_timespec(int64_t steady_ms)
{
    return (struct timespec){.tv_sec = steady_ms / 1000, .tv_nsec = steady_ms % 1000 * 1000000};
}
