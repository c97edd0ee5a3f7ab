#include "content/flags.h"

#include <string.h>

#include "content/packs.h"
#include "content/references.h"

enum { FORMAT_WITH_OWN_FLAGS = 2 };

static bool shares_flags(const Pack *pack)
{
    return json_number_value(json_object_get(pack->manifest, "format")) < FORMAT_WITH_OWN_FLAGS;
}

/* Packs that know nothing of each other can hardly mean to share one. */
static void doubt_sharing(const Site *site, const Pack *pack, const char *name)
{
    Loader *loader = site->loader;
    if (!loader->flag_users)
        loader->flag_users = json_object();
    if (!json_object_get(loader->flag_users, name))
        json_object_set_new(loader->flag_users, name, json_object());
    json_t *users = json_object_get(loader->flag_users, name);
    if (json_object_get(users, pack->name))
        return;
    const char *first = json_object_iter_key(json_object_iter(users));
    const StackPack *other = first ? stack_find(loader->stack, first) : NULL;
    if (other && !stack_rests_on(pack->source, other) && !stack_rests_on(other, pack->source))
        site_warning(site,
                     "the flag \"%s\" is shared with the pack \"%s\"; with \"format\": 2 in "
                     "pack.json, a pack's flags are its own",
                     name, first);
    json_object_set_new(users, pack->name, json_true());
}

json_t *flags_resolve(const Site *site, const char *text)
{
    Word word = word_folded(text);
    bool is_full = word_is_key(word.text);
    if (!is_full && !word_is_name(word.text)) {
        site_error(site, "must be " NAME_RULE ", not \"%s\"", text);
        return NULL;
    }
    if (is_full && !reference_may_name(site, word.text))
        return NULL;
    const Pack *pack = is_full ? packs_find(site->loader, word_prefix(word.text).text) : site->home;
    const char *name = is_full ? strchr(word.text, ':') + 1 : word.text;
    if (!pack)
        return json_string(word.text);
    if (!shares_flags(pack))
        return json_sprintf("%s:%s", pack->name, name);
    doubt_sharing(site, pack, name);
    return json_string(name);
}

json_t *flags_read_one(const Site *site, const Field *field, json_t *json, void *record)
{
    (void)field, (void)record;
    return flags_resolve(site, json_string_value(json));
}
