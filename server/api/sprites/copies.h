/* copies.h: finds the sprites that copy rejected or revoked art. That is worked out at each
 * reading, so it holds for those uploaded before the rejection, and ends when that is undone. */
#pragma once

#include <jansson.h>

#include "store/store.h"

/* Sets `resembles` on each of an array of sprites. It reads every refused fingerprint once, which
 * takes milliseconds, so it is not for a writing step. */
void copies_flag(Db *db, json_t *sprites);
