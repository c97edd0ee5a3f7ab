#include "content/references.h"

#include <string.h>

#include "content/packs.h"

static const void *find_in(const Loader *loader, KindId kind, const char *pack, const char *name)
{
    char *key = mem_format("%s:%s", pack, name);
    const void *def = kind_find(loader->snapshot, kind, key);
    free(key);
    return def;
}

static void report_dangling(const Site *site, KindId kind, const char *text)
{
    json_t *ids = site->loader->snapshot->ids[kind];
    Guess guess = {.typed = text};
    void *at = loader_may_guess(site->loader) ? json_object_iter(ids) : NULL;
    for (; at; at = json_object_iter_next(ids, at)) {
        const char *key = json_object_iter_key(at);
        guess_offer(&guess, strchr(text, ':') ? key : strchr(key, ':') + 1, key);
    }
    if (guess.best)
        unread_add_text(&site->loader->unread, guess.best, strlen(guess.best));
    site_error(site, "there is no %s \"%s\"%s", KINDS[kind].noun, text, guess_hint(&guess).text);
}

/* Whether what is missing from that pack may only be missing because of another fault. */
static bool is_excused(const Loader *loader, KindId kind, const char *pack_name)
{
    const Pack *pack = packs_find(loader, pack_name);
    return !pack || pack->unreadable[kind];
}

const void *reference_resolve(const Site *site, KindId kind, const char *text)
{
    const Loader *loader = site->loader;
    if (kind == KIND_ZONE && loader->sources->lone_map)
        return loader->snapshot->content.zones;
    if (kind == KIND_QUEST && loader->sources->lone_map)
        return NULL; /* It has no story. */

    Word word = word_folded(text);
    char *colon = strchr(word.text, ':');
    const char *name = colon ? colon + 1 : word.text;
    const char *pack = colon ? word.text : site->pack ? site->pack->name : NULL;
    if (colon)
        *colon = '\0';
    if (site->pack && !pack_may_refer_to(site->pack, pack)) {
        site_error(site,
                   "\"%s\" is in the pack \"%s\", which pack.json does not list in \"depends\"",
                   text, pack);
        unread_add_text(&site->loader->unread, text, strlen(text));
        return NULL;
    }

    const void *def = pack ? find_in(loader, kind, pack, name) : NULL;
    for (size_t i = loader->packs.count; !pack && !def && i--;)
        def = find_in(loader, kind, loader->packs.items[i].name, name);
    if (!def && !(site->pack && is_excused(loader, kind, pack)))
        report_dangling(site, kind, text);
    return def;
}
