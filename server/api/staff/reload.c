#include "api/staff/reload.h"

#include <inttypes.h>

#include "api/routes.h"
#include "base/log.h"

enum { FAULTS_LISTED_MAX = 100 };

static const Content *read_packs(Library *library, Faults *faults)
{
    log_info("reloading the content");
    const Content *next = library_read_next(library, faults);
    faults_log(faults);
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

void reload_unattended(Library *library)
{
    Faults faults = {0};
    const Content *next = read_packs(library, &faults);
    if (next)
        publish(library, next);
    faults_free(&faults);
}

static void list_faults(const Faults *faults, Severity severity, json_t *list)
{
    for (size_t i = 0; i < faults->list.count && json_array_size(list) < FAULTS_LISTED_MAX; i++) {
        const Fault *fault = &faults->list.items[i];
        if (fault->severity == severity)
            json_array_append_new(list, json_pack("{s:s, s:s, s:s, s:s}", "severity",
                                                  severity == FAULT_ERROR ? "error" : "warning",
                                                  "file", fault->file, "place", fault->place,
                                                  "cause", fault->cause));
    }
}

static json_t *faults_json(const Faults *faults)
{
    json_t *list = json_array();
    list_faults(faults, FAULT_ERROR, list);
    list_faults(faults, FAULT_WARNING, list);
    return json_pack("{s:o, s:I}", "faults", list, "fault_count",
                     (json_int_t)faults->error_count + (json_int_t)faults->warning_count);
}

static ApiResult record(Db *db, Call *call, void *unused)
{
    (void)unused;
    call_audit(db, call, "reload", 0, NULL);
    return api_result(API_OK);
}

static ApiResult handle_reload(Call *call)
{
    Faults faults = {0};
    const Content *next = read_packs(call->services->library, &faults);
    json_t *report = faults_json(&faults);
    faults_free(&faults);
    if (!next) {
        call->response->about = report;
        return api_result(API_FAULTY_CONTENT);
    }

    call_answer(call, report);
    ApiResult result = call_write(call, record, NULL);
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
