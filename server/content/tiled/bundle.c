#include "content/tiled/bundle.h"

#include <string.h>

#include "content/tiled/bundle_copy.h"
#include "content/tiled/plain/parts.h"
#include "content/tiled/shelf.h"

enum { BUNDLE_FILES_MAX = 4096 };

char *bundle_copy_bytes(const Holder *holder, const char *path, const char *folder)
{
    Bundle *bundle = holder->bundle;
    Buffer bytes = {0};
    const char *failure = files_read(bundle->from, path, IMAGE_MAX_MIB, &bytes);
    if (failure)
        faults_add(bundle->faults, FAULT_WARNING, holder->file, "", "%s %s, and is left out", path,
                   failure);
    char *copy = failure ? NULL : shelf_add_file(bundle->shelf, folder, path, &bytes);
    buffer_free(&bytes);
    return copy;
}

/* Only what is truly an image, so that a stranger's map cannot carry off any file it names. */
static char *copy_image(const Holder *holder, const char *path)
{
    Bundle *bundle = holder->bundle;
    const char *failure = asset_set_add_image(bundle->images, bundle->from, path, &(Image){0});
    if (!failure)
        return bundle_copy_bytes(holder, path, "tilesets");
    faults_add(bundle->faults, FAULT_WARNING, holder->file, "",
               "the image %s %s; the map draws nothing from it, so it is left out", path, failure);
    return NULL;
}

const char *bundle_copy_once(const Holder *holder, const char *path, Copy *copy)
{
    Bundle *bundle = holder->bundle;
    if (bundle->failed || json_object_get(bundle->copies, path))
        return json_string_value(json_object_get(bundle->copies, path));
    if (json_object_size(bundle->copies) == BUNDLE_FILES_MAX) {
        faults_add(bundle->faults, FAULT_ERROR, holder->file, "",
                   "the map names more than %d files", BUNDLE_FILES_MAX);
        bundle->failed = true;
        return NULL;
    }
    json_object_set_new_nocheck(bundle->copies, path, json_null());
    char *place = copy(holder, path);
    if (place)
        json_object_set_new_nocheck(bundle->copies, path, json_string_nocheck(place));
    free(place);
    return json_string_value(json_object_get(bundle->copies, path));
}

static Copy copy_tileset;

/* To a stack path. The game reads no other file that a property names, so those stay as written. */
static char *follow_path(void *context, PathKind kind, const char *written)
{
    const Holder *holder = context;
    Bundle *bundle = holder->bundle;
    if (kind == PATH_PROPERTY)
        return NULL;
    char *path = files_join(holder->folder, written);
    const char *copy =
        bundle_copy_once(holder, path, kind == PATH_IMAGE ? copy_image : copy_tileset);
    char *place =
        copy ? mem_copy_text(copy) : mem_format("%s/tilesets/%s", bundle->pack, basename(path));
    free(path);
    return place;
}

/* From the folder that it will lie in, so that rebasing gives back what was written. */
static char *anchor_property(void *home, PathKind kind, const char *written)
{
    return kind == PATH_PROPERTY ? files_join(home, written) : NULL;
}

typedef json_t *MakePlain(const Files *files, const char *path, const char *folder, Faults *faults);

/* Reads a map or tileset that is bound for that folder of the pack, and copies all that it names.
 * The result has stack paths. */
static json_t *follow(Bundle *bundle, MakePlain *make_plain, const char *path,
                      const char *bound_for)
{
    char *folder = files_beside(path, "."), *home = files_join(bundle->pack, bound_for);
    Holder holder = {bundle, path, folder};
    json_t *plain = make_plain(bundle->from, path, folder, bundle->faults);
    bundle->failed |= !plain;
    plain_walk(plain, "", bundle_follow_scripts, &holder);
    plain_change_paths(plain, follow_path, &holder);
    plain_change_paths(plain, anchor_property, home);
    free(home);
    free(folder);
    return plain;
}

static char *copy_tileset(const Holder *holder, const char *path)
{
    json_t *tileset = follow(holder->bundle, plain_tileset, path, "tilesets");
    char *copy =
        tileset ? shelf_add_tileset(holder->bundle->shelf, "tilesets", path, tileset) : NULL;
    json_decref(tileset);
    return copy;
}

/* As the game would, which finds every fault of its files. */
static bool load_original(Bundle *bundle, const char *path)
{
    Faults found = {0};
    bundle->original = tiled_load(bundle->from, path, &found);
    if (bundle->original)
        tiled_publish(bundle->original, bundle->from, bundle->images, FAULT_ERROR, &found);
    for (size_t i = 0; i < found.list.count; i++) {
        const Fault *fault = &found.list.items[i];
        if (fault->severity == FAULT_ERROR) /* A check of the copy will give the warnings. */
            faults_add(bundle->faults, FAULT_ERROR, fault->file, fault->place, "%s", fault->cause);
    }
    bool is_sound = !found.error_count;
    faults_free(&found);
    return is_sound;
}

bool bundle_make(Bundle *bundle, const char *map_path)
{
    bundle->files = archive_create();
    bundle->copies = json_object();
    bundle->lenders = json_object();
    bundle->images = asset_set_create();
    if (!load_original(bundle, map_path))
        return false;
    bundle->shelf = shelf_open(bundle->stack, bundle->pack, bundle->files);
    bundle->map = follow(bundle, plain_map, map_path, "maps");
    char *home = files_join(bundle->pack, "maps");
    plain_rebase(bundle->map, "", home);
    free(home);
    return !bundle->failed;
}

void bundle_free(Bundle *bundle)
{
    if (bundle->images)
        asset_set_destroy(bundle->images);
    tiled_destroy(bundle->original);
    shelf_close(bundle->shelf);
    archive_destroy(bundle->files);
    json_decref(bundle->copies);
    json_decref(bundle->lenders);
    json_decref(bundle->map);
}
