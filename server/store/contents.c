#include "store/contents.h"

#include "store/db.h"

enum {
    PIECE_BYTES = 64 << 10,
    COMMIT_BYTES = 256 << 10,
    ROW_BYTES = 1 << 10, /* what a row costs a commit, beside its own bytes */
};

typedef struct {
    const NewContent *next, *end;
    size_t offset; /* in the next */
} Adding;

static size_t add_piece(Db *db, Adding *adding)
{
    const Buffer *bytes = adding->next->bytes;
    DbValue revision = db_text(adding->next->revision);
    size_t left = bytes->size - adding->offset, size = left < PIECE_BYTES ? left : PIECE_BYTES;
    if (!adding->offset)
        db_run(db, "INSERT OR IGNORE INTO loose_content VALUES (?)", &revision);
    if (size)
        db_run(db, "INSERT OR IGNORE INTO content VALUES (?, ?, ?)",
               DB_VALUES(revision, db_id(adding->offset / PIECE_BYTES),
                         db_blob(bytes->bytes + adding->offset, size)));
    adding->offset = size < left ? adding->offset + size : 0;
    adding->next += !adding->offset;
    return size;
}

static bool add_some(Db *db, void *context)
{
    Adding *adding = context;
    for (size_t spent = 0; spent < COMMIT_BYTES && adding->next < adding->end;)
        spent += ROW_BYTES + add_piece(db, adding);
    return true;
}

bool contents_add(Store *store, const NewContent *contents, size_t count)
{
    if (!count)
        return true;
    Adding adding = {contents, contents + count, 0};
    while (adding.next < adding.end)
        if (store_write(store, add_some, &adding) != WRITE_COMMITTED)
            return false;
    return true;
}

#define FIRST_LOOSE "(SELECT min(revision) FROM loose_content)"

static const char DELETE_UNUSED_PIECE[] =
    "DELETE FROM content WHERE rowid = (SELECT rowid FROM content WHERE revision = " FIRST_LOOSE ")"
    " AND NOT EXISTS (SELECT 1 FROM draft WHERE revision = content.revision)"
    " AND NOT EXISTS (SELECT 1 FROM published WHERE revision = content.revision)"
    " RETURNING length(bytes)";

/* Deleting overwrites, and so costs as much as adding. */
static bool sweep_some(Db *db, void *context)
{
    bool *is_finished = context;
    for (int64_t spent = 0; spent < COMMIT_BYTES && !*is_finished; spent += ROW_BYTES) {
        int64_t deleted = db_number(db, DELETE_UNUSED_PIECE);
        spent += deleted;
        if (!deleted)
            *is_finished =
                !db_run(db, "DELETE FROM loose_content WHERE revision = " FIRST_LOOSE, NULL);
    }
    return true;
}

/* What a failure or a crash leaves is still loose for the next sweep. */
void contents_sweep(Store *store)
{
    bool is_finished = false;
    while (store_write(store, sweep_some, &is_finished) == WRITE_COMMITTED && !is_finished)
        continue;
}

void contents_read(Db *db, const char *revision, Buffer *bytes)
{
    sqlite3_stmt *row = db_query(db, "SELECT bytes FROM content WHERE revision = ? ORDER BY piece",
                                 DB_VALUES(db_text(revision)));
    for (; row; row = db_next(db)) {
        const void *piece = sqlite3_column_blob(row, 0);
        buffer_append(bytes, piece, (size_t)sqlite3_column_bytes(row, 0));
    }
}
