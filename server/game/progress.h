/* progress.h: where a player stands in the story. */
#pragma once

#include "game/world.h"

/* Changes a fact, which is of value. */
void progress_set(World *world, Player *player, FactId fact, uint32_t value);
/* Has the player's quests and achievements looked over at the end of the tick. Whatever a goal or a
 * condition depends on calls this when it changes. */
void progress_stir(World *world, Player *player);

QuestState progress_state(const Player *player, const QuestDef *quest);
/* The first that is not finished. NULL unless the quest is active, or if the pack has dropped all
 * that were left. */
const QuestStage *progress_stage(const Player *player, const QuestDef *quest);
/* Up to the goal's own count. */
int32_t progress_count(const World *world, const Player *player, const Objective *objective);
bool progress_is_met(const World *world, const Player *player, const Objective *objective);
/* Whether one of the stage's conversations is still to be had, and its other goals are met. */
bool progress_is_due(const World *world, const Player *player, const QuestStage *stage,
                     const Objective *conversation);

bool progress_holds(const World *world, const Player *player, const Condition *condition);
/* Or be taken up again. */
bool progress_may_begin(const World *world, const Player *player, const QuestDef *quest);

static inline bool progress_has(const Player *player, FactId fact)
{
    return facts_get(&player->facts, fact) != 0;
}
