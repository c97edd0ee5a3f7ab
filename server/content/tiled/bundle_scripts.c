/* bundle_scripts.c: a script's names and variables are those of the pack that it lies in, so one
 * is copied only if its pack will not be there. */
#include <fnmatch.h>
#include <string.h>

#include "content/tiled/bundle_copy.h"
#include "content/tiled/node.h"
#include "content/tiled/plain.h"

enum { SCRIPT_MAX_MIB = 1, FOLDER_MAX = 100 };

static bool is_script(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && text_is(ending, ".lua");
}

static Copy copy_script;

static void copy_if_script(const Holder *holder, const char *written)
{
    Bundle *bundle = holder->bundle;
    char *path = files_join(bundle->scripts_from, written);
    char *expected = files_join(bundle->pack, written);
    bool is_there = is_script(written) && files_exists(bundle->from, path);
    const char *copy = is_there ? bundle_copy_once(holder, path, copy_script) : NULL;
    if (copy && strcmp(copy, expected) != 0)
        faults_add(bundle->faults, FAULT_WARNING, holder->file, "",
                   "names \"%s\", whose copy had to be %s", written, copy);
    free(expected);
    free(path);
}

/* `require` has its path written out, so it is among the script's quoted texts. */
static void copy_required(Bundle *bundle, const char *script)
{
    Buffer bytes = {0};
    char *rest = NULL;
    if (!files_read(bundle->from, script, SCRIPT_MAX_MIB, &bytes))
        for (char *text = strtok_r((char *)bytes.bytes, "\"'\n", &rest); text;
             text = strtok_r(NULL, "\"'\n", &rest))
            if (is_script(text) && !strpbrk(text, " \t"))
                copy_if_script(&(Holder){bundle, script, bundle->scripts_from}, text);
    buffer_free(&bytes);
}

/* It keeps its folder if it can, since other scripts may name it by that. */
static char *copy_script(const Holder *holder, const char *path)
{
    char *own = plain_path_from(holder->bundle->scripts_from, path);
    char *folder = files_beside(own, ".");
    bool is_plain = *folder != '/' && strlen(folder) <= FOLDER_MAX &&
                    fnmatch("*[!A-Za-z0-9_/-]*", folder, 0) != 0;
    char *copy = bundle_copy_bytes(holder, path, is_plain ? folder : "scripts");
    if (copy)
        copy_required(holder->bundle, path);
    free(folder);
    free(own);
    return copy;
}

/* Its stack path, if a pack of the stack has it. What builders made may not be there later. */
static char *borrow(Bundle *bundle, const char *path)
{
    if (!bundle->stack)
        return NULL;
    char *own = plain_path_from(bundle->scripts_from, path);
    char *stack_path = files_join(bundle->scripts_pack, own);
    free(own);
    for (size_t i = 0; i < stack_count(bundle->stack); i++) {
        const char *pack = stack_pack(bundle->stack, i)->name;
        if (strcmp(pack, BUILT_PACK) != 0 && files_inside(pack, stack_path) &&
            files_exists(stack_files(bundle->stack), stack_path)) {
            json_object_set_new(bundle->lenders, pack, json_true());
            return stack_path;
        }
    }
    free(stack_path);
    return NULL;
}

/* `folder` is what the path starts from. Returns whether it was found. */
static bool follow_script(const Holder *holder, const char *folder, json_t *value)
{
    if (!json_is_string(value) || !is_script(json_string_value(value)))
        return false;
    char *path = files_join(folder, json_string_value(value));
    char *borrowed = borrow(holder->bundle, path);
    const char *place = borrowed ? borrowed : bundle_copy_once(holder, path, copy_script);
    char *way = place ? plain_path_from(holder->bundle->pack, place) : NULL;
    bool is_found = way && json_string_set(value, way) == 0;
    free(way);
    free(borrowed);
    free(path);
    return is_found;
}

void bundle_follow_scripts(json_t *node, const char *key, void *context)
{
    (void)key;
    const Holder *holder = context;
    size_t index = 0;
    json_t *property = NULL;
    json_array_foreach(json_object_get(node, "properties"), index, property) {
        bool is_beside = text_is(node_text(property, "type"), "file");
        if (text_is(node_text(property, "name"), "script") &&
            follow_script(holder, is_beside ? holder->folder : holder->bundle->scripts_from,
                          json_object_get(property, "value")))
            json_object_set_new(property, "type", json_string("string"));
    }
}

void bundle_add_script(Bundle *bundle, json_t *path)
{
    const char *folder = bundle->scripts_from;
    follow_script(&(Holder){bundle, "zones.json", folder}, folder, path);
}
