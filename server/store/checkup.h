/* checkup.h: what the writer does each round to know whether it can write, and what the date is.
 * An idle daemon would not notice a failed disk, so now and then it saves the calendar as a test.
 * Threads: the store's writer, except as marked. */
#pragma once

#include <stdatomic.h>

#include "store/calendar.h"

typedef struct {
    Calendar calendar;
    int64_t tested_ms; /* by the steady clock; 0 before the first */
    atomic_bool is_asked, is_failing;
} Checkup;

void checkup_start(Checkup *checkup, Db *db);
/* Sets clock_trusted_ms. True if the round is to save the calendar. */
bool checkup_begin_round(Checkup *checkup);
/* For each transaction, with the steady time at which its commit began. */
void checkup_note_commit(Checkup *checkup, bool committed, int64_t began_us);
