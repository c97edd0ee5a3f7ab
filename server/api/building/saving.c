/* Changes to the draft. All is worked out on the handler's thread, and contents are written ahead,
 * so that the commit which makes the changes is a short one. */
#include <string.h>

#include "api/building/documents.h"
#include "api/building/draft_view.h"
#include "api/building/workshop.h"
#include "base/clock.h"
#include "store/contents.h"

enum {
    CHANGES_MAX = 2000,
    DEFINITION_MAX_MIB = 1,
    DOCUMENTS_MAX = 20000,
    DOCUMENTS_MAX_MIB = 256,
};

typedef struct {
    DocumentName name;
    const char *seen;          /* the revision that its builder saw, or NULL */
    const DraftChoice *choice; /* if there is no new value */
    Buffer written;
    const Buffer *bytes; /* NULL for no new value */
    Revision revision, beneath;

    EditPair before;
    EditPair after; /* with the same published edit */
} Change;

typedef struct {
    Change *changes;
    size_t count;
    Arena arena;
} Save;

/* Returns NULL, or a cause. */
static const char *take_value(Change *change, const DraftChange *given)
{
    bool is_file = change->name.sort == DOCUMENT_FILE;
    if (!given->file && !given->value)
        return NULL;
    if (!is_file && !json_is_object(given->value))
        return "must be a JSON object";

    if (json_is_string(given->value))
        buffer_append(&change->written, json_string_value(given->value),
                      json_string_length(given->value));
    else if (given->value)
        document_write(given->value, &change->written);
    change->bytes = given->value ? &change->written : given->file;
    change->revision = revision_of(change->bytes->bytes, change->bytes->size);

    if (is_file || change->name.sort == DOCUMENT_MAP)
        return change->bytes->size > DOCUMENT_MAX_MIB << 20 ? "is larger than 16 MiB" : NULL;
    return change->bytes->size > DEFINITION_MAX_MIB << 20 ? "is larger than 1 MiB" : NULL;
}

static ApiResult take_change(Call *call, Save *save, Change *change, const DraftChange *given)
{
    ApiResult result = documents_read_name(call, given->name, &change->name);
    if (result.code)
        return result;
    const char *cause = take_value(change, given);
    if (cause)
        return documents_refuse(call, given->name, cause);
    change->seen = given->revision;

    bool is_file = change->name.sort == DOCUMENT_FILE;
    json_t *summary = documents_summary(&change->name, is_file ? NULL : given->value);
    char *text = json_dumps(summary, JSON_COMPACT);
    change->after.drafted = (Edit){
        .name = given->name,
        .revision = change->revision.text,
        .size = change->bytes ? (int64_t)change->bytes->size : 0,
        .summary = arena_copy_text(&save->arena, text),
        .at_ms = clock_wall_ms(),
    };
    free(text);
    json_decref(summary);
    return result;
}

static const char *revision_shown(const EditPair *pair, const Revision *beneath)
{
    const Edit *top = edit_pair_top(pair);
    return top ? top->revision : beneath->text;
}

static bool means_the_same(const Edit *one, const Edit *other, const Revision *beneath)
{
    return one->revision && other->revision && strcmp(one->revision, other->revision) == 0 &&
           documents_is_outdated(one, beneath) == documents_is_outdated(other, beneath);
}

static bool chooses(const Change *change, DraftChoice choice)
{
    return change->choice && *change->choice == choice;
}

/* Settles what the draft is to hold, which is nothing if that would not differ from the version. */
static void decide(Change *change)
{
    const Edit *top = edit_pair_top(&change->before), *published = &change->before.published;
    const Revision *beneath = &change->beneath;
    Edit *edit = &change->after.drafted;
    change->after.published = *published;

    /* A further edit does not answer a change in the files. */
    edit->base = documents_is_outdated(top, beneath) && !change->choice ? top->base : beneath->text;
    if (chooses(change, DRAFT_KEEP_MINE) && top) {
        edit->revision = top->revision;
        edit->size = top->size;
        edit->summary = top->summary;
    } else if (change->choice || (!change->bytes && !beneath_is_removable(&change->name))) {
        edit->revision = NULL;
    }

    bool is_published = means_the_same(edit, published, beneath);
    if (edit->revision && strcmp(edit->revision, beneath->text) == 0) {
        edit->revision = NULL;
        edit->size = 0;
    }
    if (chooses(change, DRAFT_DISCARD) || is_published || (!edit->revision && !published->name))
        *edit = (Edit){0};
}

static void count_in(EditTotals *totals, const EditPair *pair, int sign)
{
    const Edit *top = edit_pair_top(pair);
    totals->count += top ? sign : 0;
    totals->bytes += top ? sign * top->size : 0;
}

static ApiResult plan(Db *db, Call *call, void *context)
{
    Save *save = context;
    EditTotals before = edits_total(db), after = before;
    for (Change *change = save->changes; change < save->changes + save->count; change++) {
        change->before = edits_read_pair(db, change->name.text, &save->arena);
        const Edit *latest =
            change->before.drafted.name ? &change->before.drafted : edit_pair_top(&change->before);
        if (change->seen &&
            strcmp(change->seen, revision_shown(&change->before, &change->beneath)) != 0)
            return documents_conflict(call, change->name.text, latest);
        decide(change);
        count_in(&after, &change->before, -1);
        count_in(&after, &change->after, 1);
    }
    if (after.count > DOCUMENTS_MAX && after.count > before.count)
        return (ApiResult){API_LIMIT_REACHED, "documents", .limit = DOCUMENTS_MAX};
    if (after.bytes > DOCUMENTS_MAX_MIB << 20 && after.bytes > before.bytes)
        return (ApiResult){API_LIMIT_REACHED, "bytes", .limit = DOCUMENTS_MAX_MIB << 20};
    return api_result(API_OK);
}

static ApiResult add_contents(Call *call, const Save *save)
{
    ARRAY(NewContent) contents = {0};
    for (const Change *change = save->changes; change < save->changes + save->count; change++)
        if (change->bytes && change->after.drafted.size)
            array_push(&contents, (NewContent){change->revision.text, change->bytes});
    bool added = contents_add(call->services->store, contents.items, contents.count);
    array_free(&contents);
    return api_result(added ? API_OK : API_CANNOT_SAVE);
}

static ApiResult write_edits(Db *db, Call *call, void *context)
{
    const Save *save = context;
    for (const Change *change = save->changes; change < save->changes + save->count; change++)
        if (change->after.drafted.name)
            edits_put(db, &change->after.drafted, call->account.id);
        else
            edits_discard(db, change->name.text);
    return api_result(API_OK);
}

static ApiResult commit(Call *call, Save *save)
{
    pthread_mutex_lock(&call->services->workshop->changing);
    ApiResult result = call_read(call, plan, save);
    if (!result.code) {
        result = add_contents(call, save);
        if (!result.code)
            result = call_write(call, write_edits, save);
        contents_sweep(call->services->store);
    }
    pthread_mutex_unlock(&call->services->workshop->changing);
    return result;
}

static ApiResult take_changes(Call *call, Save *save, const DraftChange *given)
{
    ApiResult result = api_result(API_OK);
    json_t *names = json_object();
    Beneath *beneath = documents_beneath(call);
    for (size_t i = 0; i < save->count && !result.code; i++) {
        Change *change = &save->changes[i];
        result = json_object_get(names, given[i].name)
                     ? documents_refuse(call, given[i].name, "is given twice")
                     : take_change(call, save, change, &given[i]);
        json_object_set_new(names, given[i].name, json_true());
        if (!result.code)
            change->beneath = beneath_revision(beneath, &change->name);
    }
    beneath_close(beneath);
    json_decref(names);
    return result;
}

static ApiResult answer(Call *call, const Save *save)
{
    json_t *revisions = json_object();
    for (const Change *change = save->changes; change < save->changes + save->count; change++)
        json_object_set_new(revisions, change->name.text,
                            json_string(revision_shown(&change->after, &change->beneath)));
    return call_answer(call, json_pack("{s:o}", "revisions", revisions));
}

static ApiResult change_draft(Call *call, const DraftChange *given, size_t count,
                              const DraftChoice *choice)
{
    if (count > CHANGES_MAX)
        return (ApiResult){API_LIMIT_REACHED, "changes", .limit = CHANGES_MAX};
    ApiResult result = call_take(call, LIMIT_DRAFT_SAVES, (uint64_t)call->account.id);
    if (result.code)
        return result;

    Save save = {.changes = mem_alloc(count + 1, sizeof(Change)), .count = count};
    save.changes->choice = choice;
    result = take_changes(call, &save, given);
    if (!result.code)
        result = commit(call, &save);
    if (!result.code)
        result = answer(call, &save);
    for (size_t i = 0; i < count; i++)
        buffer_free(&save.changes[i].written);
    free(save.changes);
    arena_free(&save.arena);
    return result;
}

ApiResult draft_save(Call *call, const DraftChange *changes, size_t count)
{
    return change_draft(call, changes, count, NULL);
}

ApiResult draft_choose(Call *call, const char *name, const char *revision, DraftChoice choice)
{
    return change_draft(call, &(DraftChange){.name = name, .revision = revision}, 1, &choice);
}
