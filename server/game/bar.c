#include "game/bar.h"

#include <string.h>

static bool read_shortcut(const Content *content, const Pb__Shortcut *message, Shortcut *shortcut)
{
    if (message->kind == PB__SHORTCUT__KIND__SKILL && message->id < content->skill_count)
        shortcut->skill = &content->skills[message->id];
    else if (message->kind == PB__SHORTCUT__KIND__ITEM && message->id < content->item_count)
        shortcut->item = &content->items[message->id];
    else
        return message->kind == PB__SHORTCUT__KIND__EMPTY;
    return true;
}

static bool is_gone(Shortcut shortcut)
{
    return (shortcut.skill && shortcut.skill->id == ID_GONE) ||
           (shortcut.item && shortcut.item->id == ID_GONE);
}

Result bar_set(World *world, Player *player, const Pb__Bar *message)
{
    Shortcut bar[BAR_SLOTS] = {0};
    if (message->n_shortcuts > BAR_SLOTS)
        return refuse(REASON(BAD_COUNT), BAR_SLOTS);
    for (size_t i = 0; i < message->n_shortcuts; i++)
        if (!read_shortcut(world->content, message->shortcuts[i], &bar[i]))
            return refuse(REASON(UNKNOWN_COMMAND), 0);
    /* The client sees a gap where a definition has gone, so a gap there asks for no change. */
    for (size_t i = 0; i < BAR_SLOTS; i++)
        if (bar[i].skill || bar[i].item || !is_gone(player->bar[i]))
            player->bar[i] = bar[i];
    world_report(world, EVENT_VALUE, &player->body);
    return ok();
}

static Shortcut *find(Player *player, Shortcut wanted)
{
    for (size_t i = 0; i < BAR_SLOTS; i++)
        if (player->bar[i].skill == wanted.skill && player->bar[i].item == wanted.item)
            return &player->bar[i];
    return NULL;
}

void bar_add(Player *player, Shortcut shortcut)
{
    Shortcut *gap = find(player, (Shortcut){0});
    if (gap && !find(player, shortcut))
        *gap = shortcut;
}

static const char *family_of(const ItemDef *weapon)
{
    return weapon ? weapon->family : NULL;
}

static bool needs(const SkillDef *skill, const char *family)
{
    return skill && skill->family && family && strcmp(skill->family, family) == 0;
}

static bool has_family(const Player *player, const char *family, const SkillDef *except)
{
    for (size_t i = 0; i < BAR_SLOTS; i++)
        if (player->bar[i].skill != except && needs(player->bar[i].skill, family))
            return true;
    return false;
}

/* Takes a gap, or else the last skill of a family that is neither held nor `spared`. */
static void squeeze_in(Player *player, const SkillDef *skill, const char *spared)
{
    Shortcut shortcut = {.skill = skill};
    bar_add(player, shortcut);
    if (find(player, shortcut))
        return;
    for (size_t i = BAR_SLOTS; i-- > 0;) {
        const SkillDef *old = player->bar[i].skill;
        if (old && old->family && !needs(old, family_of(player->weapon)) && !needs(old, spared)) {
            player->bar[i] = shortcut;
            return;
        }
    }
}

void bar_offer(Player *player, const SkillDef *skill)
{
    if (!skill->family || needs(skill, family_of(player->weapon)))
        squeeze_in(player, skill, NULL);
    else if (has_family(player, skill->family, NULL))
        bar_add(player, (Shortcut){.skill = skill});
}

void bar_follow_weapon(Player *player, const ItemDef *former)
{
    const ItemDef *weapon = player->weapon;
    if (!weapon || has_family(player, weapon->family, weapon->skill))
        return;
    /* Within one family, an empty bar is the player's own choice. */
    if (former && strcmp(former->family, weapon->family) == 0)
        return;
    for (size_t i = 0; i < player->skills.count; i++)
        if (needs(player->skills.items[i], weapon->family))
            squeeze_in(player, player->skills.items[i], family_of(former));
}
