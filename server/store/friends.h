/* friends.h: who are friends, and who have asked to be. Times are the wall clock's.
 * Functions that change any run in a StoreJob. */
#pragma once

#include <jansson.h>

#include "store/store.h"

/* A player's requests count too, so that agreeing to one never overfills its sender's list. */
enum { FRIENDS_MAX = 100 };

typedef enum { FRIENDS_ASKED, FRIENDS_MADE, FRIENDS_ALREADY, FRIENDS_TOO_MANY } Befriending;

/* Agrees to the other's request if one is shown, and otherwise makes or renews one. */
Befriending friends_add(Db *db, int64_t account, int64_t other, int64_t now_ms);
/* Ends a friendship, and any request either way. */
void friends_remove(Db *db, int64_t account, int64_t other);

/* Returns how many. */
size_t friends_of(Db *db, uint64_t account, uint64_t friends[FRIENDS_MAX]);
/* A new object of the three lists in docs/api-social.md, without `zone_name`. */
json_t *friends_show(Db *db, int64_t account, int64_t now_ms);
