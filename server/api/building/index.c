/* The list of every document, and of the files that builders pick from. */
#include <string.h>

#include "api/building/documents.h"
#include "api/building/media.h"
#include "api/building/workshop.h"
#include "api/routes.h"

typedef struct {
    Beneath *beneath;
    Edits edits;
    json_t *answer;
    json_t *rows; /* by name */
} Index;

static void offer_file(const Index *index, const char *stack_path)
{
    const Medium *medium = medium_of(stack_path);
    if (medium)
        json_array_append_new(json_object_get(index->answer, medium->list),
                              json_string(stack_path));
}

static void list_pack(const Index *index, const StackPack *pack)
{
    json_array_append_new(json_object_get(index->answer, "packs"), json_string(pack->name));
    json_t *paths = stack_list(pack);
    for (size_t i = 0; i < json_array_size(paths); i++)
        offer_file(index, json_string_value(json_array_get(paths, i)));
    json_decref(paths);
}

static json_t *summary_of(const Index *index, const DocumentName *name, const Edit *edit)
{
    json_t *summary = edit && edit->size ? json_loads(edit->summary, 0, NULL) : NULL;
    if (summary)
        return summary;
    json_t *value = beneath_value(index->beneath, name);
    summary = documents_summary(name, value);
    json_decref(value);
    return summary;
}

static const char *state_of(const Edit *edit, const char *revision)
{
    if (!edit)
        return "files";
    if (!*revision)
        return "removed";
    return edit->is_drafted ? "changed" : "published";
}

static void list_document(const Index *index, const char *text)
{
    DocumentName name;
    if (json_object_get(index->rows, text) || document_name_read(text, &name))
        return;
    const Edit *edit = edits_find(&index->edits, text);
    Revision beneath = beneath_revision(index->beneath, &name);
    const char *revision = edit && edit->revision ? edit->revision : beneath.text;
    bool is_outdated = documents_is_outdated(edit, &beneath);
    if (!*revision && !is_outdated && !(edit && edit->is_drafted))
        return;

    json_t *row =
        json_pack("{s:s, s:s, s:s, s:s?, s:o?, s:b}", "name", text, "state",
                  state_of(edit, revision), "revision", revision, "by", edit ? edit->by : NULL,
                  "at", edit ? json_integer(edit->at_ms) : NULL, "outdated", is_outdated);
    json_object_update_new(row, summary_of(index, &name, edit));
    json_object_set_new(index->rows, text, row);
    if (name.sort == DOCUMENT_FILE && *revision) {
        char *path = files_join(BUILT_PACK, name.key);
        offer_file(index, path);
        free(path);
    }
}

/* A map goes by its zone's title. */
static void title_map(const Index *index, const char *text, json_t *row)
{
    DocumentName name;
    if (document_name_read(text, &name) || name.sort != DOCUMENT_MAP)
        return;
    char *zone = mem_format("zones/%s", name.key);
    json_t *title = json_object_get(json_object_get(index->rows, zone), "title");
    if (title)
        json_object_set(row, "title", title);
    free(zone);
}

static void list_documents(Index *index)
{
    index->rows = json_object();
    json_t *names = beneath_names(index->beneath);
    for (size_t i = 0; i < json_array_size(names); i++)
        list_document(index, json_string_value(json_array_get(names, i)));
    for (size_t i = 0; i < index->edits.list.count; i++)
        list_document(index, index->edits.list.items[i].name);

    json_t *rows = index->rows, *documents = json_object_get(index->answer, "documents");
    for (void *at = json_object_iter(rows); at; at = json_object_iter_next(rows, at)) {
        title_map(index, json_object_iter_key(at), json_object_iter_value(at));
        json_array_append(documents, json_object_iter_value(at));
    }
    json_decref(names);
    json_decref(rows);
}

static ApiResult answer(Call *call, Index *index)
{
    index->answer =
        json_pack("{s:I, s:s, s:b, s:[], s:[], s:[], s:[], s:[]}", "version",
                  (json_int_t)index->edits.version, "draft", documents_revision(&index->edits).text,
                  "set_aside", (int)atomic_load(&call->services->workshop->is_set_aside), "packs",
                  "documents", "tilesets", "images", "scripts");
    index->beneath = documents_beneath(call);
    const Stack *stack = beneath_stack(index->beneath);
    for (size_t i = 0; i < stack_count(stack); i++)
        if (strcmp(stack_pack(stack, i)->name, BUILT_PACK) != 0)
            list_pack(index, stack_pack(stack, i));
    json_array_append_new(json_object_get(index->answer, "packs"), json_string(BUILT_PACK));
    list_documents(index);
    beneath_close(index->beneath);
    return call_answer(call, index->answer);
}

static ApiResult handle_index(Call *call)
{
    Index index = {0};
    ApiResult result = documents_read_draft(call, &index.edits);
    if (!result.code)
        result = answer(call, &index);
    edits_free(&index.edits);
    return result;
}

const Route INDEX_ROUTES[] = {
    {"GET", "/api/build/index", MAY_BUILD, LANE_BUILDING, .handle = handle_index},
    {0},
};
