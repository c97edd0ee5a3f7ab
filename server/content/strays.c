#include "content/strays.h"

#include <string.h>

#include "content/kinds.h"

static const char *const OTHER_STEMS[] = {"pack", "looks", "placements"};
enum { STEM_COUNT = KIND_COUNT + COUNT_OF(OTHER_STEMS) };

/* The name of a file that a pack may have, before .json. */
static const char *stem_at(size_t index)
{
    return index < KIND_COUNT ? KINDS[index].plural : OTHER_STEMS[index - KIND_COUNT];
}

/* The stem of the missing file that `name` was likeliest meant to be, or NULL. */
static const char *meant_by(const char *name, const json_t *names)
{
    Word typed = word_folded(name);
    char *extension = strstr(typed.text, ".js");
    if (!extension)
        return NULL;
    *extension = '\0';
    Guess guess = {.typed = typed.text};
    for (size_t i = 0; i < STEM_COUNT; i++) {
        char *right = mem_format("%s.json", stem_at(i));
        if (!json_object_get(names, right))
            guess_offer(&guess, stem_at(i), stem_at(i));
        free(right);
    }
    return guess.best;
}

void strays_report(Loader *loader, const Pack *pack)
{
    json_t *names = files_list(&pack->files, pack->files.root);
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
        const char *meant = meant_by(json_object_iter_key(at), names);
        if (meant) {
            Site site = site_of_file(loader, pack, json_object_iter_key(at));
            site_warning(&site, "is not read; did you mean \"%s.json\"?", meant);
        }
    }
    json_decref(names);
}
