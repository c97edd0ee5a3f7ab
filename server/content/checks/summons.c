#include "content/checks/checks.h"
#include "content/definitions.h"

static void check_phase(Loader *loader, const NpcDef *boss, size_t index)
{
    const Phase *phase = &boss->phases[index];
    for (size_t i = 0; i < phase->summons_count; i++) {
        const NpcDef *helper = phase->summons[i].monster;
        if (!helper || !helper->is_boss)
            continue;
        Site whole = definitions_site(loader, KIND_MONSTER, boss->key);
        Site list = site_member(&whole, "phases"), element = site_element(&list, index);
        site_member_error(&element, "summons", "\"%s\" is a boss, so it cannot be summoned",
                          helper->key);
    }
}

void summons_check(Loader *loader)
{
    const Content *content = &loader->snapshot->content;
    for (const NpcDef *npc = content->npcs; npc < content->npcs + content->npc_count; npc++)
        for (size_t i = 0; i < npc->phase_count; i++)
            check_phase(loader, npc, i);
}
