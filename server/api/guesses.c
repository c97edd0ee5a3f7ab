#include "api/guesses.h"

#include <stddef.h>

#include "base/numbers.h"

enum { METERS_MAX = 3 };

static Meter siege_meter(Guess guess)
{
    return (Meter){LIMIT_ACCOUNT_GUESSES, guess.target, 0};
}

/* Lists the meters that can refuse this guess, and returns how many. */
static size_t list_meters(Throttle *throttle, Guess guess, int64_t now_ms, Meter meters[METERS_MAX])
{
    if (guess.device) {
        meters[0] = (Meter){LIMIT_DEVICE_GUESSES, guess.device, guess.target};
        return 1;
    }
    meters[0] = (Meter){LIMIT_ADDRESS_GUESSES, guess.subscriber, 0};
    meters[1] = (Meter){LIMIT_STRANGER_GUESSES, guess.subscriber, guess.target};
    meters[2] = (Meter){LIMIT_SIEGE_GUESSES, guess.subscriber, guess.target};
    return throttle_wait_ms(throttle, siege_meter(guess), now_ms) ? 3 : 2;
}

int64_t guesses_wait_ms(Throttle *throttle, Guess guess, int64_t now_ms)
{
    Meter meters[METERS_MAX];
    int64_t wait_ms = 0;
    for (size_t i = list_meters(throttle, guess, now_ms, meters); i-- > 0;)
        wait_ms = max64(wait_ms, throttle_wait_ms(throttle, meters[i], now_ms));
    return wait_ms;
}

void guesses_charge_wrong(Throttle *throttle, Guess guess, int64_t now_ms)
{
    Meter meters[METERS_MAX];
    for (size_t i = list_meters(throttle, guess, now_ms, meters); i-- > 0;)
        throttle_charge(throttle, meters[i], now_ms);
    /* Taken rather than charged, so that a siege lifts soon after it stops, however long it was. */
    if (!guess.device)
        throttle_take(throttle, siege_meter(guess), now_ms);
}
