#include "content/pack_zip.h"

#include <string.h>
#include <sys/stat.h>

#include "content/files.h"

enum { ZIP_FILE_MAX_MIB = 256, UNZIPPED_MAX_MIB = 512 };

bool pack_is_zip(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static size_t depth_of(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

/* People zip a folder as often as its contents, and may put a note beside it. */
static char *enter_pack(Archive *archive)
{
    const char *top = NULL, *rival = NULL;
    for (size_t i = 0; i < archive_count(archive); i++) {
        const char *path = archive_path(archive, i);
        if (strcmp(basename(path), "pack.json") != 0)
            continue;
        if (!top || depth_of(path) < depth_of(top)) {
            top = path;
            rival = NULL;
        } else if (depth_of(path) == depth_of(top)) {
            rival = path;
        }
    }
    if (!top)
        return mem_copy_text("has no pack.json, so it is not a pack");
    if (rival)
        return mem_format("has both %s and %s; zip each pack by itself", top, rival);
    char *folder = files_beside(top, ".");
    archive_enter(archive, folder);
    free(folder);
    return NULL;
}

char *pack_zip_read(const char *path, size_t size_before, Archive *archive)
{
    const size_t size_max = (size_t)UNZIPPED_MAX_MIB << 20;
    Buffer bytes = {0};
    const char *unread = files_read(&(Files){0}, path, ZIP_FILE_MAX_MIB, &bytes);
    char *failure =
        unread ? mem_copy_text(unread)
               : archive_read_zip(archive, bytes.bytes, bytes.size, size_max - size_before);
    buffer_free(&bytes);
    return failure ? failure : enter_pack(archive);
}
