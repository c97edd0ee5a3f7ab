#include "game/bar.h"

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
