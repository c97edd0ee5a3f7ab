/* calendar.h: the daemon's own reckoning of the date, behind clock_trusted_ms.
 * It follows the system's clock, except in a jump of more than a day. Then it runs on by itself,
 * across restarts too, until the clock returns or has held for a day of running.
 * Threads: the store's writer. */
#pragma once

#include "store/store.h"

typedef struct {
    int64_t date_ms;   /* as of the last review */
    int64_t steady_ms; /* when that was */
    int64_t doubted_ms;
    bool doubts;
} Calendar;

Calendar calendar_load(Db *db, int64_t steady_ms, int64_t wall_ms);
/* Brings it up to the present, and logs the beginning and the end of a doubt. */
void calendar_review(Calendar *calendar, int64_t steady_ms, int64_t wall_ms);
/* Within the open transaction. */
void calendar_save(Db *db, const Calendar *calendar);
