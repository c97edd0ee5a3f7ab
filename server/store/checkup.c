#include "store/checkup.h"

#include "base/clock.h"
#include "base/tally.h"

/* Anyone can ask, so asking must not be able to keep the disk busy. */
enum { TEST_EVERY_MS = 60000, TEST_ASKED_EVERY_MS = 1000 };

void checkup_start(Checkup *checkup, Db *db)
{
    checkup->calendar = calendar_load(db, clock_steady_ms(), clock_wall_ms());
}

bool checkup_begin_round(Checkup *checkup)
{
    int64_t now_ms = clock_steady_ms();
    calendar_review(&checkup->calendar, now_ms, clock_wall_ms());
    clock_trust(checkup->calendar.date_ms, now_ms);
    tally_set(GAUGE_DATE_DOUBTED, checkup->calendar.doubts);

    /* While it fails, every round is a test, since one that wrote nothing would seem a recovery. */
    int64_t interval_ms = checkup->is_asked ? TEST_ASKED_EVERY_MS : TEST_EVERY_MS;
    if (checkup->tested_ms && now_ms - checkup->tested_ms < interval_ms && !checkup->is_failing)
        return false;
    checkup->tested_ms = now_ms;
    checkup->is_asked = false;
    return true;
}

void checkup_note_commit(Checkup *checkup, bool committed, int64_t began_us)
{
    checkup->is_failing = !committed;
    if (committed)
        tally_time(TIMING_COMMIT, clock_steady_us() - began_us);
    else
        tally_add(COUNTER_COMMITS_FAILED);
}
