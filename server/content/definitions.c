#include "content/definitions.h"

#include <string.h>

#include "content/kinds.h"
#include "content/languages/texts.h"
#include "content/packs.h"
#include "content/references.h"

enum { DEFINITIONS_PER_FILE_MAX = 10000 };

static Site site_of_kind(Loader *loader, const Pack *pack, KindId kind)
{
    char *path = mem_format("%s.json", KINDS[kind].plural);
    Site site = site_of_file(loader, pack, path);
    free(path);
    return site;
}

enum { WRITTEN_PACK, WRITTEN_NAME, WRITTEN_JSON };

static json_t *written_part(const Loader *loader, KindId kind, const char *key, size_t part)
{
    return json_array_get(json_object_get(loader->written[kind], key), part);
}

/* NULL if there is no such definition. */
static const Pack *writer_of(const Loader *loader, KindId kind, const char *key)
{
    const json_t *index = written_part(loader, kind, key, WRITTEN_PACK);
    return index ? &loader->packs.items[json_integer_value(index)] : NULL;
}

static Site site_in(const Site *file, KindId kind, const char *key)
{
    const json_t *name = written_part(file->loader, kind, key, WRITTEN_NAME);
    Site site = site_member(file, json_string_value(name));
    site.home = packs_find(file->loader, word_prefix(key).text);
    return site;
}

Site definitions_site(Loader *loader, KindId kind, const char *key)
{
    Site file = site_of_kind(loader, writer_of(loader, kind, key), kind);
    return site_in(&file, kind, key);
}

static size_t *count_of(Snapshot *snapshot, KindId kind)
{
    return (size_t *)((char *)&snapshot->content + KINDS[kind].count_offset);
}

/* Whether `site` may take the place of another pack's definition. */
static bool may_replace(const Site *site, KindId kind, const char *key)
{
    const Pack *rival = writer_of(site->loader, kind, key);
    if (!reference_may_name(site, key))
        return false;
    if (!rival) {
        if (!site->loader->packs_missing) /* or the packs may merely be out of order */
            reference_report_missing(site, kind, key, " to replace");
        return false;
    }
    if (strcmp(rival->name, word_prefix(key).text) != 0 &&
        strcmp(site->pack->name, BUILT_PACK) != 0)
        site_warning(site, "the pack \"%s\" replaces this too; the later one, \"%s\", wins",
                     rival->name, site->pack->name);
    return true;
}

static void declare(const Site *file, KindId kind, const char *name, json_t *json)
{
    Loader *loader = file->loader;
    const Pack *pack = file->pack;
    Site site = site_member(file, name);
    Word folded = word_folded(name);
    bool is_full = word_is_key(folded.text);
    char *key = is_full ? mem_copy_text(folded.text) : mem_format("%s:%s", pack->name, folded.text);
    if (!is_full && !word_is_name(folded.text))
        site_error(&site, "a definition's name must be " NAME_RULE);

    bool is_own = strcmp(word_prefix(key).text, pack->name) == 0;
    bool is_repeat = writer_of(loader, kind, key) == pack;
    if (is_repeat)
        site_error(&site, "an earlier definition is also \"%s\"", key);
    if (is_repeat || (!is_own && !may_replace(&site, kind, key))) {
        unread_add_json(&loader->unread, json);
    } else {
        if (is_own)
            json_object_set_new_nocheck(
                loader->snapshot->ids[kind], key,
                json_integer((json_int_t)(*count_of(loader->snapshot, kind))++));
        texts_note_replaced(&site, written_part(loader, kind, key, WRITTEN_JSON));
        /* A key that is set again keeps its place in the object. */
        json_object_set_new_nocheck(
            loader->written[kind], key,
            json_pack("[isO]", (int)(pack - loader->packs.items), name, json));
    }
    free(key);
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

    const json_t *ids = loader->snapshot->ids[kind];
    size_t most = KINDS[kind].most, before = json_object_size(ids);
    for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at))
        declare(&site, kind, json_object_iter_key(at), json_object_iter_value(at));
    if (most && before <= most && json_object_size(ids) > most)
        site_error(&site, "takes all the packs together past %zu %s", most, KINDS[kind].plural);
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
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        loader->written[kind] = json_object();
        for (size_t i = 0; i < loader->packs.count; i++)
            if (kind < KIND_ZONE || !loader->sources->lone_map)
                declare_file(loader, &loader->packs.items[i], kind);
    }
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

static void read_definition(const Site *file, KindId kind, const char *key)
{
    Loader *loader = file->loader;
    Site site = site_in(file, kind, key);
    json_t *json = written_part(loader, kind, key, WRITTEN_JSON);
    json_t *tidy =
        fields_read(&site, KINDS[kind].shape, json, kind_find(loader->snapshot, kind, key));
    if (!tidy)
        unread_add_json(&loader->unread, json);
    if (tidy && KINDS[kind].catalogue_list) {
        json_object_set_new(tidy, "key", json_string(key));
        list_in_catalogue(loader, &KINDS[kind], tidy);
    }
    json_decref(tidy);
}

/* In the order of declaring, so each entry of the catalogue lands at its id. */
void definitions_read(Loader *loader)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        const char *list = KINDS[kind].catalogue_list;
        if (list && !json_object_get(loader->catalogue, list))
            json_object_set_new(loader->catalogue, list, json_array());
        json_t *written = loader->written[kind];
        Site file = {.loader = loader};
        for (void *at = json_object_iter(written); at; at = json_object_iter_next(written, at)) {
            const Pack *pack = writer_of(loader, kind, json_object_iter_key(at));
            if (pack != file.pack)
                file = site_of_kind(loader, pack, kind);
            read_definition(&file, kind, json_object_iter_key(at));
        }
    }
}

void definitions_free(Loader *loader)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        json_decref(loader->written[kind]);
}
