#include "content/porting/origin.h"

#include <string.h>

#include "content/documents/rehome.h"
#include "content/stack.h"

static json_t *read_quietly(const Files *files, const char *folder, const char *name)
{
    Faults ignored = {0};
    char *path = files_join(folder, name);
    json_t *json = files_read_json(files, path, PACK_FILE_MAX_MIB, &ignored);
    free(path);
    faults_free(&ignored);
    return json;
}

/* By its file's name, since the map may have lost its folder, or been saved in Tiled's other form.
 */
static bool is_map_of(const json_t *zone, const char *map_path)
{
    const char *written = json_string_value(json_object_get(zone, "map"));
    const char *name = basename(map_path), *dot = strrchr(name, '.');
    return written && dot && strncmp(basename(written), name, (size_t)(dot - name) + 1) == 0;
}

static void find_zone(const Files *files, const char *map_path, Origin *origin)
{
    json_t *zones = read_quietly(files, origin->folder, "zones.json");
    for (void *at = json_object_iter(zones); at && !origin->zone;
         at = json_object_iter_next(zones, at)) {
        Word key = rehome_key(origin->home.text, json_object_iter_key(at));
        if (!word_is_key(key.text) || !is_map_of(json_object_iter_value(at), map_path))
            continue;
        origin->key = key;
        origin->home = word_prefix(key.text);
        origin->zone = json_incref(json_object_iter_value(at));
        json_object_del(origin->zone, "map");
    }
    json_decref(zones);
}

static bool is_top(const char *folder)
{
    return strcmp(folder, "/") == 0 || strcmp(folder, ".") == 0 || strstr(folder, "..") == folder;
}

Origin origin_find(const Files *files, const char *map_path)
{
    Files exact = *files;
    exact.match = NULL;
    Origin origin = {.folder = files_beside(map_path, ".")};
    for (;;) {
        json_t *manifest = read_quietly(&exact, origin.folder, "pack.json");
        origin.home = origin.pack = word_of_json(json_object_get(manifest, "name"));
        json_decref(manifest);
        if (word_is_name(origin.home.text)) {
            find_zone(&exact, map_path, &origin);
            return origin;
        }
        bool is_last = is_top(origin.folder);
        char *parent = files_join(origin.folder, "..");
        free(origin.folder);
        origin.folder = parent;
        if (is_last)
            break;
    }
    free(origin.folder);
    return (Origin){.folder = files_beside(map_path, ".")};
}

void origin_free(Origin *origin)
{
    free(origin->folder);
    json_decref(origin->zone);
}
