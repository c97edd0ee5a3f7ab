#include "content/porting/loose.h"

#include <ctype.h>
#include <string.h>

#include "base/unicode.h"
#include "content/tiled/plain.h"
#include "content/words.h"

/* How many names, from the file's back, two paths have in common. */
static size_t count_shared_names(const char *a, const char *b)
{
    size_t count = 0, left_a = strlen(a), left_b = strlen(b);
    for (; left_a && left_b; left_a--, left_b--) {
        if (tolower((unsigned char)a[left_a - 1]) != tolower((unsigned char)b[left_b - 1]))
            return count;
        count += a[left_a - 1] == '/';
    }
    return count + ((!left_a || a[left_a - 1] == '/') && (!left_b || b[left_b - 1] == '/'));
}

/* NULL if there is none, or a tie. */
static json_t *find_likeliest(const json_t *paths, const char *wanted)
{
    json_t *best = NULL, *path = NULL;
    size_t most = 0, index = 0;
    json_array_foreach(paths, index, path) {
        const char *text = json_string_value(path);
        if (strcmp(text, wanted) == 0)
            return path;
        size_t likeness = 1 + count_shared_names(text, wanted);
        best = likeness > most ? path : likeness == most ? NULL : best;
        most = likeness > most ? likeness : most;
    }
    return best;
}

/* `a.png` and `../maps/a.png` may be one file, but `day/a.png` and `night/a.png` are two. */
static bool may_be_one_file(const char *a, const char *b)
{
    const char *shorter = strlen(a) < strlen(b) ? a : b, *longer = shorter == a ? b : a;
    while (strncmp(shorter, "../", strlen("../")) == 0)
        shorter += strlen("../");
    size_t names = 1;
    for (const char *at = shorter; (at = strchr(at, '/')); at++)
        names++;
    bool comes_round = !files_inside(".", longer) || strlen(a) == strlen(b);
    return comes_round && count_shared_names(shorter, longer) >= names;
}

static json_t *find_match(Loose *loose, const char *wanted)
{
    char *name = unicode_fold(basename(wanted));
    const json_t *paths = json_object_get(loose->namesakes, name);
    free(name);
    json_t *match = find_likeliest(paths, wanted);
    const char *path = json_string_value(match);
    const char *asker = path ? json_string_value(json_object_get(loose->askers, path)) : NULL;
    if (path && (!asker || may_be_one_file(asker, wanted))) {
        json_object_set_new_nocheck(loose->askers, path, json_string_nocheck(wanted));
        return match;
    }
    json_object_set_new(paths ? loose->ambiguous : loose->missing, basename(wanted), json_true());
    return json_null();
}

static const char *match(void *matcher, const char *path)
{
    Loose *loose = matcher;
    if (strlen(path) > ARCHIVE_PATH_MAX)
        return NULL;
    if (!json_object_get(loose->matches, path))
        json_object_set_nocheck(loose->matches, path, find_match(loose, path));
    return json_string_value(json_object_get(loose->matches, path));
}

Files loose_open(Loose *loose, const Archive *archive)
{
    *loose = (Loose){json_object(), json_object(), json_object(), json_object(), json_object()};
    for (size_t i = 0; i < archive_count(archive); i++) {
        const char *path = archive_path(archive, i);
        char *name = unicode_fold(basename(path)); /* macOS spells accents its own way. */
        if (!json_object_get(loose->namesakes, name))
            json_object_set_new(loose->namesakes, name, json_array());
        json_array_append_new(json_object_get(loose->namesakes, name), json_string_nocheck(path));
        free(name);
    }
    return (Files){.archive = archive, .match = match, .matcher = loose};
}

void loose_close(Loose *loose)
{
    json_decref(loose->missing);
    json_decref(loose->ambiguous);
    json_decref(loose->namesakes);
    json_decref(loose->matches);
    json_decref(loose->askers);
}

json_t *loose_list_maps(const Archive *archive)
{
    static const char *const SURE[] = {".tmx", ".tmj", NULL}, *const POSSIBLE[] = {".json", ".xml",
                                                                                   NULL};
    Totals totals = {0};
    Files files = {.archive = archive, .totals = &totals};
    json_t *maps = json_array();
    for (size_t i = 0; i < archive_count(archive); i++) {
        const char *path = archive_path(archive, i), *ending = strrchr(path, '.');
        if (ending && (word_choice(ending, SURE) >= 0 ||
                       (word_choice(ending, POSSIBLE) >= 0 && plain_is_map(&files, path))))
            json_array_append_new(maps, json_string(path));
    }
    return maps;
}
