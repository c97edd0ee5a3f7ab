#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/numbers.h"

#define RESERVE_BYTES (256 * MIB)

bool disk_make_folder(const char *folder)
{
    char *path = mem_format("%s/", folder);
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(path);
    return made;
}

bool disk_sync_folder(const char *folder)
{
    int file = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file < 0)
        return false;
    /* Some file systems have no such thing as syncing a folder. */
    bool synced = fsync(file) == 0 || errno == EINVAL;
    close(file);
    return synced;
}

bool disk_rename_to_new(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    if (errno != EINVAL && errno != ENOSYS)
        return false;
    /* Network file systems lack that flag, and some of them lack links too. */
    if (lstat(to, &(struct stat){0}) != 0)
        return rename(from, to) == 0;
    errno = EEXIST;
    return false;
}

bool disk_replace_file(const char *path, const void *bytes, size_t size)
{
    char *partial = mem_format("%s.%d.partial", path, getpid());
    FILE *file = fopen(partial, "wxe");
    struct stat old;
    bool is_done =
        file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
        (stat(path, &old) != 0 || fchmod(fileno(file), old.st_mode & ACCESSPERMS) == 0) &&
        fsync(fileno(file)) == 0 && rename(partial, path) == 0;
    int cause = errno;
    if (file)
        fclose(file);
    if (file && !is_done)
        unlink(partial);
    free(partial);
    errno = cause;
    return is_done;
}

char *disk_folder_of(const char *path)
{
    char *scratch = mem_copy_text(path), *folder = mem_copy_text(dirname(scratch));
    free(scratch);
    return folder;
}

int64_t disk_file_bytes(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

int64_t disk_spare_bytes(const char *folder)
{
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || !disk.f_blocks)
        return INT64_MAX / 2;
    int64_t reserve = min64(RESERVE_BYTES, (int64_t)(disk.f_blocks / 10 * disk.f_frsize));
    return (int64_t)(disk.f_bavail * disk.f_frsize) - reserve;
}
