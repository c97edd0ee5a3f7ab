#include "content/documents/blame.h"

#include <string.h>

#include "content/words.h"

char *blame_stack_path(const Beneath *beneath, const char *file)
{
    const Stack *stack = beneath_stack(beneath);
    const StackPack *nearest = NULL; /* One pack's folder may be inside another's. */
    const char *rest = NULL;
    for (size_t i = 0; i < stack_count(stack) && !files_inside(BUILT_PACK, file); i++) {
        const StackPack *pack = stack_pack(stack, i);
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
    json_t *zones = beneath_definitions(beneath, KIND_ZONE);
    char *name = NULL;
    for (void *at = json_object_iter(zones); at && !name; at = json_object_iter_next(zones, at)) {
        char *path = beneath_map_path(beneath, json_object_iter_key(at));
        if (path && strcmp(path, stack_path) == 0)
            name = mem_format("maps/%s", json_object_iter_key(at));
        free(path);
    }
    return name;
}

char *blame_document(Beneath *beneath, const char *stack_path, const char *place)
{
    char *name = map_named_at(beneath, stack_path);
    const char *slash = strchr(stack_path, '/');
    return name || !slash ? name : document_name_at(word_folder(stack_path).text, slash + 1, place);
}
