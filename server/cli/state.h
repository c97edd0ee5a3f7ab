/* state.h: the one folder that Tilehold writes to.
 *   tilehold.db    everything that is saved
 *   tilehold.lock  locked by the running daemon; holds the URL that its links start with
 * What fails logs its cause. The caller frees the text that these return. */
#pragma once

#include <stdbool.h>

#include "store/store.h"

/* Creates the folder if need be, for this user alone, and keeps other daemons out of it until the
 * returned descriptor is closed. -1 on failure. */
int state_claim(const char *folder);
char *state_database_path(const char *folder);
/* For a subcommand. NULL if there is no database: one is not created in whatever folder was named.
 */
Store *state_open_store(const char *folder);

/* So that a subcommand's links match the daemon's, whatever flags that was started with. */
void state_record_url(int claim, const char *url);
/* NULL if no daemon has recorded one. */
char *state_recorded_url(const char *folder);
