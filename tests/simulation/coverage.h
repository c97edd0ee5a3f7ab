/* coverage.h: counts of what happened, so that a run cannot pass by doing nothing. */
#pragma once

#include "common.h"

typedef enum {
    SEEN_COMMANDS,
    SEEN_REFUSED,
    SEEN_SECONDS,
    SEEN_BATCHES,
    SEEN_HOLDINGS,
    SEEN_TRADES,
    SEEN_KILLS,
    SEEN_SHARED_KILLS,
    SEEN_DEATHS,
    SEEN_JOURNEYS,
    SEEN_DISCONNECTS,
    SEEN_SECOND_LOGINS,
    SEEN_PAUSES,
    SEEN_INSTANCES,
    SEEN_ZONE_CRASHES,
    SEEN_GAPS,
    SEEN_GATEWAY_CRASHES,
    SEEN_DAEMON_CRASHES,
    SEEN_RELOADS,
    SEEN_FENCINGS,
    SEEN_TWO_WORLDS,
    SEEN_COUNT,
} Happening;

/* More than any number of a command, a cause or a refusal. */
enum { CODES_MAX = 128 };

typedef struct {
    uint64_t happenings[SEEN_COUNT];
    uint64_t successes[CODES_MAX]; /* by kind of command */
    uint64_t causes[CODES_MAX];    /* of rows of the ledger */
    uint64_t refusals[CODES_MAX];  /* by reason */
} Coverage;

void coverage_add(Coverage *total, const Coverage *part);
/* Prints a summary, and names what never happened. True if that leaves out nothing that should. */
bool coverage_report(const Coverage *coverage);
