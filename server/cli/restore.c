/* tilehold restore: puts a backup in place of the database, and keeps what it replaces.
 *
 * It may be killed at any step. The old database leaves before its log, and both before the new one
 * comes, so no log is ever read with the wrong database. Meanwhile there is none, which the daemon
 * refuses, and the next restore carries on filling the same folder. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/disk.h"
#include "cli/commands.h"
#include "cli/state.h"
#include "store/inspect.h"
#include "store/revival.h"
#include "store/snapshot.h"

#define USAGE "restore FILE [OPTION...]"

/* The database's own name, then those of the files that SQLite keeps beside it. */
static const char *const ENDINGS[] = {"", "-wal", "-shm", "-journal"};

typedef struct {
    const char *state;
    char *database;
    char *incoming; /* the checked copy */
    char *outgoing; /* the folder that gathers the old files */
    char *kept;     /* that folder's lasting name; NULL if there were none */
} Restore;

static bool copy_in(const Restore *restore, const char *file)
{
    Verdict verdict;
    Db *source = inspect_and_open(file, (Inspection){DB_AT_REST, DEPTH_PAGES, NULL}, &verdict);
    if (!source) {
        fprintf(stderr, "tilehold: nothing was restored: %s %s\n", file, verdict.text);
        return false;
    }
    snapshot_sweep(restore->state);
    char *trouble = snapshot_write(source, (SnapshotTarget){restore->incoming, .replaces = true});
    bool copied = !trouble && revival_prepare(restore->incoming);
    if (!copied) {
        fprintf(stderr, "tilehold: nothing was restored: %s\n",
                trouble ? trouble : "its sessions could not be ended");
        unlink(restore->incoming);
    }
    free(trouble);
    return copied;
}

/* This and those below set errno on failure. */
static bool move_out(const Restore *restore, const char *ending)
{
    char *from = mem_format("%s%s", restore->database, ending);
    char *to = mem_format("%s/%s", restore->outgoing, basename(from));
    bool moved = access(from, F_OK) != 0 ||
                 (disk_make_folder(restore->outgoing) && disk_rename_to_new(from, to) &&
                  disk_sync_folder(restore->outgoing) && disk_sync_folder(restore->state));
    free(to);
    free(from);
    return moved;
}

static bool name_what_is_kept(Restore *restore)
{
    if (access(restore->outgoing, F_OK) != 0)
        return true;
    /* A name that is taken moves it on a second. */
    for (time_t when = time(NULL);; when++) {
        char stamp[32];
        strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%SZ", gmtime_r(&when, &(struct tm){0}));
        free(restore->kept);
        restore->kept = mem_format("%s/" STATE_REPLACED_PREFIX "%s", restore->state, stamp);
        if (access(restore->kept, F_OK) != 0)
            return disk_rename_to_new(restore->outgoing, restore->kept) &&
                   disk_sync_folder(restore->state);
    }
}

static bool swap(Restore *restore)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (!move_out(restore, ENDINGS[i]))
            return false;
    return name_what_is_kept(restore) && disk_rename_to_new(restore->incoming, restore->database) &&
           disk_sync_folder(restore->state);
}

static bool restore_from(Restore *restore, const char *file)
{
    if (!copy_in(restore, file))
        return false;
    if (!swap(restore)) {
        fprintf(stderr,
                "tilehold: cannot move the files in %s: %s; nothing is lost, so mend that and "
                "restore again\n",
                restore->state, strerror(errno));
        return false;
    }
    printf("Restored %s. Everyone must log in again.\n", file);
    if (restore->kept)
        printf("What it replaced is in %s\n", restore->kept);
    return true;
}

static int run(const Settings *settings)
{
    if (settings->operands.count != 1) {
        fputs("Usage: tilehold " USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    int claim = state_claim(settings->state);
    if (claim < 0)
        return EXIT_FAILURE;
    Restore restore = {settings->state, .database = state_database_path(settings->state)};
    restore.incoming = mem_format("%s/" STATE_INCOMING_NAME, settings->state);
    restore.outgoing = mem_format("%s/" STATE_REPLACED_PREFIX "unfinished", settings->state);
    bool restored = restore_from(&restore, settings->operands.items[0]);
    free(restore.kept);
    free(restore.outgoing);
    free(restore.incoming);
    free(restore.database);
    close(claim);
    return restored ? EXIT_SUCCESS : EXIT_FAILURE;
}

int restore_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, NULL, run);
}
