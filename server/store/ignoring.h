/* ignoring.h: whom each player does not wish to hear. Functions that change it run in a StoreJob.
 */
#pragma once

#include <jansson.h>

#include "store/store.h"

enum { IGNORED_MAX = 200 };

/* False if that would make too many. */
bool ignoring_add(Db *db, int64_t account, int64_t ignored);
void ignoring_remove(Db *db, int64_t account, int64_t ignored);
bool ignoring_holds(Db *db, int64_t account, int64_t ignored);
/* A new array of {player, player_name}, by name. */
json_t *ignoring_list(Db *db, int64_t account);
