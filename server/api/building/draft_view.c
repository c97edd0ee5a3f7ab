#include "api/building/draft_view.h"

#include "api/building/documents.h"
#include "content/documents/assembly.h"
#include "content/documents/blame.h"

enum { FAULTS_LISTED_MAX = 100 };

static void check_beneath(DraftView *view, const DocumentName *name, const Edit *edit)
{
    Revision beneath = beneath_revision(view->beneath, name);
    if (!documents_is_outdated(edit, &beneath))
        return;
    view->outdated_count++;
    char *cause = mem_format("the packs' files have changed beneath \"%s\" since a builder edited "
                             "it; the edit stands, until a builder settles which to keep",
                             name->text);
    document_warn(name, cause, &view->faults);
    free(cause);
}

void draft_view_lay(DraftView *view, const ContentSources *packs, const Edits *edits)
{
    *view = (DraftView){*packs, documents_revision(edits), .beneath = beneath_open(packs, NULL)};
    ARRAY(Document) documents = {0};
    for (size_t i = 0; i < edits->list.count; i++) {
        const Edit *edit = &edits->list.items[i];
        if (!edit->revision)
            continue;
        Document document = {.bytes = *edit->revision ? &edit->bytes : NULL};
        const char *cause = document_name_read(edit->name, &document.name);
        if (cause) {
            faults_add(&view->faults, FAULT_WARNING, edit->name, "", "is not used, as it %s",
                       cause);
            continue;
        }
        check_beneath(view, &document.name, edit);
        array_push(&documents, document);
    }
    if (documents.count)
        view->sources.built =
            documents_assemble(view->beneath, documents.items, documents.count, &view->faults);
    array_free(&documents);
}

static ApiResult read_whole_draft(Db *db, Call *call, void *edits)
{
    (void)call;
    edits_read_draft(db, edits);
    edits_read_contents(db, edits);
    return api_result(API_OK);
}

ApiResult draft_view_open(Call *call, DraftView *view)
{
    *view = (DraftView){0};
    Edits edits = {0};
    ApiResult result = call_take(call, LIMIT_DRAFT_LOADS, (uint64_t)call->account.id);
    if (!result.code)
        result = call_read(call, read_whole_draft, &edits);
    if (!result.code) {
        ContentSources packs = library_sources(call->services->library);
        draft_view_lay(view, &packs, &edits);
    }
    edits_free(&edits);
    return result;
}

void draft_view_close(DraftView *view)
{
    archive_destroy((Archive *)view->sources.built);
    if (view->beneath)
        beneath_close(view->beneath);
    faults_free(&view->faults);
}

const Content *draft_view_load(DraftView *view)
{
    return view->faults.error_count ? NULL : content_load(&view->sources, &view->faults);
}

static json_t *fault_json(const DraftView *view, const Fault *fault)
{
    char *file = blame_stack_path(view->beneath, fault->file);
    char *document = blame_document(view->beneath, file, fault->place);
    json_t *json = json_pack("{s:s, s:s, s:s, s:s, s:s?}", "severity",
                             fault->severity == FAULT_ERROR ? "error" : "warning", "file", file,
                             "place", fault->place, "cause", fault->cause, "document", document);
    free(document);
    free(file);
    return json;
}

static void list_faults(const DraftView *view, Severity severity, json_t *list)
{
    const Faults *faults = &view->faults;
    for (size_t i = 0; i < faults->list.count && json_array_size(list) < FAULTS_LISTED_MAX; i++)
        if (faults->list.items[i].severity == severity)
            json_array_append_new(list, fault_json(view, &faults->list.items[i]));
}

json_t *draft_view_report(const DraftView *view)
{
    json_t *list = json_array();
    list_faults(view, FAULT_ERROR, list);
    list_faults(view, FAULT_WARNING, list);
    return json_pack("{s:o, s:I}", "faults", list, "fault_count",
                     (json_int_t)view->faults.error_count + (json_int_t)view->faults.warning_count);
}

ApiResult draft_view_refuse(Call *call, const DraftView *view)
{
    call->response->about = draft_view_report(view);
    return api_result(API_FAULTY_CONTENT);
}
