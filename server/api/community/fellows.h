/* fellows.h: what the routes for friends and for guilds share. */
#pragma once

#include "api/call.h"

/* What others are to hear of a change, once it is on disk. */
typedef struct {
    uint64_t guild, hearer; /* With neither, there is nothing to tell. */
    Pb__News__Kind kind;
    Account subject;
    Pb__Ties__Rank rank;
} Bulletin;

/* A call_write that counts as one of the account's changes, and then posts what the step has put in
 * the bulletin. */
ApiResult fellows_write(Call *call, Step *step, void *context, const Bulletin *bulletin);

/* Refuses a caller who may not chat. */
ApiResult fellows_check_voice(Db *db, const Call *call);
/* The request's `player`, who may not be the caller. The answer names them. */
ApiResult fellows_find_other(Db *db, Call *call, Account *other);
/* Gives each `player` in the array a `zone_name`. */
void fellows_add_presence(const Call *call, json_t *players);
