#include "content/loader.h"

#include <string.h>

Site site_of_file(Loader *loader, const Pack *pack, const char *path)
{
    char *file = files_join(pack ? pack->files.root : "", path);
    Site site = {loader, pack, arena_copy_text(&loader->scratch, file), "", 0, pack};
    free(file);
    return site;
}

Site site_named_by(const Site *site, const char *path)
{
    Site named = site_of_file(site->loader, site->pack, path);
    named.home = site->home;
    return named;
}

static void add_to_place(Site *site, const char *text)
{
    strncat(site->place, text, sizeof site->place - strlen(site->place) - 1);
}

Site site_member(const Site *parent, const char *key)
{
    Site site = *parent;
    site.depth++;
    add_to_place(&site, *site.place ? "." : "");
    add_to_place(&site, key);
    return site;
}

Site site_element(const Site *parent, size_t index)
{
    Site site = *parent;
    site.depth++;
    char *brackets = mem_format("[%zu]", index);
    add_to_place(&site, brackets);
    free(brackets);
    return site;
}

json_t *site_read_object(const Site *site, bool *unreadable)
{
    Buffer bytes = {0};
    const char *failure =
        files_read_json_text(&site->pack->files, site->file, PACK_FILE_MAX_MIB, &bytes);
    json_t *json = failure ? NULL : files_parse_json(site->file, &bytes, site->loader->faults);

    if (failure && failure != FILE_MISSING)
        site_error(site, "%s", failure);
    if (json_is_array(json)) {
        site_error(site, "must be an object, in { }, not a list");
        json_decref(json);
        json = NULL;
    }
    json_object_del(json, "$schema"); /* It is for editors. */
    *unreadable = !json && failure != FILE_MISSING;
    if (*unreadable && failure)
        site->loader->unread.may_hold_anything = true;
    else if (*unreadable)
        unread_add_file(&site->loader->unread, &bytes);
    buffer_free(&bytes);
    return json;
}
