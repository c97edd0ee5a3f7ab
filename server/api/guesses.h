/* guesses.h: slows whoever guesses at an account's secret, without letting them lock its owner out.
 * A device that has logged in before answers only for its own mistakes. Anyone else is limited by
 * address: at this account, and over all accounts. An account that many addresses guess at is
 * under siege. It is not closed, but each address then gets very few tries at it.
 * Threads: any. */
#pragma once

#include "api/throttle.h"

typedef struct {
    uint64_t target;     /* which secret of which account */
    uint64_t subscriber; /* from ip_subscriber */
    uint64_t device;     /* 0 for a stranger */
} Guess;

int64_t guesses_wait_ms(Throttle *throttle, Guess guess, int64_t now_ms);
void guesses_charge_wrong(Throttle *throttle, Guess guess, int64_t now_ms);
