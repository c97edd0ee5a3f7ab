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

/* Whether what is missing from that pack may only be missing because of another fault. */
static bool is_excused(const Site *site, KindId kind, const char *text)
{
    if (!site->pack)
        return false;
    const Pack *pack =
        strchr(text, ':') ? packs_find(site->loader, word_prefix(text).text) : site->home;
    /* What builders made may name any pack, even one that has since been taken away. */
    return pack ? pack->unreadable[kind] : site->loader->packs_missing;
}

void reference_report_missing(const Site *site, KindId kind, const char *text, const char *purpose)
{
    if (is_excused(site, kind, text))
        return;
    json_t *ids = site->loader->snapshot->ids[kind];
    Guess guess = {.typed = text};
    void *at = loader_may_guess(site->loader) ? json_object_iter(ids) : NULL;
    for (; at; at = json_object_iter_next(ids, at)) {
        const char *key = json_object_iter_key(at);
        guess_offer(&guess, strchr(text, ':') ? key : strchr(key, ':') + 1, key);
    }
    if (guess.best)
        unread_add_text(&site->loader->unread, guess.best, strlen(guess.best));
    site_error(site, "there is no %s \"%s\"%s%s", KINDS[kind].noun, text, purpose,
               guess_hint(&guess).text);
}

bool reference_may_name(const Site *site, const char *key)
{
    Word pack = word_prefix(key);
    if (!site->pack || pack_may_refer_to(site->pack, pack.text))
        return true;
    site_error(site, "\"%s\" is in the pack \"%s\", which pack.json does not list in \"depends\"",
               key, pack.text);
    unread_add_text(&site->loader->unread, key, strlen(key));
    return false;
}

const void *reference_resolve(const Site *site, KindId kind, const char *text)
{
    const Loader *loader = site->loader;
    if (kind == KIND_ZONE && loader->sources->lone_map)
        return loader->snapshot->content.zones;
    if (kind == KIND_QUEST && loader->sources->lone_map)
        return NULL; /* It has no story. */

    Word word = word_folded(text);
    bool is_full = strchr(word.text, ':');
    if (is_full && !reference_may_name(site, text))
        return NULL;

    const void *def = is_full      ? kind_find(loader->snapshot, kind, word.text)
                      : site->home ? find_in(loader, kind, site->home->name, word.text)
                                   : NULL;
    for (size_t i = loader->packs.count; !is_full && !site->home && !def && i--;)
        def = find_in(loader, kind, loader->packs.items[i].name, word.text);
    if (!def)
        reference_report_missing(site, kind, text, "");
    return def;
}
