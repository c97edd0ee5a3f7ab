#include "content/documents/beneath.h"

#include <string.h>

#include "content/documents/rehome.h"
#include "content/kinds.h"
#include "content/tiled/plain.h"
#include "content/tiled/reader.h"

enum { WRITER, WRITTEN };

struct Beneath {
    SharedStack *shared;
    const Stack *stack;
    Totals totals;
    json_t *definitions[KIND_COUNT]; /* by full key: the name of its WRITER, and what is WRITTEN */
};

Beneath *beneath_open(const ContentSources *sources, StackCache *cache)
{
    Beneath *beneath = mem_new(Beneath);
    beneath->shared = stack_cache_borrow(cache, sources);
    beneath->stack = shared_stack(beneath->shared);
    return beneath;
}

void beneath_close(Beneath *beneath)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        json_decref(beneath->definitions[kind]);
    shared_stack_release(beneath->shared);
    free(beneath);
}

const Stack *beneath_stack(const Beneath *beneath)
{
    return beneath->stack;
}

static json_t *read_json(Beneath *beneath, const char *pack, const char *stem)
{
    Faults ignored = {0};
    Files files = *stack_files(beneath->stack);
    files.totals = &beneath->totals;
    char *path = mem_format("%s/%s.json", pack, stem);
    json_t *json = files_read_json(&files, path, PACK_FILE_MAX_MIB, &ignored);
    free(path);
    faults_free(&ignored);
    return json;
}

json_t *beneath_definitions(Beneath *beneath, KindId kind)
{
    if (beneath->definitions[kind])
        return beneath->definitions[kind];
    json_t *all = beneath->definitions[kind] = json_object();
    for (size_t i = 0; i < stack_count(beneath->stack); i++) {
        const char *pack = stack_pack(beneath->stack, i)->name;
        json_t *file = read_json(beneath, pack, KINDS[kind].plural);
        for (void *at = json_object_iter(file); at; at = json_object_iter_next(file, at)) {
            Word key = rehome_key(pack, json_object_iter_key(at));
            json_t *written = json_object_iter_value(at);
            if (word_is_key(key.text) && json_is_object(written))
                json_object_set_new(all, key.text, json_pack("[sO]", pack, written));
        }
        json_decref(file);
    }
    return all;
}

const char *beneath_writer(Beneath *beneath, KindId kind, const char *key)
{
    return json_string_value(
        json_array_get(json_object_get(beneath_definitions(beneath, kind), key), WRITER));
}

const json_t *beneath_written(Beneath *beneath, KindId kind, const char *key)
{
    return json_array_get(json_object_get(beneath_definitions(beneath, kind), key), WRITTEN);
}

/* For each of the three keys, and each key of `start`, the last pack to give it wins. */
static json_t *merge_manifests(Beneath *beneath)
{
    json_t *title = NULL, *levels = NULL, *start = json_object(), *manifests = json_array();
    for (size_t i = 0; i < stack_count(beneath->stack); i++) {
        const char *pack = stack_pack(beneath->stack, i)->name;
        json_t *manifest = read_json(beneath, pack, "pack");
        json_array_append_new(manifests, manifest);
        rehome_manifest(pack, manifest);
        if (json_is_string(json_object_get(manifest, "title")))
            title = json_object_get(manifest, "title");
        if (json_is_array(json_object_get(manifest, "levels")))
            levels = json_object_get(manifest, "levels");
        json_object_update(start, json_object_get(manifest, "start"));
    }
    json_t *merged =
        json_pack("{s:O*, s:o, s:O*}", "title", title, "start", start, "levels", levels);
    json_decref(manifests);
    return merged;
}

json_t *beneath_value(Beneath *beneath, const DocumentName *name)
{
    if (name->sort != DOCUMENT_DEFINITION)
        return name->sort == DOCUMENT_PACK ? merge_manifests(beneath) : NULL;
    json_t *value = json_deep_copy(beneath_written(beneath, name->kind, name->key));
    if (value)
        rehome_definition(beneath_writer(beneath, name->kind, name->key), KINDS[name->kind].shape,
                          value);
    if (name->kind == KIND_ZONE)
        json_object_del(value, "map");
    return value;
}

char *beneath_map_path(Beneath *beneath, const char *zone_key)
{
    const char *map =
        json_string_value(json_object_get(beneath_written(beneath, KIND_ZONE, zone_key), "map"));
    return map ? files_join(beneath_writer(beneath, KIND_ZONE, zone_key), map) : NULL;
}

static int append_text(const char *text, size_t size, void *bytes)
{
    buffer_append(bytes, text, size);
    return 0;
}

void document_write(const json_t *value, Buffer *bytes)
{
    json_dump_callback(value, append_text, bytes, JSON_COMPACT | JSON_ENCODE_ANY);
}

/* The stack path of its file. NULL unless it has one to itself. */
static char *path_of(Beneath *beneath, const DocumentName *name)
{
    if (name->sort == DOCUMENT_MAP)
        return beneath_map_path(beneath, name->key);
    return name->sort == DOCUMENT_FILE ? files_join(BUILT_PACK, name->key) : NULL;
}

static bool read_value(Beneath *beneath, const DocumentName *name, Buffer *bytes)
{
    json_t *value = beneath_value(beneath, name);
    bool exists = value;
    document_write(value, bytes);
    json_decref(value);
    return exists;
}

static bool read_map(Files files, const char *path, Buffer *bytes, Faults *faults)
{
    files.totals = &(Totals){0};
    json_t *map = plain_map(&files, path, BUILT_PACK "/maps", faults);
    if (!map)
        return false;
    rehome_map(word_folder(path).text, map);
    document_write(map, bytes);
    json_decref(map);
    return true;
}

bool beneath_read(Beneath *beneath, const DocumentName *name, Buffer *bytes, Faults *faults)
{
    const Files *files = stack_files(beneath->stack);
    char *path = path_of(beneath, name);
    if (path && name->sort == DOCUMENT_MAP) {
        bool is_read = read_map(*files, path, bytes, faults);
        free(path);
        return is_read;
    }
    const char *failure = path ? files_read(files, path, DOCUMENT_MAX_MIB, bytes)
                          : read_value(beneath, name, bytes) ? NULL
                                                             : FILE_MISSING;
    if (failure)
        faults_add(faults, FAULT_ERROR, name->text, "", "%s", failure);
    free(path);
    return !failure;
}

/* An edit has its map's templates applied, so it would hide a change in those too. */
static void apply_templates(const Files *files, const char *path, Buffer *map)
{
    if (!memmem(map->bytes, map->size, "template", strlen("template")))
        return;
    Faults ignored = {0};
    Buffer plain = {0};
    if (read_map(*files, path, &plain, &ignored)) {
        buffer_free(map);
        *map = plain;
    }
    faults_free(&ignored);
}

static Revision hash_file(const Files *files, const char *path, bool is_map)
{
    Buffer bytes = {0};
    bool exists = !files_read(files, path, is_map ? MAP_FILE_MAX_MIB : DOCUMENT_MAX_MIB, &bytes);
    if (exists && is_map)
        apply_templates(files, path, &bytes);
    Revision revision = exists ? revision_of(bytes.bytes, bytes.size) : (Revision){""};
    buffer_free(&bytes);
    return revision;
}

static Revision revision_of_file(Beneath *beneath, const char *path, bool is_map)
{
    RevisionCache *cache = shared_stack_revisions(beneath->shared);
    Files files = *stack_files(beneath->stack);
    char *key = mem_format("%s %s", is_map ? "map" : "file", path);
    Revision revision = revision_cache_find(cache, key, files);
    if (!*revision.text) {
        files.stamps = json_object();
        revision = hash_file(&files, path, is_map);
        if (*revision.text) /* Builders can ask after any number that do not exist. */
            revision_cache_keep(cache, key, revision, json_incref(files.stamps));
        json_decref(files.stamps);
    }
    free(key);
    return revision;
}

Revision beneath_revision(Beneath *beneath, const DocumentName *name)
{
    Revision revision = {""};
    Buffer bytes = {0};
    char *path = path_of(beneath, name);
    if (path)
        revision = revision_of_file(beneath, path, name->sort == DOCUMENT_MAP);
    else if (read_value(beneath, name, &bytes))
        revision = revision_of(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    free(path);
    return revision;
}

static void list_definitions(Beneath *beneath, KindId kind, const char *folder, json_t *names)
{
    json_t *all = beneath_definitions(beneath, kind);
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at))
        json_array_append_new(names, json_sprintf("%s/%s", folder, json_object_iter_key(at)));
}

static void list_files(const StackPack *built, json_t *names)
{
    json_t *paths = stack_list(built);
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = files_inside(BUILT_PACK, json_string_value(json_array_get(paths, i)));
        json_t *text = json_sprintf("files/%s", path);
        DocumentName name;
        if (!document_name_read(json_string_value(text), &name))
            json_array_append(names, text);
        json_decref(text);
    }
    json_decref(paths);
}

json_t *beneath_names(Beneath *beneath)
{
    json_t *names = json_pack("[s]", "pack");
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        list_definitions(beneath, kind, KINDS[kind].plural, names);
    list_definitions(beneath, KIND_ZONE, "maps", names);
    const StackPack *built = stack_find(beneath->stack, BUILT_PACK);
    if (built)
        list_files(built, names);
    return names;
}

bool beneath_is_removable(const DocumentName *name)
{
    return name->sort == DOCUMENT_FILE || document_member(name->key) != name->key;
}
