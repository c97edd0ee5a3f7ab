/* tally.h: the figures that metrics report. Like the log, they belong to the whole process.
 * Threads: any. Recording takes an atomic operation or two, and no lock. */
#pragma once

#include <stdint.h>

enum { TALLY_STATUS_FIRST = 100, TALLY_STATUS_LAST = 599, TALLY_BUCKETS = 13 };

typedef enum {
    COUNTER_LOGINS_ACCEPTED,
    COUNTER_LOGINS_REFUSED,
    COUNTER_MAILS_SENT,
    COUNTER_MAILS_DEFERRED,
    COUNTER_MAILS_FAILED,
    COUNTER_COMMITS_FAILED,
    COUNTER_LOG_LINES_LOST,
    COUNTER_GAPS,
    COUNTER_CROSSINGS,
    COUNTER_CROSSING_BYTES,
    GAUGE_PLAYERS,
    GAUGE_SOCKETS,
    GAUGE_LOAD_LEVEL,
    GAUGE_LOOP_BUSY_PERCENT,
    GAUGE_HEALTHY,
    GAUGE_DATE_DOUBTED,
    GAUGE_LAST_BACKUP_S,
    GAUGE_ZONES_RUNNING,
    GAUGE_CHARACTERS,
    GAUGE_NATS_CONNECTED,
    GAUGE_LEASE_HELD,
    GAUGE_HOME_NODES,
    GAUGE_GATEWAY_NODES,
    GAUGE_ZONES_NODES,
    FIGURE_COUNT,
} Figure;

typedef enum { TIMING_TICK, TIMING_COMMIT, TIMING_COUNT } Timing;

/* A bucket counts the times that are within its bound, and over the one before. */
typedef struct {
    int64_t buckets[TALLY_BUCKETS];
    int64_t sum_us;
} Times;

/* The last has no bound. */
extern const int64_t TALLY_BOUNDS_US[TALLY_BUCKETS - 1];

void tally_add(Figure counter);
void tally_shift(Figure figure, int64_t change);
void tally_set(Figure gauge, int64_t value);
void tally_add_status(unsigned http_status);
void tally_time(Timing timing, int64_t took_us);

int64_t tally_figure(Figure figure);
int64_t tally_status(unsigned http_status);
Times tally_times(Timing timing);
