/* disk.h: folders, names and room on a disk. What returns false sets errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MIB (INT64_C(1) << 20)

/* With its parents, for this user alone. One that exists keeps its mode. */
bool disk_make_folder(const char *folder);
/* Makes the names in a folder outlast a power cut. */
bool disk_sync_folder(const char *folder);
/* Like rename, but fails with EEXIST rather than replace a file. */
bool disk_rename_to_new(const char *from, const char *to);

/* Leaves either the old file or the whole new one, with the old one's mode. */
bool disk_replace_file(const char *path, const void *bytes, size_t size);

/* The folder that holds `path`. The caller frees it. */
char *disk_folder_of(const char *path);
/* -1 if there is no such file. It opens nothing, so it is safe on a database that is in use. */
int64_t disk_file_bytes(const char *path);
/* The free bytes on a folder's disk beyond a reserve for the game, which is 256 MiB or a tenth of a
 * small disk. Negative if the reserve has been eaten into, and huge if the system cannot tell. */
int64_t disk_spare_bytes(const char *folder);

/* Rounded up, for messages. */
static inline long long disk_mib(int64_t bytes)
{
    return (bytes + MIB - 1) / MIB;
}
