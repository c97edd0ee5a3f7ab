/* Checking the draft, and making versions. A version is loaded, then committed, and only then put
 * in force: a crash before the commit leaves the draft, and after it the next start loads the
 * version. So no player ever meets content that a restart would take away.
 * Threads: that of LANE_CONTENT, on which reloads take their turns too. */
#include <inttypes.h>
#include <string.h>

#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "api/building/workshop.h"
#include "api/fields.h"
#include "api/routes.h"
#include "base/clock.h"
#include "base/log.h"
#include "store/versions.h"

enum { NOTE_MAX = 200 };

typedef struct {
    DraftView view;
    bool is_restore;
    int64_t restored, version;
    Line note;
} Release;

static ApiResult handle_check(Call *call)
{
    DraftView view;
    ApiResult result = draft_view_open(call, &view);
    if (!result.code) {
        content_release(draft_view_load(&view));
        call_answer(call, draft_view_report(&view));
    }
    draft_view_close(&view);
    return result;
}

/* NULL if the draft has no changes. */
static const Edit *latest_drafted(const Edits *edits)
{
    const Edit *latest = NULL;
    for (size_t i = 0; i < edits->list.count; i++) {
        const Edit *edit = &edits->list.items[i];
        if (edit->is_drafted && (!latest || edit->at_ms > latest->at_ms))
            latest = edit;
    }
    return latest;
}

/* Whether the draft is still the one that its publisher saw, and is worth publishing. */
static ApiResult check_draft(Call *call)
{
    Edits edits = {0};
    ApiResult result = documents_read_draft(call, &edits);
    const Edit *latest = latest_drafted(&edits);
    if (!result.code && strcmp(documents_revision(&edits).text, call_text(call, "draft")) != 0)
        result = documents_conflict(call, NULL, latest);
    if (!result.code && !latest && !call->services->workshop->is_set_aside)
        result = api_result(API_NOTHING_TO_PUBLISH);
    edits_free(&edits);
    return result;
}

static ApiResult add_version(Db *db, Call *call, void *context)
{
    Release *release = context;
    NewVersion version = {call->account.id, clock_wall_ms(), release->note.text};
    release->version = release->is_restore ? versions_restore(db, release->restored, version)
                                           : versions_publish(db, version);
    call_audit(db, call, release->is_restore ? "restore" : "publish", 0,
               json_pack("{s:I, s:o*}", "version", (json_int_t)release->version, "restored",
                         release->is_restore ? json_integer(release->restored) : NULL));
    return api_result(API_OK);
}

/* Builders have been free to save while it was loading. */
static ApiResult commit(Call *call, Release *release)
{
    pthread_mutex_lock(&call->services->workshop->changing);
    ApiResult result = release->is_restore ? api_result(API_OK) : check_draft(call);
    if (!result.code)
        result = call_write(call, add_version, release);
    pthread_mutex_unlock(&call->services->workshop->changing);
    return result;
}

static ApiResult put_in_force(Call *call, Release *release)
{
    Library *library = call->services->library;
    release->view.sources.edition = library_edition(library) + 1;
    const Content *next = draft_view_load(&release->view);
    if (!next)
        return draft_view_refuse(call, &release->view);
    ApiResult result = call_take(call, LIMIT_PUBLISHING, (uint64_t)call->account.id);
    if (!result.code)
        result = commit(call, release);
    if (result.code) {
        content_release(next);
        return result;
    }

    library_publish(library, next);
    call->services->workshop->is_set_aside = false;
    faults_log(&release->view.faults);
    log_info("version %" PRId64 " has been published, as edition %" PRIu32, release->version,
             library_edition(library));
    call_answer(call, json_pack("{s:I}", "version", (json_int_t)release->version));
    return call_answer(call, draft_view_report(&release->view));
}

static ApiResult handle_publish(Call *call)
{
    Release release = {0};
    ApiResult result = field_optional_line(call, "note", NOTE_MAX, &release.note);
    if (!result.code)
        result = check_draft(call);
    if (!result.code)
        result = draft_view_open(call, &release.view);
    if (!result.code && strcmp(release.view.revision.text, call_text(call, "draft")) != 0)
        result = documents_conflict(call, NULL, NULL);
    if (!result.code)
        result = put_in_force(call, &release);
    draft_view_close(&release.view);
    return result;
}

typedef struct {
    int64_t version;
    Edits edits;
} OldVersion;

static ApiResult read_old_version(Db *db, Call *call, void *context)
{
    (void)call;
    OldVersion *old = context;
    edits_read_version(db, old->version, &old->edits);
    edits_read_contents(db, &old->edits);
    return old->version <= old->edits.version ? api_result(API_OK)
                                              : api_fault(API_NOT_FOUND, "version");
}

static ApiResult open_old_version(Call *call, Release *release)
{
    OldVersion old = {.version = release->restored};
    ApiResult result = call_take(call, LIMIT_DRAFT_LOADS, (uint64_t)call->account.id);
    if (!result.code)
        result = call_read(call, read_old_version, &old);
    if (!result.code) {
        ContentSources packs = library_sources(call->services->library);
        draft_view_lay(&release->view, &packs, &old.edits);
    }
    edits_free(&old.edits);
    return result;
}

static ApiResult handle_restore(Call *call)
{
    Release release = {.is_restore = true};
    ApiResult result = field_number(call, "version", 0, INT64_MAX, &release.restored);
    if (!result.code)
        result = field_optional_line(call, "note", NOTE_MAX, &release.note);
    if (!result.code)
        result = open_old_version(call, &release);
    if (!result.code)
        result = put_in_force(call, &release);
    draft_view_close(&release.view);
    return result;
}

static ApiResult list_versions(Db *db, Call *call, void *after)
{
    return call_answer(call, versions_page(db, *(int64_t *)after));
}

static ApiResult handle_versions(Call *call)
{
    int64_t after = INT64_MAX;
    ApiResult result = field_optional_id(call, "after", &after);
    return result.code ? result : call_read(call, list_versions, &after);
}

const Route PUBLISHING_ROUTES[] = {
    {"POST", "/api/build/check", MAY_BUILD, LANE_CONTENT, .handle = handle_check},
    {"POST", "/api/build/publish", MAY_BUILD, LANE_CONTENT, handle_publish, .fields = {"draft"}},
    {"POST", "/api/build/restore", MAY_BUILD, LANE_CONTENT, .handle = handle_restore},
    {"GET", "/api/build/versions", MAY_BUILD, LANE_BUILDING, .handle = handle_versions},
    {0},
};
