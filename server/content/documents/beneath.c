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

static json_t *definitions_of(Beneath *beneath, KindId kind)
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
        json_array_get(json_object_get(definitions_of(beneath, kind), key), WRITER));
}

const json_t *beneath_written(Beneath *beneath, KindId kind, const char *key)
{
    return json_array_get(json_object_get(definitions_of(beneath, kind), key), WRITTEN);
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

/* Returns NULL, or a cause. A map is left as its file has it. */
static const char *read_as_written(Beneath *beneath, const DocumentName *name, Buffer *bytes)
{
    if (name->sort == DOCUMENT_DEFINITION || name->sort == DOCUMENT_PACK) {
        json_t *value = beneath_value(beneath, name);
        const char *failure = value ? NULL : FILE_MISSING;
        document_write(value, bytes);
        json_decref(value);
        return failure;
    }
    bool is_map = name->sort == DOCUMENT_MAP;
    char *path = is_map ? beneath_map_path(beneath, name->key) : files_join(BUILT_PACK, name->key);
    const char *failure = path ? files_read(stack_files(beneath->stack), path,
                                            is_map ? MAP_FILE_MAX_MIB : DOCUMENT_MAX_MIB, bytes)
                               : FILE_MISSING;
    free(path);
    return failure;
}

static bool read_map(Beneath *beneath, const char *zone_key, const char *path, Buffer *bytes,
                     Faults *faults)
{
    Files files = *stack_files(beneath->stack);
    files.totals = &(Totals){0};
    json_t *map = plain_map(&files, path, BUILT_PACK "/maps", faults);
    if (!map)
        return false;
    rehome_map(beneath_writer(beneath, KIND_ZONE, zone_key), map);
    document_write(map, bytes);
    json_decref(map);
    return true;
}

bool beneath_read(Beneath *beneath, const DocumentName *name, Buffer *bytes, Faults *faults)
{
    char *map = name->sort == DOCUMENT_MAP ? beneath_map_path(beneath, name->key) : NULL;
    if (map) {
        bool is_read = read_map(beneath, name->key, map, bytes, faults);
        free(map);
        return is_read;
    }
    const char *failure = read_as_written(beneath, name, bytes);
    if (failure)
        faults_add(faults, FAULT_ERROR, name->text, "", "%s", failure);
    return !failure;
}

/* An edit has its map's templates applied, so it would hide a change in those too. */
static void apply_templates(Beneath *beneath, const DocumentName *name, Buffer *map)
{
    if (!memmem(map->bytes, map->size, "template", strlen("template")))
        return;
    Faults ignored = {0};
    Buffer plain = {0};
    if (beneath_read(beneath, name, &plain, &ignored)) {
        buffer_free(map);
        *map = plain;
    }
    faults_free(&ignored);
}

Revision beneath_revision(Beneath *beneath, const DocumentName *name)
{
    Buffer bytes = {0};
    bool exists = !read_as_written(beneath, name, &bytes);
    if (exists && name->sort == DOCUMENT_MAP)
        apply_templates(beneath, name, &bytes);
    Revision revision = exists ? revision_of(bytes.bytes, bytes.size) : (Revision){""};
    buffer_free(&bytes);
    return revision;
}

static void list_definitions(Beneath *beneath, KindId kind, const char *folder, json_t *names)
{
    json_t *all = definitions_of(beneath, kind);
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

char *beneath_stack_path(const Beneath *beneath, const char *file)
{
    const StackPack *nearest = NULL; /* One pack's folder may be inside another's. */
    const char *rest = NULL;
    for (size_t i = 0; i < stack_count(beneath->stack) && !files_inside(BUILT_PACK, file); i++) {
        const StackPack *pack = stack_pack(beneath->stack, i);
        const char *inside = files_inside(pack->files.root, file);
        if (inside && (!rest || inside > rest)) {
            nearest = pack;
            rest = inside;
        }
    }
    return nearest ? files_join(nearest->name, rest) : mem_copy_text(file);
}

static char *map_named_at(Beneath *beneath, const char *stack_path)
{
    json_t *zones = definitions_of(beneath, KIND_ZONE);
    char *name = NULL;
    for (void *at = json_object_iter(zones); at && !name; at = json_object_iter_next(zones, at)) {
        char *path = beneath_map_path(beneath, json_object_iter_key(at));
        if (path && strcmp(path, stack_path) == 0)
            name = mem_format("maps/%s", json_object_iter_key(at));
        free(path);
    }
    return name;
}

char *beneath_name_at(Beneath *beneath, const char *stack_path, const char *place)
{
    char *name = map_named_at(beneath, stack_path), *pack = mem_copy_text(stack_path);
    char *slash = strchr(pack, '/');
    if (!name && slash) {
        *slash = '\0';
        name = document_name_at(pack, slash + 1, place);
    }
    free(pack);
    return name;
}
