#include "content/stack.h"

#include <string.h>

#include "base/arena.h"
#include "content/pack_zip.h"
#include "content/words.h"

struct Stack {
    ARRAY(StackPack) packs;
    ARRAY(Archive *) unzipped;
    size_t unzipped_size;
    json_t *lists; /* holds each `depends` */
    Files files;
    Arena arena;
};

static void read_manifest(Stack *stack, StackPack *pack)
{
    Faults ignored = {0};
    Files counted = pack->files;
    counted.totals = &(Totals){0};
    char *path = files_join(pack->files.root, "pack.json");
    json_t *manifest = files_read_json(&counted, path, PACK_FILE_MAX_MIB, &ignored);
    free(path);
    faults_free(&ignored);

    json_t *depends = json_array(), *listed = json_object_get(manifest, "depends");
    for (size_t i = 0; i < json_array_size(listed) && i < PACKS_MAX; i++) {
        Word name = word_of_json(json_array_get(listed, i));
        if (word_is_name(name.text))
            json_array_append_new(depends, json_string(name.text));
    }
    json_array_append_new(stack->lists, depends);
    pack->depends = depends;
    pack->lacks_manifest = !json_is_object(manifest);

    Word name = word_of_json(json_object_get(manifest, "name"));
    json_decref(manifest);
    if (!word_is_name(name.text))
        snprintf(name.text, sizeof name.text, "unnamed_%zu", pack->position + 1);
    pack->name = arena_copy_text(&stack->arena, name.text);
}

static void unzip(Stack *stack, StackPack *pack)
{
    Archive *archive = archive_create();
    char *failure = pack_zip_read(pack->files.root, stack->unzipped_size, archive);
    if (failure) {
        pack->failure = arena_copy_text(&stack->arena, failure);
        archive_destroy(archive);
        archive = archive_create();
    }
    free(failure);
    stack->unzipped_size += archive_size(archive);
    array_push(&stack->unzipped, archive);
    pack->files.archive = archive;
}

static void add_source(Stack *stack, const ContentSources *sources, size_t position)
{
    char *root = files_join("", sources->packs[position]);
    StackPack pack = {.files = {.root = arena_copy_text(&stack->arena, root)},
                      .position = position};
    free(root);
    if (pack_is_zip(pack.files.root))
        unzip(stack, &pack);
    read_manifest(stack, &pack);

    if (sources->built && strcmp(pack.name, BUILT_PACK) == 0)
        return;
    if (stack->packs.count && strcmp(pack.name, stack->packs.items[0].name) == 0)
        stack->packs.items[0] = pack; /* An edited copy of the base takes its place. */
    else
        array_push(&stack->packs, pack);
}

static Neighbour neighbour_of(const StackPack *pack)
{
    return (Neighbour){pack->name, pack->files.root, pack->files.archive};
}

/* Gives it itself, and all that it depends on however remotely, since their maps may use those. */
static void introduce(Stack *stack, StackPack *pack)
{
    size_t count = stack->packs.count, found = 0;
    Neighbour *neighbours = arena_alloc(&stack->arena, count, sizeof *neighbours);
    const StackPack *reached[PACKS_MAX + 1] = {pack};
    bool is_reached[PACKS_MAX + 1] = {false};
    is_reached[pack - stack->packs.items] = true;
    for (size_t end = 1; found < end; found++) {
        neighbours[found] = neighbour_of(reached[found]);
        for (size_t i = 0; i < count; i++)
            if (!is_reached[i] && (pack->lacks_manifest ||
                                   stack_depends(reached[found], stack->packs.items[i].name))) {
                is_reached[i] = true;
                reached[end++] = &stack->packs.items[i];
            }
    }
    pack->files.neighbours = neighbours;
    pack->files.neighbour_count = found;
}

Stack *stack_open(const ContentSources *sources)
{
    Stack *stack = mem_new(Stack);
    stack->lists = json_array();
    for (size_t i = 0; i < sources->pack_count && i < PACKS_MAX; i++)
        add_source(stack, sources, i);
    if (sources->built)
        array_push(&stack->packs, (StackPack){BUILT_PACK,
                                              {BUILT_PACK, .archive = sources->built},
                                              .position = sources->pack_count,
                                              .is_built = true});

    Neighbour *all = arena_alloc(&stack->arena, stack->packs.count + 1, sizeof *all);
    for (size_t i = 0; i < stack->packs.count; i++) {
        introduce(stack, &stack->packs.items[i]);
        all[i] = neighbour_of(&stack->packs.items[i]);
    }
    stack->files = (Files){.neighbours = all, .neighbour_count = stack->packs.count};
    return stack;
}

void stack_close(Stack *stack)
{
    for (size_t i = 0; i < stack->unzipped.count; i++)
        archive_destroy(stack->unzipped.items[i]);
    array_free(&stack->unzipped);
    array_free(&stack->packs);
    json_decref(stack->lists);
    arena_free(&stack->arena);
    free(stack);
}

size_t stack_count(const Stack *stack)
{
    return stack->packs.count;
}

const StackPack *stack_pack(const Stack *stack, size_t index)
{
    return &stack->packs.items[index];
}

const StackPack *stack_find(const Stack *stack, const char *name)
{
    for (size_t i = 0; i < stack->packs.count; i++)
        if (strcmp(stack->packs.items[i].name, name) == 0)
            return &stack->packs.items[i];
    return NULL;
}

bool stack_depends(const StackPack *pack, const char *name)
{
    for (size_t i = 0; i < json_array_size(pack->depends); i++)
        if (strcmp(json_string_value(json_array_get(pack->depends, i)), name) == 0)
            return true;
    return pack->is_built;
}

bool stack_rests_on(const StackPack *pack, const StackPack *other)
{
    for (size_t i = 1; i < pack->files.neighbour_count; i++)
        if (pack->files.neighbours[i].name == other->name)
            return true;
    return false;
}

const Files *stack_files(const Stack *stack)
{
    return &stack->files;
}

/* Adds the files of one folder to `paths`, and its folders to `folders`. */
static void list_folder(const StackPack *pack, const char *inner, json_t *paths, json_t *folders)
{
    char *folder = files_join(pack->files.root, inner);
    json_t *names = files_list(&pack->files, folder);
    const char *name = NULL;
    const json_t *is_folder = NULL;
    json_object_foreach(names, name, is_folder) {
        if (*name == '.' || json_array_size(paths) + json_array_size(folders) > ZIP_ENTRIES_MAX)
            continue;
        char *path = files_join(inner, name), *whole = files_join(pack->name, path);
        /* Neither is added unless it is UTF-8. */
        if (json_is_true(is_folder))
            json_array_append_new(folders, json_string(path));
        else
            json_array_append_new(paths, json_string(whole));
        free(whole);
        free(path);
    }
    json_decref(names);
    free(folder);
}

json_t *stack_list(const StackPack *pack)
{
    json_t *paths = json_array(), *folders = json_pack("[s]", "");
    for (size_t i = 0; i < json_array_size(folders); i++)
        list_folder(pack, json_string_value(json_array_get(folders, i)), paths, folders);
    json_decref(folders);
    return paths;
}
