#include "store/backups.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/disk.h"
#include "base/log.h"
#include "store/inspect.h"
#include "store/snapshot.h"
#include "store/thinning.h"

#define PREFIX "tilehold-"
#define TIME_FORMAT "-%Y%m%dT%H%M%SZ"

static const char *const ENDINGS[] = {
    [BACKUP_ROUTINE] = ".db", [BACKUP_BEFORE_UPGRADE] = "-upgrade.db"};

typedef struct {
    char text[96];
} Name;

static Name name_of(Backup backup)
{
    struct tm utc = {0};
    char time[32];
    gmtime_r(&(time_t){backup.time_ms / 1000}, &utc);
    strftime(time, sizeof time, TIME_FORMAT, &utc);
    Name name;
    snprintf(name.text, sizeof name.text, PREFIX "%06" PRId64 "%s%s", backup.serial, time,
             ENDINGS[backup.kind]);
    return name;
}

/* False unless it is exactly a name that we would give. */
static bool parse_name(const char *name, Backup *backup)
{
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return false;
    char *time = NULL;
    struct tm utc = {0};
    int64_t serial = strtoll(name + strlen(PREFIX), &time, 10);
    const char *ending = strptime(time, TIME_FORMAT, &utc);
    if (!ending || serial < 1 || serial > INT32_MAX)
        return false;
    bool is_routine = strcmp(ending, ENDINGS[BACKUP_ROUTINE]) == 0;
    *backup = (Backup){serial, timegm(&utc) * 1000,
                       .kind = is_routine ? BACKUP_ROUTINE : BACKUP_BEFORE_UPGRADE};
    return strcmp(name, name_of(*backup).text) == 0;
}

static int by_serial(const void *one, const void *other)
{
    int64_t a = ((const Backup *)one)->serial, b = ((const Backup *)other)->serial;
    return (a > b) - (a < b);
}

Backups backups_list(const char *folder)
{
    Backups backups = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return backups;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        Backup backup;
        struct stat status;
        if (parse_name(entry->d_name, &backup) &&
            fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(status.st_mode)) {
            backup.bytes = status.st_size;
            array_push(&backups, backup);
        }
    }
    closedir(listing);
    if (backups.count)
        qsort(backups.items, backups.count, sizeof(Backup), by_serial);
    return backups;
}

bool backups_find_newest(const char *folder, Backup *newest)
{
    Backups backups = backups_list(folder);
    bool found = backups.count;
    if (found)
        *newest = backups.items[backups.count - 1];
    array_free(&backups);
    return found;
}

char *backups_path(const char *folder, Backup backup)
{
    return mem_format("%s/%s", folder, name_of(backup).text);
}

static void thin(const char *folder, Backups *backups, ThinningLimits limits)
{
    Backups doomed = thinning_apply(backups, limits);
    for (size_t i = 0; i < doomed.count; i++) {
        char *path = backups_path(folder, doomed.items[i]);
        if (unlink(path) != 0)
            log_warning("cannot remove the old backup %s: %s", path, strerror(errno));
        free(path);
    }
    array_free(&doomed);
}

/* On a disk that is nearly full, older backups give way to a new one, if that would be enough. */
static void make_room(const char *folder, Backups *backups, int64_t bytes)
{
    int64_t lacking = bytes - disk_spare_bytes(folder);
    int64_t room = thinning_total_bytes(backups) - lacking;
    if (lacking > 0 && backups->count && room >= backups->items[backups->count - 1].bytes) {
        log_warning("the disk of %s is nearly full, so it keeps fewer backups", folder);
        thin(folder, backups, (ThinningLimits){room, CLOCK_NEVER});
    }
}

/* Returns NULL, or why it has not been added. */
static char *add(const char *database, const char *folder, Backups *backups, BackupKind kind,
                 const atomic_bool *cancelled)
{
    if (!disk_make_folder(folder))
        return mem_format("cannot make %s: %s", folder, strerror(errno));
    Verdict verdict;
    Db *source = inspect_and_open(database, (Inspection){DB_IN_USE, DEPTH_SCHEMA, NULL}, &verdict);
    if (!source)
        return mem_format("%s %s", database, verdict.text);
    int64_t serial = backups->count ? backups->items[backups->count - 1].serial + 1 : 1;
    Backup backup = {serial, clock_wall_ms(), snapshot_bytes(source), kind};
    make_room(folder, backups, backup.bytes);

    char *path = backups_path(folder, backup);
    char *trouble = snapshot_write(source, (SnapshotTarget){path, .cancelled = cancelled});
    if (!trouble) {
        array_push(backups, backup);
        log_info("backed up to %s", path);
    }
    free(path);
    return trouble;
}

/* A jump of the clock that is still doubted makes no backup older. */
static ThinningLimits limits_of(const BackupSettings *settings)
{
    int64_t doubted_ms = clock_wall_ms() - clock_trusted_ms();
    return (ThinningLimits){settings->mib_max * MIB, settings->days * DAY_MS + doubted_ms};
}

bool backups_take(const char *database, const BackupSettings *settings, BackupKind kind,
                  const atomic_bool *cancelled)
{
    snapshot_sweep(settings->folder);
    Backups backups = backups_list(settings->folder);
    char *trouble = add(database, settings->folder, &backups, kind, cancelled);
    bool taken = !trouble;
    if (taken)
        thin(settings->folder, &backups, limits_of(settings));
    else if (!cancelled || !*cancelled)
        log_error("no backup was taken: %s", trouble);
    free(trouble);
    array_free(&backups);
    return taken;
}
