#include "content/world.h"

#include "content/shapes/shapes.h"

void world_read(Loader *loader)
{
    Content *content = &loader->snapshot->content;
    content->title = "Tilehold";
    bool has_zone = loader->sources->lone_map, has_levels = false, has_looks = false;
    Site manifest = site_of_file(loader, NULL, "pack.json");

    for (size_t i = 0; i < loader->packs.count; i++) {
        const Pack *pack = &loader->packs.items[i];
        manifest = site_of_file(loader, pack, "pack.json");
        json_t *tidy = pack->manifest
                           ? fields_read(&manifest, &MANIFEST_SHAPE, pack->manifest, content)
                           : NULL;
        /* Null means left out. What was given but is at fault has its error already. */
        const json_t *start = json_object_get(tidy, "start");
        has_zone |= !json_is_null(start) && !json_is_null(json_object_get(start, "zone"));
        has_levels |= !json_is_null(json_object_get(tidy, "levels"));
        json_decref(tidy);

        Site site = site_of_file(loader, pack, "looks.json");
        bool unreadable = false;
        json_t *looks = site_read_object(&site, &unreadable);
        if (looks)
            json_decref(fields_read(&site, &LOOKS_SHAPE, looks, loader->snapshot));
        has_looks |= looks || unreadable;
        json_decref(looks);
    }

    if (loader->packs_missing)
        return;
    if (!has_zone)
        site_member_error(&manifest, "start.zone", "is required in at least one pack");
    if (!has_levels)
        site_member_error(&manifest, "levels", "is required in at least one pack");
    if (!has_looks)
        faults_add(loader->faults, FAULT_ERROR,
                   site_of_file(loader, manifest.pack, "looks.json").file, "",
                   "is required in at least one pack");
}
