#include "game/holdings.h"

#include "game/growth.h"
#include "game/progress.h"
#include "protocol/message.h"

static void add_stacks(Pb__Holdings *holdings, const Belongings *belongings, Arena *arena)
{
    holdings->stacks =
        arena_alloc(arena, BAG_SLOTS + WORN_SLOTS + BANK_SLOTS, sizeof *holdings->stacks);
    for (Pocket pocket = 0; pocket < POCKET_COUNT; pocket++) {
        Slots slots = belongings_slots(belongings, pocket);
        for (int32_t i = 0; i < slots.count; i++) {
            const ItemDef *item = slots.first[i].item;
            if (!item)
                continue;
            Pb__Stack *stack = message_new(arena, pb__stack);
            stack->pocket = (Pb__Pocket)pocket;
            stack->slot = (uint32_t)i + 1;
            stack->item = (int32_t)item->id;
            stack->count = (uint32_t)slots.first[i].count;
            if (item->id == ID_GONE)
                stack->key = arena_copy_text(arena, item->key);
            holdings->stacks[holdings->n_stacks++] = stack;
        }
    }
    holdings->gold = (uint32_t)belongings->purse.count;
    holdings->bank_gold = (uint32_t)belongings->bank_gold.count;
}

static void add_skills(Pb__Holdings *holdings, const Content *content, const Player *player,
                       Arena *arena)
{
    Skills skills = {0};
    growth_list_skills(content, (int32_t)holdings->level, &skills);
    if (player->weapon)
        growth_add_skill(&skills, player->weapon->skill);
    for (size_t i = 0; i < BAG_SLOTS; i++) {
        const ItemDef *item = player->belongings.bag[i].item;
        if (item && item->skill)
            growth_add_skill(&skills, item->skill);
    }
    holdings->skills = arena_alloc(arena, skills.count, sizeof *holdings->skills);
    for (size_t i = 0; i < skills.count; i++)
        holdings->skills[holdings->n_skills++] = skills.items[i]->id;
    array_free(&skills);
}

static void add_crafts(Pb__Holdings *holdings, const Content *content, const Player *player,
                       Arena *arena)
{
    holdings->recipes = arena_alloc(arena, player->recipes.count, sizeof *holdings->recipes);
    for (size_t i = 0; i < player->recipes.count; i++)
        if (player->recipes.items[i]->id != ID_GONE)
            holdings->recipes[holdings->n_recipes++] = player->recipes.items[i]->id;

    holdings->n_professions = content->profession_count;
    holdings->professions =
        arena_alloc(arena, content->profession_count, sizeof *holdings->professions);
    for (size_t i = 0; i < player->practices.count; i++) {
        Practice practice = player->practices.items[i];
        if (practice.profession->id != ID_GONE)
            holdings->professions[practice.profession->id] = (uint32_t)practice.experience;
    }
}

static Pb__ActiveQuest *describe_quest(const World *world, const Player *player,
                                       const QuestDef *quest, Arena *arena)
{
    /* One whose last stages have gone from the pack shows as having met the last that is left. */
    const QuestStage *current = progress_stage(player, quest);
    const QuestStage *stage = current ? current : quest_last_stage(quest);
    Pb__ActiveQuest *active = message_new(arena, pb__active_quest);
    active->quest = quest->id;
    active->stage = (uint32_t)(stage - quest->stages);
    active->counts = arena_alloc(arena, stage->objective_count, sizeof *active->counts);
    for (const Objective *goal = stage->objectives; active->n_counts < stage->objective_count;
         goal++)
        active->counts[active->n_counts++] =
            (uint32_t)(current ? progress_count(world, player, goal) : goal->count);
    return active;
}

static void add_quests(Pb__Holdings *holdings, const World *world, const Player *player,
                       Arena *arena)
{
    size_t count = world->content->quest_count;
    holdings->quests = arena_alloc(arena, count, sizeof *holdings->quests);
    holdings->quests_done = arena_alloc(arena, count, sizeof *holdings->quests_done);
    holdings->quests_offered = arena_alloc(arena, count, sizeof *holdings->quests_offered);
    for (size_t id = 0; id < count; id++) {
        const QuestDef *quest = &world->content->quests[id];
        QuestState state = progress_state(player, quest);
        if (state == QUEST_ACTIVE)
            holdings->quests[holdings->n_quests++] = describe_quest(world, player, quest, arena);
        else if (state == QUEST_DONE)
            holdings->quests_done[holdings->n_quests_done++] = quest->id;
        else if (interlocutor_exists(quest->giver) && progress_may_begin(world, player, quest))
            holdings->quests_offered[holdings->n_quests_offered++] = quest->id;
    }
}

static void add_achievements(Pb__Holdings *holdings, const World *world, const Player *player,
                             Arena *arena)
{
    size_t count = world->content->achievement_count;
    holdings->achievements = arena_alloc(arena, count, sizeof *holdings->achievements);
    holdings->achievement_counts = arena_alloc(arena, count, sizeof *holdings->achievement_counts);
    for (size_t id = 0; id < count; id++) {
        const AchievementDef *achievement = &world->content->achievements[id];
        if (progress_has(player, achievement->fact))
            holdings->achievements[holdings->n_achievements++] = achievement->id;
        else
            holdings->achievement_counts[id] =
                (uint32_t)progress_count(world, player, &achievement->objective);
        if (holdings->achievement_counts[id])
            holdings->n_achievement_counts = id + 1;
    }
}

/* NULL if the player sees it as it is. */
static Pb__Guise *describe_guise(const World *world, const Player *player, const SpotDef *spot,
                                 Arena *arena)
{
    for (size_t i = spot->guise_count; i--;) {
        if (!progress_holds(world, player, &spot->guises[i].condition))
            continue;
        Pb__Guise *guise = message_new(arena, pb__guise);
        guise->spot = spot->id;
        guise->guise = (uint32_t)i;
        return guise;
    }
    return NULL;
}

static void add_guises(Pb__Holdings *holdings, const World *world, const Player *player,
                       Arena *arena)
{
    size_t count = world->content->spot_count;
    holdings->guises = arena_alloc(arena, count, sizeof *holdings->guises);
    for (size_t id = 0; id < count; id++) {
        Pb__Guise *guise = describe_guise(world, player, &world->content->spots[id], arena);
        if (guise)
            holdings->guises[holdings->n_guises++] = guise;
    }
}

static Pb__Bar *describe_bar(const Player *player, Arena *arena)
{
    Pb__Bar *bar = message_new(arena, pb__bar);
    bar->shortcuts = arena_alloc(arena, BAR_SLOTS, sizeof *bar->shortcuts);
    for (size_t i = 0; i < BAR_SLOTS; i++) {
        Shortcut shortcut = player->bar[i];
        Pb__Shortcut *entry = bar->shortcuts[bar->n_shortcuts++] = message_new(arena, pb__shortcut);
        uint32_t id = shortcut.skill  ? shortcut.skill->id
                      : shortcut.item ? shortcut.item->id
                                      : ID_GONE;
        if (id != ID_GONE) {
            entry->kind = shortcut.skill ? PB__SHORTCUT__KIND__SKILL : PB__SHORTCUT__KIND__ITEM;
            entry->id = id;
        }
    }
    return bar;
}

static void take_receipts(Pb__Holdings *holdings, Player *player, Arena *arena)
{
    holdings->receipts = arena_alloc(arena, player->receipts.count, sizeof *holdings->receipts);
    for (size_t i = 0; i < player->receipts.count; i++) {
        Pb__Receipt *receipt = message_new(arena, pb__receipt);
        receipt->cause = player->receipts.items[i].cause;
        receipt->item = (int32_t)player->receipts.items[i].change.item->id;
        receipt->count = player->receipts.items[i].change.count;
        holdings->receipts[holdings->n_receipts++] = receipt;
    }
    player->receipts.count = 0;
}

Pb__Holdings *holdings_take(const World *world, Player *player, Arena *arena)
{
    Pb__Holdings *holdings = message_new(arena, pb__holdings);
    holdings->level = (uint32_t)content_level(world->content, player->experience);
    holdings->experience = (uint32_t)player->experience;
    add_stacks(holdings, &player->belongings, arena);
    add_skills(holdings, world->content, player, arena);
    add_crafts(holdings, world->content, player, arena);
    add_quests(holdings, world, player, arena);
    add_achievements(holdings, world, player, arena);
    add_guises(holdings, world, player, arena);
    holdings->bar = describe_bar(player, arena);
    take_receipts(holdings, player, arena);
    return holdings;
}
