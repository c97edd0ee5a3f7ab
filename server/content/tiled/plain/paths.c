/* paths.c: finds and rewrites the paths in a plain map or tileset. */
#include <string.h>

#include "content/tiled/plain/parts.h"

typedef struct {
    PathChange *change;
    void *context;
} Changer;

static void change_field(const Changer *changer, json_t *node, const char *key, PathKind kind)
{
    const char *path = node_text(node, key);
    char *changed = *path ? changer->change(changer->context, kind, path) : NULL;
    if (changed) /* A folder's name need not be UTF-8, and a bundle only passes through it. */
        json_object_set_new(node, key, json_string_nocheck(changed));
    free(changed);
}

static void change_node(json_t *node, const char *key, void *changer)
{
    if (strcmp(key, "tilesets") == 0)
        change_field(changer, node, "source", PATH_TILESET);
    change_field(changer, node, "image", PATH_IMAGE);
    size_t index = 0;
    json_t *property = NULL;
    json_array_foreach(json_object_get(node, "properties"), index, property)
        if (text_is(node_text(property, "type"), "file") &&
            !strstr(node_text(property, "value"), "://"))
            change_field(changer, property, "value", PATH_PROPERTY);
}

void plain_change_paths(json_t *plain, PathChange *change, void *context)
{
    plain_walk(plain, "", change_node, &(Changer){change, context});
}

char *plain_path_from(const char *folder, const char *path)
{
    if (!*folder || strcmp(folder, ".") == 0 || (*path == '/') != (*folder == '/'))
        return mem_copy_text(path);
    char *rest_of_folder = mem_format("%s/", strcmp(folder, "/") == 0 ? "" : folder);
    size_t shared = 0;
    for (size_t i = 0; path[i] && path[i] == rest_of_folder[i]; i++)
        shared = path[i] == '/' ? i + 1 : shared;
    Buffer way = {0};
    for (const char *at = rest_of_folder + shared; (at = strchr(at, '/')); at++)
        buffer_append(&way, "../", strlen("../"));
    buffer_append(&way, path + shared, strlen(path + shared) + 1);
    free(rest_of_folder);
    return (char *)way.bytes;
}

typedef struct {
    const char *from, *folder;
} Move;

static char *move_path(void *context, PathKind kind, const char *path)
{
    (void)kind;
    const Move *move = context;
    char *whole = files_join(move->from, path);
    char *moved = plain_path_from(move->folder, whole);
    free(whole);
    return moved;
}

void plain_rebase(json_t *plain, const char *from, const char *folder)
{
    plain_change_paths(plain, move_path, &(Move){from, folder});
}

void plain_resolve_paths(json_t *node, const char *file)
{
    char *from = files_beside(file, ".");
    plain_rebase(node, from, "");
    free(from);
}
