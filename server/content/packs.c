#include "content/packs.h"

#include <string.h>

#include "content/strays.h"

Pack *packs_find(const Loader *loader, const char *name)
{
    for (size_t i = 0; i < loader->packs.count; i++)
        if (strcmp(loader->packs.items[i].name, name) == 0)
            return &loader->packs.items[i];
    return NULL;
}

bool pack_may_refer_to(const Pack *pack, const char *name)
{
    return !pack->manifest || strcmp(pack->name, name) == 0 || stack_depends(pack->source, name);
}

static void check_dependency(const Site *site, const char *name)
{
    Loader *loader = site->loader;
    const StackPack *pack = site->pack->source, *base = stack_pack(loader->stack, 0);
    const StackPack *needed = stack_find(loader->stack, name);
    /* A copy of the base comes after the base itself, whose name was there from the first. */
    if (needed && (needed == base ? pack->position > 0 : needed->position < pack->position))
        return;

    if (!needed)
        site_error(site, "needs the pack \"%s\"; give its folder before this one", name);
    else if (needed == pack)
        site_error(site, "a pack cannot depend on itself");
    else if (stack_rests_on(needed, pack))
        site_error(site,
                   "needs the pack \"%s\", which in turn needs this one; packs cannot depend "
                   "on each other in a circle",
                   name);
    else
        site_error(site, "needs the pack \"%s\", which comes after it; give %s before %s", name,
                   needed->files.root, pack->files.root);
    loader->packs_missing = loader->unread.may_hold_anything = true;
}

/* False if nothing more should be read from it. */
static bool read_manifest(const Site *site, Pack *pack)
{
    if (pack->source->failure) {
        faults_add(site->loader->faults, FAULT_ERROR, pack->files.root, "", "%s",
                   pack->source->failure);
        return false;
    }
    bool unreadable = false;
    pack->manifest = site_read_object(site, &unreadable);
    if (!pack->manifest && !unreadable) {
        site_error(site, "does not exist, so its folder is not a pack");
        return false;
    }
    double format = json_number_value(json_object_get(pack->manifest, "format"));
    if (format > PACK_FORMAT) {
        site_member_error(site, "format", "%g needs a newer Tilehold; this one reads format %d",
                          format, PACK_FORMAT);
        return false;
    }
    return true;
}

static void open_pack(Loader *loader, const StackPack *source)
{
    Pack pack = {source->files, source->name, .source = source};
    pack.files.memo = &loader->memo;
    pack.files.totals = &loader->totals;
    strays_report(loader, &pack);
    Site site = site_of_file(loader, &pack, "pack.json");
    bool usable = read_manifest(&site, &pack);

    const Pack *namesake = usable ? packs_find(loader, pack.name) : NULL;
    if (namesake) {
        site_member_error(&site, "name", "\"%s\" is also the name of the pack in %s", pack.name,
                          namesake->files.root);
        usable = false;
    }
    loader->packs_missing |= !usable || !pack.manifest;
    if (!usable) {
        loader->unread.may_hold_anything = true;
        json_decref(pack.manifest);
        return;
    }

    Site depends = site_member(&site, "depends");
    for (size_t i = 0; i < json_array_size(source->depends); i++)
        check_dependency(&depends, json_string_value(json_array_get(source->depends, i)));
    array_push(&loader->packs, pack);
}

void packs_open(Loader *loader)
{
    const ContentSources *sources = loader->sources;
    loader->stack = stack_open(sources);
    for (size_t i = 0; i < stack_count(loader->stack); i++)
        open_pack(loader, stack_pack(loader->stack, i));
    if (sources->pack_count > PACKS_MAX)
        faults_add(loader->faults, FAULT_ERROR, sources->packs[PACKS_MAX], "",
                   "at most %d packs can be stacked", PACKS_MAX);
}

void packs_close(Loader *loader)
{
    for (size_t i = 0; i < loader->packs.count; i++)
        json_decref(loader->packs.items[i].manifest);
    array_free(&loader->packs);
    stack_close(loader->stack);
}
