#include "game/progress.h"

#include <string.h>

void progress_set(World *world, Player *player, FactId fact, uint32_t value)
{
    if (facts_get(&player->facts, fact) == value)
        return;
    facts_set(&player->facts, fact, value);
    world_report(world, EVENT_VALUE, &player->body);
    progress_stir(world, player);
}

void progress_stir(World *world, Player *player)
{
    if (player->is_stirred || !(world->content->quest_count + world->content->achievement_count))
        return;
    player->is_stirred = true;
    array_push(&world->stirred, player->body.id);
}

QuestState progress_state(const Player *player, const QuestDef *quest)
{
    return (QuestState)min64(facts_get(&player->facts, quest->fact), QUEST_DONE);
}

const QuestStage *progress_stage(const Player *player, const QuestDef *quest)
{
    if (progress_state(player, quest) != QUEST_ACTIVE)
        return NULL;
    for (size_t i = 0; i < quest->stage_count; i++)
        if (!progress_has(player, quest->stages[i].fact))
            return &quest->stages[i];
    return NULL;
}

static int32_t carried(const Player *player, const ItemDef *item)
{
    return belongings_count(&player->belongings, POCKET_BAG, item) +
           belongings_count(&player->belongings, POCKET_WORN, item);
}

static int32_t count_done(const World *world, const Player *player, const QuestDef *quest)
{
    if (quest)
        return progress_state(player, quest) == QUEST_DONE;
    int32_t done = 0;
    for (size_t i = 0; i < world->content->quest_count; i++)
        done += progress_state(player, &world->content->quests[i]) == QUEST_DONE;
    return done;
}

static int64_t measure(const World *world, const Player *player, const Objective *objective)
{
    switch (objective->deed) {
    case DEED_HAVE:
        return carried(player, objective->item);
    case DEED_BRING:
        return belongings_count(&player->belongings, POCKET_BAG, objective->item);
    case DEED_LEVEL:
        return content_level(world->content, player->experience);
    case DEED_QUEST:
        return count_done(world, player, objective->quest);
    default:
        return facts_get(&player->facts, objective->fact);
    }
}

int32_t progress_count(const World *world, const Player *player, const Objective *objective)
{
    return (int32_t)min64(measure(world, player, objective), objective->count);
}

bool progress_is_met(const World *world, const Player *player, const Objective *objective)
{
    return measure(world, player, objective) >= objective->count;
}

bool progress_is_due(const World *world, const Player *player, const QuestStage *stage,
                     const Objective *conversation)
{
    for (size_t i = 0; i < stage->objective_count; i++) {
        const Objective *other = &stage->objectives[i];
        if (!interlocutor_exists(other->with) && !progress_is_met(world, player, other))
            return false;
    }
    return !progress_is_met(world, player, conversation);
}

static bool is_open(const Player *player, const QuestDef *quest)
{
    QuestState state = progress_state(player, quest);
    return state == QUEST_UNSTARTED || state == QUEST_SET_ASIDE;
}

static bool do_quests_hold(const Player *player, const Condition *condition)
{
    for (size_t i = 0; i < condition->done_count; i++)
        if (progress_state(player, condition->done[i]) != QUEST_DONE)
            return false;
    if (condition->unstarted && !is_open(player, condition->unstarted))
        return false;
    if (!condition->active)
        return true;
    const QuestStage *stage = progress_stage(player, condition->active);
    return stage && (!condition->stage || strcmp(stage->name, condition->stage) == 0);
}

static bool do_goods_hold(const Player *player, const Condition *condition)
{
    for (size_t i = 0; i < condition->item_count; i++)
        if (carried(player, condition->items[i].item) < condition->items[i].count)
            return false;
    return player->belongings.purse.count >= condition->gold;
}

// NOLINTNEXTLINE(misc-no-recursion): the loader bounds a condition's depth
bool progress_holds(const World *world, const Player *player, const Condition *condition)
{
    bool any_holds = !condition->any_count;
    for (size_t i = 0; !any_holds && i < condition->any_count; i++)
        any_holds = progress_holds(world, player, &condition->any[i]);
    for (size_t i = 0; i < condition->all_count; i++)
        if (!progress_holds(world, player, &condition->all[i]))
            return false;
    return any_holds && do_quests_hold(player, condition) && do_goods_hold(player, condition) &&
           (!condition->flag || progress_has(player, condition->flag)) &&
           content_level(world->content, player->experience) >= condition->level &&
           !(condition->opposite && progress_holds(world, player, condition->opposite));
}

bool progress_may_begin(const World *world, const Player *player, const QuestDef *quest)
{
    QuestState state = progress_state(player, quest);
    return state == QUEST_SET_ASIDE ||
           (state == QUEST_UNSTARTED && progress_holds(world, player, &quest->requirement));
}
