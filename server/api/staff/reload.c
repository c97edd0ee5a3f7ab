#include "api/staff/reload.h"

#include <inttypes.h>

#include "api/building/draft_view.h"
#include "api/building/workshop.h"
#include "api/routes.h"
#include "base/log.h"

static bool read_published(const Services *services, Edits *edits)
{
    if (services->workshop->is_set_aside)
        return true;
    Db *db = store_read_begin(services->store);
    if (!db)
        return false;
    edits_read_published(db, edits);
    edits_read_contents(db, edits);
    return store_read_end(services->store, db);
}

/* Close the view, whatever the result. */
static const Content *read_packs(const Services *services, DraftView *view)
{
    log_info("reloading the content");
    Edits edits = {0};
    bool is_read = read_published(services, &edits);
    ContentSources packs = library_sources(services->library);
    packs.edition = library_edition(services->library) + 1;
    draft_view_lay(view, &packs, is_read ? &edits : &(Edits){0});
    edits_free(&edits);
    if (!is_read)
        faults_add(&view->faults, FAULT_ERROR, BUILT_PACK, "", "cannot be read from the database");

    const Content *next = draft_view_load(view);
    faults_log(&view->faults);
    if (!next)
        log_error(
            "the content was not reloaded, since the packs have faults; play goes on as before");
    return next;
}

static void publish(Library *library, const Content *next)
{
    library_publish(library, next);
    log_info("the content has been reloaded, as edition %" PRIu32, library_edition(library));
}

void reload_unattended(const Services *services)
{
    DraftView view;
    const Content *next = read_packs(services, &view);
    if (next)
        publish(services->library, next);
    draft_view_close(&view);
}

static ApiResult record(Db *db, Call *call, void *unused)
{
    (void)unused;
    call_audit(db, call, "reload", 0, NULL);
    return api_result(API_OK);
}

static ApiResult handle_reload(Call *call)
{
    DraftView view;
    const Content *next = read_packs(call->services, &view);
    ApiResult result =
        next ? call_answer(call, draft_view_report(&view)) : draft_view_refuse(call, &view);
    draft_view_close(&view);
    if (!result.code)
        result = call_write(call, record, NULL);
    if (result.code)
        content_release(next);
    else
        publish(call->services->library, next);
    return result;
}

const Route RELOAD_ROUTES[] = {
    {"POST", "/api/admin/reload", MAY_RELOAD, LANE_CONTENT, .handle = handle_reload},
    {0},
};
