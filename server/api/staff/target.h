/* target.h: the one way in which staff act on a player, so that no route can forget the ranks. */
#pragma once

#include "api/call.h"

/* Whom a deed may be done to, beside other accounts of the caller's rank or below. */
typedef struct {
    bool self, deleted;
} Reach;

/* A writing step. Of a deleted account, `player` has only the id and the name. */
typedef ApiResult Deed(Db *db, Call *call, Account *player, void *context);

bool target_outranks(const Call *call, const Account *player);

/* Under the write lock, finds the request's `player` and, unless they are out of reach, does the
 * deed. The answer names them. */
ApiResult target_act(Call *call, Reach reach, Deed *deed, void *context);
