/* draft_view.h: the builders' draft, for handlers. docs/api-builder.md describes its documents.
 * Threads: a handler's. All of this reads files, so its lane is LANE_BUILDING or LANE_CONTENT. */
#pragma once

#include "api/call.h"
#include "content/documents/revision.h"
#include "store/edits.h"

/* The draft, or a version, at one moment. */
typedef struct {
    ContentSources sources; /* the packs, with the draft as `built` */
    Revision revision;      /* of the whole draft */
    Faults faults;
    size_t outdated_count; /* of documents, each of which has a warning */
    struct Beneath *beneath;
} DraftView;

/* Close it, whatever the result. */
ApiResult draft_view_open(Call *call, DraftView *view);
/* The same for any edits, whose contents have been read. With none, `built` is NULL. */
void draft_view_lay(DraftView *view, const ContentSources *packs, const Edits *edits);
void draft_view_close(DraftView *view);

/* A snapshot with one reference, which outlives the view; or NULL if the draft has an error.
 * Its edition is view->sources.edition, which is 0 unless the caller sets it. */
const Content *draft_view_load(DraftView *view);
/* A new {faults, fault_count}, of all that has been found so far. */
json_t *draft_view_report(const DraftView *view);
/* API_FAULTY_CONTENT, with that report in the error. */
ApiResult draft_view_refuse(Call *call, const DraftView *view);

/* One document as the draft has it: JSON text, or a file's own bytes. If there is none, the result
 * is still API_OK, and the revision is empty. `bytes` may be NULL. */
ApiResult draft_read(Call *call, const char *name, Revision *revision, Buffer *bytes);
/* The same, as the files have it. */
ApiResult draft_read_beneath(Call *call, const char *name, Revision *revision, Buffer *bytes);

/* With neither a value nor a file, it removes the document. */
typedef struct {
    const char *name;
    const char *revision; /* the one that its builder saw; NULL overwrites any */
    const json_t *value;
    const Buffer *file; /* in place of a value, for one of `files/` */
} DraftChange;

/* Makes all of the changes or none, and answers with their `revisions`. */
ApiResult draft_save(Call *call, const DraftChange *changes, size_t count);

typedef enum {
    DRAFT_DISCARD,    /* back to what is published */
    DRAFT_KEEP_MINE,  /* no longer outdated */
    DRAFT_KEEP_FILES, /* back to what the files have */
} DraftChoice;

/* Likewise, for one document. */
ApiResult draft_choose(Call *call, const char *name, const char *revision, DraftChoice choice);
