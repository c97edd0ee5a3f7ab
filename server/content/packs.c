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

Word packs_word_of(const json_t *json)
{
    return word_folded(json_is_string(json) ? json_string_value(json) : "");
}

bool pack_may_refer_to(const Pack *pack, const char *name)
{
    const json_t *depends = json_object_get(pack->manifest, "depends");
    for (size_t i = 0; i < json_array_size(depends) && i < PACKS_MAX; i++)
        if (strcmp(packs_word_of(json_array_get(depends, i)).text, name) == 0)
            return true;
    return !pack->manifest || strcmp(pack->name, name) == 0;
}

static void check_dependencies(const Site *site)
{
    const json_t *depends = json_object_get(site->pack->manifest, "depends");
    for (size_t i = 0; i < json_array_size(depends) && i < PACKS_MAX; i++) {
        Word name = packs_word_of(json_array_get(depends, i));
        if (word_is_name(name.text) && !packs_find(site->loader, name.text)) {
            site_member_error(site, "depends",
                              "needs the pack \"%s\"; give its folder before this one", name.text);
            site->loader->packs_missing = site->loader->unread.may_hold_anything = true;
        }
    }
}

/* False if nothing more should be read from it. */
static bool read_manifest(const Site *site, Pack *pack)
{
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

static void open_pack(Loader *loader, size_t index)
{
    char *root = files_join("", loader->sources->packs[index]);
    Pack pack = {
        .files = {arena_copy_text(&loader->scratch, root), &loader->memo, &loader->totals}};
    free(root);
    strays_report(loader, &pack);
    Site site = site_of_file(loader, &pack, "pack.json");
    bool usable = read_manifest(&site, &pack);

    Word name = packs_word_of(json_object_get(pack.manifest, "name"));
    if (!word_is_name(name.text))
        snprintf(name.text, sizeof name.text, "unnamed_%zu", index + 1);
    pack.name = arena_copy_text(&loader->scratch, name.text);

    Pack *namesake = usable ? packs_find(loader, pack.name) : NULL;
    if (namesake && namesake != loader->packs.items) {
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

    check_dependencies(&site);
    if (namesake) { /* An edited copy of the base takes its place. */
        json_decref(namesake->manifest);
        *namesake = pack;
    } else {
        array_push(&loader->packs, pack);
    }
}

void packs_open(Loader *loader)
{
    const ContentSources *sources = loader->sources;
    for (size_t i = 0; i < sources->pack_count && i < PACKS_MAX; i++)
        open_pack(loader, i);
    if (sources->pack_count > PACKS_MAX)
        faults_add(loader->faults, FAULT_ERROR, sources->packs[PACKS_MAX], "",
                   "at most %d packs can be stacked", PACKS_MAX);
}

void packs_close(Loader *loader)
{
    for (size_t i = 0; i < loader->packs.count; i++) {
        json_decref(loader->packs.items[i].manifest);
        for (KindId kind = 0; kind < KIND_COUNT; kind++)
            json_decref(loader->packs.items[i].definitions[kind]);
    }
    array_free(&loader->packs);
}
