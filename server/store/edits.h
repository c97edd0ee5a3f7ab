/* edits.h: the documents that builders have laid over the files, in the draft or in a version.
 * Reading begins a transaction, so that all that follows on that connection sees one moment.
 * Functions that change anything run in a StoreJob. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "store/inspect.h"

typedef struct {
    const char *name;
    const char *revision; /* empty if it is removed; NULL if the draft goes back to the files */
    const char *base;     /* the revision that the files had beneath it */
    int64_t size;
    const char *summary; /* JSON */
    const char *by;      /* NULL once that account has been deleted */
    int64_t at_ms;
    bool is_drafted;
    Buffer bytes; /* after edits_read_contents */
} Edit;

/* A zeroed one is the files alone. */
typedef struct {
    ARRAY(Edit) list; /* by name */
    int64_t version;  /* the current one, whichever was read */
    Arena arena;
} Edits;

/* With the current version's beneath them. */
void edits_read_draft(Db *db, Edits *edits);
void edits_read_published(Db *db, Edits *edits);
void edits_read_version(Db *db, int64_t version, Edits *edits);
void edits_read_contents(Db *db, Edits *edits);
/* The current version and its contents, without changing a byte of that database, which a daemon
 * may be using. One that is older than these tables has none. Use them if the verdict is sound. */
void edits_read_file(const char *path, Edits *edits, Verdict *verdict);
/* NULL if there is none. */
const Edit *edits_find(const Edits *edits, const char *name);
void edits_free(Edits *edits);

/* One document's. An edit that there is not has no name. */
typedef struct {
    Edit drafted, published;
} EditPair;

EditPair edits_read_pair(Db *db, const char *name, Arena *arena);
/* The one that the draft shows; NULL if it shows the files. */
const Edit *edit_pair_top(const EditPair *pair);

/* Its contents are in the store. */
void edits_put(Db *db, const Edit *edit, int64_t author);
/* Back to what is published. */
void edits_discard(Db *db, const char *name);

typedef struct {
    int64_t count, bytes;
} EditTotals;

/* Of all that a publish of the draft would hold. */
EditTotals edits_total(Db *db);
