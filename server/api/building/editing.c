/* Reading and changing the draft's documents. */
#include <string.h>

#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "api/building/media.h"
#include "api/routes.h"
#include "content/schema.h"

static void drop_key(json_t *schema, const char *key)
{
    json_object_del(json_object_get(schema, "properties"), key);
    json_t *required = json_object_get(schema, "required");
    for (size_t i = json_array_size(required); i--;)
        if (strcmp(json_string_value(json_array_get(required, i)), key) == 0)
            json_array_remove(required, i);
}

/* Without what the server fills in itself. */
static ApiResult handle_schemas(Call *call)
{
    json_t *schemas = content_schemas();
    drop_key(json_object_get(json_object_get(schemas, "zones"), "additionalProperties"), "map");
    drop_key(json_object_get(schemas, "pack"), "name");
    drop_key(json_object_get(schemas, "pack"), "format");
    drop_key(json_object_get(schemas, "pack"), "depends");
    return call_answer(call, schemas);
}

/* NULL for a file that is not text. */
static json_t *value_of(const char *text, const Buffer *bytes)
{
    DocumentName name;
    const char *start = bytes->size ? (const char *)bytes->bytes : "";
    if (document_name_read(text, &name) || name.sort != DOCUMENT_FILE)
        return json_loadb(start, bytes->size, 0, NULL);
    return memchr(start, 0, bytes->size) ? NULL : json_stringn(start, bytes->size);
}

static ApiResult handle_document(Call *call)
{
    const char *name = call_text(call, "name");
    Revision revision;
    Buffer bytes = {0};
    ApiResult result = strcmp(call_text(call, "beneath"), "1") == 0
                           ? draft_read_beneath(call, name, &revision, &bytes)
                           : draft_read(call, name, &revision, &bytes);
    if (!result.code)
        call_answer(call, json_pack("{s:s, s:s, s:o?}", "name", name, "revision", revision.text,
                                    "value", *revision.text ? value_of(name, &bytes) : NULL));
    buffer_free(&bytes);
    return result;
}

static ApiResult read_file(Call *call, const char *path, Buffer *bytes)
{
    const char *own = files_inside(BUILT_PACK, path);
    if (!own) {
        Beneath *beneath = documents_beneath(call);
        const char *failure =
            files_read(stack_files(beneath_stack(beneath)), path, DOCUMENT_MAX_MIB, bytes);
        beneath_close(beneath);
        return api_result(failure ? API_NOT_FOUND : API_OK);
    }
    char *name = mem_format("files/%s", own);
    Revision revision;
    ApiResult result = draft_read(call, name, &revision, bytes);
    free(name);
    return result.code || *revision.text ? result : api_result(API_NOT_FOUND);
}

static ApiResult handle_file(Call *call)
{
    char *path = files_join("", call_text(call, "path"));
    const Medium *medium = medium_of(path);
    call->response->file_type = medium ? medium->media_type : NULL;
    ApiResult result = call->response->file_type ? read_file(call, path, &call->response->file)
                                                 : api_result(API_NOT_FOUND);
    free(path);
    return result;
}

/* A value must be given, if only as null, so that a slip removes nothing. */
static bool read_change(json_t *json, DraftChange *change)
{
    json_t *value = NULL;
    bool is_read = json_unpack(json, "{s:s, s:s, s:o}", "name", &change->name, "revision",
                               &change->revision, "value", &value) == 0;
    change->value = json_is_null(value) ? NULL : value;
    return is_read;
}

static ApiResult handle_save(Call *call)
{
    json_t *list = json_object_get(call->body, "changes");
    ARRAY(DraftChange) changes = {0};
    bool is_read = json_is_array(list);
    for (size_t i = 0; i < json_array_size(list) && is_read; i++) {
        array_push(&changes, (DraftChange){0});
        is_read = read_change(json_array_get(list, i), &changes.items[i]);
    }
    ApiResult result = is_read ? draft_save(call, changes.items, changes.count)
                               : api_fault(API_BAD_REQUEST, "changes");
    array_free(&changes);
    return result;
}

/* For a change of one document, whose revision it gives by itself too. */
static ApiResult with_revision(Call *call, ApiResult result)
{
    json_t *revisions = json_object_get(call->response->body, "revisions");
    if (revisions)
        json_object_set(call->response->body, "revision",
                        json_object_get(revisions, call_text(call, "name")));
    return result;
}

static ApiResult handle_upload(Call *call)
{
    DraftChange change = {call_text(call, "name"), call_text(call, "revision"),
                          .file = &call->request->body};
    return with_revision(call, draft_save(call, &change, 1));
}

static ApiResult choose(Call *call, DraftChoice choice)
{
    return with_revision(
        call, draft_choose(call, call_text(call, "name"), call_text(call, "revision"), choice));
}

static ApiResult handle_discard(Call *call)
{
    return choose(call, DRAFT_DISCARD);
}

static ApiResult handle_settle(Call *call)
{
    const char *keep = call_text(call, "keep");
    if (strcmp(keep, "mine") == 0)
        return choose(call, DRAFT_KEEP_MINE);
    return strcmp(keep, "files") == 0 ? choose(call, DRAFT_KEEP_FILES)
                                      : api_fault(API_BAD_REQUEST, "keep");
}

const Route EDITING_ROUTES[] = {
    {"GET", "/api/build/schemas", MAY_BUILD, LANE_BUILDING, .handle = handle_schemas},
    {"GET", "/api/build/document", MAY_BUILD, LANE_BUILDING, handle_document, .fields = {"name"}},
    {"GET", "/api/build/file", MAY_BUILD, LANE_BUILDING, handle_file, .fields = {"path"}},
    {"POST", "/api/build/save", MAY_BUILD, LANE_BUILDING, handle_save, .body = BODY_LONG_FIELDS},
    {"POST", "/api/build/upload", MAY_BUILD, LANE_BUILDING, handle_upload,
     .fields = {"name", "revision"}, .body = BODY_FILE},
    {"POST", "/api/build/discard", MAY_BUILD, LANE_BUILDING, handle_discard,
     .fields = {"name", "revision"}},
    {"POST", "/api/build/settle", MAY_BUILD, LANE_BUILDING, handle_settle,
     .fields = {"name", "revision", "keep"}},
    {0},
};
