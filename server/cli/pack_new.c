/* tilehold pack new: copies the starter pack under a new name, with schemas for editors. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/share.h"
#include "content/schema.h"
#include "content/stack.h"
#include "content/words.h"

static const char USAGE[] =
    "Usage: tilehold pack new DIR [--name NAME]\n\n"
    "Starts a pack in DIR, which must be new or empty: a zone that is reached from the village, a\n"
    "monster, an item, and schemas for editors.\n\n"
    "  --name NAME   The prefix of its keys; by default, made from DIR's own name\n";

/* Takes `cause`. */
static int fail(char *cause)
{
    fprintf(stderr, "tilehold pack new: %s\n", cause);
    free(cause);
    return EXIT_FAILURE;
}

/* "My World" gives `my_world`. */
static Word name_of_folder(const char *folder)
{
    char *here = get_current_dir_name(), *path = files_join(here ? here : "", folder);
    Word name = word_folded(basename(path));
    for (char *letter = name.text; *letter; letter++)
        if (isspace((unsigned char)*letter) || *letter == '-' || *letter == '.')
            *letter = '_';
    free(path);
    free(here);
    return name;
}

static bool is_empty(const char *folder)
{
    char *path = files_join("", folder);
    json_t *names = files_list(&(Files){0}, path);
    bool empty = true;
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at))
        empty &= *json_object_iter_key(at) == '.'; /* such as .git */
    json_decref(names);
    free(path);
    return empty;
}

/* The files of the starter pack. Returns NULL, or a cause to be freed. */
static char *copy_starter(Archive *archive)
{
    char *folder = share_path("starter");
    Stack *stack = stack_open(&(ContentSources){(const char *[]){folder}, .pack_count = 1});
    const StackPack *starter = stack_pack(stack, 0);
    json_t *paths = stack_list(starter);
    Buffer bytes = {0};
    char *failure = NULL;
    for (size_t i = 0; i < json_array_size(paths) && !failure; i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        const char *cause = files_read(stack_files(stack), path, PACK_FILE_MAX_MIB, &bytes);
        if (cause)
            failure = mem_format("%s/%s %s", folder, files_inside(starter->name, path), cause);
        else
            archive_put(archive, files_inside(starter->name, path), bytes.bytes, bytes.size);
    }
    if (!failure && !archive_find(archive, "pack.json"))
        failure = mem_format("%s has no pack to copy; install Tilehold again", folder);
    buffer_free(&bytes);
    json_decref(paths);
    stack_close(stack);
    free(folder);
    return failure;
}

static void rename_pack(Archive *archive, const char *name)
{
    json_t *manifest = json_loads((const char *)archive_find(archive, "pack.json")->bytes, 0, NULL);
    json_object_set_new(manifest, "name", json_string(name));
    if (manifest)
        archive_put_json(archive, "pack.json", manifest);
    json_decref(manifest);
}

/* VS Code's settings cover the files that the author has yet to make. */
static void add_schemas(Archive *archive)
{
    json_t *schemas = content_schemas(), *matches = json_array();
    for (void *at = json_object_iter(schemas); at; at = json_object_iter_next(schemas, at)) {
        const char *stem = json_object_iter_key(at);
        char *path = mem_format("./schemas/%s.schema.json", stem);
        archive_put_json(archive, path, json_object_iter_value(at));
        json_array_append_new(matches, json_pack("{s[o]ss}", "fileMatch",
                                                 json_sprintf("/%s.json", stem), "url", path));
        free(path);
    }
    json_t *settings = json_pack("{so}", "json.schemas", matches);
    archive_put_json(archive, ".vscode/settings.json", settings);
    json_decref(settings);
    json_decref(schemas);
}

static int start_pack(const char *folder, const char *name)
{
    static const char *const TAKEN[] = {"core", BUILT_PACK, "map", NULL};
    if (!word_is_name(name))
        return fail(mem_copy_text("a pack's name must be " NAME_RULE "; choose one with --name"));
    if (word_choice(name, TAKEN) >= 0)
        return fail(
            mem_format("the name \"%s\" is the game's own; choose another with --name", name));
    if (!is_empty(folder))
        return fail(mem_format("%s is not empty; name a new folder", folder));

    Archive *archive = archive_create();
    char *failure = copy_starter(archive);
    if (!failure) {
        rename_pack(archive, name);
        add_schemas(archive);
        failure = archive_write_folder(archive, folder);
    }
    archive_destroy(archive);
    if (failure)
        return fail(failure);
    const char *quote = strchr(folder, ' ') ? "\"" : "";
    printf("Started the pack \"%s\" in %s. To play it:\n\n"
           "  tilehold serve --pack %s%s%s\n\n"
           "Its arch stands in the village, north of the inn, where the lane by the mill ends.\n",
           name, folder, quote, folder, quote);
    return EXIT_SUCCESS;
}

int pack_new_command(int argc, char **argv)
{
    const char *folder = NULL, *name = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--name") == 0 && i + 1 < argc) {
            name = argv[++i];
        } else if (folder || argv[i][0] == '-') {
            fprintf(stderr, "tilehold pack new: \"%s\" makes no sense here\n%s", argv[i], USAGE);
            return EXIT_USAGE;
        } else {
            folder = argv[i];
        }
    }
    if (!folder || !*folder) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    return start_pack(folder, (name ? word_folded(name) : name_of_folder(folder)).text);
}
