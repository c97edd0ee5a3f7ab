/* rosters.h: guilds as docs/api-social.md and docs/api-staff.md show them, without `zone_name`.
 * Each function returns a new reference. Times are the wall clock's. */
#pragma once

#include <jansson.h>

#include "store/store.h"

/* NULL if there is no such guild. */
json_t *rosters_guild(Db *db, int64_t guild, int64_t now_ms);
/* Those that the account is shown. */
json_t *rosters_invitations(Db *db, int64_t account, int64_t now_ms);
/* What concerns the account alone, for the download of its data; JSON's null if it has no guild. */
json_t *rosters_membership(Db *db, int64_t account);
/* Newest first. `name_part` may be empty, and `after` INT64_MAX. */
json_t *rosters_page(Db *db, const char *name_part, int64_t after);
