#include <string.h>

#include "base/numbers.h"
#include "content/checks/checks.h"

/* That key of `start`, in the last pack to give it. */
static Site site_of_list(Loader *loader, const char *key)
{
    const Pack *giver = NULL;
    for (size_t i = 0; i < loader->packs.count; i++) {
        const Pack *pack = &loader->packs.items[i];
        const json_t *given = json_object_get(json_object_get(pack->manifest, "start"), key);
        if (given && !json_is_null(given))
            giver = pack;
    }
    Site file = site_of_file(loader, giver, "pack.json");
    Site start = site_member(&file, "start");
    return site_member(&start, key);
}

static bool has_weapon_for(const Content *content, const SkillDef *skill)
{
    for (size_t i = 0; skill->family && i < content->start_item_count; i++) {
        const char *family = content->start_items[i].item->family;
        if (family && strcmp(family, skill->family) == 0)
            return true;
    }
    return !skill->family;
}

static void check_skill(const Site *site, const SkillDef *skill)
{
    const Content *content = &site->loader->snapshot->content;
    int32_t energy = 0;
    for (size_t i = 0; i < content->level_count; i++)
        energy = max32(energy, content->levels[i].energy);
    if (skill->cost > energy)
        site_warning(site, "\"%s\" costs %d energy, but no level has more than %d", skill->key,
                     skill->cost, energy);
    if (!has_weapon_for(content, skill))
        site_warning(site, "\"%s\" needs a weapon of the family \"%s\", but start.items has none",
                     skill->key, skill->family);
}

static bool is_listed(const Content *content, const SkillDef *skill)
{
    for (size_t i = 0; i < content->start_skill_count; i++)
        if (content->start_skills[i] == skill)
            return true;
    return false;
}

void start_kit_check(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    Site skills = site_of_list(loader, "skills"), items = site_of_list(loader, "items");
    for (size_t i = 0; i < content->start_skill_count; i++)
        check_skill(&skills, content->start_skills[i]);
    for (size_t i = 0; i < content->start_item_count; i++) {
        const SkillDef *skill = content->start_items[i].item->skill;
        if (skill && !is_listed(content, skill))
            check_skill(&items, skill);
    }
}
