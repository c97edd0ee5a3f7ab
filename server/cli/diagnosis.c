#include "cli/diagnosis.h"

#include <dirent.h>
#include <string.h>

#include "base/disk.h"
#include "cli/state.h"

/* The path of anything in the folder whose name starts so, or NULL. */
static char *find_by_prefix(const char *folder, const char *prefix)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return NULL;
    char *path = NULL;
    for (const struct dirent *entry; !path && (entry = readdir(listing));)
        if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0)
            path = mem_format("%s/%s", folder, entry->d_name);
    closedir(listing);
    return path;
}

/* The path of something that an earlier game has left, or NULL. */
static char *find_remains(const Settings *settings, const char *database)
{
    char *log = mem_format("%s-wal", database);
    if (disk_file_bytes(database) <= 0 && disk_file_bytes(log) > 0)
        return log;
    free(log);
    if (backups_find_newest(settings->backups.folder, &(Backup){0}))
        return mem_copy_text(settings->backups.folder);
    char *replaced = find_by_prefix(settings->state, STATE_REPLACED_PREFIX);
    return replaced ? replaced : find_by_prefix(settings->state, STATE_INCOMING_NAME);
}

static char *how_to_restore(const Settings *settings)
{
    Backup newest;
    if (!backups_find_newest(settings->backups.folder, &newest))
        return mem_format("put a backup in its place with \"tilehold restore FILE --state %s\"",
                          settings->state);
    char *path = backups_path(settings->backups.folder, newest);
    char *advice =
        mem_format("put the latest backup in its place with \"tilehold restore %s --state %s\"",
                   path, settings->state);
    free(path);
    return advice;
}

Diagnosis diagnose_database(const Settings *settings, const Verdict *verdict)
{
    if (!verdict->condition)
        return (Diagnosis){0};
    char *database = state_database_path(settings->state), *restoring = how_to_restore(settings);
    char *remains = NULL, *remedy = NULL;
    switch (verdict->condition) {
    case FILE_BLANK:
        remains = find_remains(settings, database);
        if (remains)
            remedy = mem_format("there has been a game here, so %s; or, to start a new world, "
                                "move %s away",
                                restoring, remains);
        break;
    case FILE_NEWER:
        remedy = mem_format("upgrade Tilehold; or go back with \"tilehold restore FILE --state "
                            "%s\", where FILE is the latest in %s that ends in -upgrade.db",
                            settings->state, settings->backups.folder);
        break;
    case FILE_UNREADABLE:
        remedy = mem_copy_text("see that this user can write to it and to its folder, and that "
                               "the disk works and has room");
        break;
    default:
        remedy = mem_copy_text(restoring);
    }
    Diagnosis diagnosis = {remedy ? mem_format("%s %s", database, verdict->text) : NULL, remedy};
    free(remains);
    free(restoring);
    free(database);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    free(diagnosis->fault);
    free(diagnosis->remedy);
}
