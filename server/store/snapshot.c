#include "store/snapshot.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/disk.h"
#include "base/memory.h"
#include "store/db.h"
#include "store/inspect.h"
#include "store/seal.h"

#define PARTIAL_PREFIX ".tilehold-partial-"

/* Each step is synced, so that a commit never queues behind more of the copy than this. */
enum { PAGES_A_STEP = 512 };

typedef struct {
    SnapshotTarget target;
    char *folder, *partial_path;
    int file;      /* the partial one */
    int64_t bytes; /* when it is whole */
} Copy;

static char *system_trouble(const Copy *copy)
{
    return mem_format("cannot write in %s: %s", copy->folder, strerror(errno));
}

/* Why the copy should go no further, if it should not. Others may be filling the disk too. */
static char *reason_to_stop(const Copy *copy)
{
    if (copy->target.cancelled && *copy->target.cancelled)
        return mem_copy_text("it was interrupted");
    int64_t to_write = copy->bytes - disk_file_bytes(copy->partial_path);
    int64_t lacking = to_write - disk_spare_bytes(copy->folder);
    return lacking > 0 ? mem_format("the disk of %s needs %lld MiB more free", copy->folder,
                                    disk_mib(lacking))
                       : NULL;
}

/* The source stays in one read transaction, or each commit would send the copy back to its start.
 */
static char *copy_pages(const Copy *copy, Db *source, Db *destination)
{
    sqlite3_backup *backup =
        sqlite3_backup_init(db_handle(destination), "main", db_handle(source), "main");
    if (!backup)
        return mem_copy_text(sqlite3_errmsg(db_handle(destination)));
    char *trouble = NULL;
    for (int result = SQLITE_OK; result == SQLITE_OK && !trouble;) {
        trouble = reason_to_stop(copy);
        if (trouble)
            break;
        result = sqlite3_backup_step(backup, PAGES_A_STEP);
        if (result != SQLITE_OK && result != SQLITE_DONE)
            trouble = mem_format("copying to %s failed: %s", copy->folder, sqlite3_errstr(result));
        else if (fdatasync(copy->file) != 0)
            trouble = system_trouble(copy);
    }
    sqlite3_backup_finish(backup);
    return trouble;
}

static char *fill(const Copy *copy, Db *source)
{
    Db *destination = db_open(copy->partial_path, true);
    if (!destination)
        return mem_format("cannot write in %s", copy->folder);
    /* A copy that fails is thrown away, so it needs no journal on disk. */
    db_script(destination, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    char *trouble = copy_pages(copy, source, destination);
    db_close(destination);
    return trouble;
}

static char *check_and_name(const Copy *copy)
{
    if (!seal_apply(copy->file) || fsync(copy->file) != 0)
        return system_trouble(copy);
    /* So that the check reads what the disk holds. */
    posix_fadvise(copy->file, 0, 0, POSIX_FADV_DONTNEED);
    Verdict verdict = inspect(copy->partial_path,
                              (Inspection){DB_AT_REST, DEPTH_INDEXES, copy->target.cancelled});
    if (verdict.condition)
        return mem_format("the database, as copied, %s", verdict.text);
    bool named = copy->target.replaces ? rename(copy->partial_path, copy->target.path) == 0
                                       : disk_rename_to_new(copy->partial_path, copy->target.path);
    return named && disk_sync_folder(copy->folder) ? NULL : system_trouble(copy);
}

int64_t snapshot_bytes(Db *source)
{
    return db_number(source, "PRAGMA page_count") * db_number(source, "PRAGMA page_size");
}

char *snapshot_write(Db *source, SnapshotTarget target)
{
    Copy copy = {target, disk_folder_of(target.path), .bytes = snapshot_bytes(source)};
    copy.partial_path = mem_format("%s/" PARTIAL_PREFIX "XXXXXX", copy.folder);
    copy.file = mkostemp(copy.partial_path, O_CLOEXEC);
    char *trouble = copy.file < 0 ? system_trouble(&copy) : fill(&copy, source);
    db_close(source);
    if (!trouble)
        trouble = check_and_name(&copy);
    if (copy.file >= 0) {
        if (trouble)
            unlink(copy.partial_path);
        close(copy.file);
    }
    free(copy.partial_path);
    free(copy.folder);
    return trouble;
}

void snapshot_sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (fnmatch(PARTIAL_PREFIX "??????", entry->d_name, 0) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}
