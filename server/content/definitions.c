#include "content/definitions.h"

#include <string.h>

#include "content/kinds.h"
#include "content/packs.h"

enum { DEFINITIONS_PER_FILE_MAX = 10000 };

static Site site_of_kind(Loader *loader, const Pack *pack, KindId kind)
{
    char *path = mem_format("%s.json", KINDS[kind].plural);
    Site site = site_of_file(loader, pack, path);
    free(path);
    return site;
}

Site definitions_site(Loader *loader, KindId kind, const char *key)
{
    Word pack = word_folded(key);
    *strchr(pack.text, ':') = '\0';
    Site file = site_of_kind(loader, packs_find(loader, pack.text), kind);
    return site_member(&file, strchr(key, ':') + 1);
}

static size_t *count_of(Snapshot *snapshot, KindId kind)
{
    return (size_t *)((char *)&snapshot->content + KINDS[kind].count_offset);
}

static char *key_of(const Pack *pack, const char *name)
{
    return mem_format("%s:%s", pack->name, word_folded(name).text);
}

static void declare_file(Loader *loader, Pack *pack, KindId kind)
{
    Site site = site_of_kind(loader, pack, kind);
    json_t *file = site_read_object(&site, &pack->unreadable[kind]);
    if (json_object_size(file) > DEFINITIONS_PER_FILE_MAX) {
        site_error(&site, "has more than %d definitions", DEFINITIONS_PER_FILE_MAX);
        pack->unreadable[kind] = loader->unread.may_hold_anything = true;
        json_object_clear(file);
    }
    pack->definitions[kind] = json_object();

    json_t *ids = loader->snapshot->ids[kind];
    size_t most = KINDS[kind].most, before = json_object_size(ids);
    if (most && before <= most && before + json_object_size(file) > most)
        site_error(&site, "takes all the packs together past %zu %s", most, KINDS[kind].plural);
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
        const char *name = json_object_iter_key(at);
        char *key = key_of(pack, name);
        if (!word_is_name(word_folded(name).text))
            site_member_error(&site, name, "a definition's name must be " NAME_RULE);
        if (json_object_get(ids, key)) {
            site_member_error(&site, name, "an earlier definition is also \"%s\"", key);
            unread_add_json(&loader->unread, json_object_iter_value(at));
        } else {
            json_int_t id = (json_int_t)(*count_of(loader->snapshot, kind))++;
            json_object_set_new_nocheck(ids, key, json_integer(id));
            json_object_set(pack->definitions[kind], name, json_object_iter_value(at));
        }
        free(key);
    }
    json_decref(file);
}

static void allocate(Snapshot *snapshot, KindId kind)
{
    char *home = (char *)&snapshot->content + KINDS[kind].list_offset, *list = NULL;
    memcpy(&list, home, sizeof list);
    if (!list)
        list = arena_alloc(&snapshot->arena, *count_of(snapshot, kind), KINDS[kind].size);
    memcpy(home, &list, sizeof list);

    json_t *ids = snapshot->ids[kind];
    for (void *at = json_object_iter(ids); at; at = json_object_iter_next(ids, at)) {
        DefHead head = {(uint32_t)json_integer_value(json_object_iter_value(at)),
                        json_object_iter_key(at)};
        memcpy(list + head.id * KINDS[kind].size, &head, sizeof head);
    }
}

/* A lone map takes the place of the zones, and so of the story that is set in them. */
void definitions_declare(Loader *loader)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        for (size_t i = 0; i < loader->packs.count; i++)
            if (kind < KIND_ZONE || !loader->sources->lone_map)
                declare_file(loader, &loader->packs.items[i], kind);
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        allocate(loader->snapshot, kind);
}

static void list_in_catalogue(Loader *loader, const Kind *kind, const json_t *tidy)
{
    json_t *entry = json_object();
    for (const char *const *key = kind->catalogue_keys; *key; key++)
        json_object_set(entry, *key,
                        json_object_get(tidy, *key) ? json_object_get(tidy, *key) : json_null());
    json_array_append_new(json_object_get(loader->catalogue, kind->catalogue_list), entry);
}

static void read_file(Loader *loader, const Pack *pack, KindId kind)
{
    Site file_site = site_of_kind(loader, pack, kind);
    json_t *file = pack->definitions[kind];
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
        Site site = site_member(&file_site, json_object_iter_key(at));
        char *key = key_of(pack, json_object_iter_key(at));
        json_t *tidy = fields_read(&site, KINDS[kind].shape, json_object_iter_value(at),
                                   kind_find(loader->snapshot, kind, key));
        if (!tidy)
            unread_add_json(&loader->unread, json_object_iter_value(at));
        if (tidy && KINDS[kind].catalogue_list) {
            json_object_set_new(tidy, "key", json_string(key));
            list_in_catalogue(loader, &KINDS[kind], tidy);
        }
        json_decref(tidy);
        free(key);
    }
}

/* In the order of declaring, so each entry of the catalogue lands at its id. */
void definitions_read(Loader *loader)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        const char *list = KINDS[kind].catalogue_list;
        if (list && !json_object_get(loader->catalogue, list))
            json_object_set_new(loader->catalogue, list, json_array());
        for (size_t i = 0; i < loader->packs.count; i++)
            read_file(loader, &loader->packs.items[i], kind);
    }
}
