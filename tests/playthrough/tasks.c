#include "tasks.h"

#include "game/progress.h"
#include "supply.h"
#include "talk.h"
#include "travel.h"

enum { LEVEL_ABOVE_MS = MINUTE_MS, TRAINING_MS = 60 * MINUTE_MS };

static int64_t meeting_ms(const Bot *bot, Interlocutor who)
{
    return (who.npc ? atlas_find_npc(bot, who.npc) : atlas_find_spot(bot, who.fixture)).travel_ms;
}

static Amount amount_lacking(const Bot *bot, const Objective *objective)
{
    int32_t count = progress_count(bot->realm.world, bot->realm.player, objective);
    return (Amount){objective->item, objective->count - count};
}

static unsigned means_of(const Objective *objective)
{
    if (objective->deed == DEED_GATHER)
        return BY_GATHERING;
    return objective->deed == DEED_CRAFT ? BY_CRAFTING : BY_ANY;
}

/* The strongest that is no stronger than the bot, and the nearest of those. */
static const NpcDef *choose_prey(const Bot *bot)
{
    const Content *content = bot->realm.content;
    const NpcDef *best = NULL;
    int64_t best_ms = OUT_OF_REACH_MS;
    for (const NpcDef *npc = content->npcs; npc < content->npcs + content->npc_count; npc++) {
        int32_t levels_below = bot->realm.player->level - npc->level;
        if (!npc->hostile || npc->is_boss || levels_below < 0)
            continue;
        int64_t cost_ms = atlas_find_npc(bot, npc).travel_ms + (int64_t)levels_below * MINUTE_MS;
        if (cost_ms < best_ms) {
            best = npc;
            best_ms = cost_ms;
        }
    }
    return best;
}

void tasks_train(Bot *bot)
{
    int64_t began_ms = bot->realm.now_ms;
    const NpcDef *prey = choose_prey(bot);
    if (prey)
        supply_hunt(bot, prey);
    bot->tally.training_ms += bot->realm.now_ms - began_ms;
}

static int64_t effort_ms(const Bot *bot, Task task)
{
    const Objective *objective = task.objective;
    if (!objective) {
        Interlocutor giver = talk_find_giver(bot, task.quest);
        return interlocutor_exists(giver) ? meeting_ms(bot, giver) : OUT_OF_REACH_MS;
    }
    if (interlocutor_exists(objective->with))
        return progress_is_due(bot->realm.world, bot->realm.player, task.stage, objective)
                   ? meeting_ms(bot, objective->with)
                   : OUT_OF_REACH_MS;
    switch (objective->deed) {
    case DEED_KILL:
        if (!objective->monster)
            return 0;
        /* A boss comes after whatever else its stage asks. */
        return atlas_find_npc(bot, objective->monster).travel_ms +
               (objective->monster->is_boss ? MINUTE_MS : 0);
    case DEED_REACH:
        return atlas_find_area(bot, objective->zone, objective->area).travel_ms;
    case DEED_LEVEL:
        return TRAINING_MS;
    case DEED_QUEST:
    case DEED_PARTY:
        return OUT_OF_REACH_MS;
    case DEED_USE:
    case DEED_WEAR:
        return objective->item ? sources_effort_ms(bot, (Amount){objective->item, 1}) : 0;
    default:
        return objective->item ? sources_total_ms(sources_find(bot, amount_lacking(bot, objective),
                                                               means_of(objective))
                                                      .effort)
                               : OUT_OF_REACH_MS;
    }
}

bool tasks_is_done(const Bot *bot, Task task)
{
    const Player *player = bot->realm.player;
    if (!task.objective)
        return progress_state(player, task.quest) != QUEST_UNSTARTED;
    return progress_stage(player, task.quest) != task.stage ||
           progress_is_met(bot->realm.world, player, task.objective);
}

Task tasks_choose(const Bot *bot)
{
    const Content *content = bot->realm.content;
    Task best = {0};
    int64_t best_ms = OUT_OF_REACH_MS;
    for (const QuestDef *quest = content->quests; quest < content->quests + content->quest_count;
         quest++) {
        if (bot->is_hasty && best.quest)
            break;
        const QuestStage *stage = progress_stage(bot->realm.player, quest);
        int64_t dread_ms =
            (int64_t)max32(quest->level - bot->realm.player->level, 0) * LEVEL_ABOVE_MS;
        for (size_t i = 0; i < (stage ? stage->objective_count : 1); i++) {
            Task task = {quest, stage, stage ? &stage->objectives[i] : NULL};
            int64_t cost_ms = tasks_is_done(bot, task)
                                  ? OUT_OF_REACH_MS
                                  : effort_ms(bot, task) + (stage ? dread_ms : 0);
            if (cost_ms < best_ms) {
                best = task;
                best_ms = cost_ms;
            }
        }
    }
    return best;
}

/* A goal that names no item to wear is left to the bot's own care for its kit. */
static bool handle_item(Bot *bot, const Objective *objective)
{
    const ItemDef *item = objective->item;
    if (!item)
        return objective->deed == DEED_WEAR;
    if (!bot_count(bot, item))
        return supply_get(bot, (Amount){item, 1}, BY_ANY);
    Pb__Goods goods = goods_in_bag(item, 1);
    if (objective->deed == DEED_WEAR)
        bot_wear(bot, item);
    else
        bot_click(bot, COMMAND(USE, .use = &goods));
    return true;
}

bool tasks_step(Bot *bot, Task task)
{
    const Objective *objective = task.objective;
    if (!objective || interlocutor_exists(objective->with)) {
        Interlocutor who = objective ? objective->with : talk_find_giver(bot, task.quest);
        if (interlocutor_exists(who))
            talk_to(bot, who, task.quest);
        return interlocutor_exists(who);
    }
    if (objective->deed == DEED_USE || objective->deed == DEED_WEAR)
        return handle_item(bot, objective);
    if (objective->item)
        return supply_get(bot, amount_lacking(bot, objective), means_of(objective));
    if (objective->zone)
        travel_to(bot, atlas_find_area(bot, objective->zone, objective->area));
    else if (objective->monster)
        supply_hunt(bot, objective->monster);
    else
        tasks_train(bot);
    return true;
}
