/* archive_folder.c: writes an Archive's files to the disk. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/archive.h"
#include "content/files.h"

/* Looks at each folder on the way to `path`, from `start` on, and makes it if `making`. */
static char *clear_way(char *path, size_t start, bool making)
{
    char *failure = NULL;
    for (char *slash = path + start; !failure && (slash = strchr(slash, '/')); slash++) {
        *slash = '\0';
        struct stat status;
        if (lstat(path, &status) == 0)
            failure = S_ISDIR(status.st_mode) ? NULL : mem_format("%s is not a plain folder", path);
        else if (making && mkdir(path, 0777) != 0)
            failure = mem_format("%s cannot be made: %s", path, strerror(errno));
        *slash = '/';
    }
    return failure;
}

static bool holds(const char *path, const Buffer *bytes)
{
    Buffer there = {0};
    bool same = !files_read(&(Files){0}, path, (bytes->size >> 20) + 1, &there) &&
                buffer_equals(&there, bytes->bytes, bytes->size);
    buffer_free(&there);
    return same;
}

static char *write_file(const char *path, const Buffer *bytes)
{
    FILE *file = fopen(path, "wxe");
    bool written = file && fwrite(bytes->bytes, 1, bytes->size, file) == bytes->size;
    if (file && fclose(file) != 0)
        written = false;
    char *failure = written ? NULL : mem_format("%s cannot be written: %s", path, strerror(errno));
    if (file && !written)
        unlink(path);
    return failure;
}

/* Unless `writing`, it only looks for what would be in the way. */
static char *visit(const Archive *archive, const char *folder, bool writing)
{
    char *failure = NULL;
    for (size_t i = 0; i < archive_count(archive) && !failure; i++) {
        const Buffer *bytes = archive_find(archive, archive_path(archive, i));
        char *path = mem_format("%s/%s", folder, archive_path(archive, i));
        struct stat status;
        failure = clear_way(path, strlen(folder) + 1, writing);
        if (!failure && lstat(path, &status) == 0)
            failure = S_ISREG(status.st_mode) && holds(path, bytes)
                          ? NULL
                          : mem_format("%s already exists", path);
        else if (!failure && writing)
            failure = write_file(path, bytes);
        free(path);
    }
    return failure;
}

char *archive_write_folder(const Archive *archive, const char *folder)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return mem_format("%s cannot be made: %s", folder, strerror(errno));
    char *failure = visit(archive, folder, false);
    return failure ? failure : visit(archive, folder, true);
}
