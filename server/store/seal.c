#include "store/seal.h"

#include <endian.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* Of the header, in SQLite's file format. */
enum { JOURNAL_VERSIONS_OFFSET = 18, APPLICATION_ID_OFFSET = 68 };

/* Never 0, unless reading fails. */
static uint32_t checksum_of(int file)
{
    uint8_t block[1 << 16];
    uLong crc = 0;
    ssize_t size = 0;
    for (off_t offset = 0; (size = pread(file, block, sizeof block, offset)) > 0; offset += size) {
        if (!offset)
            memset(block + APPLICATION_ID_OFFSET, 0, sizeof(uint32_t));
        crc = crc32(crc, block, (uInt)size);
    }
    return size < 0 ? 0 : crc ? (uint32_t)crc : 1;
}

static uint32_t seal_of(Db *db)
{
    return (uint32_t)db_number(db, "PRAGMA application_id");
}

bool seal_apply(int file)
{
    const uint8_t rollback_journal[] = {1, 1};
    if (pwrite(file, rollback_journal, sizeof rollback_journal, JOURNAL_VERSIONS_OFFSET) < 0)
        return false;
    uint32_t seal = htobe32(checksum_of(file));
    return seal && pwrite(file, &seal, sizeof seal, APPLICATION_ID_OFFSET) > 0;
}

bool seal_is_intact(Db *db, const char *path)
{
    uint32_t seal = seal_of(db);
    if (!seal)
        return true;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool intact = checksum_of(file) == seal;
    close(file);
    return intact;
}

void seal_remove(Db *db)
{
    if (seal_of(db))
        db_script(db, "PRAGMA application_id = 0");
}
