#include "content/load.h"

#include "content/definitions.h"
#include "content/kinds.h"
#include "content/packs.h"
#include "content/start_kit.h"
#include "content/whereabouts.h"
#include "content/world.h"
#include "content/zones.h"

/* The snapshot is sound only if this adds no error. */
static Snapshot *read_sources(const ContentSources *sources, Faults *faults)
{
    Snapshot *snapshot = snapshot_create();
    Loader loader = {sources, faults, snapshot, .catalogue = json_object()};

    packs_open(&loader);
    definitions_declare(&loader);
    zones_begin(&loader);
    definitions_read(&loader);
    zones_finish(&loader);
    world_read(&loader);
    if (!faults->error_count) {
        start_kit_check(&loader);
        whereabouts_list(&loader);
    }
    snapshot->content.catalogue_url = asset_set_add_json(snapshot->assets, loader.catalogue);

    packs_close(&loader);
    json_decref(loader.catalogue);
    arena_free(&loader.scratch);
    return snapshot;
}

const Content *content_load(const ContentSources *sources, Faults *faults)
{
    size_t errors_before = faults->error_count;
    const Content *content = &read_sources(sources, faults)->content;
    if (faults->error_count == errors_before)
        return content;
    content_release(content);
    return NULL;
}

json_t *content_check(const ContentSources *sources, Faults *faults)
{
    Snapshot *snapshot = read_sources(sources, faults);
    json_t *counts = json_object();
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        json_object_set_new(counts, KINDS[kind].plural,
                            json_integer((json_int_t)json_object_size(snapshot->ids[kind])));
    content_release(&snapshot->content);
    return counts;
}

bool content_is_whole_world(const char *folder)
{
    Faults ignored = {0};
    char *manifest_path = files_join(folder, "pack.json"),
         *looks_path = files_join(folder, "looks.json");
    json_t *manifest = files_read_json(&(Files){0}, manifest_path, PACK_FILE_MAX_MIB, &ignored);
    json_t *looks = files_read_json(&(Files){0}, looks_path, PACK_FILE_MAX_MIB, &ignored);
    bool whole = looks && json_object_get(manifest, "start") &&
                 json_object_get(manifest, "levels") &&
                 !json_array_size(json_object_get(manifest, "depends"));
    json_decref(manifest);
    json_decref(looks);
    free(manifest_path);
    free(looks_path);
    faults_free(&ignored);
    return whole;
}
