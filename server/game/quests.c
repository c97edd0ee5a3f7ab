#include "game/quests.h"

#include "game/conversation.h"
#include "game/deeds.h"
#include "game/outcomes.h"
#include "game/progress.h"

Result quests_begin(World *world, Transfer *transfer, const QuestDef *quest, const Outcome *bargain)
{
    Player *player = transfer->actor;
    bool is_new = progress_state(player, quest) == QUEST_UNSTARTED;
    Result result = outcomes_run(world, transfer, bargain, is_new ? &quest->gives : NULL);
    if (!refused(result))
        progress_set(world, player, quest->fact, QUEST_ACTIVE);
    return result;
}

static bool is_last(const Player *player, const QuestDef *quest, const QuestStage *stage)
{
    for (size_t i = 0; i < quest->stage_count; i++)
        if (&quest->stages[i] != stage && !progress_has(player, quest->stages[i].fact))
            return false;
    return true;
}

static void forget_counts(World *world, Player *player, const QuestStage *stage)
{
    for (size_t i = 0; i < stage->objective_count; i++)
        progress_set(world, player, stage->objectives[i].fact, 0);
}

static void record_done(World *world, Player *player, const QuestDef *quest)
{
    progress_set(world, player, quest->fact, QUEST_DONE);
    for (size_t i = 0; i < quest->stage_count; i++) {
        progress_set(world, player, quest->stages[i].fact, 0);
        forget_counts(world, player, &quest->stages[i]);
    }
}

/* With no stage left, it only ends the quest. */
static Result end_stage(World *world, Player *player, const QuestDef *quest,
                        const QuestStage *stage)
{
    Transfer transfer = quests_transfer(player, quest);
    for (size_t i = 0; stage && i < stage->objective_count; i++) {
        const Objective *objective = &stage->objectives[i];
        if (objective->deed == DEED_BRING)
            transfer_add(&transfer, (Amount){objective->item, objective->count}, bag_of(player),
                         THE_WORLD);
    }
    bool ends_quest = !stage || is_last(player, quest, stage);
    Result result = outcomes_run(world, &transfer, stage ? &stage->gives : NULL,
                                 ends_quest ? &quest->rewards : NULL);
    if (refused(result))
        return result;
    if (ends_quest) {
        record_done(world, player, quest);
    } else {
        progress_set(world, player, stage->fact, 1);
        forget_counts(world, player, stage);
    }
    return ok();
}

static size_t count_unmet(const World *world, const Player *player, const QuestStage *stage)
{
    size_t unmet = 0;
    for (size_t i = 0; stage && i < stage->objective_count; i++)
        unmet += !progress_is_met(world, player, &stage->objectives[i]);
    return unmet;
}

Result quests_meet(World *world, Player *player, const QuestDef *quest, const Objective *objective)
{
    const QuestStage *stage = progress_stage(player, quest);
    if (count_unmet(world, player, stage) == 1)
        return end_stage(world, player, quest, stage);
    progress_set(world, player, objective->fact, 1);
    return ok();
}

Result quests_abandon(World *world, Player *player, uint32_t quest)
{
    const QuestDef *def =
        quest < world->content->quest_count ? &world->content->quests[quest] : NULL;
    if (!def || progress_state(player, def) != QUEST_ACTIVE || !interlocutor_exists(def->giver))
        return refuse(REASON(CANNOT_ABANDON), 0);
    progress_set(world, player, def->fact, QUEST_SET_ASIDE);
    return ok();
}

/* One pass over all that a player may be owed. */
typedef struct {
    World *world;
    Player *player;
    bool has_advanced, lacks_room;
} Review;

static bool succeeds(Review *review, Result result)
{
    review->has_advanced |= !refused(result);
    review->lacks_room |= refused(result);
    return !refused(result);
}

static void review_quest(Review *review, const QuestDef *quest)
{
    World *world = review->world;
    Player *player = review->player;
    QuestState state = progress_state(player, quest);
    if (state == QUEST_ACTIVE) {
        const QuestStage *stage = progress_stage(player, quest);
        if (!count_unmet(world, player, stage))
            succeeds(review, end_stage(world, player, quest, stage));
    } else if (quest->is_automatic &&
               (state == QUEST_UNSTARTED || !interlocutor_exists(quest->giver)) &&
               progress_may_begin(world, player, quest)) {
        Transfer transfer = quests_transfer(player, quest);
        if (succeeds(review, quests_begin(world, &transfer, quest, NULL)))
            conversation_add_aside(world, player, quest->offer);
    }
}

static void review_achievement(Review *review, const AchievementDef *achievement)
{
    World *world = review->world;
    Player *player = review->player;
    if (progress_has(player, achievement->fact) ||
        !progress_is_met(world, player, &achievement->objective))
        return;
    Transfer transfer = {.actor = player, .cause = CAUSE(ACHIEVEMENT), .about = achievement->key};
    if (succeeds(review, outcomes_run(world, &transfer, &achievement->rewards, NULL))) {
        progress_set(world, player, achievement->fact, 1);
        progress_set(world, player, achievement->objective.fact, 0);
    }
}

void quests_review(World *world, Player *player)
{
    const Content *content = world->content;
    Review review;
    do {
        review = (Review){world, .player = player};
        deeds_observe(world, player);
        for (size_t i = 0; i < content->quest_count; i++)
            review_quest(&review, &content->quests[i]);
        for (size_t i = 0; i < content->achievement_count; i++)
            review_achievement(&review, &content->achievements[i]);
    } while (review.has_advanced && !player->destination.zone);

    if (review.lacks_room && !player->awaits_room)
        world_report_refusal(world, player, 0, refuse(REASON(REWARD_WAITS), 0));
    player->awaits_room = review.lacks_room;
}

void quests_tick(World *world)
{
    if (world->paused)
        return;
    size_t waiting = 0;
    for (size_t i = 0; i < world->stirred.count; i++) {
        Player *player = as_player(world_entity(world, world->stirred.items[i]));
        /* One who is leaving is reviewed on arriving. */
        if (!player || !player->is_stirred || player->destination.zone)
            continue;
        if (player->body.health) {
            quests_review(world, player);
            player->is_stirred = false;
        } else {
            world->stirred.items[waiting++] = player->body.id;
        }
    }
    world->stirred.count = waiting;
}
