#include "content/load.h"

#include "content/checks/checks.h"
#include "content/definitions.h"
#include "content/guide.h"
#include "content/kinds.h"
#include "content/languages/languages.h"
#include "content/packs.h"
#include "content/plot.h"
#include "content/scripts/sources.h"
#include "content/whereabouts.h"
#include "content/world.h"
#include "content/zones.h"

/* The snapshot is sound only if this adds no error. `texts` gets the Loader's, unless it is NULL.
 */
static Snapshot *read_sources(const ContentSources *sources, Faults *faults, json_t *texts)
{
    Snapshot *snapshot = snapshot_create();
    Loader loader = {sources, faults, snapshot, .catalogue = json_object(), .texts = json_object()};
    snapshot->content.edition = sources->edition;

    packs_open(&loader);
    definitions_declare(&loader);
    zones_begin(&loader);
    definitions_read(&loader);
    zones_finish(&loader);
    sources_finish(&loader);
    plot_link(&loader);
    world_read(&loader);
    supply_check(&loader);
    profit_check(&loader);
    summons_check(&loader);
    if (!faults->error_count)
        story_check(&loader);
    if (!faults->error_count) {
        start_kit_check(&loader);
        loose_ends_check(&loader);
        whereabouts_list(&loader);
        guide_write(&loader);
    }
    languages_read(&loader);
    json_object_update(texts, loader.texts);
    snapshot->content.catalogue_url = asset_set_add_json(snapshot->assets, loader.catalogue);

    for (size_t i = 0; i < snapshot->terrains.count; i++)
        tiled_trim(snapshot->terrains.items[i].map);
    definitions_free(&loader);
    packs_close(&loader);
    json_decref(loader.catalogue);
    json_decref(loader.texts);
    json_decref(loader.scripted);
    unread_free(&loader.unread);
    array_free(&loader.offered_at_start);
    table_free(&loader.tested_flags);
    json_decref(loader.flag_users);
    memo_free(&loader.memo);
    arena_free(&loader.scratch);
    return snapshot;
}

const Content *content_load(const ContentSources *sources, Faults *faults)
{
    size_t errors_before = faults->error_count;
    bool is_vetted = sources->vetting && sources->edition;
    /* Taken first, so that files which change as they are read fail the vetting. */
    Provenance provenance = is_vetted ? provenance_take(sources) : (Provenance){0};
    Snapshot *snapshot = read_sources(sources, faults, NULL);
    snapshot->provenance = provenance;
    if (is_vetted && faults->error_count == errors_before)
        sources->vetting->vet(sources->vetting->context, &snapshot->provenance, faults);
    if (faults->error_count == errors_before)
        return &snapshot->content;
    content_release(&snapshot->content);
    return NULL;
}

json_t *content_check(const ContentSources *sources, Faults *faults)
{
    Snapshot *snapshot = read_sources(sources, faults, NULL);
    json_t *counts = json_object();
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        json_object_set_new(counts, KINDS[kind].plural,
                            json_integer((json_int_t)json_object_size(snapshot->ids[kind])));
    content_release(&snapshot->content);
    return counts;
}

json_t *content_texts(const ContentSources *sources, bool of_all_packs, Faults *faults)
{
    json_t *texts = json_object(), *chosen = json_array();
    content_release(&read_sources(sources, faults, texts)->content);
    Stack *stack = stack_open(sources);
    const StackPack *last = stack_pack(stack, stack_count(stack) - 1);
    for (void *at = json_object_iter(texts); at; at = json_object_iter_next(texts, at)) {
        const json_t *packs = json_object_iter_value(at);
        if (of_all_packs ? json_object_size(packs) > 0 : json_object_get(packs, last->name) != NULL)
            json_array_append_new(chosen, json_string(json_object_iter_key(at)));
    }
    stack_close(stack);
    json_decref(texts);
    return chosen;
}

/* NULL if it is at fault, which the load itself will report. */
static json_t *peek_at(const StackPack *pack, const char *file)
{
    Faults ignored = {0};
    Files files = pack->files;
    files.totals = &(Totals){0};
    char *path = files_join(files.root, file);
    json_t *json = files_read_json(&files, path, PACK_FILE_MAX_MIB, &ignored);
    free(path);
    faults_free(&ignored);
    return json;
}

bool content_is_whole_world(const char *const *packs, size_t count)
{
    Stack *stack = stack_open(&(ContentSources){packs, .pack_count = count});
    json_t *looks = peek_at(stack_pack(stack, 0), "looks.json");
    json_t *manifest = peek_at(stack_pack(stack, 0), "pack.json");
    bool whole = looks && json_object_get(manifest, "start") && json_object_get(manifest, "levels");
    for (size_t i = 0; i < stack_count(stack); i++) {
        const StackPack *pack = stack_pack(stack, i);
        for (size_t j = 0; whole && j < json_array_size(pack->depends); j++) {
            const StackPack *needed =
                stack_find(stack, json_string_value(json_array_get(pack->depends, j)));
            whole = needed && (needed != pack || pack->position);
        }
    }
    json_decref(manifest);
    json_decref(looks);
    stack_close(stack);
    return whole;
}
