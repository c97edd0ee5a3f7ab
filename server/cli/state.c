#include "cli/state.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/disk.h"
#include "base/log.h"
#include "base/memory.h"
#include "cli/diagnosis.h"
#include "content/files.h"
#include "store/migrate.h"

enum { CHECKED_AT_START_MIB = 1024, LOCK_TRIES = 10, LOCK_PAUSE_US = 10000, RECORD_MAX_MIB = 1 };

static char *lock_path(const char *folder)
{
    return mem_format("%s/tilehold.lock", folder);
}

char *state_database_path(const char *folder)
{
    return mem_format("%s/tilehold.db", folder);
}

bool state_owns_name(const char *name)
{
    return fnmatch("tilehold.@(db*|lock)", name, FNM_EXTMATCH) == 0;
}

/* Left to itself, SQLite spills a large sort into /var/tmp. It reads this when it first starts. */
static void confine_temporary_files(const char *folder)
{
    setenv("SQLITE_TMPDIR", folder, true);
}

/* It waits a moment, since state_claimed_ms holds the lock while it looks. */
static bool lock(int claim)
{
    for (int tries = 1; flock(claim, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES)
            return false;
        usleep(LOCK_PAUSE_US);
    }
    return true;
}

int state_claim(const char *folder)
{
    /* An existing folder keeps its mode, as it may be anything; the files in it are private. */
    umask(S_IRWXG | S_IRWXO);
    confine_temporary_files(folder);
    char *path = lock_path(folder);
    int claim = disk_make_folder(folder) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (claim < 0 || !lock(claim)) {
        log_error("cannot use the state folder %s: %s", folder,
                  errno == EWOULDBLOCK ? "another Tilehold is running on it; stop that first"
                                       : strerror(errno));
        if (claim >= 0)
            close(claim);
        claim = -1;
    }
    free(path);
    return claim;
}

int64_t state_claimed_ms(const char *folder)
{
    char *path = lock_path(folder);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    if (file < 0)
        return 0;
    struct stat status;
    bool is_claimed = flock(file, LOCK_SH | LOCK_NB) != 0 && fstat(file, &status) == 0;
    close(file);
    return is_claimed ? status.st_mtime * 1000 : 0;
}

/* Reading every page of a huge file would hold up each start. Its next backup does that anyway. */
static Depth depth_at_start(const char *path)
{
    return disk_file_bytes(path) <= CHECKED_AT_START_MIB * MIB ? DEPTH_PAGES : DEPTH_SCHEMA;
}

bool state_is_usable(const Settings *settings, const Verdict *verdict)
{
    Diagnosis diagnosis = diagnose_database(settings, verdict);
    bool usable = !diagnosis.fault;
    if (!usable)
        log_error("%s, and has been left as it is: %s", diagnosis.fault, diagnosis.remedy);
    diagnosis_free(&diagnosis);
    return usable;
}

static bool back_up_for_upgrade(const Settings *settings, const char *path, int format)
{
    log_info("backing %s up, to upgrade it from format %d to %d", path, format,
             migrate_newest_format());
    bool taken = backups_take(path, &settings->backups, BACKUP_BEFORE_UPGRADE, NULL);
    if (!taken)
        log_error("%s has not been upgraded, since that needs a backup first: mend the cause "
                  "above, or name another folder with backup-dir",
                  path);
    return taken;
}

bool state_prepare(const Settings *settings)
{
    char *path = state_database_path(settings->state);
    Verdict verdict = inspect(path, (Inspection){DB_IN_USE, depth_at_start(path), NULL});
    bool ready =
        state_is_usable(settings, &verdict) &&
        (!verdict_is_outdated(&verdict) || back_up_for_upgrade(settings, path, verdict.format));
    free(path);
    return ready;
}

/* Under the claim, or an older daemon could be running on the tables that are about to change. */
static Store *upgrade_and_open(const Settings *settings, const char *path)
{
    int claim = state_claim(settings->state);
    if (claim < 0) {
        log_error("%s has an older format: restart the daemon, which upgrades it", path);
        return NULL;
    }
    Store *store = state_prepare(settings) ? store_open_beside(path) : NULL;
    close(claim);
    return store;
}

Store *state_open_store(const Settings *settings)
{
    confine_temporary_files(settings->state);
    char *path = state_database_path(settings->state);
    /* A running daemon has checked the pages already. */
    Depth depth = state_claimed_ms(settings->state) ? DEPTH_SCHEMA : depth_at_start(path);
    Verdict verdict = inspect(path, (Inspection){DB_IN_USE, depth, NULL});
    Store *store = NULL;
    if (verdict.condition == FILE_BLANK)
        fprintf(stderr,
                "tilehold: cannot find a game in %s; name the daemon's folder with --state\n",
                path);
    else if (verdict_is_outdated(&verdict))
        store = upgrade_and_open(settings, path);
    else if (state_is_usable(settings, &verdict))
        store = store_open_beside(path);
    free(path);
    return store;
}

bool state_read_published(const char *folder, Edits *edits, Verdict *verdict)
{
    char *path = state_database_path(folder);
    edits_read_file(path, edits, verdict);
    free(path);
    return verdict->condition == FILE_SOUND || verdict->condition == FILE_BLANK;
}

/* Each part ends with a zero byte, the one thing that a path cannot hold. */
void state_record(int claim, const char *url, const ContentSources *packs)
{
    char *folder = getcwd(NULL, 0);
    Buffer record = {0};
    buffer_append(&record, url, strlen(url) + 1);
    for (size_t i = 0; i < packs->pack_count; i++) {
        char *path = files_join(folder ? folder : "", packs->packs[i]);
        buffer_append(&record, path, strlen(path) + 1);
        free(path);
    }
    if (ftruncate(claim, 0) != 0 || pwrite(claim, record.bytes, record.size, 0) < 0)
        log_warning("cannot record the address for subcommands: %s", strerror(errno));
    buffer_free(&record);
    free(folder);
}

/* Empty if there is none. A zero byte follows it. */
static Buffer read_record(const char *folder)
{
    char *path = lock_path(folder);
    Buffer record = {0};
    if (files_read(&(Files){0}, path, RECORD_MAX_MIB, &record))
        record.size = 0;
    free(path);
    return record;
}

Paths state_recorded_packs(const char *folder, Arena *arena)
{
    Buffer record = read_record(folder);
    const char *text = (const char *)record.bytes;
    Paths packs = {0};
    for (size_t at = 0; at < record.size; at += strlen(text + at) + 1)
        if (at)
            array_push(&packs, arena_copy_text(arena, text + at));
    buffer_free(&record);
    return packs;
}

static char *recorded_url(const char *folder)
{
    Buffer record = read_record(folder);
    char *url = record.size ? mem_copy_text((const char *)record.bytes) : NULL;
    buffer_free(&record);
    return url;
}

char *state_site_url(const char *folder, const char *public_url)
{
    char *url = public_url ? mem_copy_text(public_url) : recorded_url(folder);
    if (!url)
        fprintf(stderr,
                "tilehold: no daemon has run on %s; name its folder with --state, or give "
                "--public-url\n",
                folder);
    return url;
}
