/* tilehold backup: copies the database to a file, beside a running daemon. It never migrates. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/disk.h"
#include "cli/commands.h"
#include "cli/settings_table.h"
#include "cli/state.h"
#include "store/inspect.h"
#include "store/snapshot.h"

#define USAGE "backup FILE [OPTION...]"

static atomic_bool interrupted;

static void note_interruption(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* Whether it names a file of the state folder's, or a database that is open or was killed. */
static bool is_in_use(const char *file, const char *state)
{
    char *folder = disk_folder_of(file), *log = mem_format("%s-wal", file);
    bool in_use = disk_file_bytes(log) >= 0 ||
                  (is_same_file(folder, state) && state_owns_name(basename(file)));
    free(log);
    free(folder);
    return in_use;
}

/* NULL, or why the backup must not go there. */
static const char *objection(const Settings *settings, const char *file)
{
    struct stat status;
    if (is_in_use(file, settings->state))
        return "belongs to a game; name another file";
    if (lstat(file, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode))
        return "is not a plain file; name a new one";
    return settings->force ? NULL : "exists; name a new file, or replace it with --force";
}

static bool copy_database(const char *database, SnapshotTarget target)
{
    Verdict verdict;
    Db *source = inspect_and_open(database, (Inspection){DB_IN_USE, DEPTH_SCHEMA, NULL}, &verdict);
    if (!source) {
        fprintf(stderr, "tilehold: %s %s%s\n", database, verdict.text,
                verdict.condition == FILE_BLANK ? "; name the daemon's folder with --state" : "");
        return false;
    }
    char *trouble = snapshot_write(source, target);
    bool copied = !trouble;
    if (!copied)
        fprintf(stderr, "tilehold: no backup was taken: %s\n", trouble);
    free(trouble);
    return copied;
}

static int run(const Settings *settings)
{
    if (settings->operands.count != 1) {
        fputs("Usage: tilehold " USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    const char *file = settings->operands.items[0], *reason = objection(settings, file);
    if (reason) {
        fprintf(stderr, "tilehold: %s %s\n", file, reason);
        return EXIT_FAILURE;
    }
    /* So that Ctrl-C leaves no unfinished copy behind. */
    const struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    char *database = state_database_path(settings->state);
    bool copied = copy_database(database, (SnapshotTarget){file, settings->force, &interrupted});
    if (copied)
        printf("Backed up %s to %s\n", database, file);
    free(database);
    return copied ? EXIT_SUCCESS : EXIT_FAILURE;
}

int backup_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, BACKUP_OPTIONS, run);
}
