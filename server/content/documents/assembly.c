#include "content/documents/assembly.h"

#include <string.h>

#include "content/documents/rehome.h"
#include "content/kinds.h"

typedef struct {
    Beneath *beneath;
    Faults *faults;
    Archive *archive;
    /* By full key: a definition's JSON as text, or null if it is removed. */
    json_t *definitions[KIND_COUNT];
    json_t *maps;    /* by full key: whether it has not been removed */
    json_t *covered; /* the paths that documents take the place of */
    const Buffer *manifest;
} Assembly;

void document_warn(const DocumentName *name, const char *cause, Faults *faults)
{
    char *file = document_file(name), *path = files_join(BUILT_PACK, file);
    const char *place = name->sort == DOCUMENT_DEFINITION ? document_member(name->key) : "";
    faults_add(faults, FAULT_WARNING, path, place, "%s", cause);
    free(path);
    free(file);
}

static json_t *text_of(const Buffer *bytes)
{
    return bytes ? json_stringn_nocheck((const char *)bytes->bytes, bytes->size) : json_null();
}

/* Takes over `value`. */
static json_t *text_of_value(json_t *value)
{
    Buffer bytes = {0};
    document_write(value, &bytes);
    json_t *text = text_of(&bytes);
    buffer_free(&bytes);
    json_decref(value);
    return text;
}

static void sort_out(Assembly *assembly, const Document *document)
{
    const DocumentName *name = &document->name;
    const Buffer *bytes = document->bytes;
    char *file = document_file(name);
    json_object_set_new(assembly->covered, file, json_true());
    if (name->sort == DOCUMENT_DEFINITION)
        json_object_set_new(assembly->definitions[name->kind], name->key, text_of(bytes));
    else if (name->sort == DOCUMENT_PACK)
        assembly->manifest = bytes;
    else if (bytes)
        archive_put(assembly->archive, file, bytes->bytes, bytes->size);
    if (name->sort == DOCUMENT_MAP)
        json_object_set_new(assembly->maps, name->key, json_boolean(bytes));
    free(file);
}

/* A zone whose map is edited needs a definition that names the new map. */
static void adopt_zone(Assembly *assembly, const char *key, bool has_map)
{
    json_t *zones = assembly->definitions[KIND_ZONE];
    DocumentName name = {key, DOCUMENT_DEFINITION, KIND_ZONE, key};
    json_t *zone = json_object_get(zones, key) ? NULL : beneath_value(assembly->beneath, &name);
    if (zone)
        json_object_set_new(zones, key, text_of_value(zone));
    name.sort = DOCUMENT_MAP;
    if (has_map && !json_is_string(json_object_get(zones, key)))
        document_warn(&name, "is not used, since there is no such zone", assembly->faults);
}

static char *map_of_zone(Assembly *assembly, const char *key)
{
    char *path =
        json_object_get(assembly->maps, key) ? NULL : beneath_map_path(assembly->beneath, key);
    if (!path)
        return document_map_file(key);
    const char *own = files_inside(BUILT_PACK, path);
    char *map = own ? mem_copy_text(own) : files_join("..", path);
    free(path);
    return map;
}

static void give_zones_maps(Assembly *assembly)
{
    json_t *maps = assembly->maps, *zones = assembly->definitions[KIND_ZONE];
    for (void *at = json_object_iter(maps); at; at = json_object_iter_next(maps, at))
        adopt_zone(assembly, json_object_iter_key(at), json_is_true(json_object_iter_value(at)));
    for (void *at = json_object_iter(zones); at; at = json_object_iter_next(zones, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        json_t *zone = text ? json_loads(text, 0, NULL) : NULL;
        if (!zone)
            continue;
        char *map = map_of_zone(assembly, json_object_iter_key(at));
        json_object_set_new(zone, "map", json_string(map));
        json_object_iter_set_new(zones, at, text_of_value(zone));
        free(map);
    }
}

/* Reads one of the built pack on disk. False if there is none, or it added an error. */
static bool read_on_disk(Assembly *assembly, const char *file, Buffer *bytes)
{
    const StackPack *pack = stack_find(beneath_stack(assembly->beneath), BUILT_PACK);
    if (!pack)
        return false;
    char *path = files_join(pack->files.root, file);
    const char *failure = files_read(&pack->files, path, DOCUMENT_MAX_MIB, bytes);
    if (failure && failure != FILE_MISSING)
        faults_add(assembly->faults, FAULT_ERROR, path, "", "%s", failure);
    free(path);
    return !failure;
}

/* Always an object. */
static json_t *object_on_disk(Assembly *assembly, const char *file)
{
    Buffer bytes = {0};
    char *path = files_join(BUILT_PACK, file);
    json_t *json = read_on_disk(assembly, file, &bytes)
                       ? files_parse_json(path, &bytes, assembly->faults)
                       : NULL;
    if (json_is_array(json))
        faults_add(assembly->faults, FAULT_ERROR, path, "",
                   "must be an object, in { }, not a list");
    free(path);
    buffer_free(&bytes);
    json_t *object = json_object();
    json_object_update_new(object, json);
    json_object_del(object, "$schema");
    return object;
}

/* A line for each. They are joined as text, so that the loader's limits come before any parsing. */
static void write_definitions(Assembly *assembly, KindId kind)
{
    char *file = mem_format("%s.json", KINDS[kind].plural);
    json_t *all = json_object(), *on_disk = object_on_disk(assembly, file);
    for (void *at = json_object_iter(on_disk); at; at = json_object_iter_next(on_disk, at))
        json_object_set_new(all, rehome_key(BUILT_PACK, json_object_iter_key(at)).text,
                            text_of_value(json_incref(json_object_iter_value(at))));
    json_object_update(all, assembly->definitions[kind]);

    Buffer bytes = {0};
    buffer_append(&bytes, "{", 1);
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        if (!text)
            continue;
        json_t *member = text_of_value(json_string(document_member(json_object_iter_key(at))));
        char *line =
            mem_format("%s\n  %s: %s", bytes.size > 1 ? "," : "", json_string_value(member), text);
        buffer_append(&bytes, line, strlen(line));
        free(line);
        json_decref(member);
    }
    buffer_append(&bytes, "\n}\n", strlen("\n}\n"));
    archive_put(assembly->archive, file, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    json_decref(on_disk);
    json_decref(all);
    free(file);
}

static void write_manifest(Assembly *assembly)
{
    const Stack *stack = beneath_stack(assembly->beneath);
    json_t *depends = json_array();
    for (size_t i = 0; i < stack_count(stack); i++)
        if (strcmp(stack_pack(stack, i)->name, BUILT_PACK) != 0)
            json_array_append_new(depends, json_string(stack_pack(stack, i)->name));
    json_t *manifest =
        json_pack("{s:s, s:i, s:o}", "name", BUILT_PACK, "format", PACK_FORMAT, "depends", depends);
    const Buffer *edited = assembly->manifest;
    json_t *on_disk = object_on_disk(assembly, "pack.json");
    if (edited) {
        json_t *document = json_loadb((const char *)edited->bytes, edited->size, 0, NULL);
        json_object_del(on_disk, "title");
        json_object_del(on_disk, "start");
        json_object_del(on_disk, "levels");
        json_object_update_new(on_disk, document);
    }
    json_object_update_missing_new(manifest, on_disk);
    archive_put_json(assembly->archive, "pack.json", manifest);
    json_decref(manifest);
}

static void copy_the_rest(Assembly *assembly, const StackPack *on_disk)
{
    Buffer bytes = {0};
    json_t *paths = stack_list(on_disk);
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *file = files_inside(BUILT_PACK, json_string_value(json_array_get(paths, i)));
        if (!json_object_get(assembly->covered, file) && !archive_find(assembly->archive, file) &&
            read_on_disk(assembly, file, &bytes))
            archive_put(assembly->archive, file, bytes.bytes, bytes.size);
    }
    json_decref(paths);
    buffer_free(&bytes);
}

Archive *documents_assemble(Beneath *beneath, const Document *documents, size_t count,
                            Faults *faults)
{
    Assembly assembly = {beneath, faults, archive_create(), .maps = json_object(),
                         .covered = json_object()};
    for (KindId kind = 0; kind < KIND_COUNT; kind++)
        assembly.definitions[kind] = json_object();
    for (size_t i = 0; i < count; i++)
        sort_out(&assembly, &documents[i]);

    give_zones_maps(&assembly);
    write_manifest(&assembly);
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (json_object_size(assembly.definitions[kind]))
            write_definitions(&assembly, kind);
        json_decref(assembly.definitions[kind]);
    }
    const StackPack *on_disk = stack_find(beneath_stack(beneath), BUILT_PACK);
    if (on_disk)
        copy_the_rest(&assembly, on_disk);
    json_decref(assembly.maps);
    json_decref(assembly.covered);
    return assembly.archive;
}
