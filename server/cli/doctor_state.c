/* The doctor's checks of the state folder and the backups. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/disk.h"
#include "base/numbers.h"
#include "cli/diagnosis.h"
#include "cli/doctor.h"
#include "cli/state.h"

enum { MINUTE_MS = 60000, BACKUP_LEEWAY_MS = 30 * MINUTE_MS, LONG_LOG_MIB = 256 };

/* The folder, or else the one in which it would be made. The caller frees it. */
static char *nearest_folder(const char *folder)
{
    char *path = mem_copy_text(folder);
    while (access(path, F_OK) != 0 && errno == ENOENT && strcmp(path, ".") != 0) {
        char *parent = disk_folder_of(path);
        free(path);
        path = parent;
    }
    return path;
}

static void check_folder(Doctor *doctor, const char *folder)
{
    char *nearest = nearest_folder(folder), *inside = mem_format("%s/.", nearest);
    if (access(inside, R_OK | W_OK | X_OK) != 0) {
        doctor_find(doctor, FINDING_FAULT, "cannot write in %s: %s", nearest, strerror(errno));
        doctor_advise("make %s a folder that belongs to the daemon's user, and run this as them",
                      folder);
    }
    free(inside);
    free(nearest);
}

static void check_file(Doctor *doctor, const char *path, bool is_secret)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return;
    if (access(path, R_OK | W_OK) != 0) {
        doctor_find(doctor, FINDING_FAULT, "cannot write to %s: %s", path, strerror(errno));
        doctor_advise("chown it to the daemon's user, and chmod 600 %s", path);
    } else if (is_secret && status.st_mode & S_IRWXO) {
        doctor_find(doctor, FINDING_WARNING, "%s holds secrets, and is open to every user", path);
        doctor_advise("chmod 600 %s", path);
    }
}

void doctor_check_permissions(Doctor *doctor)
{
    static const struct {
        const char *name;
        bool is_secret;
    } FILES[] = {
        {"tilehold.db", true},
        {"tilehold.db-wal", true},
        {"tilehold.db-shm", false},
        {"tilehold.lock", false},
    };
    const Settings *settings = doctor->settings;
    int faults = doctor->counts[FINDING_FAULT];
    check_folder(doctor, settings->state);
    if (doctor->counts[FINDING_FAULT] == faults)
        check_folder(doctor, settings->backups.folder);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *path = mem_format("%s/%s", settings->state, FILES[i].name);
        check_file(doctor, path, FILES[i].is_secret);
        free(path);
    }
    if (doctor->counts[FINDING_FAULT] == faults)
        doctor_find(doctor, FINDING_OK, "this user can write the state and the backups");
}

static int64_t database_bytes(const Doctor *doctor)
{
    char *path = state_database_path(doctor->settings->state);
    int64_t bytes = max64(disk_file_bytes(path), 0);
    free(path);
    return bytes;
}

static int64_t spare_bytes(const char *folder)
{
    char *nearest = nearest_folder(folder);
    int64_t bytes = disk_spare_bytes(nearest);
    free(nearest);
    return bytes;
}

void doctor_check_disk(Doctor *doctor)
{
    const char *state = doctor->settings->state, *backups = doctor->settings->backups.folder;
    int64_t spare = spare_bytes(state), lacking = database_bytes(doctor) - spare_bytes(backups);
    if (spare < 0) {
        doctor_find(doctor, FINDING_FAULT, "the disk of %s is nearly full", state);
        doctor_advise("free at least %lld MiB, but never by deleting tilehold.db-wal",
                      disk_mib(-spare));
    } else if (lacking > 0) {
        doctor_find(doctor, FINDING_FAULT, "the disk of %s has no room for a backup", backups);
        doctor_advise("free at least %lld MiB, or set backup-dir to a folder on another disk",
                      disk_mib(lacking));
    } else {
        doctor_find(doctor, FINDING_OK, "%lld MiB to spare", disk_mib(spare));
    }
}

static void check_log(Doctor *doctor, const char *database)
{
    char *log = mem_format("%s-wal", database);
    long long mib = disk_mib(disk_file_bytes(log));
    if (mib > LONG_LOG_MIB) {
        doctor_find(doctor, FINDING_WARNING, "%s has grown to %lld MiB", log, mib);
        doctor_advise(
            "close whatever else has the database open, such as sqlite3; it then shrinks");
    }
    free(log);
}

void doctor_check_database(Doctor *doctor)
{
    char *path = state_database_path(doctor->settings->state);
    Verdict verdict = inspect(path, (Inspection){DB_IN_USE, DEPTH_INDEXES, NULL});
    Diagnosis diagnosis = diagnose_database(doctor->settings, &verdict);
    if (diagnosis.fault) {
        doctor_find(doctor, FINDING_FAULT, "%s", diagnosis.fault);
        doctor_advise("%s", diagnosis.remedy);
    } else if (verdict.condition) {
        doctor_find(doctor, FINDING_WARNING, "%s %s, so a new world would begin", path,
                    verdict.text);
        doctor_advise("start the daemon; or if your game is elsewhere, name it with --state");
    } else {
        doctor_find(doctor, FINDING_OK, "%s is sound: %lld MiB, format %d%s", path,
                    disk_mib(database_bytes(doctor)), verdict.format,
                    verdict_is_outdated(&verdict) ? ", which the next start upgrades" : "");
        check_log(doctor, path);
    }
    diagnosis_free(&diagnosis);
    free(path);
}

static void check_newest_backup(Doctor *doctor, Backup newest)
{
    char *path = backups_path(doctor->settings->backups.folder, newest);
    Verdict verdict = inspect(path, (Inspection){DB_AT_REST, DEPTH_INDEXES, NULL});
    if (verdict.condition) {
        doctor_find(doctor, FINDING_FAULT, "%s %s", path, verdict.text);
        doctor_advise("move it away, take another with \"tilehold backup FILE\", and have the disk "
                      "checked");
    } else {
        doctor_find(doctor, FINDING_OK, "the latest, %s, is sound", path);
    }
    free(path);
}

static void check_schedule(Doctor *doctor, int64_t last_good_ms)
{
    const BackupSettings *backups = &doctor->settings->backups;
    int64_t waited_ms = clock_wall_ms() - max64(last_good_ms, doctor->daemon_started_ms);
    if (!backups->every_s) {
        doctor_find(doctor, FINDING_WARNING, "none is taken but before an upgrade");
        doctor_advise("set backup-every, unless you run \"tilehold backup\" on a schedule");
    } else if (doctor->daemon_started_ms &&
               waited_ms > backups->every_s * INT64_C(1000) + BACKUP_LEEWAY_MS) {
        doctor_find(doctor, FINDING_FAULT, "the daemon has taken none for %lld minutes",
                    (long long)(waited_ms / MINUTE_MS));
        doctor_advise("its log gives the cause, after \"no backup was taken\"");
    } else if (!last_good_ms) {
        doctor_find(doctor, FINDING_OK, "none yet: the first comes a minute after a start");
    }
}

void doctor_check_backups(Doctor *doctor)
{
    const BackupSettings *backups = &doctor->settings->backups;
    Backup newest = {0};
    if (backups_find_newest(backups->folder, &newest))
        check_newest_backup(doctor, newest);
    check_schedule(doctor, newest.time_ms);
    int64_t wanted_bytes = 3 * database_bytes(doctor);
    if (wanted_bytes > backups->mib_max * MIB) {
        doctor_find(doctor, FINDING_WARNING, "backup-mb-max has room for fewer than three");
        doctor_advise("raise it to %lld or more", disk_mib(wanted_bytes));
    }
}
