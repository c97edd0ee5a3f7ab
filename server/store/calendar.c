#include "store/calendar.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "store/db.h"

#define JUMP_MAX_MS DAY_MS
#define DOUBT_MS DAY_MS

Calendar calendar_load(Db *db, int64_t steady_ms, int64_t wall_ms)
{
    Calendar calendar = {wall_ms, .steady_ms = steady_ms};
    sqlite3_stmt *row = db_query(db, "SELECT date_ms, doubted_ms FROM calendar", NULL);
    if (row) {
        calendar.date_ms = sqlite3_column_int64(row, 0);
        calendar.doubted_ms = sqlite3_column_int64(row, 1);
    }
    db_reset(db);
    return calendar;
}

void calendar_review(Calendar *calendar, int64_t steady_ms, int64_t wall_ms)
{
    int64_t elapsed_ms = steady_ms - calendar->steady_ms;
    int64_t reckoned_ms = calendar->date_ms + elapsed_ms, jump_ms = wall_ms - reckoned_ms;
    int64_t doubted_ms = calendar->doubted_ms + elapsed_ms;
    bool doubts = imaxabs(jump_ms) > JUMP_MAX_MS && doubted_ms < DOUBT_MS;

    if (doubts && !calendar->doubts)
        log_warning("the system's clock is %jd hours %s the date last seen. If it is wrong, set it "
                    "within a day: until then, nothing is deleted by it",
                    imaxabs(jump_ms) * 24 / DAY_MS, jump_ms > 0 ? "ahead of" : "behind");
    else if (!doubts && calendar->doubts)
        log_info("the system's clock is trusted again");
    *calendar = doubts ? (Calendar){reckoned_ms, steady_ms, doubted_ms, true}
                       : (Calendar){wall_ms, .steady_ms = steady_ms};
}

void calendar_save(Db *db, const Calendar *calendar)
{
    db_run(db, "REPLACE INTO calendar VALUES (1, ?, ?)",
           DB_VALUES(db_int(calendar->date_ms), db_int(calendar->doubted_ms)));
}
