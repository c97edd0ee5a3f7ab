#include "api/building/documents.h"

#include <string.h>

#include "api/building/workshop.h"

Beneath *documents_beneath(const Call *call)
{
    ContentSources sources = library_sources(call->services->library);
    return beneath_open(&sources, call->services->workshop->packs);
}

ApiResult documents_refuse(Call *call, const char *name, const char *cause)
{
    call->response->about = json_pack("{s:s, s:s}", "name", name, "cause", cause);
    return api_result(API_BAD_DOCUMENT);
}

ApiResult documents_read_name(Call *call, const char *text, DocumentName *name)
{
    const char *cause = document_name_read(text, name);
    return cause ? documents_refuse(call, text, cause) : api_result(API_OK);
}

ApiResult documents_conflict(Call *call, const char *name, const Edit *edit)
{
    call->response->about =
        json_pack("{s:s?, s:s?, s:o?}", "name", edit ? edit->name : name, "by",
                  edit ? edit->by : NULL, "at", edit ? json_integer(edit->at_ms) : NULL);
    return api_result(API_CONFLICT);
}

bool documents_is_outdated(const Edit *edit, const Revision *beneath)
{
    return edit && edit->revision && strcmp(edit->base, beneath->text) != 0 &&
           strcmp(edit->revision, beneath->text) != 0;
}

/* NULL unless it names a file. */
static json_t *stack_path_at(const json_t *value, const char *key)
{
    const char *path = json_string_value(json_object_get(value, key));
    if (!path || !*path || strlen(path) > ARCHIVE_PATH_MAX)
        return NULL;
    char *joined = files_join(BUILT_PACK, path);
    json_t *json = json_string(joined);
    free(joined);
    return json;
}

/* What a recipe makes, or whose a quest or a dialogue is. NULL if there is no such thing. */
static json_t *subject_of(const json_t *value)
{
    static const struct {
        const char *key, *kind;
    } SUBJECTS[] = {
        {"makes", "items"}, {"giver", "npcs"}, {"npc", "npcs"}, {"fixture", "stations"}};
    for (size_t i = 0; i < COUNT_OF(SUBJECTS); i++) {
        const char *reference = json_string_value(json_object_get(value, SUBJECTS[i].key));
        if (reference && strlen(reference) <= DOCUMENT_PATH_MAX)
            return json_sprintf("%s/%s", SUBJECTS[i].kind, reference);
    }
    return NULL;
}

/* NULL unless the picture is the definition's image, and that is a strip. */
static json_t *frames_of(const json_t *value, const json_t *picture)
{
    json_t *image = stack_path_at(value, "image");
    json_int_t frames = json_integer_value(json_object_get(value, "frames"));
    bool is_strip = frames > 1 && json_equal(image, picture);
    json_decref(image);
    return is_strip ? json_integer(frames) : NULL;
}

json_t *documents_summary(const DocumentName *name, const json_t *value)
{
    static const char *const PICTURES[] = {"icon", "portrait", "image"};
    json_t *picture = NULL;
    for (size_t i = 0; i < COUNT_OF(PICTURES) && !picture; i++)
        picture = stack_path_at(value, PICTURES[i]);
    const char *title =
        json_string_value(json_object_get(value, name->sort == DOCUMENT_PACK ? "title" : "name"));
    if (!title || !*title || strlen(title) > DOCUMENT_PATH_MAX) {
        const char *colon = name->sort == DOCUMENT_FILE ? NULL : strchr(name->key, ':');
        title = colon ? colon + 1 : name->key;
    }
    return json_pack("{s:s, s:o?, s:o?, s:o*, s:o*}", "title", title, "picture", picture, "sheet",
                     stack_path_at(value, "sheet"), "subject", subject_of(value), "frames",
                     frames_of(value, picture));
}

static ApiResult read_draft(Db *db, Call *call, void *edits)
{
    (void)call;
    edits_read_draft(db, edits);
    return api_result(API_OK);
}

ApiResult documents_read_draft(Call *call, Edits *edits)
{
    return call_read(call, read_draft, edits);
}

static void add_text(Buffer *all, const char *text)
{
    buffer_append(all, text, strlen(text) + 1);
}

Revision documents_revision(const Edits *draft)
{
    Buffer all = {0};
    buffer_append(&all, &draft->version, sizeof draft->version);
    for (size_t i = 0; i < draft->list.count; i++) {
        const Edit *edit = &draft->list.items[i];
        if (edit->is_drafted) {
            add_text(&all, edit->name);
            add_text(&all, edit->revision ? edit->revision : "files");
            add_text(&all, edit->base);
        }
    }
    Revision revision = revision_of(all.bytes, all.size);
    buffer_free(&all);
    return revision;
}
