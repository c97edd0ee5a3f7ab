/* Reading one document, without laying out the whole draft. */
#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "store/contents.h"

typedef struct {
    const char *name;
    Revision *revision;
    Buffer *bytes;
    bool is_edited;
} Lookup;

static ApiResult look_up(Db *db, Call *call, void *context)
{
    (void)call;
    Lookup *lookup = context;
    Arena arena = {0};
    EditPair pair = edits_read_pair(db, lookup->name, &arena);
    const Edit *top = edit_pair_top(&pair);
    lookup->is_edited = top;
    if (top)
        *lookup->revision = revision_from(top->revision);
    if (top && lookup->bytes)
        contents_read(db, top->revision, lookup->bytes);
    arena_free(&arena);
    return api_result(API_OK);
}

ApiResult draft_read_beneath(Call *call, const char *name, Revision *revision, Buffer *bytes)
{
    DocumentName document;
    ApiResult result = documents_read_name(call, name, &document);
    if (result.code)
        return result;
    DraftView view = {.beneath = documents_beneath(call)};
    *revision = beneath_revision(view.beneath, &document);
    if (bytes && *revision->text && !beneath_read(view.beneath, &document, bytes, &view.faults))
        result = draft_view_refuse(call, &view);
    draft_view_close(&view);
    return result;
}

ApiResult draft_read(Call *call, const char *name, Revision *revision, Buffer *bytes)
{
    Lookup lookup = {name, revision, bytes, false};
    ApiResult result = call_read(call, look_up, &lookup);
    return result.code || lookup.is_edited ? result
                                           : draft_read_beneath(call, name, revision, bytes);
}
