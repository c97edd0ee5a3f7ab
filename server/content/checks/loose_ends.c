#include "content/checks/checks.h"
#include "content/definitions.h"

#define warn_of(loader, kind, def, member, ...)                                                    \
    do {                                                                                           \
        Site whole = definitions_site(loader, kind, (def)->key);                                   \
        Site site = site_member(&whole, member);                                                   \
        site_warning(&site, __VA_ARGS__);                                                          \
    } while (0)

#define NEEDLESS_LESSON "everyone knows \"%s\" already, since it is not \"learned\""

/* Not an error, since a later pack may replace the looks that an earlier one's items were for. */
static void check_hidden_parts(Loader *loader, const ItemDef *item)
{
    const Snapshot *snapshot = loader->snapshot;
    const json_t *entry = json_array_get(json_object_get(loader->catalogue, "items"), item->id),
                 *hides = json_object_get(entry, "hides");
    for (size_t i = 0; i < json_array_size(hides); i++) {
        Guess guess = {.typed = json_string_value(json_array_get(hides, i))};
        for (size_t part = 0; part < snapshot->look_part_count; part++)
            guess_offer(&guess, snapshot->look_parts[part].key, snapshot->look_parts[part].key);
        if (!guess.best || guess.distance)
            warn_of(loader, KIND_ITEM, item, "hides", "looks.json has no part \"%s\"%s",
                    guess.typed, guess_hint(&guess).text);
    }
}

static void check_item(Loader *loader, const ItemDef *item)
{
    size_t last_level = loader->snapshot->content.level_count;
    if ((size_t)item->level > last_level)
        warn_of(loader, KIND_ITEM, item, "level", "%d is beyond a character's last level, %zu",
                item->level, last_level);
    if (item->use.teaches && !item->use.teaches->must_be_learned)
        warn_of(loader, KIND_ITEM, item, "use.teaches", NEEDLESS_LESSON, item->use.teaches->key);
    check_hidden_parts(loader, item);
}

void loose_ends_check(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    for (size_t i = 0; i < content->item_count; i++)
        check_item(loader, &content->items[i]);
    for (const NpcDef *npc = content->npcs; npc < content->npcs + content->npc_count; npc++)
        for (size_t i = 0; i < npc->lesson_count; i++)
            if (!npc->lessons[i].recipe->must_be_learned)
                warn_of(loader, KIND_NPC, npc, "teaches", NEEDLESS_LESSON,
                        npc->lessons[i].recipe->key);
}
