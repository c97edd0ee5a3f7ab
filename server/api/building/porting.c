/* A zone's way to Tiled and back, as a ZIP. */
#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "api/routes.h"
#include "content/porting/export.h"
#include "content/porting/import.h"
#include "content/porting/loose.h"

enum { UNPACKED_MAX_MIB = 128, NAMES_LISTED_MAX = 100 };

static ApiResult handle_export(Call *call)
{
    DraftView view;
    ApiResult result = draft_view_open(call, &view);
    const char *key = call_text(call, "zone");
    size_t errors_before = view.faults.error_count;
    Archive *pack = result.code ? NULL : zone_export(&view.sources, key, &view.faults);
    if (pack) {
        archive_write_zip(pack, &call->response->file);
        call->response->file_type = "application/zip";
    } else if (!result.code) {
        result = view.faults.error_count > errors_before ? draft_view_refuse(call, &view)
                                                         : api_fault(API_NOT_FOUND, "zone");
    }
    archive_destroy(pack);
    draft_view_close(&view);
    return result;
}

typedef struct {
    Call *call;
    const char *key;
    char *document; /* the map's name */
    DraftView view; /* the draft before the import, with all that the builder is to be told */
    ZoneImport import;
} Job;

/* The map, with its new zone and files. They must be as the builder saw them, or not exist. */
static ApiResult save_all(Job *job)
{
    const Archive *files = job->import.bundle.files;
    json_t *names = json_array();
    ARRAY(DraftChange) changes = {0};
    array_push(&changes, (DraftChange){job->document, call_text(job->call, "revision"),
                                       .value = job->import.bundle.map});
    json_array_append_new(names, json_sprintf("zones/%s", job->key));
    if (job->import.zone)
        array_push(&changes, (DraftChange){json_string_value(json_array_get(names, 0)), "",
                                           .value = job->import.zone});
    for (size_t i = 0; i < archive_count(files); i++) {
        json_t *name = json_sprintf("files/%s", archive_path(files, i));
        json_array_append_new(names, name);
        array_push(&changes, (DraftChange){json_string_value(name), "",
                                           .file = archive_find(files, archive_path(files, i))});
    }
    ApiResult result = draft_save(job->call, changes.items, changes.count);
    array_free(&changes);
    json_decref(names);
    return result;
}

static ApiResult save_repairs(Job *job)
{
    const json_t *revisions = json_object_get(job->call->response->body, "revisions");
    Revision saved = revision_from(json_string_value(json_object_get(revisions, job->document)));
    DraftChange change = {job->document, saved.text, .value = job->import.bundle.map};
    return draft_save(job->call, &change, 1);
}

/* Such as a portal elsewhere, whose spawn the new map lacks. */
static void pass_on_errors(Job *job, const Faults *found)
{
    for (const Fault *fault = found->list.items; fault < found->list.items + found->list.count;
         fault++)
        if (fault->severity == FAULT_ERROR)
            faults_add(&job->view.faults, FAULT_ERROR, fault->file, fault->place, "%s",
                       fault->cause);
}

static ApiResult check_and_repair(Job *job)
{
    char *own = document_map_file(job->key), *map_file = files_join(BUILT_PACK, own);
    ApiResult result = api_result(API_OK);
    for (bool has_changed = true; has_changed && !result.code;) {
        DraftView now;
        result = draft_view_open(job->call, &now);
        if (!result.code)
            json_decref(content_check(&now.sources, &now.faults));
        has_changed = zone_import_repair(&job->import, &now.faults, map_file);
        if (has_changed)
            result = save_repairs(job);
        else
            pass_on_errors(job, &now.faults);
        draft_view_close(&now);
    }
    free(map_file);
    free(own);
    return result;
}

static json_t *list_keys(json_t *object)
{
    json_t *keys = json_array();
    for (void *at = json_object_iter(object); at && json_array_size(keys) < NAMES_LISTED_MAX;
         at = json_object_iter_next(object, at))
        json_array_append_new(keys, json_string(json_object_iter_key(at)));
    return keys;
}

static ApiResult import_map(Job *job, const Archive *upload, const char *map_path)
{
    Call *call = job->call;
    Loose loose;
    Totals totals = {0};
    Files files = loose_open(&loose, upload);
    files.totals = &totals;
    job->import = (ZoneImport){&files,     map_path, &job->view.sources,
                               BUILT_PACK, job->key, .faults = &job->view.faults};
    const char *title = call_text(call, "title");
    bool is_sound = zone_import_prepare(&job->import, *title ? title : NULL);
    json_t *unfound = json_pack("{so so}", "missing", list_keys(loose.missing), "ambiguous",
                                list_keys(loose.ambiguous));

    ApiResult result = is_sound ? save_all(job) : draft_view_refuse(call, &job->view);
    if (!is_sound)
        json_object_update(call->response->about, unfound);
    if (!result.code)
        result = check_and_repair(job);
    if (!result.code) {
        call_answer(call, draft_view_report(&job->view));
        call_answer(call, json_incref(unfound));
    }
    json_decref(unfound);
    zone_import_free(&job->import);
    loose_close(&loose);
    return result;
}

static ApiResult refuse_upload(Job *job, const char *cause)
{
    faults_add(&job->view.faults, FAULT_ERROR, "ZIP", "", "%s", cause);
    return draft_view_refuse(job->call, &job->view);
}

static ApiResult choose_map(Job *job, const Archive *upload)
{
    const char *chosen = call_text(job->call, "map");
    if (*chosen)
        return archive_find(upload, chosen) ? import_map(job, upload, chosen)
                                            : api_fault(API_NOT_FOUND, "map");
    json_t *maps = loose_list_maps(upload);
    ApiResult result;
    if (json_array_size(maps) == 1) {
        result = import_map(job, upload, json_string_value(json_array_get(maps, 0)));
    } else {
        result = refuse_upload(job, json_array_size(maps) ? "holds several maps; choose one"
                                                          : "holds no Tiled map");
        json_object_set(job->call->response->about, "maps", maps);
    }
    json_decref(maps);
    return result;
}

static ApiResult unpack(Job *job)
{
    const Buffer *zip = &job->call->request->body;
    Archive *upload = archive_create();
    char *failure = archive_read_zip(upload, zip->bytes, zip->size, UNPACKED_MAX_MIB << 20);
    ApiResult result = failure ? refuse_upload(job, failure) : choose_map(job, upload);
    free(failure);
    archive_destroy(upload);
    return result;
}

/* A zone of another pack can be replaced, but not made. */
static bool may_import_to(const Job *job)
{
    DocumentName name;
    return !document_name_read(job->document, &name) &&
           (document_member(job->key) != job->key ||
            beneath_writer(job->view.beneath, KIND_ZONE, job->key));
}

static ApiResult handle_import(Call *call)
{
    Job job = {call, .key = call_text(call, "zone")};
    job.document = mem_format("maps/%s", job.key);
    ApiResult result = draft_view_open(call, &job.view);
    faults_free(&job.view.faults);
    if (!result.code)
        result = may_import_to(&job) ? unpack(&job) : api_fault(API_BAD_REQUEST, "zone");
    draft_view_close(&job.view);
    free(job.document);
    return result;
}

const Route PORTING_ROUTES[] = {
    {"GET", "/api/build/export", MAY_BUILD, LANE_BUILDING, handle_export, .fields = {"zone"}},
    {"POST", "/api/build/import", MAY_BUILD, LANE_BUILDING, handle_import, .fields = {"zone"},
     .body = BODY_FILE},
    {0},
};
