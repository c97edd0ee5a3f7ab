/* state.h: the one folder that Tilehold writes to.
 *   tilehold.db           everything that is saved
 *   tilehold.lock         locked by the running daemon; holds the URL that its links start with,
 *                         and its packs
 *   backups/              unless the settings put them elsewhere
 *   tilehold.db.incoming  a backup that is being restored
 *   replaced-*            what each restore has replaced
 *   first-admin-link      while there is no admin, if it cannot be printed
 * What fails logs its cause. The caller frees the text that these return. */
#pragma once

#include <stdbool.h>

#include "cli/settings.h"
#include "content/load.h"
#include "store/edits.h"
#include "store/inspect.h"

#define STATE_INCOMING_NAME "tilehold.db.incoming"
#define STATE_REPLACED_PREFIX "replaced-"

/* Creates the folder if need be, for this user alone, and keeps other daemons out of it until the
 * returned descriptor is closed. -1 on failure. */
int state_claim(const char *folder);
char *state_database_path(const char *folder);
/* Whether that name is for the database, the lock, or a file that goes with them. */
bool state_owns_name(const char *name);
/* When the folder's running daemon started, since 1970; 0 if none is running. */
int64_t state_claimed_ms(const char *folder);

/* Whether a database with that verdict may be opened. */
bool state_is_usable(const Settings *settings, const Verdict *verdict);
/* With the claim held, before the store opens: checks the database, and backs it up if it is about
 * to be migrated. False, with the database untouched, if it must not be opened. */
bool state_prepare(const Settings *settings);
/* For a subcommand, with the same care. NULL if there is no database: one is not created in
 * whatever folder was named. */
Store *state_open_store(const Settings *settings);

/* As edits_read_file. A blank database is no failure. It logs nothing. */
bool state_read_published(const char *folder, Edits *edits, Verdict *verdict);

/* So that a subcommand's links and packs match the daemon's, whatever flags that was started with.
 */
void state_record(int claim, const char *url, const ContentSources *packs);
/* Empty if no daemon has run there. Free the array; its texts are in `arena`. */
Paths state_recorded_packs(const char *folder, Arena *arena);
/* `public_url` unless that is NULL, or else the one recorded. NULL if there is neither. */
char *state_site_url(const char *folder, const char *public_url);
