/* row.h: a row of the ledger, as read back from the database. */
#pragma once

#include "protocol/client.pb-c.h"
#include "wares.h"

typedef struct {
    Pb__Receipt__Cause cause;
    const char *about;
    Ware ware;
    int64_t count;
    uint64_t giver, taker; /* 0 for the world */
} Row;

/* The rows of one batch that are still to be accounted for. */
typedef struct {
    const Row *next, *end;
} Rows;
