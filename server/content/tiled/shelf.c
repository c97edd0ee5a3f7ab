#include "content/tiled/shelf.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/unicode.h"
#include "content/asset_set.h"
#include "content/tiled/plain.h"
#include "content/words.h"

enum { STEM_MAX = 64, ENDING_MAX = 8 };

#define TILESET_ENDING ".tsj"

struct Shelf {
    const Stack *stack;
    const char *pack;
    Archive *added;
    json_t *namesakes; /* by folded stem: the stack paths of the files that can be reached */
    json_t *taken;     /* the pack's paths, folded, since some disks ignore letter case */
};

/* One that every system allows. */
typedef struct {
    char stem[STEM_MAX + 1], ending[ENDING_MAX + 1];
} FileName;

static FileName name_of(const char *path)
{
    FileName name = {"", ""};
    const char *start = basename(path), *dot = strrchr(start, '.');
    size_t length = dot && dot > start ? (size_t)(dot - start) : strlen(start);
    for (size_t i = 0; i < length && i < STEM_MAX; i++) {
        bool is_safe = isalnum((unsigned char)start[i]) || (i && strchr("-.", start[i]));
        name.stem[i] = (char)(is_safe ? start[i] : '_');
    }
    for (size_t i = 0; i < ENDING_MAX && start[length + i]; i++) {
        if (i && !isalnum((unsigned char)start[length + i]))
            break;
        name.ending[i] = start[length + i];
    }
    return name;
}

/* Returns whether it was free. */
static bool take_path(Shelf *shelf, const char *path)
{
    char *folded = unicode_fold(path);
    bool is_free = !json_object_get(shelf->taken, folded);
    json_object_set_new(shelf->taken, folded, json_true());
    free(folded);
    return is_free;
}

static void list_pack(Shelf *shelf, const StackPack *pack)
{
    json_t *paths = stack_list(pack);
    size_t index = 0;
    json_t *path = NULL;
    json_array_foreach(paths, index, path) {
        Word stem = word_folded(name_of(json_string_value(path)).stem);
        if (!json_object_get(shelf->namesakes, stem.text))
            json_object_set_new(shelf->namesakes, stem.text, json_array());
        json_array_append(json_object_get(shelf->namesakes, stem.text), path);
        const char *own = files_inside(shelf->pack, json_string_value(path));
        if (own)
            take_path(shelf, own);
    }
    json_decref(paths);
}

Shelf *shelf_open(const Stack *stack, const char *pack, Archive *added)
{
    Shelf *shelf = mem_new(Shelf);
    *shelf = (Shelf){stack, pack, added, json_object(), json_object()};
    for (size_t i = 0; stack && i < stack_count(stack); i++)
        if (strcmp(pack, BUILT_PACK) == 0 || strcmp(pack, stack_pack(stack, i)->name) == 0)
            list_pack(shelf, stack_pack(stack, i));
    return shelf;
}

void shelf_close(Shelf *shelf)
{
    if (!shelf)
        return;
    json_decref(shelf->namesakes);
    json_decref(shelf->taken);
    free(shelf);
}

typedef bool IsSame(const Files *files, const char *path, const void *wanted);

static bool has_bytes(const Files *files, const char *path, const void *wanted)
{
    Buffer bytes = {0};
    bool is_same = !files_read(files, path, IMAGE_MAX_MIB, &bytes) &&
                   buffer_equals(wanted, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return is_same;
}

static bool is_tileset(const Files *files, const char *path, const void *wanted)
{
    Faults ignored = {0};
    json_t *tileset = plain_tileset(files, path, "", &ignored);
    bool is_same = json_equal(tileset, wanted);
    json_decref(tileset);
    faults_free(&ignored);
    return is_same;
}

static char *find_same(const Shelf *shelf, const char *stem, IsSame *is_same, const void *wanted)
{
    size_t index = 0;
    const json_t *path = NULL;
    json_array_foreach(json_object_get(shelf->namesakes, word_folded(stem).text), index, path)
        if (is_same(stack_files(shelf->stack), json_string_value(path), wanted))
            return mem_copy_text(json_string_value(path));
    return NULL;
}

/* Returns a stack path. If that is new, *vacancy is its end, from the pack's folder. */
static char *find_place(Shelf *shelf, const char *folder, FileName name, IsSame *is_same,
                        const void *wanted, const char **vacancy)
{
    *vacancy = NULL;
    for (unsigned number = 1;; number++) {
        char *stem = number > 1 ? mem_format("%s-%u", name.stem, number) : mem_copy_text(name.stem);
        char *same = find_same(shelf, stem, is_same, wanted);
        char *path = same ? same : mem_format("%s/%s/%s%s", shelf->pack, folder, stem, name.ending);
        free(stem);
        if (same)
            return same;
        const char *own = files_inside(shelf->pack, path);
        if (take_path(shelf, own)) {
            *vacancy = own;
            return path;
        }
        free(path);
    }
}

char *shelf_add_file(Shelf *shelf, const char *folder, const char *path, const Buffer *bytes)
{
    const char *vacancy = NULL;
    char *place = find_place(shelf, folder, name_of(path), has_bytes, bytes, &vacancy);
    if (vacancy)
        archive_put(shelf->added, vacancy, bytes->bytes, bytes->size);
    return place;
}

char *shelf_add_tileset(Shelf *shelf, const char *folder, const char *path, json_t *tileset)
{
    FileName name = name_of(path);
    snprintf(name.ending, sizeof name.ending, TILESET_ENDING);
    const char *vacancy = NULL;
    char *place = find_place(shelf, folder, name, is_tileset, tileset, &vacancy);
    if (vacancy) {
        char *home = files_beside(place, ".");
        plain_rebase(tileset, "", home);
        archive_put_json(shelf->added, vacancy, tileset);
        free(home);
    }
    return place;
}
