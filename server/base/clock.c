#include "base/clock.h"

#include "base/numbers.h"

/* From the steady clock to the trusted date. */
static _Atomic int64_t trusted_offset_ms = CLOCK_NEVER / 2;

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

struct timespec clock_timespec(int64_t steady_ms)
{
    return (struct timespec){.tv_sec = steady_ms / 1000, .tv_nsec = steady_ms % 1000 * 1000000};
}
