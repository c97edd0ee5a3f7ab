#include "content/porting/export.h"

#include <string.h>

#include "content/documents/beneath.h"
#include "content/documents/rehome.h"
#include "content/porting/names.h"

typedef struct {
    Word home;       /* the zone's pack */
    json_t *depends; /* the packs that have been named, as keys */
} Export;

static Word qualify(void *context, KindId kind, Word name)
{
    (void)kind;
    Export *export = context;
    Word key = rehome_key(export->home.text, name.text);
    if (!word_is_key(key.text))
        return name;
    json_object_set_new(export->depends, word_prefix(key.text).text, json_true());
    return key;
}

/* What builders made is in no pack that could be depended on, so the export stands in for theirs.
 */
static void put_manifest(Archive *archive, const Export *export, const char *key)
{
    bool is_built = strcmp(export->home.text, BUILT_PACK) == 0;
    char *name =
        is_built ? mem_copy_text(BUILT_PACK) : mem_format("%.44s_map", name_without_pack(key));
    json_t *depends = json_array();
    json_t *named = export->depends;
    for (void *at = json_object_iter(named); at; at = json_object_iter_next(named, at))
        if (strcmp(json_object_iter_key(at), name) != 0)
            json_array_append_new(depends, json_string(json_object_iter_key(at)));
    json_t *manifest =
        json_pack("{ss si so}", "name", name, "format", PACK_FORMAT, "depends", depends);
    archive_put_json(archive, "pack.json", manifest);
    json_decref(manifest);
    free(name);
}

static Archive *make_pack(Bundle *bundle, const char *key, json_t *zone)
{
    Export export = {word_prefix(key), json_object()};
    json_object_set_new(export.depends, export.home.text, json_true());
    names_change_in_map(bundle, qualify, &export);
    names_change_in_zone(bundle, zone, qualify, &export);
    json_object_update(export.depends, bundle->lenders);

    Archive *archive = bundle->files;
    bundle->files = NULL;
    char *map = mem_format("maps/%s.tmj", name_without_pack(key));
    archive_put_json(archive, map, bundle->map);
    json_object_set_new(zone, "map", json_string(map));
    json_t *zones = json_pack("{sO}", key, zone);
    archive_put_json(archive, "zones.json", zones);
    put_manifest(archive, &export, key);
    json_decref(zones);
    json_decref(export.depends);
    free(map);
    return archive;
}

Archive *zone_export(const ContentSources *sources, const char *key, Faults *faults)
{
    Beneath *packs = beneath_open(sources, NULL);
    char *path = beneath_map_path(packs, key);
    json_t *zone = json_deep_copy(beneath_written(packs, KIND_ZONE, key));
    Totals totals = {0};
    Files files = *stack_files(beneath_stack(packs));
    files.totals = &totals;
    Word holder = word_folder(path ? path : "");
    Bundle bundle = {.from = &files,
                     .scripts_from = holder.text,
                     .scripts_pack = holder.text,
                     .stack = beneath_stack(packs),
                     .pack = "the export", /* which no pack can be called */
                     .faults = faults};
    bool is_made = path && bundle_make(&bundle, path);
    /* The zone's own script starts from the pack that defines it, wherever its map lies. */
    bundle.scripts_from = bundle.scripts_pack = beneath_writer(packs, KIND_ZONE, key);
    Archive *archive = is_made ? make_pack(&bundle, key, zone) : NULL;
    bundle_free(&bundle);
    json_decref(zone);
    free(path);
    beneath_close(packs);
    return archive;
}
